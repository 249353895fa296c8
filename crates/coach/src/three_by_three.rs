//! 3×3 in a corner of a packed board, judged by a network that was fitted to the exact values.

use game_core::{Board, Rules, Shape, Tile};

use super::hashed::THREE_BY_THREE;
use super::packed::{Packed, RowTable};
use super::search::SearchSpace;

/// Written by the `train` program: the table of weights, and then the ceilings.
static FILE: &[u8] = include_bytes!("../networks/3x3.bin");

/// The fourth row and column.
const OUTSIDE: u64 = 0xffff_f000_f000_f000;

/// The search space of 3×3 under the classic rules.
pub struct ThreeByThree(&'static RowTable);

impl Default for ThreeByThree {
    fn default() -> Self {
        Self(RowTable::of(Rules::CLASSIC))
    }
}

impl ThreeByThree {
    /// No game gets further, so the network knows nothing larger.
    const MAX_SUM: u64 = 2_046;

    /// `None` for another shape, for walls or pins, and for tiles that no game makes.
    pub fn pack(board: &Board) -> Option<Packed> {
        let fits = board.shape().dimensions() == Some((3, 3)) && board.is_plain();
        (fits && board.values().sum::<u64>() <= Self::MAX_SUM).then(|| {
            let place = |packed, (cell, tile)| Self::with(packed, cell + cell / 3, tile);
            board.tiles().fold(Packed::default(), place)
        })
    }

    /// The canonical symmetry of a 3×3 board, like [`Packed::upright`] for 4×4.
    pub fn upright(board: Packed) -> Packed {
        // A mirror image lies against the opposite edge.
        let views = board.symmetries().into_iter().zip([0, 4, 0, 4, 16, 20, 16, 20]);
        Packed(views.map(|(view, shift)| view.0 >> shift).fold(0, u64::max))
    }
}

/// For each even sum of tiles, two bytes: the best [`worth`] plus points to come of any board.
///
/// Safe moves differ by a few points in thousands. So the network estimates not the points but the
/// logarithm of a board's shortfall from the ceiling, which is most precise for safe boards.
pub struct Ceilings<'a>(pub &'a [[u8; 2]]);

impl Ceilings<'_> {
    pub const COUNT: usize = ThreeByThree::MAX_SUM as usize / 2 + 1;
    /// Added to each ceiling, so that every shortfall has a logarithm.
    pub const MARGIN: f32 = 10.0;

    /// The points to come that a board with no shortfall would have.
    pub fn above(&self, board: Packed) -> f32 {
        let ceiling =
            self.0.get(board.sum() as usize / 2).map_or(0, |&bytes| u16::from_le_bytes(bytes));
        f32::from(ceiling) + Self::MARGIN - worth(board)
    }
}

/// The points that it takes to make the board's tiles out of 2s.
pub fn worth(board: Packed) -> f32 {
    let points = |exponent: u8| u32::from(exponent.saturating_sub(1)) << exponent;
    [0, 1, 2, 4, 5, 6, 8, 9, 10].into_iter().map(|cell| points(board.exponent(cell))).sum::<u32>()
        as f32
}

impl SearchSpace for ThreeByThree {
    type Board = Packed;

    fn rules(&self) -> Rules {
        Rules::CLASSIC
    }

    fn shape(&self) -> Shape {
        Shape::rectangle(3, 3).expect("a shape of the game")
    }

    fn empty_board(&self) -> Packed {
        Packed::default()
    }

    fn cost(&self) -> f32 {
        3.0
    }

    fn slides(&self, board: Packed) -> impl Iterator<Item = Packed> {
        let [left, right, up, down] = self.0.slides(board);
        [left, Packed(right.0 >> 4), up, Packed(down.0 >> 16)].into_iter()
    }

    fn empty_cells(board: Packed) -> impl Iterator<Item = usize> + Clone {
        Packed(board.0 | OUTSIDE).empty_cells()
    }

    fn with(board: Packed, cell: usize, tile: Tile) -> Packed {
        board.with(cell, tile.rank())
    }

    fn has_target(board: Packed) -> bool {
        board.cells_from(9) != 0
    }

    fn evaluate(&self, board: Packed) -> f32 {
        let ceilings = Ceilings(FILE[1 << THREE_BY_THREE.bits..].as_chunks().0);
        (ceilings.above(board) - THREE_BY_THREE.value(FILE, Self::upright(board)).exp()).max(0.0)
    }

    fn margin(&self) -> Option<f32> {
        Some(0.02)
    }

    fn with_move(&self, board: Packed, slid: Packed, later: f32) -> f32 {
        worth(slid) - worth(board) + later
    }
}
