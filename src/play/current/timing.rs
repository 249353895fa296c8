//! What the board's page shows of time, and the end of a game whose time is up.

use std::time::Instant;

use game_core::{Status, Timed};
use jiff::Timestamp;
use library::top_ten::{Entry, Outcome, TopTens};

use super::{CurrentGame, Effect, GameEvent};

/// The warning begins with this many seconds left.
const WARNING_SECONDS: u64 = 10;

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

    pub fn is_counting_down(&self) -> bool {
        let has_limit = self.game().timed().and_then(Timed::limit_ms).is_some();
        has_limit && self.game().moves() > 0 && !self.record.is_finished()
    }

    /// `None` except in the last seconds of a game with a time limit.
    pub fn seconds_left(&self) -> Option<u64> {
        self.seconds_left.filter(|_| self.is_counting_down())
    }

    /// Warns of the last seconds, and ends the game when none is left.
    pub fn watch_clock(&mut self) -> Effect {
        if !self.is_counting_down() {
            return Effect::Nothing;
        }
        let now = (self.clock.moment)();
        if self.record.stop_if_out_of_time(now) {
            self.note_result();
            self.events.push(GameEvent::TimeUp);
            return Effect::Save;
        }
        let seconds = self.record.time_left(now).map(|ms| ms.div_ceil(1000));
        let seconds = seconds.filter(|&seconds| seconds <= WARNING_SECONDS);
        if std::mem::replace(&mut self.seconds_left, seconds) != seconds && seconds.is_some() {
            self.events.push(GameEvent::Countdown);
        }
        Effect::Nothing
    }

    pub(super) fn note_result(&mut self) {
        self.top_tens.note(&self.record, Timestamp::now());
    }

    /// A game with a time limit ends by itself, so the score at which it is left is its result.
    pub(super) fn note_game_left(&mut self) {
        if self.is_counting_down() {
            let mut left = self.record.clone();
            left.game.stop();
            self.top_tens.note(&left, Timestamp::now());
        }
    }

    /// The best game in this mode, other than this one.
    pub fn game_to_beat(&self) -> Option<&Entry> {
        let deal = self.record.deal();
        self.top_ten().iter().find(|entry| entry.deal != deal)
    }

    /// This game's place in its top ten, from 1.
    pub fn place(&self) -> Option<usize> {
        let own = (self.record.deal(), Outcome::of(&self.record)?);
        let index = self
            .top_ten()
            .iter()
            .position(|entry| (&entry.deal, entry.outcome) == (&own.0, own.1))?;
        self.record.conditions().are_dealt_and_unaided().then_some(index + 1)
    }

    pub fn top_ten(&self) -> &[Entry] {
        self.top_tens.in_mode(self.game().mode())
    }

    pub fn merge_top_tens(&mut self, top_tens: TopTens) {
        self.top_tens.merge(top_tens);
    }

    #[cfg(test)]
    pub fn read_time_from(&mut self, moment: fn() -> library::record::Moment) {
        self.clock.moment = moment;
    }
}
