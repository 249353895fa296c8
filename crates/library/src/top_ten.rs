//! The ten best games against the clock in each mode. They are read from the games, deleted ones
//! included, so there is no second copy to go stale.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use game_core::{Mode, Timed};
use jiff::Timestamp;

use crate::GameEntry;
use crate::record::{Record, Split};

pub const PLACES: usize = 10;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct TopTens(BTreeMap<Mode, Vec<Entry>>);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub outcome: Outcome,
    pub date: Timestamp,
    pub splits: Vec<Split>,
    /// See [`Record::deal`]. Copies of one game hold one place.
    pub deal: String,
}

/// The better of two sorts first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Milliseconds(u64),
    Score(Reverse<u64>),
}

impl Outcome {
    /// `None` until a race is won, or until a game with a time limit has ended.
    pub fn of(record: &Record) -> Option<Self> {
        let game = &record.game;
        Self::new(
            game.timed()?,
            game.is_finished(),
            game.has_target(),
            game.score(),
            record.clock.times.elapsed_ms,
        )
    }

    fn new(timed: Timed, is_finished: bool, is_won: bool, score: u64, ms: u64) -> Option<Self> {
        match timed {
            Timed::Race(_) => is_won.then_some(Self::Milliseconds(ms)),
            Timed::Minutes(_) => is_finished.then_some(Self::Score(Reverse(score))),
        }
    }
}

impl TopTens {
    pub fn of(games: &[GameEntry]) -> Self {
        let mut all = Self::default();
        for GameEntry { id, summary: game, .. } in games {
            let outcome = game.mode.timed.and_then(|timed| {
                Outcome::new(
                    timed,
                    game.is_finished,
                    game.is_won(),
                    game.score,
                    game.times.elapsed_ms,
                )
            });
            if let Some(outcome) = outcome.filter(|_| game.conditions.are_dealt_and_unaided()) {
                let (splits, deal) = (game.splits.clone(), game.deal.clone());
                all.add(game.mode, Entry { outcome, date: id.start(), splits, deal });
            }
        }
        all
    }

    /// Adds a game that has just ended, if it earns a place.
    pub fn note(&mut self, record: &Record, date: Timestamp) {
        if let Some(outcome) =
            Outcome::of(record).filter(|_| record.conditions().are_dealt_and_unaided())
        {
            let (splits, deal) = (record.clock.splits.clone(), record.deal());
            self.add(record.game.mode(), Entry { outcome, date, splits, deal });
        }
    }

    pub fn merge(&mut self, other: Self) {
        for (mode, entries) in other.0 {
            entries.into_iter().for_each(|entry| self.add(mode, entry));
        }
    }

    /// The best first.
    pub fn in_mode(&self, mode: Mode) -> &[Entry] {
        self.0.get(&mode).map_or(&[], Vec::as_slice)
    }

    fn add(&mut self, mode: Mode, entry: Entry) {
        let entries = self.0.entry(mode).or_default();
        entries.retain(|other| other.deal != entry.deal || other.outcome < entry.outcome);
        if entries.iter().all(|other| other.deal != entry.deal) {
            entries.push(entry);
        }
        entries.sort_by_key(|entry| (entry.outcome, entry.date));
        entries.truncate(PLACES);
    }
}
