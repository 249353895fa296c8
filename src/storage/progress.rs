//! `progress.toml`: which game is current, and the best scores.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::format::record::GameId;
use crate::format::text::Limit;
use crate::format::versioned::{self, Error, VERSION, Versioned};
use crate::game::{Game, Rules, Side};

/// The best score for each rule set and size. It can only rise.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Bests(BTreeMap<(Rules, Side), u64>);

impl Bests {
    /// The best score in this game's mode, this game included.
    pub fn of(&self, game: &Game) -> u64 {
        let stored = self.0.get(&(game.rules(), game.side()));
        stored.copied().unwrap_or(0).max(game.score())
    }

    pub fn note(&mut self, game: &Game) {
        self.raise((game.rules(), game.side()), game.score());
    }

    pub fn merge(&mut self, other: &Self) {
        for (&mode, &score) in &other.0 {
            self.raise(mode, score);
        }
    }

    fn raise(&mut self, mode: (Rules, Side), score: u64) {
        let best = self.0.entry(mode).or_default();
        *best = score.max(*best);
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Progress {
    pub current: Option<GameId>,
    pub bests: Bests,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    current: Option<GameId>,
    best: Vec<BestKeys>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BestKeys {
    rules: String,
    size: usize,
    score: u64,
}

impl Versioned for Progress {
    const LIMIT: Limit = Limit::kib(64);

    fn parse(text: &str) -> Result<Self, Error> {
        let keys: Keys = versioned::deserialize(text)?;
        let mut bests = Bests::default();
        for best in keys.best {
            bests.raise((best.rules.parse()?, Side::new(best.size)?), best.score);
        }
        Ok(Self { current: keys.current, bests })
    }

    fn to_text(&self) -> String {
        let mut text = format!("version = {VERSION}\n");
        if let Some(id) = self.current {
            text += &format!("current = \"{id}\"\n");
        }
        // An inline array, so that a file cut anywhere is noticed.
        text += "best = [\n";
        for ((rules, side), score) in &self.bests.0 {
            text += &format!("  {{ rules = \"{rules}\", size = {side}, score = {score} }},\n");
        }
        text + "]\n"
    }
}
