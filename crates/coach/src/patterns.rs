//! The groups of cells that the learned evaluation looks at.

use super::packed::Packed;

/// An outer and an inner line, and a square in a corner and one on an edge, each with one more
/// cell.
const SHAPES: usize = 4;

/// The number of patterns: one for each way to fill each shape.
pub const COUNT: usize = SHAPES << 20;

/// Patterns that differ only in their fifth cell have adjacent indices, and form a family.
pub const FAMILY: usize = 16;

/// The moves that one step of a stored weight stands for.
pub const WEIGHT_UNIT: f32 = 0.25;

/// The pattern under every shape, in every symmetry of the board.
#[inline(always)]
pub fn on(board: Packed) -> [[u32; SHAPES]; 8] {
    let mut patterns = [[0; SHAPES]; 8];
    for (patterns, view) in patterns.iter_mut().zip(board.symmetries()) {
        let from = |cell: u32| (view.0 >> (4 * cell)) as u32;
        let line = |first| from(first) & 0xffff;
        let square = |first| from(first) & 0xff | from(first + 2) & 0xff00;
        let pattern = |shape: u32, family: u32, fifth| shape << 20 | family << 4 | from(fifth) & 15;
        *patterns = [
            pattern(0, line(0), 4),
            pattern(1, line(4), 8),
            pattern(2, square(0), 2),
            pattern(3, square(4), 6),
        ];
    }
    patterns
}
