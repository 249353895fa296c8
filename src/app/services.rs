//! Services for every feature. A screen gets them read-only, and asks for changes with an
//! [`Event`].

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use i18n::{Language, tr};
use iced::Task;
use jiff::civil::{Date, Time, time};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use store::merge::Change;

use super::held_input::HeldInput;
use super::notices::Notices;
use super::{Event, Storage};
use crate::platform::file_dialog::{self, FileRequest, NoDialog};
use crate::platform::sound::{Sound, Speaker};
use crate::platform::window::{SavedWindowState, Window};
use crate::settings::Settings;
use crate::storage::Tables;

/// Sends an event to the app from any thread, even after the sending screen has closed.
pub type Outbox = Arc<dyn Fn(Event) + Send + Sync>;

pub struct Services {
    pub storage: Storage,
    /// The solver's tables, from which the coach gives exact answers.
    pub tables: Tables,
    pub settings: Settings,
    pub notices: Notices,
    pub held_input: HeldInput,
    pub clock: Clock,
    pub outbox: Outbox,
    pub(super) window: Window,
    pub(super) speaker: Speaker,
    pub(super) system_language: Language,
}

impl Services {
    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language).with_formats_of(self.system_language)
    }

    /// Opens a file dialog, and yields the file unless the player cancels.
    pub fn choose_file(&self, request: FileRequest) -> Task<PathBuf> {
        self.choose_files(request).map(|mut files| files.swap_remove(0))
    }

    /// Like [`Self::choose_file`]. It yields at least one file.
    pub fn choose_files(&self, request: FileRequest) -> Task<Vec<PathBuf>> {
        let outbox = self.outbox.clone();
        file_dialog::ask(request, self.language(), &self.window).then(move |answer| {
            let event = match &answer {
                Ok(files) => file_dialog::folder_to_remember(&files[0]).map(Event::DialogFolder),
                Err(NoDialog) => Some(Event::refusal(tr!("no-dialog"))),
            };
            event.into_iter().for_each(&*outbox);
            answer.map_or_else(|_| Task::none(), Task::done)
        })
    }

    pub fn play_sound(&mut self, sound: Sound) {
        self.speaker.play(sound, self.settings.volume(), self.clock.now);
    }

    /// Changes the window state that is saved for the next launch.
    pub(super) fn remember_window(
        &mut self,
        change: impl FnOnce(SavedWindowState) -> SavedWindowState,
    ) {
        let state = change(self.window.saved.clone());
        if std::mem::replace(&mut self.window.saved, state.clone()) != state {
            self.storage.change(Change::adding(state));
        }
    }
}

/// The time at the last message. Views read this clock, never the system's.
pub struct Clock {
    pub now: Instant,
    /// In the player's time zone.
    pub today: Date,
    /// In whole seconds.
    pub time_of_day: Time,
    pub minutes_to_tomorrow: u64,
    /// Tests replace these two functions.
    pub(super) read_now: fn() -> Instant,
    pub(super) read_today: fn() -> Date,
}

impl Default for Clock {
    fn default() -> Self {
        let (now, today) = (Instant::now(), Date::ZERO);
        let mut clock = Self {
            now,
            today,
            time_of_day: Time::MIN,
            minutes_to_tomorrow: 0,
            read_now: Instant::now,
            read_today: self::today,
        };
        clock.advance(false);
        clock
    }
}

impl Clock {
    pub(super) fn advance(&mut self, rereads_time_zone: bool) {
        if rereads_time_zone {
            // jiff caches the system's time zone for minutes.
            jiff::tz::reset_system_time_zone_cache();
        }
        (self.now, self.today) = ((self.read_now)(), (self.read_today)());
        let local = Timestamp::now().to_zoned_datetime(TimeZone::system());
        self.time_of_day = time(local.hour(), local.minute(), local.second(), 0);
        self.minutes_to_tomorrow = minutes_to_midnight(&local);
    }
}

pub fn today() -> Date {
    TimeZone::system().to_datetime(Timestamp::now()).date()
}

/// Minutes until the next midnight, rounded up. A day on which the clocks change is not 24 hours
/// long.
fn minutes_to_midnight(now: &ZonedDateTime) -> u64 {
    let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
    midnight
        .map_or(0, |midnight| now.duration_until(&midnight).as_secs().unsigned_abs().div_ceil(60))
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn the_next_puzzle_comes_at_midnight_also_when_the_clocks_change() {
        let zone = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
        let minutes =
            |now: jiff::civil::DateTime| minutes_to_midnight(&zone.to_zoned_datetime(now).unwrap());
        assert_eq!(minutes(date(2026, 12, 27).at(23, 59, 30, 0)), 1);
        assert_eq!(minutes(date(2026, 3, 29).at(0, 0, 0, 0)), 23 * 60);
    }
}
