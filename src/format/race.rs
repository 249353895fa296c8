//! `race.toml`: the game to go back to when the player stops racing.

use serde::{Deserialize, Serialize};

use super::merge::{self, Change, Merge, Merged, Winner};
use super::record::GameId;
use super::text::Limit;
use super::versioned::{self, Error, Versioned};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaceStart {
    /// The game that was under way when racing began.
    pub interrupted: Option<GameId>,
}

impl Versioned for RaceStart {
    const LIMIT: Limit = Limit::kib(4);

    fn parse(text: &str) -> Result<Self, Error> {
        versioned::deserialize(text, Self::VERSION)
    }

    fn to_text(&self) -> String {
        versioned::serialize(Self::VERSION, self).to_string()
    }
}

impl Merge for RaceStart {
    fn merge(&mut self, change: &Change<Self>, winner: Winner) -> Merged {
        merge::replace(self, change, winner)
    }
}
