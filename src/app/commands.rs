//! Where a key, a swipe or a button's command goes.

use iced::Task;

use super::banners::Topic;
use super::screens::{self, Screen};
use super::transfer::Export;
use super::{Message, Model, theming, window};
use crate::keys::Command;
use crate::screen::gallery::{self, Gallery};
use crate::screen::library::{self, Library};
use crate::screen::replay::{self, Replay};
use crate::screen::{help, keys, modes, play, settings, statistics};
use crate::ui::focus::FocusKeys;

impl Model {
    /// Whether the board is what the window shows.
    pub(super) fn is_playing(&self) -> bool {
        matches!(self.screen, Screen::Play) && !self.is_helping
    }

    pub(super) fn focus_keys(&self) -> FocusKeys {
        match &self.screen {
            _ if self.is_helping => FocusKeys::Tab,
            Screen::Keys(keys) if keys.is_waiting() => FocusKeys::Suspended,
            Screen::Menu | Screen::Settings | Screen::Keys(_) => FocusKeys::TabAndArrows,
            _ => FocusKeys::Tab,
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

    /// A key's command, as a message for whatever the window shows.
    pub(super) fn message_for(&self, command: Command) -> Message {
        use screens::Message as To;
        match self.screen {
            _ if window::has_command(command) => Message::Command(command),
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
    pub(super) fn handle_command(&mut self, command: Command) -> Task<Message> {
        if command == Command::Autoplay && self.play.would_stop_counting() {
            return self.confirm_autoplay();
        }
        if let Some(action) = self.play.update(command, (self.now)()) {
            self.banners.withdraw(Topic::Autoplay);
            if action != play::Action::Nothing {
                self.engine = None;
            }
            return self.perform(action);
        }
        let record = || self.play.record().clone();
        match command {
            Command::NextTheme => self.next_theme(),
            Command::Review => {
                Task::batch([self.handle_command(Command::Replay), self.begin_review()])
            }
            Command::Help => self.show_help(true),
            Command::Import => self.ask_for_import(),
            Command::Export => self.ask_for_export(record(), Export::Game),
            Command::SavePicture => self.ask_for_export(record(), Export::Picture),
            Command::Copy => self.copy_code(),
            Command::Paste => self.paste(),
            Command::Confirm => self.accept_banner(),
            Command::Back if self.banners.is_empty() => window::leave_full_screen(),
            Command::Back => self.update(Message::DismissBanner),
            _ if window::has_command(command) => self.window_command(command),
            _ => self.screen_for(command).map_or_else(Task::none, |screen| self.go(screen)),
        }
    }

    pub(super) fn accept_banner(&mut self) -> Task<Message> {
        self.banners.accept().map_or_else(Task::none, |offer| self.update(offer))
    }
}
