//! `progress.toml`: the current game, the one in progress in each slot, and the best scores.

use std::collections::BTreeMap;

use game_core::{Mode, Shape};
use jiff::civil::Date;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use store::files::Files;
use store::merge::{Change, Merge, Merged, Winner};
use store::stored::{Storable, Stored};
use store::text::Limit;
use store::versioned::{self, Error, LARGEST_NUMBER, Versioned};

use crate::bests::{self, Best, Bests, ModeName};
use crate::migrate;
use crate::record::Summary;
use crate::record::{GameId, Record};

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
        Self::new(record.game.mode(), record.daily)
    }

    pub fn of_summary(summary: &Summary) -> Self {
        Self::new(summary.mode, summary.daily)
    }

    fn new(mode: Mode, daily: Option<Date>) -> Self {
        match daily {
            Some(_) => Self::Daily,
            None => Self::Mode(mode),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Progress {
    pub current: Option<GameId>,
    daily: Option<GameId>,
    games: BTreeMap<ModeName, GameId>,
    pub bests: Bests,
}

impl Progress {
    /// Reads the stored progress without repairing or writing anything.
    pub fn peek(files: &Files) -> Self {
        let mut stored = Stored::new(files.paths.progress());
        migrate::add_bests_on_other_shapes(&mut stored, files);
        stored.load(&mut files.read_only()).unwrap_or_default()
    }

    pub fn game_in(&self, slot: Slot) -> Option<GameId> {
        match slot {
            Slot::Mode(mode) => self.games.get(&bests::name_of(mode)).copied(),
            Slot::Daily => self.daily,
        }
    }

    /// The game in each slot.
    pub fn games(&self) -> impl Iterator<Item = GameId> {
        self.games.values().copied().chain(self.daily)
    }

    pub fn put(&mut self, slot: Slot, id: GameId) {
        match slot {
            Slot::Mode(mode) => _ = self.games.insert(bests::name_of(mode), id),
            Slot::Daily => self.daily = Some(id),
        }
    }
}

impl Storable for Progress {}

/// Keeps the winner's games, and the higher of each best score.
impl Merge for Progress {
    fn merge(&mut self, change: &Change<Self>, winner: Winner) -> Merged {
        let mut newer = change.after.clone();
        if winner == Winner::Present {
            std::mem::swap(self, &mut newer);
        }
        self.current = newer.current.or(self.current);
        self.daily = newer.daily.or(self.daily);
        self.games.extend(newer.games);
        self.bests.merge(&newer.bests);
        Merged::Whole
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProgressFile<Entry = ModeEntry> {
    #[serde(skip_serializing)]
    pub version: IgnoredAny,
    pub current: Option<GameId>,
    pub daily: Option<GameId>,
    pub streak: Option<StreakEntry>,
    /// Last and required, so that a file truncated anywhere fails to parse.
    pub best: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StreakEntry {
    last: Date,
    days: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModeEntry {
    pub rules: String,
    pub shape: String,
    pub score: u64,
    #[serde(default)]
    pub unaided: u64,
    pub game: Option<GameId>,
}

impl Versioned for Progress {
    const LIMIT: Limit = Limit::kib(64);
    const VERSION: u64 = 3;

    fn parse(text: &str) -> Result<Self, Error> {
        let file: ProgressFile = migrate::progress(text)
            .unwrap_or_else(|| versioned::deserialize(text, Self::VERSION))?;
        let mut progress = Self { current: file.current, daily: file.daily, ..Self::default() };
        if let Some(StreakEntry { last, days }) = file.streak {
            progress.bests.days.extend(bests::days_back_from(last).take(days.min(LONGEST_STREAK)));
        }
        for ModeEntry { rules, shape, score, unaided, game } in file.best {
            let shape = shape.parse().map_or(shape.trim().into(), |known: Shape| known.to_string());
            let mode = (rules.trim().to_owned(), shape);
            progress.games.extend(game.map(|id| (mode.clone(), id)));
            // A conflict that was merged by hand may leave two entries for one mode.
            progress.bests.scores.entry(mode).or_default().merge(Best { overall: score, unaided });
        }
        Ok(progress)
    }

    fn to_text(&self) -> String {
        let best = self.bests.scores.iter().map(|(mode, best)| ModeEntry {
            rules: mode.0.clone(),
            shape: mode.1.clone(),
            score: best.overall.min(LARGEST_NUMBER),
            unaided: best.unaided.min(LARGEST_NUMBER),
            game: self.games.get(mode).copied(),
        });
        let streak = |&last| StreakEntry { last, days: self.bests.streak_ending(last) as usize };
        let file = ProgressFile {
            version: IgnoredAny,
            current: self.current,
            daily: self.daily,
            streak: self.bests.days.last().map(streak),
            best: best.collect(),
        };
        let mut document = versioned::serialize(Self::VERSION, &file);
        versioned::one_entry_a_line(&mut document, "best");
        document.to_string()
    }
}
