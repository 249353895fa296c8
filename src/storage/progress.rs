//! `progress.toml`: the current game, the last one in each mode, and the best scores.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::bests::{Best, Bests, Streak};
use crate::format::record::{GameId, Record};
use crate::format::text::Limit;
use crate::format::versioned::{self, Error, VERSION, Versioned};
use crate::game::{Mode, Side};

/// A place that holds one game in progress.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Mode(Mode),
    Daily,
}

impl Slot {
    pub fn of(record: &Record) -> Self {
        record.facts.daily.map_or(Self::Mode(record.game.mode()), |_| Self::Daily)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Progress {
    pub current: Option<GameId>,
    pub slots: BTreeMap<Slot, GameId>,
    pub bests: Bests,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    current: Option<GameId>,
    daily: Option<GameId>,
    streak: Option<Streak>,
    best: Vec<ModeKeys>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ModeKeys {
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
        let keys: Keys = versioned::deserialize(text)?;
        let mut progress = Self { current: keys.current, ..Self::default() };
        progress.bests.streak = keys.streak;
        progress.slots.extend(keys.daily.map(|id| (Slot::Daily, id)));
        for entry in keys.best {
            let mode = Mode { rules: entry.rules.parse()?, side: Side::new(entry.size)? };
            progress
                .bests
                .scores
                .insert(mode, Best { overall: entry.score, unaided: entry.unaided });
            progress.slots.extend(entry.game.map(|id| (Slot::Mode(mode), id)));
        }
        Ok(progress)
    }

    fn to_text(&self) -> String {
        let mut text = format!("version = {VERSION}\n");
        text.extend(self.current.map(|id| format!("current = \"{id}\"\n")));
        text.extend(self.slots.get(&Slot::Daily).map(|id| format!("daily = \"{id}\"\n")));
        text.extend(self.bests.streak.map(|Streak { last, days }| {
            format!("streak = {{ last = \"{last}\", days = {days} }}\n")
        }));
        // Last, and an inline array, so that a file cut anywhere is noticed.
        text += "best = [\n";
        for (&mode, Best { overall, unaided }) in &self.bests.scores {
            let Mode { rules, side } = mode;
            text += &format!(
                "  {{ rules = \"{rules}\", size = {side}, score = {overall}, unaided = {unaided}"
            );
            text.extend(self.slots.get(&Slot::Mode(mode)).map(|id| format!(", game = \"{id}\"")));
            text += " },\n";
        }
        text + "]\n"
    }
}
