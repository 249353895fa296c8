//! What a game against the clock needs from outside: a timer, and the top ten.

use std::time::Duration;

use iced::{Subscription, Task};
use library::top_ten::TopTens;

use super::{Message, Play};
use crate::app::{Event, Services};

impl Play {
    /// The clock draws itself. This is for its warning and its end.
    pub(super) fn timer(&self) -> Subscription<Event> {
        let interval = match self.current.seconds_left() {
            Some(_) => Duration::from_millis(50),
            None if self.current.is_counting_down() => Duration::from_millis(500),
            None => return Subscription::none(),
        };
        iced::time::every(interval).map(|_| Message::ClockTick.into())
    }

    /// Finding the top tens means reading every game, so that waits for a game against the clock.
    pub(super) fn read_top_tens(&mut self, services: &Services) -> Task<Event> {
        if self.current.game().timed().is_none()
            || std::mem::replace(&mut self.has_read_top_tens, true)
        {
            return Task::none();
        }
        services
            .storage
            .list_games()
            .map(|batch| Message::TopTens(TopTens::of(&batch.entries)).into())
    }
}
