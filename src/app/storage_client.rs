//! The window's side of the saving thread. While it waits for an answer the window goes on drawing,
//! and the player's input is held back, so that no key lands on the wrong game.

use std::collections::VecDeque;
use std::sync::mpsc;
use std::time::Duration;

use game_core::{Mode, Shape, Tile};
use iced::futures::channel::oneshot;
use iced::{Subscription, Task};

use super::background::{self, ResultSender};
use super::toasts::{self, Toasts, Topic};
use crate::format::record::{GameId, Record, Summary};
use crate::language::tr;
use crate::play::deal;
use crate::screen::GameAction;
use crate::storage::{
    self, Archive, Bests, Destination, GameBatch, GameEntry, Notice, Paths, Saver, StorageEvent,
    UnsavedTheme,
};
use crate::ui::Toast;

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
    Switched {
        record: Record,
        is_by_undo: bool,
    },
    Fetched(GameId, Record, GameAction),
    /// A game was deleted or restored. If that changed the current game, here is the new one.
    Moved {
        id: GameId,
        is_deleted: bool,
        replacement: Option<Record>,
    },
    /// The game that racing had interrupted, if that is the current one again.
    RacingEnded(Option<Record>),
    Bests(Bests),
    UnsavedThemes(Vec<UnsavedTheme>),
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
        let is_by_undo = matches!(destination, Destination::Previous);
        self.ask(move |archive| {
            Ok(Answer::Switched { record: archive.switch(destination)?, is_by_undo })
        })
    }

    pub fn end_racing(&mut self) -> Task<super::Message> {
        self.ask(|archive| Ok(Answer::RacingEnded(archive.end_racing())))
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
            GameAction::Replay | GameAction::Review | GameAction::Moments | GameAction::Export => {
                self.ask(move |archive| Ok(Answer::Fetched(id, archive.look_at(id)?, action)))
            }
        }
    }

    /// Reads every game. They may hold scores that were lost.
    pub fn list_games(
        &self,
        message_for: fn(GameBatch) -> Option<super::Message>,
    ) -> Task<super::Message> {
        self.read(move |paths, sender| {
            storage::list_games(paths).all(|batch| {
                let counted = super::Message::Counted(batch.bests.clone());
                message_for(batch).into_iter().chain([counted]).all(|it| sender.send(it))
            });
        })
    }

    pub fn waiting_games(&self) -> Task<Vec<Summary>> {
        self.read(|paths, sender| _ = sender.send(storage::games_in_progress(paths)))
    }

    /// Sends `message` if the game that has just made a tile is the only one on its shape to have it.
    /// The search mostly ends among the latest few games.
    pub fn if_first_ever(
        &self,
        shape: Shape,
        tile: Tile,
        message: super::Message,
    ) -> Task<super::Message> {
        self.read(move |paths, sender| {
            let has_it = |entry: &GameEntry| {
                let own =
                    entry.summary.counted().filter(|it| it.conditions.credit().counts_as_best());
                own.is_some_and(|it| it.mode.shape == shape && it.board.top_tile() >= Some(tile))
            };
            if storage::list_games(paths)
                .flat_map(|batch| batch.entries)
                .filter(has_it)
                .nth(1)
                .is_none()
            {
                sender.send(message);
            }
        })
    }

    /// Runs work that reads the games on a thread of its own, once this window's are written.
    pub fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Paths, &ResultSender<T>) + Send + 'static,
    ) -> Task<T> {
        let (paths, (writing, written)) = (self.paths.clone(), mpsc::channel::<()>());
        self.saver.after_write(|| drop(writing));
        background::stream(move |sender| {
            let _ = written.recv();
            work(&paths, sender);
        })
    }

    /// The window stays, and says what it is waiting for, until everything is written.
    pub fn quit(&mut self) -> Task<super::Message> {
        let (reply, answer) = oneshot::channel();
        self.saver.after_write(|| drop(reply.send(Answer::ReadyToQuit)));
        self.wait_for(answer)
    }

    pub fn update(&mut self, message: Message, toasts: &mut Toasts) -> Option<Answer> {
        match message {
            Message::Answered(answer) => {
                (self.is_waiting, self.is_wait_long) = (false, false);
                self.show_if_busy(toasts);
                return Some(*answer);
            }
            Message::StillWaiting => {
                self.is_wait_long = self.is_waiting;
                self.show_if_busy(toasts);
            }
            Message::Event(StorageEvent::Stalled(is_stalled)) => {
                self.is_write_stalled = is_stalled;
                self.show_if_busy(toasts);
            }
            Message::Event(StorageEvent::Bests(bests)) => return Some(Answer::Bests(bests)),
            Message::Event(StorageEvent::UnsavedThemes(themes)) => {
                return Some(Answer::UnsavedThemes(themes));
            }
            Message::Event(StorageEvent::Notice(it)) => {
                toasts.show(Topic::File, Toast::warning(it.phrase()))
            }
            Message::Event(StorageEvent::Failure(Some(text))) => {
                toasts.show(Topic::Saving, Toast::warning(text))
            }
            Message::Event(StorageEvent::Failure(None)) => toasts.withdraw(Topic::Saving),
            Message::Event(StorageEvent::OtherGame { id, score }) => {
                let toast = Toast::info(tr!("other-game", points = tr!("points", count = score)));
                toasts.show(
                    Topic::OtherGame,
                    toast.offering(tr!("open-it"), super::Message::Stored(id, GameAction::Resume)),
                );
            }
        }
        None
    }

    /// Keeps a message for later if it could depend on the awaited answer, and otherwise gives it back.
    pub fn hold(&mut self, message: super::Message) -> Option<super::Message> {
        use super::Message::{KeyboardLayout, Reader, Storage, Toasts, Window};

        let is_independent = matches!(
            message,
            Storage(_)
                | Window(_)
                | Reader(_)
                | KeyboardLayout(_)
                | Toasts(toasts::Message::Dismiss)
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

    fn show_if_busy(&self, toasts: &mut Toasts) {
        match (self.is_wait_long, self.is_write_stalled) {
            (true, _) => toasts.show(Topic::Busy, Toast::info(tr!("busy"))),
            (_, true) => toasts.show(Topic::Busy, Toast::info(tr!("busy-saving"))),
            _ => toasts.withdraw(Topic::Busy),
        }
    }
}
