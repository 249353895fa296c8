//! Where a game came from, what help it had, and so what it counts toward.

use game_core::{Game, Rules};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// From a seed that the player could not know, or a daily puzzle on its day.
    #[default]
    Dealt,
    /// Its tiles could be known: a chosen seed, a retry, or a branch or an export of another game.
    Seeded,
    /// Continues from another program's board and score.
    Imported,
    /// Starts from a board that the player set up.
    Typed,
    /// Someone's 2048verse replay.
    Replay,
}

impl Origin {
    /// The origin as far as the game alone shows it.
    pub(super) fn of(game: &Game) -> Self {
        match game.setup() {
            None => Self::Dealt,
            Some(_) if game.listed_tiles().next().is_some() => Self::Replay,
            Some(_) => Self::Typed,
        }
    }
}

/// What the coach has done in a game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Help {
    pub hints: u32,
    /// Whether the game was graded, analysed or guarded while it could go on.
    pub advice: bool,
    /// How many moves were on the board when autoplay first took over.
    pub autoplay_from: Option<usize>,
}

/// Everything that decides what a game counts toward, for best scores, statistics and lists alike.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Conditions {
    pub origin: Origin,
    pub had_undo: bool,
    pub had_advice: bool,
    pub had_autoplay: bool,
}

/// What a game counts toward. Each level includes the levels before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Credit {
    Nothing,
    /// The best score, the win rate and the charts.
    Practice,
    /// Also the fewest moves, with a mark.
    Aided,
    /// Also the unaided best and, while the game is a run, the time records.
    Unaided,
}

impl Conditions {
    pub(super) fn new(origin: Origin, help: Help, rules: Rules, undos: u32) -> Self {
        Self {
            origin,
            // A power-up is part of its game.
            had_undo: undos > 0 && !rules.has_power_ups,
            had_advice: help.hints > 0 || help.advice,
            had_autoplay: help.autoplay_from.is_some(),
        }
    }

    /// What the player's own moves count toward. Moves from the first autoplayed one on are not the
    /// player's, and count toward nothing.
    pub fn credit(self) -> Credit {
        match self.origin {
            Origin::Typed | Origin::Replay => Credit::Nothing,
            Origin::Seeded | Origin::Imported => Credit::Practice,
            Origin::Dealt if self.had_undo || self.had_advice => Credit::Aided,
            Origin::Dealt => Credit::Unaided,
        }
    }

    /// Whether the game was dealt, and had no help of any kind.
    pub fn are_dealt_and_unaided(self) -> bool {
        self == Self::default()
    }
}

impl Credit {
    pub fn counts_as_best(self) -> bool {
        self >= Self::Practice
    }

    pub fn counts_for_fewest_moves(self) -> bool {
        self >= Self::Aided
    }
}
