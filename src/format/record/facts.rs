use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// What is known of a game besides its moves.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Facts {
    pub played_ms: u64,
    /// The time played when the target appeared, if every move was timed.
    pub target_ms: Option<u64>,
    /// Whether some moves were made before timing began.
    pub partly_timed: bool,
    /// The UTC date whose puzzle this is.
    pub daily: Option<Date>,
    /// Whether it was taken up from the middle of another game.
    pub branch: bool,
    pub hints: u32,
    /// How many moves were on the board when autoplay first took over.
    pub autoplay_from: Option<usize>,
}

/// The kinds of help that a game had.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Aids {
    pub undo: bool,
    pub hints: bool,
    pub autoplay: bool,
    pub setup: bool,
}

impl Facts {
    pub(super) fn aids(&self, undos: u32, is_set_up: bool) -> Aids {
        Aids {
            undo: undos > 0,
            hints: self.hints > 0,
            autoplay: self.autoplay_from.is_some(),
            setup: is_set_up || self.branch,
        }
    }
}

impl Aids {
    pub fn any(self) -> bool {
        self != Self::default()
    }
}
