//! Questions for the saving thread. The window goes on drawing until the answer comes, and holds
//! the player's input back meanwhile, so that no key lands on the wrong game.

use std::collections::VecDeque;
use std::time::Duration;

use iced::futures::channel::oneshot;
use iced::{Subscription, Task};

use super::banners::Topic;
use super::library::Purpose;
use super::screens::Effect;
use super::{Message, Model};
use crate::format::record::{GameId, Record};
use crate::language::tr;
use crate::storage::{Archive, Notice};
use crate::ui::banner::Banner;

/// A shorter wait is over before a notice could be read.
const NOTICEABLE: Duration = Duration::from_millis(400);

#[derive(Debug, Default)]
pub struct Waiting {
    is_waiting: bool,
    is_noticed: bool,
    is_write_stalled: bool,
    held: VecDeque<Message>,
}

#[derive(Debug, Clone)]
pub enum Answer {
    /// The game that is now the current one.
    Switched(Record),
    Fetched(GameId, Record, Purpose),
    /// With the game that took its place, if it was the current one.
    Deleted(GameId, Option<Record>),
    Restored(GameId),
    Failed(Notice),
    ReadyToQuit,
}

impl Waiting {
    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// Keeps a message for later if it could depend on the answer, and otherwise gives it back.
    pub fn hold(&mut self, message: Message) -> Option<Message> {
        let is_independent = matches!(
            message,
            Message::Answered(_)
                | Message::StillWaiting
                | Message::Storage(_)
                | Message::Window(_)
                | Message::DismissBanner
        );
        if self.is_waiting && !is_independent {
            self.held.push_back(message);
            return None;
        }
        Some(message)
    }

    pub fn subscription(&self) -> Subscription<Message> {
        match self.is_waiting && !self.is_noticed {
            true => iced::time::every(NOTICEABLE).map(|_| Message::StillWaiting),
            false => Subscription::none(),
        }
    }
}

impl Model {
    pub(super) fn ask(
        &mut self,
        question: impl FnOnce(&mut Archive) -> Result<Answer, Notice> + Send + 'static,
    ) -> Effect {
        let (reply, answer) = oneshot::channel();
        self.saver
            .run(|archive| drop(reply.send(question(archive).unwrap_or_else(Answer::Failed))));
        self.wait_for(answer)
    }

    /// The window stays, and says what it is waiting for, until everything is written.
    pub(super) fn quit(&mut self) -> Effect {
        let (reply, answer) = oneshot::channel();
        self.saver.after_write(|| drop(reply.send(Answer::ReadyToQuit)));
        self.wait_for(answer)
    }

    pub(super) fn take_stored_answer(&mut self, answer: Answer) -> Effect {
        (self.waiting.is_waiting, self.waiting.is_noticed) = (false, false);
        self.show_if_busy();
        let mut effects = vec![match answer {
            Answer::Switched(record) => self.open_game(record),
            Answer::Fetched(id, record, purpose) => self.use_fetched(id, record, purpose),
            Answer::Deleted(id, replacement) => self.note_deleted(id, true, replacement),
            Answer::Restored(id) => self.note_deleted(id, false, None),
            Answer::Failed(notice) => {
                self.banners.show(Topic::Transfer, Banner::warning(notice.phrase()));
                Task::none()
            }
            Answer::ReadyToQuit => return iced::exit(),
        }];
        while !self.waiting.is_waiting
            && let Some(message) = self.waiting.held.pop_front()
        {
            effects.push(self.update(message));
        }
        Task::batch(effects)
    }

    pub(super) fn note_long_wait(&mut self) {
        self.waiting.is_noticed = self.waiting.is_waiting;
        self.show_if_busy();
    }

    pub(super) fn note_stalled_write(&mut self, is_stalled: bool) {
        self.waiting.is_write_stalled = is_stalled;
        self.show_if_busy();
    }

    fn wait_for(&mut self, answer: oneshot::Receiver<Answer>) -> Effect {
        self.waiting.is_waiting = true;
        // No answer comes only if the saving thread has stopped, as it does when the process ends.
        Task::perform(answer, |it| Message::Answered(Box::new(it.unwrap_or(Answer::ReadyToQuit))))
    }

    fn show_if_busy(&mut self) {
        match self.waiting {
            Waiting { is_noticed: true, .. } => {
                self.banners.show(Topic::Busy, Banner::info(tr!("busy")))
            }
            Waiting { is_write_stalled: true, .. } => {
                self.banners.show(Topic::Busy, Banner::info(tr!("busy-saving")))
            }
            _ => self.banners.withdraw(Topic::Busy),
        }
    }
}
