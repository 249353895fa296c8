//! Best scores and daily streaks. They only ever grow, whatever becomes of the games.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use game_core::{Mode, Shape, Timed};
use jiff::civil::Date;

use crate::record::{Conditions, Credit, Origin, Record, Summary};

/// The names of a rule set or a clock, and of a shape, which may be those of a later release.
pub type ModeName = (String, String);

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Bests {
    pub scores: BTreeMap<ModeName, Best>,
    /// The days on which the player began that day's daily game, when the daily was a whole game.
    pub days: BTreeSet<Date>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Best {
    pub overall: u64,
    /// Reached before any undo or other help.
    pub unaided: u64,
}

impl Best {
    pub fn raise(&mut self, score: u64, credit: Credit) {
        if credit.counts_as_best() {
            self.overall = self.overall.max(score);
        }
        if credit == Credit::Unaided {
            self.unaided = self.unaided.max(score);
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.unaided = self.unaided.max(other.unaided);
        self.overall = self.overall.max(other.overall).max(self.unaided);
    }
}

pub fn name_of(mode: Mode) -> ModeName {
    let game = match mode.timed {
        None => mode.rules.to_string(),
        Some(Timed::Race(tile)) => format!("race-{tile}"),
        Some(Timed::Minutes(minutes)) => format!("minutes-{minutes}"),
    };
    (game, mode.shape.to_string())
}

impl Bests {
    pub fn in_mode(&self, mode: Mode) -> Best {
        self.scores.get(&name_of(mode)).copied().unwrap_or_default()
    }

    /// The best score on a shape, under any rules.
    pub fn highest_on(&self, shape: Shape) -> u64 {
        let name = shape.to_string();
        let on_shape = self.scores.iter().filter(|((_, other), _)| *other == name);
        on_shape.map(|(_, best)| best.overall).fold(0, u64::max)
    }

    /// The best score in a game like this mode's on any shape: under its rules, or with its kind of
    /// clock.
    pub fn highest_in_game_like(&self, mode: Mode) -> u64 {
        let kind = |name: &str| name.trim_end_matches(char::is_numeric).to_owned();
        let own = kind(&name_of(mode).0);
        let alike = self.scores.iter().filter(|((other, _), _)| kind(other) == own);
        alike.map(|(_, best)| best.overall).fold(0, u64::max)
    }

    /// Whether a day's daily game was begun on that day.
    pub fn has_played(&self, day: Date) -> bool {
        self.days.contains(&day)
    }

    /// Whether a puzzle was played with the system clock set ahead. Only the latest streak is
    /// stored, so the current streak must then be counted from the games.
    pub fn has_day_after(&self, today: Date) -> bool {
        self.days.last().is_some_and(|&last| last > today)
    }

    pub fn note(&mut self, record: &Record) {
        let day = record.daily.filter(|_| record.counted_moves() > 0);
        self.raise(record.game.mode(), record.counted_score(), record.conditions(), day);
    }

    pub fn note_summary(&mut self, summary: &Summary) {
        if let Some(own) = summary.counted() {
            let day = own.daily.filter(|_| own.moves > 0);
            self.raise(own.mode, own.score, own.conditions, day);
        }
    }

    pub fn is_raised_by(&self, summary: &Summary) -> bool {
        summary.counted().is_some_and(|own| {
            let mut best = self.in_mode(own.mode);
            best.raise(own.score, own.conditions.credit());
            best != self.in_mode(own.mode)
        })
    }

    pub fn merge(&mut self, other: &Self) {
        for (mode, theirs) in &other.scores {
            self.scores.entry(mode.clone()).or_default().merge(*theirs);
        }
        self.days.extend(&other.days);
    }

    pub fn streak_ending(&self, last: Date) -> u32 {
        days_back_from(last).take_while(|day| self.days.contains(day)).count() as u32
    }

    fn raise(&mut self, mode: Mode, score: u64, conditions: Conditions, day: Option<Date>) {
        self.scores.entry(name_of(mode)).or_default().raise(score, conditions.credit());
        self.days.extend(day.filter(|_| conditions.origin == Origin::Dealt));
    }
}

pub fn days_back_from(last: Date) -> impl Iterator<Item = Date> {
    successors(Some(last), |day| day.yesterday().ok())
}
