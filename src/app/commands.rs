//! Where a key, a swipe, a dropped file or a button's command goes.

use iced::Task;

use super::banners::{self, Topic};
use super::transfer::{self, Export};
use super::{Message, Model, clipboard, themes, window};
use crate::keys::{Command, Key, Press};
use crate::language::tr;
use crate::play::Effect;
use crate::screen::{self, gallery::Gallery};
use crate::ui::input::Input;
use crate::ui::{Banner, FocusKeys};

impl Model {
    pub(super) fn handle_input(&mut self, input: Input) -> Task<Message> {
        let layout = self.settings.keys.layout;
        match input {
            // On Wayland winit reports this ahead of the keys that came with it, so let those go first.
            Input::CloseRequested => Task::done(Message::Command(Command::Quit)),
            Input::Resized(size) => self.window.note_size(size),
            Input::Key(press) => self.handle_key(press),
            Input::ModifiersChanged => self.window.poll_layout(layout, None),
            Input::Focused => {
                Task::batch([self.window.note_focus(), self.window.poll_layout(layout, None)])
            }
            Input::Unfocused => {
                self.current.stop_clock();
                Task::none()
            }
            Input::Swipe(direction) if self.navigation.is_playing() => {
                self.handle_command(Command::Move(direction))
            }
            Input::Swipe(_) => Task::none(),
            Input::FileDropped(file) if self.navigation.panel::<Gallery>().is_some() => {
                self.update(themes::Message::Import(file).into())
            }
            Input::FileDropped(file) => self.update(transfer::Message::Import(file).into()),
        }
    }

    fn handle_key(&mut self, press: Press) -> Task<Message> {
        let keys = &mut self.settings.keys;
        if let (Key::Character(typed), Some(place)) = (press.key, press.place)
            && cfg!(target_os = "macos")
        {
            keys.layout.learn(place, typed);
        }
        let is_playing = self.navigation.is_playing();
        let message = match keys
            .command(press, self.navigation.key_scope(self.current.game().shape()))
        {
            _ if self.navigation.focus_keys() == FocusKeys::None => {
                Message::Screen(screen::Message::Key(press))
            }
            None => return self.window.poll_layout(keys.layout, Some(press)),
            Some(command) if press.is_held && is_playing && self.current.would_leave(command) => {
                return Task::none();
            }
            Some(command) if is_playing || self.works_on_every_screen(command) => {
                Message::Command(command)
            }
            Some(command) => Message::Screen(command.into()),
        };
        Task::batch([
            self.update(message),
            self.window.poll_layout(self.settings.keys.layout, None),
        ])
    }

    fn works_on_every_screen(&self, command: Command) -> bool {
        matches!(command, Command::Quit | Command::FullScreen | Command::Minimize)
            || (command == Command::Help && !self.navigation.has_dialog())
    }

    /// The game has the first say, and what it does not take falls to the app.
    pub(super) fn handle_command(&mut self, command: Command) -> Task<Message> {
        // Enter, or the same key again, then starts it.
        if command == Command::Autoplay
            && self.current.would_stop_counting()
            && !self.banners.has(Topic::Autoplay)
        {
            let warning = Banner::warning(tr!("autoplay-warning"));
            self.banners
                .show(Topic::Autoplay, warning.offering(command.name(), Message::StartAutoplay));
            return Task::none();
        }
        if let Some(task) = self.play(command) {
            return task;
        }
        match command {
            Command::NextTheme => self.with_themes(|themes, parts| themes.next(parts)),
            Command::Review => Task::batch([
                self.handle_command(Command::Replay),
                self.update_screens(command.into()),
            ]),
            Command::Import => self.ask_for_file(transfer::import_question()),
            Command::Export | Command::SavePicture => {
                let kind = if command == Command::Export { Export::Game } else { Export::Picture };
                self.ask_for_file(transfer::export_question(self.current.record().clone(), kind))
            }
            Command::Copy => transfer::copy_code(self.current.game(), &mut self.banners),
            Command::Paste => clipboard::paste(&self.window),
            Command::Confirm => self.update(banners::Message::Accept.into()),
            Command::Back if self.banners.is_empty() => window::leave_full_screen(),
            Command::Back => self.update(banners::Message::Dismiss.into()),
            Command::FullScreen => window::toggle_full_screen(),
            Command::Minimize => self.window.minimize(),
            Command::Quit => self.storage.quit(),
            _ => self.open_screen(command),
        }
    }

    /// `None` if the command means nothing to the game.
    pub(super) fn play(&mut self, command: Command) -> Option<Task<Message>> {
        let effect = self.current.update(command, (self.now)())?;
        self.banners.withdraw(Topic::Autoplay);
        if effect != Effect::Nothing {
            self.engine.cancel();
        }
        Some(self.run_effect(effect))
    }
}
