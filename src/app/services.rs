//! Services for every feature. A screen gets them read-only, and asks for changes with an
//! [`Event`].

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use i18n::{Language, tr};
use iced::Task;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use store::merge::Change;

use super::held_input::HeldInput;
use super::notices::Notices;
use super::{Event, Storage};
use crate::platform::file_dialog::{self, FileRequest, NoDialog};
use crate::platform::sound::{Sound, Speaker};
use crate::platform::window::{SavedWindowState, Window};
use crate::puzzles::daily;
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
        let outbox = self.outbox.clone();
        file_dialog::ask(request, self.language(), &self.window).then(move |answer| {
            let event = match &answer {
                Ok(file) => file_dialog::folder_to_remember(file).map(Event::DialogFolder),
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
        self.minutes_to_tomorrow =
            daily::minutes_to_next(&Timestamp::now().to_zoned_datetime(TimeZone::system()));
    }
}

pub(super) fn today() -> Date {
    TimeZone::system().to_datetime(Timestamp::now()).date()
}
