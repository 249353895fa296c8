//! The notices, shown one at a time.

use std::time::Duration;

use iced::Subscription;

use super::Event;
use crate::ui::reader::{ItemId, Mark};
use crate::ui::{Answers, Element, Icon, NoticeCard, ViewContext};

/// A notice may carry an offer: an event that is sent if the player accepts.
pub type Notice = NoticeCard<Event>;

const BRIEF_DURATION: Duration = Duration::from_secs(5);

/// A new notice replaces an older notice on the same topic, except that `File` notices accumulate.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    File,
    Saving,
    Theme,
    UnsavedTheme,
    /// How something that the player asked for turned out. Withdrawn at the next move.
    Outcome,
    OtherGame,
    Autoplay,
    /// Input is held, for longer than usual.
    Waiting,
    SlowDisk,
    /// About the game on the board. Withdrawn when another game replaces it.
    Game,
    /// Withdrawn at the next move, such as the offer to undo a new game.
    UntilMove,
    Sound,
    Solver,
    /// Whether to remove the selected game for good.
    Erase,
}

#[derive(Debug, Default)]
pub struct Notices {
    /// The newest is last, and is the one shown.
    queue: Vec<(Topic, Notice)>,
    /// How many notices have been shown. Identifies the timer of the latest.
    count: u64,
    /// Whether a dialog shows the whole of the notice.
    is_expanded: bool,
}

#[derive(Debug, Clone)]
pub enum Message {
    Accept,
    Dismiss,
    Expand(bool),
    /// Time is up for the brief notice with this number.
    Expired(u64),
}

impl Notices {
    /// Returns the offer that the player has taken.
    pub fn update(&mut self, message: Message) -> Option<Event> {
        match message {
            Message::Accept => {
                self.is_expanded = false;
                return Some(self.queue.pop_if(|(_, notice)| notice.offer.is_some())?.1.offer?.1);
            }
            Message::Dismiss if self.is_expanded => self.is_expanded = false,
            Message::Dismiss => drop(self.queue.pop()),
            Message::Expand(is_expanded) => self.is_expanded = is_expanded,
            Message::Expired(number) => {
                self.queue.retain(|(_, notice)| !notice.is_brief || number != self.count)
            }
        }
        None
    }

    pub fn show(&mut self, topic: Topic, notice: Notice) {
        // A brief notice would be stale by the time it was uncovered.
        self.withdraw_brief();
        (self.count, self.is_expanded) = (self.count + 1, false);
        if topic == Topic::File {
            // Files are reported most important first.
            self.queue.insert(
                self.queue
                    .iter()
                    .position(|(other, _)| *other == topic)
                    .unwrap_or(self.queue.len()),
                (topic, notice),
            );
        } else {
            self.withdraw(topic);
            self.queue.push((topic, notice));
        }
    }

    /// Replaces the topic's notice in place in the queue, unless it has been dismissed.
    pub fn amend(&mut self, topic: Topic, notice: Notice) {
        if let Some(place) = self.queue.iter().position(|(other, _)| *other == topic) {
            self.queue[place].1 = notice;
            self.count += u64::from(place + 1 == self.queue.len());
        }
    }

    pub fn has(&self, topic: Topic) -> bool {
        self.queue.iter().any(|(other, _)| *other == topic)
    }

    pub fn withdraw(&mut self, topic: Topic) {
        self.is_expanded &= self.queue.last().is_some_and(|(shown, _)| *shown != topic);
        self.queue.retain(|(other, _)| *other != topic);
    }

    pub fn withdraw_brief(&mut self) {
        self.queue.retain(|(_, notice)| !notice.is_brief);
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// Whether the notice only informs, and stays until it is read. It gives way to a hint or a result.
    pub fn can_wait(&self) -> bool {
        self.queue
            .last()
            .is_some_and(|(_, notice)| !notice.is_brief && notice.icon != Icon::WARNING)
    }

    /// Whether Enter takes the notice's offer. A brief notice leaves Enter to the game.
    pub fn awaits_answer(&self) -> bool {
        self.queue.last().is_some_and(|(_, notice)| !notice.is_brief)
    }

    pub fn timer(&self) -> Subscription<Message> {
        match self.queue.last() {
            Some((_, notice)) if notice.is_brief && !self.is_expanded => {
                iced::time::every(BRIEF_DURATION)
                    .with(self.count)
                    .map(|(number, _)| Message::Expired(number))
            }
            _ => Subscription::none(),
        }
    }

    /// Changes whenever the visible notice does.
    pub fn repaint_key(&self) -> (u64, usize, bool) {
        (self.count, self.queue.len(), self.is_expanded)
    }

    pub fn expanded_view<'a>(&'a self, ui: ViewContext<'a>) -> Option<Element<'a, Message>> {
        let (_, notice) = self.queue.last().filter(|_| self.is_expanded)?;
        Some(notice.view_in_full(ui, Message::Expand(false)))
    }

    pub fn view<'a>(&'a self, ui: ViewContext<'a>, has_keys: bool) -> Option<Element<'a, Message>> {
        let ((_, notice), waiting) = self.queue.split_last()?;
        let answers = Answers {
            accept: Message::Accept,
            dismiss: Message::Dismiss,
            expand: Message::Expand(true),
        };
        let view = notice.view(waiting.len(), ui, has_keys, answers);
        Some(ui.marked(view, || {
            Mark::Notice(
                notice.words(ui, has_keys),
                ItemId::of((&notice.text, notice.is_brief.then_some(self.count))),
            )
        }))
    }
}
