//! Where a key, a swipe or a dropped file goes.

use iced::Task;

use crate::app::screens::{self, Screen};
use crate::app::{Message, Model, theming, transfer};
use crate::keys::{Command, Press};
use crate::screen::keys;
use crate::ui::focus::Reach;
use crate::ui::input::Input;

impl Model {
    pub(in crate::app) fn take_input(&mut self, input: Input) -> Task<Message> {
        match input {
            Input::CloseRequested => self.quit(),
            Input::Resized(size) => {
                super::shape_at(size).map(|shape| Message::Window(super::Message::Shaped(shape)))
            }
            Input::Key(press) => self.take_key(press),
            Input::Swipe(direction) if self.is_playing() => self.obey(Command::Move(direction)),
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

    fn take_key(&mut self, press: Press) -> Task<Message> {
        if self.reach() == Reach::Suspended {
            return self.on_screen(screens::Message::Keys(keys::Message::Pressed(press)));
        }
        match self.preferences.keys.command(press, self.local_commands()) {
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
