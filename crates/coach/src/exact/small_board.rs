//! The boards of eight or nine cells, which are solved whole, and their symmetries.

use game_core::{Board, Rules, Shape};

use super::moves::Key;

pub const KEY_BYTES: usize = 5;

/// The boards that can be solved, under the classic rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Solvable {
    /// Also 4×2, which is the same game on its side.
    TwoByFour,
    ThreeByThree,
}

impl Solvable {
    pub fn of(shape: Shape, rules: Rules) -> Option<Self> {
        match shape.dimensions().filter(|_| rules == Rules::CLASSIC)? {
            (2, 4) | (4, 2) => Some(Self::TwoByFour),
            (3, 3) => Some(Self::ThreeByThree),
            _ => None,
        }
    }

    pub fn shape(self) -> Shape {
        let (rows, columns) = self.dimensions();
        Shape::rectangle(rows, columns).expect("both are shapes of the game")
    }

    fn dimensions(self) -> (usize, usize) {
        if self == Self::TwoByFour { (2, 4) } else { (3, 3) }
    }

    /// How many boards a game can reach that await their new tile, up to symmetry.
    pub fn boards(self) -> usize {
        if self == Self::TwoByFour { 3_406_686 } else { 31_431_374 }
    }

    /// Where each of eight symmetries takes a cell. A rectangle has four, twice.
    pub(super) fn images(self, cell: usize) -> [usize; 8] {
        let (rows, columns) = self.dimensions();
        std::array::from_fn(|symmetry| {
            let flip = |at: usize, count: usize, bit| {
                if symmetry & bit == 0 { at } else { count - 1 - at }
            };
            let (row, column) = (flip(cell / columns, rows, 1), flip(cell % columns, columns, 2));
            if symmetry & 4 != 0 && rows == columns {
                column * columns + row
            } else {
                row * columns + column
            }
        })
    }

    /// The least key among the board's symmetries, or `None` if a tile does not fit.
    pub(super) fn key(self, board: &Board) -> Option<Key> {
        let is_on_its_side = board.shape() != self.shape();
        let mut keys = [0; 8];
        for (cell, tile) in board.tiles() {
            let cell = if is_on_its_side { cell % 2 * 4 + cell / 2 } else { cell };
            let exponent = Some(Key::from(tile.rank())).filter(|&exponent| exponent < 16)?;
            keys.iter_mut()
                .zip(self.images(cell))
                .for_each(|(key, to)| *key |= exponent << (4 * to));
        }
        keys.into_iter().min()
    }
}

fn exponents(key: Key) -> impl Iterator<Item = u8> {
    (0..2 * KEY_BYTES).map(move |cell| (key >> (4 * cell)) as u8 & 15)
}

pub fn tile_sum(key: Key) -> u32 {
    exponents(key).map(|exponent| (1 << exponent) & !1).sum()
}
