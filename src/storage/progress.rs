//! `progress.toml`: the current game, the one in progress in each mode, and the best scores.
//!
//! Release e338ca5 would treat an entry for any other board than a square as damage, so those go in
//! `shapes.toml`. That is written even when it is empty, so that its loss can be noticed.

use std::collections::BTreeMap;
use std::path::PathBuf;

use game_core::Mode;
use jiff::civil::Date;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::bests::{self, Best, Bests, ModeName, ShapeName};
use super::disk::WriteError;
use super::files::{Files, visible_name};
use super::paths::BackedUpFile;
use crate::format::record::{GameId, Record};
use crate::format::text::Limit;
use crate::format::versioned::{self, Error, LARGEST_NUMBER, Versioned};
use crate::language::tr;

/// A century. A longer streak is damage, and would take memory for each of its days.
const LONGEST_STREAK: usize = 36_525;

/// A place that holds one game in progress.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Slot {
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
    /// Every copy of both files, merged, and whether a file that should be there has no good copy.
    pub fn read(files: &mut Files) -> (Self, bool) {
        let has_shapes = Self::has_shapes_file(files);
        let [squares, others] =
            [files.paths.progress(), files.paths.shapes()].map(|it| Self::read_one(files, &it));
        let is_lost = squares.is_none() || (has_shapes && others.is_none());
        let mut all = others.unwrap_or_default();
        all.merge(&squares.unwrap_or_default());
        (all, is_lost)
    }

    pub fn has_shapes_file(files: &Files) -> bool {
        files.paths.shapes().both().iter().any(|path| files.exists(path))
    }

    /// Needs the lock.
    pub fn write(&self, files: &mut Files) -> Result<(), WriteError> {
        let (mut squares, mut others) =
            (self.clone(), Self { games: self.games.clone(), ..Self::default() });
        let is_square = |((_, shape), _): &(ModeName, Best)| matches!(shape, ShapeName::Square(_));
        (squares.bests.scores, others.bests.scores) =
            self.bests.scores.clone().into_iter().partition(is_square);
        let first = files.write_both(&files.paths.progress(), &squares);
        first.and(files.write_both(&files.paths.shapes(), &others))
    }

    fn read_one(files: &mut Files, file: &BackedUpFile) -> Option<Self> {
        let copies = files.read::<Self>(&files.newest_first(file));
        copies.into_iter().rev().map(|copy| copy.value).reduce(|mut all, newer| {
            all.merge(&newer);
            all
        })
    }

    /// The best scores in any conflict copies among some files.
    pub fn bests_in_conflicts(files: &Files, among: &[PathBuf]) -> Bests {
        let is_copy = |name: String| {
            ["progress", "shapes"]
                .iter()
                .any(|it| name.contains(it) && name != format!("{it}.toml"))
        };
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

    /// Those in progress in a mode.
    pub fn games(&self) -> impl Iterator<Item = GameId> {
        self.games.values().copied()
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
    /// A square has this, and any other board a `shape`.
    size: Option<usize>,
    shape: Option<String>,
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
        for ModeEntry { rules, size, shape, score, unaided, game } in file.best {
            let shape = shape.map(|name| match name.parse() {
                Ok(known) => ShapeName::of(known),
                Err(_) => ShapeName::Other(name.trim().to_owned()),
            });
            let shape = size.map(ShapeName::Square).xor(shape);
            let shape = shape.ok_or_else(|| Error::Invalid(tr!("cause-best-size-or-shape")))?;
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
            size: if let ShapeName::Square(side) = mode.1 {
                Some(side.min(LARGEST_NUMBER as usize))
            } else {
                None
            },
            shape: if let ShapeName::Other(name) = &mode.1 { Some(name.clone()) } else { None },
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
        versioned::one_entry_a_line(&mut document, "best");
        document.to_string()
    }
}
