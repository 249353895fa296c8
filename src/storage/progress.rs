//! `progress.toml`: the current game, the one in progress in each mode, and the best scores.

use std::collections::BTreeMap;
use std::path::PathBuf;

use game_core::Mode;
use jiff::civil::Date;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::bests::{self, Best, Bests, ModeName};
use super::files::{Files, visible_name};
use crate::format::record::{GameId, Record};
use crate::format::text::Limit;
use crate::format::versioned::{self, Error, LARGEST_NUMBER, Versioned};

/// A century. A longer streak is damage, and would take memory for each of its days.
const LONGEST_STREAK: usize = 36_525;

/// A place that holds one game in progress.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Mode(Mode),
    Daily,
}

impl Slot {
    pub fn of(record: &Record) -> Self {
        record.metadata.daily.map_or(Self::Mode(record.game.mode()), |_| Self::Daily)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Progress {
    pub current: Option<GameId>,
    daily: Option<GameId>,
    games: BTreeMap<ModeName, GameId>,
    pub bests: Bests,
}

impl Progress {
    /// Both copies merged. `None` if neither is good.
    pub fn read(files: &mut Files) -> Option<Self> {
        let copies = files.read::<Self>(&files.newest_first(&files.paths.progress()));
        copies.into_iter().rev().map(|copy| copy.value).reduce(|mut all, newer| {
            all.merge(&newer);
            all
        })
    }

    /// The best scores in any conflict copies among some files.
    pub fn bests_in_conflicts(files: &Files, among: &[PathBuf]) -> Bests {
        let is_copy = |name: String| name.contains("progress") && name != "progress.toml";
        let mut bests = Bests::default();
        for path in among.iter().filter(|path| visible_name(path).is_some_and(is_copy)) {
            if let Some(copy) = files.inspect::<Self>(path).good() {
                bests.merge(&copy.value.bests);
            }
        }
        bests
    }

    /// Takes the games that `newer` names, and the higher of each best score.
    pub fn merge(&mut self, newer: &Self) {
        self.current = newer.current.or(self.current);
        self.daily = newer.daily.or(self.daily);
        self.games.extend(newer.games.clone());
        self.bests.merge(&newer.bests);
    }

    pub fn game_in(&self, slot: Slot) -> Option<GameId> {
        match slot {
            Slot::Mode(mode) => self.games.get(&bests::name_of(mode)).copied(),
            Slot::Daily => self.daily,
        }
    }

    pub fn put(&mut self, slot: Slot, id: GameId) {
        match slot {
            Slot::Mode(mode) => _ = self.games.insert(bests::name_of(mode), id),
            Slot::Daily => self.daily = Some(id),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ProgressFile {
    #[serde(rename = "version", skip_serializing)]
    _version: IgnoredAny,
    current: Option<GameId>,
    daily: Option<GameId>,
    streak: Option<StreakEntry>,
    /// Last and required, so that a file cut anywhere is noticed.
    best: Vec<ModeEntry>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StreakEntry {
    last: Date,
    days: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ModeEntry {
    rules: String,
    size: usize,
    score: u64,
    #[serde(default)]
    unaided: u64,
    game: Option<GameId>,
}

impl Versioned for Progress {
    const LIMIT: Limit = Limit::kib(64);

    fn parse(text: &str) -> Result<Self, Error> {
        let file: ProgressFile = versioned::deserialize(text, Self::VERSION)?;
        let mut progress = Self { current: file.current, daily: file.daily, ..Self::default() };
        if let Some(StreakEntry { last, days }) = file.streak {
            progress.bests.days.extend(bests::days_back_from(last).take(days.min(LONGEST_STREAK)));
        }
        for ModeEntry { rules, size, score, unaided, game } in file.best {
            let mode = (rules.trim().to_ascii_lowercase(), size);
            progress.games.extend(game.map(|id| (mode.clone(), id)));
            progress.bests.scores.insert(mode, Best { overall: score, unaided });
        }
        Ok(progress)
    }

    fn to_text(&self) -> String {
        let best = self.bests.scores.iter().map(|(mode, best)| ModeEntry {
            rules: mode.0.clone(),
            size: mode.1.min(LARGEST_NUMBER as usize),
            score: best.overall.min(LARGEST_NUMBER),
            unaided: best.unaided.min(LARGEST_NUMBER),
            game: self.games.get(mode).copied(),
        });
        let last_day = self.bests.days.last().copied();
        let file = ProgressFile {
            _version: IgnoredAny,
            current: self.current,
            daily: self.daily,
            streak: last_day
                .map(|last| StreakEntry { last, days: self.bests.run_up_to(last) as usize }),
            best: best.collect(),
        };
        let mut document = versioned::serialize(Self::VERSION, &file);
        let entries = document["best"].as_array_mut().expect("an array");
        entries.iter_mut().for_each(|entry| entry.decor_mut().set_prefix("\n  "));
        entries.set_trailing_comma(true);
        entries.set_trailing("\n");
        document.to_string()
    }
}
