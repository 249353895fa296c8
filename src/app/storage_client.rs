//! The window's side of the saving thread. While it waits for an answer the window goes on drawing,
//! and the player's input is held back, so that no key lands on the wrong game.

use std::collections::VecDeque;
use std::sync::mpsc;
use std::time::Duration;

use game_core::Mode;
use iced::futures::channel::oneshot;
use iced::{Subscription, Task};

use super::background;
use super::banners::{self, Banners, Topic};
use crate::format::record::{GameId, Record};
use crate::language::tr;
use crate::play::deal;
use crate::screen::GameAction;
use crate::storage::{
    self, Archive, Bests, Destination, GameBatch, Notice, Paths, Saver, StorageEvent,
};
use crate::ui::Banner;

/// A shorter wait is over before a notice could be read.
const NOTICEABLE: Duration = Duration::from_millis(400);

pub struct StorageClient {
    saver: Saver,
    paths: Paths,
    is_waiting: bool,
    is_wait_long: bool,
    is_write_stalled: bool,
    held: VecDeque<super::Message>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Event(StorageEvent),
    Answered(Box<Answer>),
    StillWaiting,
}

/// News for the rest of the app.
#[derive(Debug, Clone)]
pub enum Answer {
    /// The game that is now the current one.
    Switched(Record),
    Fetched(GameId, Record, GameAction),
    /// A game was deleted or restored. If that changed the current game, here is the new one.
    Moved {
        id: GameId,
        is_deleted: bool,
        replacement: Option<Record>,
    },
    Bests(Bests),
    Failed(Notice),
    ReadyToQuit,
}

impl From<Message> for super::Message {
    fn from(message: Message) -> Self {
        Self::Storage(message)
    }
}

impl StorageClient {
    pub fn start(
        archive: Archive,
        paths: Paths,
        notify: impl Fn(StorageEvent) + Send + Sync + 'static,
    ) -> Self {
        let (saver, held) = (Saver::start(archive, notify), VecDeque::new());
        Self { saver, paths, is_waiting: false, is_wait_long: false, is_write_stalled: false, held }
    }

    /// For jobs that need no answer.
    pub fn saver(&self) -> &Saver {
        &self.saver
    }

    pub fn save(&self, record: &Record) {
        let record = record.clone();
        self.saver.run(|archive| archive.update(record));
    }

    pub fn switch(&mut self, destination: Destination) -> Task<super::Message> {
        self.ask(|archive| archive.switch(destination).map(Answer::Switched))
    }

    /// A game in `mode` takes the place of the current one, if that is deleted.
    pub fn act_on(&mut self, id: GameId, action: GameAction, mode: Mode) -> Task<super::Message> {
        let moved = move |is_deleted, replacement| Answer::Moved { id, is_deleted, replacement };
        match action {
            GameAction::Resume => self.switch(Destination::Game(id)),
            GameAction::Delete => {
                let spare = deal::random(mode);
                self.ask(move |archive| Ok(moved(true, archive.delete(id, spare)?)))
            }
            GameAction::Restore => {
                self.ask(move |archive| archive.restore(id).map(|()| moved(false, None)))
            }
            GameAction::Reopen => self.ask(move |archive| {
                archive.restore(id)?;
                Ok(moved(false, Some(archive.switch(Destination::Game(id))?)))
            }),
            GameAction::Replay | GameAction::Review | GameAction::Export => {
                self.ask(move |archive| Ok(Answer::Fetched(id, archive.look_at(id)?, action)))
            }
        }
    }

    /// Reads every game, once this window's are written. They may hold scores that were lost.
    pub fn list_games(
        &self,
        message_for: fn(GameBatch) -> Option<super::Message>,
    ) -> Task<super::Message> {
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

    /// The window stays, and says what it is waiting for, until everything is written.
    pub fn quit(&mut self) -> Task<super::Message> {
        let (reply, answer) = oneshot::channel();
        self.saver.after_write(|| drop(reply.send(Answer::ReadyToQuit)));
        self.wait_for(answer)
    }

    pub fn update(&mut self, message: Message, banners: &mut Banners) -> Option<Answer> {
        match message {
            Message::Answered(answer) => {
                (self.is_waiting, self.is_wait_long) = (false, false);
                self.show_if_busy(banners);
                return Some(*answer);
            }
            Message::StillWaiting => {
                self.is_wait_long = self.is_waiting;
                self.show_if_busy(banners);
            }
            Message::Event(StorageEvent::Stalled(is_stalled)) => {
                self.is_write_stalled = is_stalled;
                self.show_if_busy(banners);
            }
            Message::Event(StorageEvent::Bests(bests)) => return Some(Answer::Bests(bests)),
            Message::Event(StorageEvent::Notice(it)) => {
                banners.show(Topic::File, Banner::warning(it.phrase()))
            }
            Message::Event(StorageEvent::Failure(Some(text))) => {
                banners.show(Topic::Saving, Banner::warning(text))
            }
            Message::Event(StorageEvent::Failure(None)) => banners.withdraw(Topic::Saving),
            Message::Event(StorageEvent::OtherGame { id, score }) => {
                let banner = Banner::info(tr!("other-game", points = tr!("points", count = score)));
                banners.show(
                    Topic::OtherGame,
                    banner.offering(tr!("open-it"), super::Message::OpenGame(id)),
                );
            }
        }
        None
    }

    /// Keeps a message for later if it could depend on the awaited answer, and otherwise gives it back.
    pub fn hold(&mut self, message: super::Message) -> Option<super::Message> {
        use super::Message::{Banners, KeyboardLayout, Storage, Window};

        let is_independent = matches!(
            message,
            Storage(_) | Window(_) | KeyboardLayout(_) | Banners(banners::Message::Dismiss)
        );
        if self.is_waiting && !is_independent {
            self.held.push_back(message);
            return None;
        }
        Some(message)
    }

    /// The next message that was held, unless there is again an answer to wait for.
    pub fn release(&mut self) -> Option<super::Message> {
        self.held.pop_front_if(|_| !self.is_waiting)
    }

    /// While it waits, this takes the place of the timers, whose ticks would only pile up.
    pub fn subscription(&self) -> Option<Subscription<super::Message>> {
        self.is_waiting.then(|| match self.is_wait_long {
            false => iced::time::every(NOTICEABLE).map(|_| Message::StillWaiting.into()),
            true => Subscription::none(),
        })
    }

    fn ask(
        &mut self,
        question: impl FnOnce(&mut Archive) -> Result<Answer, Notice> + Send + 'static,
    ) -> Task<super::Message> {
        let (reply, answer) = oneshot::channel();
        self.saver
            .run(|archive| drop(reply.send(question(archive).unwrap_or_else(Answer::Failed))));
        self.wait_for(answer)
    }

    fn wait_for(&mut self, answer: oneshot::Receiver<Answer>) -> Task<super::Message> {
        self.is_waiting = true;
        // No answer comes only if the saving thread has stopped, as it does when the process ends.
        Task::perform(answer, |it| {
            Message::Answered(Box::new(it.unwrap_or(Answer::ReadyToQuit))).into()
        })
    }

    fn show_if_busy(&self, banners: &mut Banners) {
        match (self.is_wait_long, self.is_write_stalled) {
            (true, _) => banners.show(Topic::Busy, Banner::info(tr!("busy"))),
            (_, true) => banners.show(Topic::Busy, Banner::info(tr!("busy-saving"))),
            _ => banners.withdraw(Topic::Busy),
        }
    }
}
