//! How hard the engine thinks.

use game_core::{Board, Rules};

use super::packed::Packed;
use super::space::PackedSpace;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Level {
    Quick,
    Normal,
    Deep,
}

/// Limits on work rather than on time, so that results repeat exactly.
#[derive(Debug, Clone, Copy)]
pub struct Budget {
    /// A deeper search is begun only if it should visit no more boards than this.
    pub nodes: f32,
    /// A line of play that is less likely than this is evaluated without searching deeper.
    pub least_chance: f32,
}

impl Budget {
    /// The budget of one graded move, sized so that a thousand take under five seconds.
    pub(super) fn for_grades(board: &Board) -> Self {
        let nodes = if Packed::new(board).is_some() { 40_000.0 } else { 100_000.0 };
        Self { nodes, least_chance: 0.0006 }
    }
}

impl Level {
    pub(super) fn budget(self, board: &Board, rules: Rules) -> Budget {
        let classic = Packed::new(board).filter(|_| rules == Rules::CLASSIC);
        let is_crowded = classic.map(|root| PackedSpace::new(rules, root).is_crowded());
        let (nodes, least_chance) = match (self, is_crowded) {
            (Self::Quick, None) => (6_000.0, 0.004),
            (Self::Normal, None) => (60_000.0, 0.001),
            (Self::Deep, None) => (600_000.0, 0.0003),
            // On classic 4×4 the networks matter far more than depth, so `Normal` and `Deep` are
            // the same.
            (Self::Quick, Some(_)) => (1_000.0, 0.004),
            (_, Some(false)) => (12_000.0, 0.0005),
            (_, Some(true)) => (80_000.0, 0.0003),
        };
        Budget { nodes, least_chance }
    }
}
