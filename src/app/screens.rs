//! Which screen is open, and what its actions do.

use std::time::Instant;

use iced::{Element, Size, Subscription, Task};

use super::{Model, background, theming};
use crate::format::record::GameId;
use crate::screen::gallery::{self, Gallery};
use crate::screen::library::{self, Library};
use crate::screen::menu::{self, Menu};
use crate::screen::modes::{self, Modes};
use crate::screen::play::Play;
use crate::screen::replay::{self, Replay};
use crate::screen::statistics::{self, Statistics};
use crate::storage::{self, Batch, Slot, Wanted};
use crate::ui::keys::Command;

pub enum Screen {
    Play,
    Menu(Menu),
    Modes(Modes),
    Gallery(Gallery),
    Library(Library),
    /// With the library to go back to, if it came from there.
    Replay(Box<Replay>, Option<Library>),
    Statistics(Statistics),
}

#[derive(Debug, Clone)]
pub enum Message {
    Menu(menu::Message),
    Modes(modes::Message),
    Library(library::Message),
    Replay(replay::Message),
    Statistics(statistics::Message),
}

type Effect = Task<super::Message>;

impl From<Message> for super::Message {
    fn from(message: Message) -> Self {
        Self::Screen(message)
    }
}

impl Screen {
    /// A key, as a message for this screen.
    pub fn message_for(&self, command: Command) -> super::Message {
        match self {
            Self::Play => super::Message::Command(command),
            Self::Menu(_) => Message::Menu(command).into(),
            Self::Modes(_) => Message::Modes(modes::Message::Command(command)).into(),
            Self::Gallery(_) => {
                theming::Message::Gallery(gallery::Message::Command(command)).into()
            }
            Self::Library(_) => Message::Library(library::Message::Command(command)).into(),
            Self::Replay(..) => Message::Replay(replay::Message::Command(command)).into(),
            Self::Statistics(_) => {
                Message::Statistics(statistics::Message::Command(command)).into()
            }
        }
    }

    /// A timer, only while a replay plays.
    pub fn subscription(&self) -> Subscription<super::Message> {
        let Self::Replay(replay, _) = self else {
            return Subscription::none();
        };
        let ticks = replay.tick_interval().map_or_else(Subscription::none, iced::time::every);
        ticks.map(|_| Message::Replay(replay::Message::Tick).into())
    }
}

impl Model {
    pub(super) fn screen_view(&self, window: Size) -> Element<'_, super::Message> {
        let skin = self.skin();
        let view = match &self.screen {
            Screen::Play => return self.play.view(skin).map(super::Message::Command),
            Screen::Gallery(gallery) => {
                let view = gallery.view(&skin.theme, window, self.appearance.pair());
                return view.map(|message| theming::Message::Gallery(message).into());
            }
            Screen::Menu(menu) => menu.view(&skin.theme, window).map(Message::Menu),
            Screen::Modes(modes) => modes.view(&skin.theme, window).map(Message::Modes),
            Screen::Library(library) => library.view(skin, window).map(Message::Library),
            Screen::Replay(replay, _) => replay.view(skin, window).map(Message::Replay),
            Screen::Statistics(statistics) => {
                statistics.view(&skin.theme, window).map(Message::Statistics)
            }
        };
        view.map(super::Message::Screen)
    }

    pub(super) fn go(&mut self, screen: Screen) -> Effect {
        self.play.pause();
        (self.loader, self.engine) = (None, None);
        self.repaints += 1;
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
        let (record, bests) = (&self.play.saved().record, self.play.bests());
        Some(match command {
            Command::Menu => Screen::Menu(Menu::default()),
            Command::Modes => {
                Screen::Modes(Modes::new(Slot::of(record), bests.streak_on((self.today)())))
            }
            Command::Gallery => Screen::Gallery(Gallery::new(self.appearance.kept())),
            Command::Library => Screen::Library(Library::default()),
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
            (Screen::Menu(menu), Message::Menu(message)) => {
                menu.update(message).map(|action| self.in_menu(action))
            }
            (Screen::Modes(modes), Message::Modes(message)) => {
                modes.update(message).map(|action| self.in_modes(action))
            }
            (
                Screen::Library(library) | Screen::Replay(_, Some(library)),
                Message::Library(message),
            ) => library.update(message).map(|action| self.in_library(action)),
            (Screen::Replay(replay, _), Message::Replay(message)) => {
                replay.update(message, Instant::now()).map(|action| self.in_replay(action))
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
            menu::Action::Run(command) => self.obey(command),
            menu::Action::Close => leaving,
        }
    }

    fn in_modes(&mut self, action: modes::Action) -> Effect {
        if let modes::Action::Play(slot) = action {
            self.enter(slot);
        }
        self.go(Screen::Play)
    }

    fn in_library(&mut self, action: library::Action) -> Effect {
        match action {
            library::Action::Resume(file) => {
                self.switch_game(Wanted::File(file), Play::take_over);
                return self.go(Screen::Play);
            }
            library::Action::Replay(file) => self.replay_from_library(file),
            library::Action::Review(file) => {
                self.replay_from_library(file);
                return self.begin_review();
            }
            library::Action::Export(file) => {
                return self.saver.load(Wanted::File(file)).map_or_else(Task::none, |saved| {
                    self.ask_for_export(saved.record, "2048-game.toml")
                });
            }
            library::Action::Delete(file) => self.delete(file),
            library::Action::Restore(file) => self.saver.set_deleted(file, false),
            library::Action::Scroll(scroll) => return scroll.perform(),
            library::Action::Close => return self.go(Screen::Play),
        }
        Task::none()
    }

    fn replay_from_library(&mut self, file: GameId) {
        if let (Screen::Library(library), Some(saved)) =
            (&mut self.screen, self.saver.load(Wanted::File(file)))
        {
            self.screen =
                Screen::Replay(Box::new(Replay::new(saved.record)), Some(std::mem::take(library)));
        }
    }

    pub(super) fn begin_review(&mut self) -> Effect {
        self.on_screen(Message::Replay(replay::Message::Command(Command::Review)))
    }

    fn in_replay(&mut self, action: replay::Action) -> Effect {
        match action {
            replay::Action::Review(id, game) => return self.review(id, *game),
            replay::Action::Branch(record) => self.start(*record),
            replay::Action::Close => {
                if let Screen::Replay(_, Some(library)) = &mut self.screen {
                    self.screen = Screen::Library(std::mem::take(library));
                    self.engine = None;
                    return Task::none();
                }
            }
        }
        self.go(Screen::Play)
    }

    fn list_games(&mut self, wrap: fn(Batch) -> Message) -> Effect {
        let (paths, wait_until_written) = (self.paths.clone(), self.saver.written());
        self.load(background::stream(move |outbox| {
            wait_until_written();
            storage::list_games(&paths).all(|batch| outbox.send(wrap(batch).into()));
        }))
    }

    /// Runs a load for the open screen, in place of any earlier one, until that screen closes.
    pub(super) fn load(&mut self, load: Effect) -> Effect {
        let (effect, handle) = load.abortable();
        self.loader = Some(handle.abort_on_drop());
        effect
    }
}
