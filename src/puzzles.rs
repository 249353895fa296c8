//! The daily puzzle: opening it, its calendar, and sharing a result.

mod calendar;
pub mod daily;
pub mod sharing;

#[cfg(test)]
mod tests;

pub use calendar::Calendar;

use jiff::civil::Date;

use crate::app::screen::Context;
use crate::app::{Event, Place};
use crate::play;
use crate::storage::Destination;

/// The key opens today's puzzle. It opens the calendar instead from today's puzzle, and
/// from any practice puzzle once today's has been begun.
pub fn press_daily(Context { current, today, .. }: Context<'_>) -> Event {
    let is_browsing = !current.is_first_try() && current.bests().has_played(today);
    match current.record().daily.is_some_and(|day| day == today || is_browsing) {
        true => Event::open(Place::Calendar),
        false => play_daily(today, today),
    }
}

/// Opens a day's puzzle as it stands, even if it is over.
pub fn play_daily(day: Date, today: Date) -> Event {
    play::Message::Switch(Destination::Daily(Box::new(daily::puzzle(day, today)))).into()
}

pub fn retry_daily(day: Date, today: Date) -> Event {
    play::Message::Switch(Destination::InProgressOr(Box::new(daily::puzzle(day, today)))).into()
}
