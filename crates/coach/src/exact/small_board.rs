//! A board of eight or nine cells in one `u64`, with lookup tables for slides and symmetries.

use game_core::{Board, Direction, Rules, Shape, Tile};

/// Four bits a cell, by rows and lowest first, each the exponent of a tile or 0.
pub type Key = u64;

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
    fn images(self, cell: usize) -> [usize; 8] {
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

pub fn exponents(key: Key) -> impl Iterator<Item = u8> {
    (0..2 * KEY_BYTES).map(move |cell| (key >> (4 * cell)) as u8 & 15)
}

pub fn tile_sum(key: Key) -> u32 {
    exponents(key).map(|exponent| (1 << exponent) & !1).sum()
}

/// One row or column, in one direction.
struct Lane {
    /// The bit offset of each cell in a key, starting at the wall.
    shifts: Vec<u8>,
    /// Indexed by the lane's contents: the slid tiles, at their place in a key, and the points.
    slides: Vec<(Key, u32)>,
}

pub struct Moves {
    cells: usize,
    /// For each direction.
    lanes: [Vec<Lane>; 4],
    /// Indexed by a byte's place in a key and by its value: that byte's bits in each symmetry.
    symmetries: Box<[[[Key; 8]; 256]; KEY_BYTES]>,
}

impl Moves {
    pub fn new(solvable: Solvable) -> Self {
        let (shape, mut symmetries) = (solvable.shape(), Box::new([[[0; 8]; 256]; KEY_BYTES]));
        let cells = shape.cells().len();
        for cell in 0..cells {
            for (byte, keys) in symmetries[cell / 2].iter_mut().enumerate() {
                let exponent = (byte >> (4 * (cell % 2)) & 15) as Key;
                keys.iter_mut()
                    .zip(solvable.images(cell))
                    .for_each(|(key, to)| *key |= exponent << (4 * to));
            }
        }
        let lanes = Direction::ARROWS.map(|direction| {
            shape.lanes(direction).iter().map(|cells| Lane::new(shape, direction, cells)).collect()
        });
        Self { cells, lanes, symmetries }
    }

    /// The least key among the board's symmetries.
    pub fn canonical(&self, key: Key) -> Key {
        let mut keys = [0; 8];
        for (table, byte) in self.symmetries.iter().zip(key.to_le_bytes()) {
            keys.iter_mut().zip(&table[usize::from(byte)]).for_each(|(key, part)| *key |= part);
        }
        keys.into_iter().fold(Key::MAX, Key::min)
    }

    /// The board with a tile of this exponent in each of its empty cells.
    pub fn deals(&self, key: Key, exponent: Key) -> impl Iterator<Item = Key> {
        let empty = (0..self.cells).filter(move |cell| key >> (4 * cell) & 15 == 0);
        empty.map(move |cell| key | exponent << (4 * cell))
    }

    /// Each legal move's board, in its canonical form, and its points.
    pub fn slides(&self, key: Key) -> impl Iterator<Item = (Key, u32)> {
        self.lanes.iter().filter_map(move |lanes| {
            let (slid, points) = lanes.iter().fold((0, 0), |(slid, points), lane| {
                let contents =
                    lane.shifts.iter().fold(0, |contents, shift| contents << 4 | key >> shift & 15);
                let (tiles, gained) = lane.slides[contents as usize];
                (slid | tiles, points + gained)
            });
            (slid != key).then(|| (self.canonical(slid), points))
        })
    }
}

impl Lane {
    /// Builds the table with the game's own slide.
    fn new(shape: Shape, direction: Direction, cells: &[u8]) -> Self {
        let slide = |contents: Key| {
            let mut board = Board::empty(shape);
            for (&cell, exponent) in
                cells.iter().rev().zip(exponents(contents)).filter(|&(_, exponent)| exponent > 0)
            {
                board.set(cell.into(), Tile::from_rank(exponent));
            }
            let (slid, points) = board.slide(direction, Rules::CLASSIC);
            let tiles = slid.tiles().map(|(cell, tile)| Key::from(tile.rank() & 15) << (4 * cell));
            (tiles.sum(), points as u32)
        };
        Self {
            shifts: cells.iter().map(|cell| 4 * cell).collect(),
            slides: (0..1 << (4 * cells.len())).map(slide).collect(),
        }
    }
}
