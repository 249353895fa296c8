//! What the board's page shows of time.

use std::collections::BTreeMap;
use std::time::Instant;

use game_core::{Status, Tile};

use super::{CurrentGame, TimeRecords};

impl CurrentGame {
    /// The milliseconds to show, and whether the clock is running. A win's time stays in view until
    /// play resumes.
    pub fn clock_reading(&self, now: Instant) -> (u64, bool) {
        match self.game().status() {
            Status::Playing => self.clock.reading(&self.record, now),
            _ => (self.record.time_ms(), false),
        }
    }

    pub fn note_clock_shown(&mut self, is_shown: bool) {
        self.clock.is_shown = is_shown;
    }

    pub fn times_to_beat(&self) -> BTreeMap<Tile, u64> {
        self.time_records.without(self.game().mode(), &self.record.deal())
    }

    pub fn merge_time_records(&mut self, records: &TimeRecords) {
        self.time_records.merge(records);
    }

    #[cfg(test)]
    pub fn read_time_from(&mut self, moment: fn() -> library::record::Moment) {
        self.clock.moment = moment;
    }
}
