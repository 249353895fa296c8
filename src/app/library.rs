//! The effects behind the screens that show stored games: the library, replays and statistics.

use std::sync::mpsc;

use iced::{Subscription, Task};

use super::playing::deal;
use super::screens::{Effect, Message, Screen};
use super::transfer::Export;
use super::waiting::Answer;
use super::{Model, background};
use crate::format::record::{GameId, Record};
use crate::keys::Command;
use crate::screen::library::{self, Action};
use crate::screen::replay::{self, Replay};
use crate::storage::{self, Destination, GameBatch};

/// What a game is fetched for.
#[derive(Debug, Clone, Copy)]
pub enum Purpose {
    Replay,
    Review,
    Export,
}

impl Model {
    pub(super) fn in_library(&mut self, action: Action) -> Effect {
        match action {
            Action::Resume(id) => self.switch_game(Destination::Game(id)),
            Action::Replay(id) => self.fetch(id, Purpose::Replay),
            Action::Review(id) => self.fetch(id, Purpose::Review),
            Action::Export(id) => self.fetch(id, Purpose::Export),
            Action::Delete(id) => {
                let spare = deal(self.play.game().mode());
                self.ask(move |archive| Ok(Answer::Deleted(id, archive.delete(id, spare)?)))
            }
            Action::Restore(id) => {
                self.ask(move |archive| archive.restore(id).map(|()| Answer::Restored(id)))
            }
            Action::Scroll(scroll) => scroll.perform(),
            Action::Close => self.go(Screen::Play),
        }
    }

    fn fetch(&mut self, id: GameId, purpose: Purpose) -> Effect {
        self.ask(move |archive| Ok(Answer::Fetched(id, archive.look_at(id)?, purpose)))
    }

    pub(super) fn use_fetched(&mut self, id: GameId, record: Record, purpose: Purpose) -> Effect {
        if let Purpose::Export = purpose {
            return self.ask_for_export(record, Export::Game);
        }
        if let Screen::Library(library) = &mut self.screen {
            self.screen =
                Screen::Replay(Box::new(Replay::new(record)), Some(std::mem::take(library)));
            self.replayed = Some(id);
            self.turn_page(false);
        }
        if let Purpose::Review = purpose { self.begin_review() } else { Task::none() }
    }

    pub(super) fn note_deleted(
        &mut self,
        id: GameId,
        is_deleted: bool,
        replacement: Option<Record>,
    ) -> Effect {
        if let Some(record) = replacement {
            self.play.open(record, (self.now)());
        }
        self.on_screen(Message::Library(library::Message::Moved { id, is_deleted }))
    }

    pub(super) fn begin_review(&mut self) -> Effect {
        self.on_screen(Message::Replay(replay::Message::Command(Command::Review)))
    }

    pub(super) fn in_replay(&mut self, action: replay::Action) -> Effect {
        match action {
            replay::Action::Review(id, game) => {
                if self.play.note_review_of(&game) {
                    self.save();
                }
                if let Some(id) = self.replayed {
                    self.saver.run(move |archive| archive.note_review(id));
                }
                return self.review(id, *game);
            }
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

    pub(super) fn list_games(&mut self, wrap: fn(GameBatch) -> Message) -> Effect {
        let listing = self.read_games(move |batch| Some(wrap(batch).into()));
        self.load(listing)
    }

    pub(super) fn recount_bests(&self) -> Effect {
        self.read_games(|_| None)
    }

    /// Reads every game once this window's are written. They may hold scores that were lost.
    fn read_games(
        &self,
        message_for: impl Fn(GameBatch) -> Option<super::Message> + Send + 'static,
    ) -> Effect {
        let (paths, (writing, written)) = (self.paths.clone(), mpsc::channel::<()>());
        self.saver.after_write(|| drop(writing));
        background::stream(move |sender| {
            let _ = written.recv();
            storage::list_games(&paths).all(|batch| {
                let counted = super::Message::Counted(batch.bests.clone());
                message_for(batch).into_iter().chain([counted]).all(|it| sender.send(it))
            });
        })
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
