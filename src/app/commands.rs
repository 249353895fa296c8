//! Where a key, a swipe or a button's command goes.

use std::time::Instant;

use iced::Task;

use super::screens::{self, Screen};
use super::{Message, Model, theming, transfer, window};
use crate::keys::{Command, Press};
use crate::screen::gallery::{self, Gallery};
use crate::screen::library::{self, Library};
use crate::screen::replay::{self, Replay};
use crate::screen::{help, keys, modes, play, settings, statistics};
use crate::ui::focus::Reach;
use crate::ui::input::Input;

impl Model {
    /// Whether the board is what the window shows.
    pub(super) fn is_playing(&self) -> bool {
        matches!(self.screen, Screen::Play) && !self.is_helping
    }

    pub(super) fn reach(&self) -> Reach {
        match &self.screen {
            _ if self.is_helping => Reach::Tab,
            Screen::Keys(keys) if keys.is_waiting() => Reach::Suspended,
            Screen::Menu | Screen::Settings | Screen::Keys(_) => Reach::TabAndArrows,
            _ => Reach::Tab,
        }
    }

    pub(super) fn local_commands(&self) -> &'static [Command] {
        match self.screen {
            _ if self.is_helping => &[],
            Screen::Gallery(_) => Gallery::LOCAL,
            Screen::Library(_) => Library::LOCAL,
            Screen::Replay(..) => Replay::LOCAL,
            _ => &[],
        }
    }

    pub(super) fn take_input(&mut self, input: Input) -> Task<Message> {
        match input {
            Input::CloseRequested => iced::exit(),
            Input::Resized(size) => window::shape_at(size).map(Message::Shaped),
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

    /// A key's command, as a message for whatever the window shows.
    fn message_for(&self, command: Command) -> Message {
        use screens::Message as To;
        match self.screen {
            _ if matches!(command, Command::Quit | Command::FullScreen) => {
                Message::Command(command)
            }
            _ if self.is_helping => To::Help(help::Message::Command(command)).into(),
            _ if command == Command::Help => Message::Command(command),
            Screen::Play => Message::Command(command),
            Screen::Menu => To::Menu(command).into(),
            Screen::Modes(_) => To::Modes(modes::Message::Command(command)).into(),
            Screen::Gallery(_) => {
                theming::Message::Gallery(gallery::Message::Command(command)).into()
            }
            Screen::Library(_) => To::Library(library::Message::Command(command)).into(),
            Screen::Replay(..) => To::Replay(replay::Message::Command(command)).into(),
            Screen::Statistics(_) => To::Statistics(statistics::Message::Command(command)).into(),
            Screen::Settings => To::Settings(settings::Message::Command(command)).into(),
            Screen::Keys(_) => To::Keys(keys::Message::Command(command)).into(),
        }
    }

    /// The play screen has the first say; what it does not take falls to the app.
    pub(super) fn obey(&mut self, command: Command) -> Task<Message> {
        if let Some(action) = self.play.update(command, Instant::now()) {
            if action != play::Action::Nothing {
                self.engine = None;
            }
            return self.perform(action);
        }
        let record = || self.play.saved().record.clone();
        match command {
            Command::NextTheme => {
                self.keep_theme(&self.appearance.next_name()).unwrap_or_else(Task::none)
            }
            Command::Review => Task::batch([self.obey(Command::Replay), self.begin_review()]),
            Command::Help => self.show_help(true),
            Command::Import => self.ask_for_import(),
            Command::Export => self.ask_for_export(record(), "2048-game.toml"),
            Command::SavePicture => self.ask_for_export(record(), "2048-board.png"),
            Command::Copy => self.copy_code(),
            Command::Paste => iced::clipboard::read()
                .map(|text| transfer::Message::Pasted(text.unwrap_or_default()).into()),
            Command::Confirm => self.accept_banner(),
            Command::Back if self.banners.is_empty() => window::leave_full_screen(),
            Command::Back => self.update(Message::DismissBanner),
            Command::FullScreen => window::toggle_full_screen(),
            Command::Quit => iced::exit(),
            _ => self.screen_for(command).map_or_else(Task::none, |screen| self.go(screen)),
        }
    }

    pub(super) fn accept_banner(&mut self) -> Task<Message> {
        self.banners.accept().map_or_else(Task::none, |offer| self.update(offer))
    }
}
