//! Learned evaluations with patterns of up to nine cells. There are far too many patterns for a
//! weight each, but play meets few of them, so they are hashed into a shared table. The file is
//! that table, one byte a weight, and is used without unpacking.

use super::packed::{ONE_PER_CELL, Packed};
use super::stage::HORIZON;

/// How a board's weights are found, and what they stand for.
pub struct Hashed<const PATTERNS: usize> {
    /// The table has 2 to the power of this many weights.
    pub bits: u32,
    /// The value of a board whose weights are all 0.
    pub base: f32,
    /// A byte `b` stands for `b × |b|` units, which gives the many small weights finer steps.
    pub unit: f32,
    /// The exponent from which a tile is large.
    large: u8,
    /// Each pattern's cells on an upright board, whose largest corner is the mask's first digit.
    masks: [u64; PATTERNS],
    /// The first `plain` patterns see tiles as they are. The others see where all the large tiles
    /// stand but not their values, and so serve every game with that layout.
    plain: usize,
}

/// Moves survived on 4×4, in [`Stage::Crowded`](super::stage::Stage::Crowded).
#[rustfmt::skip]
pub const CROWDED: Hashed<28> = Hashed {
    bits: 22,
    base: 0.3 * HORIZON,
    unit: 1.0 / 256.0,
    large: 9,
    masks: [
        0xffff_0000_0000_0000, 0x0000_ffff_0000_0000, 0x0000_0000_ffff_0000, 0x0000_0000_0000_ffff,
        0xf000_f000_f000_f000, 0x0f00_0f00_0f00_0f00, 0x00f0_00f0_00f0_00f0, 0x000f_000f_000f_000f,
        0xff00_ff00_0000_0000, 0x0ff0_0ff0_0000_0000, 0x00ff_00ff_0000_0000,
        0x0000_ff00_ff00_0000, 0x0000_0ff0_0ff0_0000, 0x0000_00ff_00ff_0000,
        0x0000_0000_ff00_ff00, 0x0000_0000_0ff0_0ff0, 0x0000_0000_00ff_00ff,
        0x0000_fff0_fff0_0000, 0x0000_0fff_0fff_0000, 0x0000_0000_fff0_fff0, 0x0000_0000_0fff_0fff,
        0x0000_ff00_ff00_ff00, 0x0000_00ff_00ff_00ff,
        0x0000_ffff_ffff_0000, 0x0000_0000_ffff_ffff,
        0x0000_fff0_fff0_fff0, 0x0000_0fff_0fff_0fff, 0x000f_00ff_0fff_0fff,
    ],
    plain: 17,
};

/// The logarithm of a 3×3 board's [shortfall](super::three_by_three::Ceilings).
#[rustfmt::skip]
pub const THREE_BY_THREE: Hashed<16> = Hashed {
    bits: 20,
    base: 6.0,
    unit: 1.0 / 4096.0,
    large: 6,
    masks: [
        0xfff_0fff_0000, 0x000_0fff_0fff, 0xff0_0ff0_0ff0, 0x0ff_00ff_00ff,
        0xfff_0ff0_0f00, 0x00f_00ff_0fff, 0xfff_0fff_0f00, 0xfff_0fff_000f,
        0xfff_0ff0_0ff0, 0xfff_00ff_00ff, 0xfff_0fff_0fff,
        0x000_0fff_0fff, 0x0ff_00ff_00ff, 0x00f_0fff_0fff, 0x0ff_00ff_0fff, 0xfff_0fff_0fff,
    ],
    plain: 11,
};

impl<const PATTERNS: usize> Hashed<PATTERNS> {
    /// Where each pattern of an upright board has its weight.
    #[inline(always)]
    pub fn slots(&self, board: Packed) -> [usize; PATTERNS] {
        /// 2⁶⁴ over the golden ratio.
        const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;
        let large = board.cells_from(self.large);
        let layout = (large ^ ONE_PER_CELL).wrapping_mul(SCATTER).rotate_left(32);
        std::array::from_fn(|pattern| {
            let tiles = board.0 | !self.masks[pattern];
            let key = if pattern < self.plain { tiles } else { (tiles | (15 * large)) ^ layout };
            (key.wrapping_mul(SCATTER) >> (64 - self.bits)) as usize
        })
    }

    #[inline(always)]
    pub fn value(&self, file: &[u8], board: Packed) -> f32 {
        let table = &file[..1 << self.bits];
        let units: i32 = self.slots(board).into_iter().map(|slot| units(table[slot])).sum();
        self.base + units as f32 * self.unit
    }

    /// The byte that is nearest to a weight.
    pub fn byte(&self, weight: f32) -> u8 {
        (weight / self.unit).abs().sqrt().round().copysign(weight) as i8 as u8
    }

    pub fn largest_weight(&self) -> f32 {
        units(i8::MAX as u8) as f32 * self.unit
    }
}

fn units(byte: u8) -> i32 {
    let signed = i32::from(byte as i8);
    signed * signed.abs()
}
