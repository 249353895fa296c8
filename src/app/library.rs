//! The effects behind the screens that show stored games: the library, replays and statistics.

use iced::{Subscription, Task};

use super::screens::{Effect, Message, Screen};
use super::{Model, background};
use crate::format::record::GameId;
use crate::keys::Command;
use crate::screen::library;
use crate::screen::play::Play;
use crate::screen::replay::{self, Replay};
use crate::storage::{self, Batch, Wanted};

impl Model {
    pub(super) fn in_library(&mut self, action: library::Action) -> Effect {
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

    pub(super) fn in_replay(&mut self, action: replay::Action) -> Effect {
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

    pub(super) fn list_games(&mut self, wrap: fn(Batch) -> Message) -> Effect {
        let (paths, wait_until_written) = (self.paths.clone(), self.saver.written());
        self.load(background::stream(move |outbox| {
            wait_until_written();
            storage::list_games(&paths).all(|batch| outbox.send(wrap(batch).into()));
        }))
    }

    /// A timer, only while a replay plays in view.
    pub(super) fn replay_ticks(&self) -> Subscription<super::Message> {
        let interval = match &self.screen {
            Screen::Replay(replay, _) if !self.is_helping => replay.tick_interval(),
            _ => None,
        };
        let ticks = interval.map_or_else(Subscription::none, iced::time::every);
        ticks.map(|_| Message::Replay(replay::Message::Tick).into())
    }
}
