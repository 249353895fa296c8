//! The parts of a 4×4 game, each of which has its own network.

use super::packed::Packed;

/// A network estimates how many moves a player will survive, out of about this many.
pub const HORIZON: f32 = 300.0;
/// The weight of each move, relative to the move before.
pub const DISCOUNT: f32 = 1.0 - 1.0 / HORIZON;

/// The exponents of the smallest tiles that belong in a corner, and in that corner's row.
const CORNER_TILE: u8 = 6;
const ROW_TILE: u8 = 9;

/// The part of a game that makes one 512, starting once the merges of the last one are done. The
/// bits of its number are the large tiles on the board meanwhile: cycle 5 has a 2048 and a 512.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cycle(pub u32);

impl Cycle {
    const LENGTH: u32 = 512;
    /// The merges are done when the tiles' sum is this far past a multiple of `LENGTH`.
    const DELAY: u32 = 128;

    pub fn of(sum: u32) -> Self {
        Self(sum.saturating_sub(Self::DELAY) / Self::LENGTH)
    }

    /// The sum of the tiles at the start of the cycle.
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
    /// Five or more large tiles leave little room for the next. Nearly all of the engine's games
    /// end here.
    Crowded,
}

/// Whether the top tile is in a corner, and the other large ones follow it along an edge while
/// there is room.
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
