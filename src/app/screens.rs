//! Which screen is open, and where its messages and actions go.

use iced::{Element, Task};

use super::banners::Topic;
use super::{Model, theming};
use crate::keys::Command;
use crate::screen::gallery::Gallery;
use crate::screen::keys::{self, Keys};
use crate::screen::library::{self, Library};
use crate::screen::modes::{self, Modes};
use crate::screen::replay::{self, Replay};
use crate::screen::statistics::{self, Statistics};
use crate::screen::{help, menu, settings};
use crate::storage::Slot;
use crate::ui::context::ViewContext;

pub enum Screen {
    Play,
    Menu,
    Modes(Modes),
    Gallery(Gallery),
    Library(Library),
    /// With the library to go back to, if it came from there.
    Replay(Box<Replay>, Option<Library>),
    Statistics(Statistics),
    Settings,
    Keys(Keys),
}

#[derive(Debug, Clone)]
pub enum Message {
    Menu(menu::Message),
    Modes(modes::Message),
    Library(library::Message),
    Replay(replay::Message),
    Statistics(statistics::Message),
    Settings(settings::Message),
    Keys(keys::Message),
    Help(help::Message),
}

pub type Effect = Task<super::Message>;

impl From<Message> for super::Message {
    fn from(message: Message) -> Self {
        Self::Screen(message)
    }
}

impl Model {
    pub(super) fn screen_view<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, super::Message> {
        let (loaded, ui) = (self.loaded(), ui.with_local(self.local_commands()));
        let view = match &self.screen {
            _ if self.is_helping => help::view(self.play.game().mode(), ui).map(Message::Help),
            Screen::Play => return self.play.view(loaded, ui).map(super::Message::Command),
            Screen::Gallery(gallery) => {
                let view = gallery.view(ui, self.appearance.pair());
                return view.map(|message| theming::Message::Gallery(message).into());
            }
            Screen::Menu => menu::view(ui).map(Message::Menu),
            Screen::Modes(modes) => modes.view(ui).map(Message::Modes),
            Screen::Library(library) => library.view(loaded, ui).map(Message::Library),
            Screen::Replay(replay, _) => replay.view(loaded, ui).map(Message::Replay),
            Screen::Statistics(statistics) => statistics.view(ui).map(Message::Statistics),
            Screen::Settings => settings::view(ui).map(Message::Settings),
            Screen::Keys(keys) => keys.view(ui).map(Message::Keys),
        };
        view.map(super::Message::Screen)
    }

    /// What any change of view does, whether to another screen or to the help and back.
    pub(super) fn turn_page(&mut self, is_helping: bool) {
        self.play.pause();
        self.banners.withdraw(Topic::Autoplay);
        self.repaints += 1;
        self.is_helping = is_helping;
    }

    pub(super) fn go(&mut self, screen: Screen) -> Effect {
        self.turn_page(false);
        (self.loader, self.engine, self.replayed) = (None, None, None);
        self.screen = screen;
        match self.screen {
            Screen::Gallery(_) => self.list_themes(),
            Screen::Library(_) => {
                self.list_games(|batch| Message::Library(library::Message::Listed(batch)))
            }
            Screen::Statistics(_) => {
                self.list_games(|batch| Message::Statistics(statistics::Message::Listed(batch)))
            }
            _ => Task::none(),
        }
    }

    /// The screen that a command opens from the play screen.
    pub(super) fn screen_for(&self, command: Command) -> Option<Screen> {
        let (record, bests) = (self.play.record(), self.play.bests());
        Some(match command {
            Command::Menu => Screen::Menu,
            Command::Settings => Screen::Settings,
            Command::Modes => {
                Screen::Modes(Modes::new(Slot::of(record), bests.streak_on((self.today)())))
            }
            Command::Gallery => Screen::Gallery(Gallery::new(self.appearance.selected())),
            Command::Library => {
                Screen::Library(Library::new(self.settings.interface_scale.factor()))
            }
            Command::Replay => Screen::Replay(Box::new(Replay::new(record.clone())), None),
            Command::Statistics => {
                Screen::Statistics(Statistics::new(record.game.mode(), bests.clone()))
            }
            _ => return None,
        })
    }

    pub(super) fn on_screen(&mut self, message: Message) -> Effect {
        self.repaints += 1;
        let effect = match (&mut self.screen, message) {
            (_, Message::Help(message)) => help::update(message).map(|action| self.in_help(action)),
            (Screen::Settings, Message::Settings(message)) => {
                settings::update(message).map(|action| self.in_settings(action))
            }
            (Screen::Keys(keys), Message::Keys(message)) => {
                keys.update(message, &self.settings.keys).map(|action| self.in_keys(action))
            }
            (Screen::Menu, Message::Menu(message)) => {
                menu::update(message).map(|action| self.in_menu(action))
            }
            (Screen::Modes(modes), Message::Modes(message)) => {
                modes.update(message).map(|action| self.in_modes(action))
            }
            (
                Screen::Library(library) | Screen::Replay(_, Some(library)),
                Message::Library(message),
            ) => library.update(message).map(|action| self.in_library(action)),
            (Screen::Replay(replay, _), Message::Replay(message)) => {
                replay.update(message, (self.now)()).map(|action| self.in_replay(action))
            }
            (Screen::Statistics(statistics), Message::Statistics(message)) => {
                statistics.update(message).map(|statistics::Action::Close| self.go(Screen::Play))
            }
            // For a screen that has since closed.
            _ => None,
        };
        effect.unwrap_or_else(Task::none)
    }

    fn in_menu(&mut self, action: menu::Action) -> Effect {
        let leaving = self.go(Screen::Play);
        match action {
            menu::Action::Run(command) => self.handle_command(command),
            menu::Action::Close => leaving,
        }
    }

    fn in_modes(&mut self, action: modes::Action) -> Effect {
        match action {
            modes::Action::Play(slot) => self.enter(slot),
            modes::Action::Close => self.go(Screen::Play),
        }
    }

    /// Runs a load for the open screen, in place of any earlier one, until that screen closes.
    pub(super) fn load(&mut self, load: Effect) -> Effect {
        let (effect, handle) = load.abortable();
        self.loader = Some(handle.abort_on_drop());
        effect
    }
}
