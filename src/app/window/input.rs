//! Where a key, a swipe or a dropped file goes.

use iced::Task;

use super::{platform, size};
use crate::app::screens::{self, Screen};
use crate::app::{Message, Model, theming, transfer};
use crate::keys::{Command, Key, Press};
use crate::screen::keys;
use crate::ui::focus::FocusKeys;
use crate::ui::input::Input;

impl From<Input> for Message {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

impl Model {
    pub(in crate::app) fn take_input(&mut self, input: Input) -> Task<Message> {
        match input {
            // On Wayland winit reports this ahead of the keys that came with it, so let those go first.
            Input::CloseRequested => Task::done(Message::Command(Command::Quit)),
            Input::Resized(size) => {
                let state = self.window.with_id(|id| size::state_at(id, size));
                state.map(|state| super::Message::StateChanged(state).into())
            }
            Input::Key(press) => {
                let is_unused = self.focus_keys() != FocusKeys::Suspended
                    && self.settings.keys.command(press, self.local_commands()).is_none();
                Task::batch([self.take_key(press), self.poll_layout(is_unused.then_some(press))])
            }
            Input::ModifiersChanged => self.poll_layout(None),
            Input::Focused if std::mem::replace(&mut self.window.has_had_focus, true) => {
                self.poll_layout(None)
            }
            Input::Focused => {
                Task::batch([self.window.with_id(size::fit_again), self.poll_layout(None)])
            }
            Input::Swipe(direction) if self.is_playing() => {
                self.handle_command(Command::Move(direction))
            }
            Input::Swipe(_) => Task::none(),
            Input::FileDropped(file) if matches!(self.screen, Screen::Gallery(_)) => {
                self.theming(theming::Message::Import(file))
            }
            Input::FileDropped(file) => self.transfer(transfer::Message::Import(file)),
            Input::Unfocused => {
                self.play.stop_clock();
                Task::none()
            }
        }
    }

    /// Neither winit nor iced tells of a new keyboard layout, so input prompts a look at it.
    /// A key that meant nothing on the old layout is tried again on the new one.
    fn poll_layout(&self, unused: Option<Press>) -> Task<Message> {
        let known = self.settings.keys.layout;
        let change = self.window.run(move |_| platform::poll_layout().filter(|it| *it != known));
        change.and_then(move |layout| {
            let retry =
                unused.map_or_else(Task::none, |it| Task::done(Message::Input(Input::Key(it))));
            Task::done(super::Message::KeyboardLayout(Box::new(layout)).into()).chain(retry)
        })
    }

    fn take_key(&mut self, press: Press) -> Task<Message> {
        if let (Key::Character(typed), Some(place)) = (press.key, press.place)
            && cfg!(target_os = "macos")
        {
            self.settings.keys.layout.learn(place, typed);
        }
        if self.focus_keys() == FocusKeys::Suspended {
            return self.on_screen(screens::Message::Keys(keys::Message::Pressed(press)));
        }
        match self.settings.keys.command(press, self.local_commands()) {
            Some(command)
                if press.is_held && self.is_playing() && self.play.would_leave(command) =>
            {
                Task::none()
            }
            Some(command) => self.update(self.message_for(command)),
            None => Task::none(),
        }
    }
}
