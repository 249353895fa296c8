//! The corner and the row in which a player keeps the largest tiles, in any of the eight
//! orientations.

use game_core::{Board, Cell, Shape, Tile};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Home {
    pub corner: usize,
    /// The index offsets to the next cell in a row, and to the next row.
    steps: [isize; 2],
    /// The lengths of a row and of a column.
    lengths: [usize; 2],
}

impl Home {
    /// The heaviest edge with the top tile at one end. `None` unless the top tile is in a corner of
    /// a rectangle.
    pub fn of(board: &Board) -> Option<Self> {
        let top = board.top_tile()?;
        let homes = Self::all(board.shape()).filter(|home| board.cells()[home.corner] == Some(top));
        homes.max_by_key(|home| home.weight(board))
    }

    fn all(shape: Shape) -> impl Iterator<Item = Self> {
        shape.dimensions().into_iter().flat_map(|(rows, columns)| {
            let across = [(0, 1), (columns - 1, -1)];
            let down = [(0, columns as isize), (rows - 1, -(columns as isize))];
            down.into_iter().flat_map(move |(row, down)| {
                across.into_iter().flat_map(move |(column, across)| {
                    let corner = row * columns + column;
                    [
                        Self { corner, steps: [down, across], lengths: [rows, columns] },
                        Self { corner, steps: [across, down], lengths: [columns, rows] },
                    ]
                })
            })
        })
    }

    /// The cells of a row, from the corner's side. The home row is number 0.
    pub fn row(self, number: usize) -> impl DoubleEndedIterator<Item = usize> + Clone {
        let first = self.corner.wrapping_add_signed(number as isize * self.steps[1]);
        (0..self.lengths[0])
            .map(move |place| first.wrapping_add_signed(place as isize * self.steps[0]))
    }

    pub fn rows(self) -> usize {
        self.lengths[1]
    }

    /// The sum of the home row's tiles. It falls when one slides out of the row.
    pub fn weight(self, board: &Board) -> u64 {
        self.row(0).filter_map(|cell| board.cells()[cell]).map(Tile::value).sum()
    }

    pub fn gaps(self, board: &Board) -> impl Iterator<Item = usize> {
        self.row(0).filter(|&cell| board.cell(cell) == Cell::Empty)
    }
}

pub fn has_top_in_corner(board: &Board) -> bool {
    corner_tiles(board).any(|tile| Some(tile) == board.top_tile())
}

pub(super) fn corner_tiles(board: &Board) -> impl Iterator<Item = Tile> {
    // Each corner has two homes, one after the other.
    Home::all(board.shape()).step_by(2).filter_map(|home| board.cells()[home.corner])
}
