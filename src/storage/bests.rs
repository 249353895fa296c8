//! What the player has achieved. It only ever grows, whatever becomes of the games.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::Deserialize;

use crate::format::record::Record;
use crate::game::Mode;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Bests {
    pub(super) scores: BTreeMap<Mode, Best>,
    pub(super) streak: Option<Streak>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Best {
    pub overall: u64,
    /// Reached before any undo or other help.
    pub unaided: u64,
}

/// A run of days on which the daily puzzle was played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Streak {
    pub last: Date,
    pub days: u32,
}

impl Best {
    pub fn raise(&mut self, score: u64, is_aided: bool) {
        self.overall = self.overall.max(score);
        if !is_aided {
            self.unaided = self.unaided.max(score);
        }
    }
}

impl Bests {
    pub fn in_mode(&self, mode: Mode) -> Best {
        self.scores.get(&mode).copied().unwrap_or_default()
    }

    /// The best score in this game's mode, this game included.
    pub fn of(&self, record: &Record) -> u64 {
        self.in_mode(record.game.mode()).overall.max(record.counted_score())
    }

    /// A streak lasts through the day after its last puzzle.
    pub fn streak_on(&self, today: Date) -> u32 {
        self.streak
            .filter(|streak| today.yesterday().is_ok_and(|yesterday| streak.last >= yesterday))
            .map_or(0, |streak| streak.days)
    }

    pub fn note(&mut self, record: &Record) {
        let best = self.scores.entry(record.game.mode()).or_default();
        best.raise(record.counted_score(), record.aids().any());
        if let Some(day) = record.facts.daily.filter(|_| record.counted_moves() > 0)
            && self.streak.is_none_or(|streak| streak.last < day)
        {
            self.streak = Some(Streak { last: day, days: self.streak_on(day).saturating_add(1) });
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for (&mode, theirs) in &other.scores {
            let best = self.scores.entry(mode).or_default();
            best.raise(theirs.overall, true);
            best.raise(theirs.unaided, false);
        }
        self.streak = self.streak.max(other.streak);
    }
}
