//! While the window waits for the disk or the guard it goes on drawing, and holds the player's
//! input back, so that no key lands on the wrong game or position.

use std::collections::VecDeque;
use std::time::Duration;

use i18n::tr;
use iced::{Subscription, Task};

use super::notices::{self, Notice, Notices, Topic};
use super::{Event, Message};

/// A shorter wait is over before a notice could be read.
const NOTICE_DELAY: Duration = Duration::from_millis(400);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wait {
    Disk,
    Coach,
}

#[derive(Default)]
pub struct HeldInput {
    wait: Option<Wait>,
    is_explained: bool,
    queue: VecDeque<Message>,
}

impl HeldInput {
    /// Holds input until the task has ended and its events have been handled.
    pub fn until(&mut self, wait: Wait, task: Task<Event>) -> Task<Event> {
        debug_assert_eq!(self.wait, None, "what starts a wait is itself held");
        (self.wait, self.is_explained) = (Some(wait), false);
        task.collect().map(Event::Awaited)
    }

    /// Queues a message that could depend on the awaited task. Returns any other message.
    pub(super) fn hold(&mut self, message: Message) -> Option<Message> {
        let is_independent = matches!(
            message,
            Message::Event(Event::Awaited(_))
                | Message::StillWaiting
                | Message::Storage(_)
                | Message::Window(_)
                | Message::Reader(_)
                | Message::Notices(notices::Message::Dismiss | notices::Message::Expand(_))
        );
        if self.wait.is_some() && !is_independent {
            self.queue.push_back(message);
            return None;
        }
        Some(message)
    }

    pub(super) fn explain(&mut self, notices: &mut Notices) {
        if self.wait == Some(Wait::Disk) {
            self.is_explained = true;
            notices.show(Topic::Waiting, Notice::info(tr!("busy")));
        }
    }

    pub(super) fn end_wait(&mut self, notices: &mut Notices) {
        self.wait = None;
        notices.withdraw(Topic::Waiting);
    }

    /// The next message that was held, unless another wait has begun.
    pub(super) fn release(&mut self) -> Option<Message> {
        self.queue.pop_front_if(|_| self.wait.is_none())
    }

    /// `None` unless input is held for the disk. The coach's waits are too short to matter.
    pub(super) fn timer(&self) -> Option<Subscription<Message>> {
        (self.wait == Some(Wait::Disk)).then(|| match self.is_explained {
            true => Subscription::none(),
            false => iced::time::every(NOTICE_DELAY).map(|_| Message::StillWaiting),
        })
    }
}
