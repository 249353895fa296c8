//! The notices, shown one at a time.

use std::time::Duration;

use iced::Subscription;

use super::Event;
use crate::ui::reader::{ItemId, Mark};
use crate::ui::{Element, Toast, ViewContext};

/// Its offer, if the player takes it, is an event.
pub type Notice = Toast<Event>;

/// How long a brief notice stays.
const BRIEF: Duration = Duration::from_secs(5);

/// A new notice replaces an older one on its topic, except that every file gets its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    File,
    Saving,
    Theme,
    UnsavedTheme,
    /// How something that the player asked for turned out.
    Outcome,
    OtherGame,
    Autoplay,
    /// Input is held, for longer than usual.
    Waiting,
    SlowDisk,
    /// News of the game on the board, which ends with that game.
    Game,
    /// What holds only until the next move, such as the way back from a new game.
    UntilMove,
    Sound,
    Solver,
}

#[derive(Debug, Default)]
pub struct Notices {
    /// The newest is last, and is the one shown.
    queue: Vec<(Topic, Notice)>,
    /// How many have been shown, which tells one's timer from another's.
    count: u64,
}

#[derive(Debug, Clone)]
pub enum Message {
    Accept,
    Dismiss,
    /// Time is up for the brief notice with this number.
    Expired(u64),
}

impl Notices {
    /// Returns the offer that the player has taken.
    pub fn update(&mut self, message: Message) -> Option<Event> {
        match message {
            Message::Accept => {
                return Some(self.queue.pop_if(|(_, it)| it.offer.is_some())?.1.offer?.1);
            }
            Message::Dismiss => drop(self.queue.pop()),
            Message::Expired(number) => {
                self.queue.retain(|(_, it)| !it.is_brief || number != self.count)
            }
        }
        None
    }

    pub fn show(&mut self, topic: Topic, notice: Notice) {
        // A brief one is old news by the time that it could be shown again.
        self.withdraw_brief();
        self.count += 1;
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

    /// Changes a notice where it waits, unless it has been dismissed.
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
        self.queue.retain(|(other, _)| *other != topic);
    }

    pub fn withdraw_brief(&mut self) {
        self.queue.retain(|(_, notice)| !notice.is_brief);
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// Whether Enter takes the notice's offer. A brief notice leaves Enter to the game.
    pub fn awaits_answer(&self) -> bool {
        self.queue.last().is_some_and(|(_, notice)| !notice.is_brief)
    }

    pub fn timer(&self) -> Subscription<Message> {
        match self.queue.last() {
            Some((_, notice)) if notice.is_brief => iced::time::every(BRIEF)
                .with(self.count)
                .map(|(number, _)| Message::Expired(number)),
            _ => Subscription::none(),
        }
    }

    /// Changes with what is shown.
    pub fn repaint_key(&self) -> (u64, usize) {
        (self.count, self.queue.len())
    }

    pub fn view<'a>(&'a self, ui: ViewContext<'a>, has_keys: bool) -> Option<Element<'a, Message>> {
        let ((_, notice), waiting) = self.queue.split_last()?;
        let answers = [Message::Accept, Message::Dismiss];
        let view = notice.view(waiting.len(), ui, has_keys, answers);
        Some(ui.marked(view, || {
            Mark::Notice(
                notice.words(ui, has_keys),
                ItemId::of((&notice.text, notice.is_brief.then_some(self.count))),
            )
        }))
    }
}
