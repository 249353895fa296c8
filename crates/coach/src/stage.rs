//! The parts of a 4×4 game, each of which has its own network.

use super::packed::Packed;

/// A network estimates how many of about this many moves to come a player will get to make.
pub const HORIZON: f32 = 300.0;
/// What each move counts for, against the one before it.
pub const DISCOUNT: f32 = 1.0 - 1.0 / HORIZON;

/// The exponent of the smallest tile that belongs in a corner, and of one that belongs in its row.
const CORNER_TILE: u8 = 6;
const ROW_TILE: u8 = 9;

/// The making of one 512, from the calm after the last one was made. The bits of its number are the
/// large tiles that stand on the board meanwhile: in cycle 5 those are a 2048 and a 512.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cycle(pub u32);

impl Cycle {
    const LENGTH: u32 = 512;
    /// By this much past a multiple of the length, the merges are done.
    const DELAY: u32 = 128;

    pub fn of(sum: u32) -> Self {
        Self(sum.saturating_sub(Self::DELAY) / Self::LENGTH)
    }

    /// The sum of the tiles at its start.
    pub fn start(self) -> u32 {
        self.0 * Self::LENGTH + Self::DELAY
    }

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub fn large_tiles(self) -> u32 {
        self.0.count_ones()
    }

    pub fn stage(self) -> Stage {
        match self.0 {
            // The cycle before a crowded one prepares for it.
            _ if self.large_tiles().max(self.next().large_tiles()) >= 5 => Stage::Crowded,
            ..4 => Stage::Early,
            _ => Stage::Late,
        }
    }
}

/// An untidy board is harmless early and deadly late, which one sum of patterns cannot tell apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Until a 2048 is made.
    Early,
    Late,
    /// Five or more large tiles leave little room for the next. Nearly all of the engine's games end here.
    Crowded,
}

/// Whether the top tile is in a corner, and the other large ones follow it along an edge while there is room.
pub fn is_in_order(board: Packed) -> bool {
    let upright = board.upright();
    let [corner, second, third, fourth] = [15, 14, 13, 12].map(|cell| upright.exponent(cell));
    let rest = (0..12).map(|cell| upright.exponent(cell)).fold(0, u8::max);
    let follows = |earlier, later| later <= earlier || later < ROW_TILE;
    let other = second.max(third).max(fourth).max(rest);
    (other <= corner || other < CORNER_TILE)
        && follows(second, third)
        && follows(third, fourth)
        && follows(fourth, rest)
}
