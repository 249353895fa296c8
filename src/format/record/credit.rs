//! What a game counts toward. Best scores, statistics and the library all ask here.

use super::GameMetadata;

/// The kinds of help that a game had.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Aids {
    pub undo: bool,
    pub advice: bool,
    pub autoplay: bool,
    /// It has a chosen seed, is a retry, or was taken up from another game or from a record.
    pub practice: bool,
    /// It starts from another program's board and score.
    pub imported: bool,
    /// It starts from a board that the player typed. If it is imported too, it is someone's replay.
    pub typed: bool,
}

/// Each counts toward all that the one before it does.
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

impl Aids {
    /// `start_score` is that of a position that was not dealt.
    pub(super) fn of(
        metadata: &GameMetadata,
        undos: u32,
        start_score: Option<u64>,
        has_listed_tiles: bool,
    ) -> Self {
        // Only an import can start with a score.
        let typed = start_score == Some(0) && !metadata.is_practice;
        Self {
            undo: undos > 0,
            advice: metadata.hints > 0,
            autoplay: metadata.autoplay_from.is_some(),
            practice: metadata.is_practice && start_score.is_none(),
            imported: start_score.is_some() && (!typed || has_listed_tiles),
            typed,
        }
    }

    /// What the player's own moves count toward. Those from the first autoplayed one on are not
    /// the player's, and count toward nothing.
    pub fn credit(self) -> Credit {
        match self {
            Self { typed: true, .. } => Credit::Nothing,
            Self { practice: true, .. } | Self { imported: true, .. } => Credit::Practice,
            Self { undo: true, .. } | Self { advice: true, .. } => Credit::Aided,
            _ => Credit::Unaided,
        }
    }

    pub fn any(self) -> bool {
        self != Self::default()
    }
}

impl Credit {
    pub fn counts_as_best(self) -> bool {
        self >= Self::Practice
    }

    /// Toward the fewest moves.
    pub fn counts_for_speed(self) -> bool {
        self >= Self::Aided
    }
}
