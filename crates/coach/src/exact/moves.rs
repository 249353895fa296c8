//! A board of up to 16 cells in one `u64`, with lookup tables for its slides.

use game_core::{Board, Direction, Rules, Shape, Tile};

use super::small_board::{KEY_BYTES, Solvable};
use crate::packed::ONE_PER_CELL;

/// Four bits a cell, by rows and lowest first, each the exponent of a tile, 0 or [`KEPT`].
pub type Key = u64;

/// A tile that never joins. A move that shifts it loses, so it is never made.
pub const KEPT: Key = 15;
/// In place of a lane's points, for a slide that shifts a kept tile.
const LOSES: u32 = u32::MAX;

/// One row or column, in one direction.
struct Lane {
    /// The bit offset of each cell in a key, starting at the wall.
    shifts: Vec<u8>,
    /// Indexed by the lane's contents: the slid tiles, at their place in a key, and the points.
    slides: Vec<(Key, u32)>,
}

pub struct Moves {
    cells: usize,
    /// For each of [`Direction::ARROWS`].
    lanes: [Vec<Lane>; 4],
    /// Indexed by a byte's place in a key and by its value: that byte's bits in each symmetry.
    symmetries: Option<Box<[[[Key; 8]; 256]; KEY_BYTES]>>,
    /// The exponent of the tile to make.
    target: Key,
    ends_at_target: bool,
}

impl Moves {
    pub fn of_whole_game(solvable: Solvable) -> Self {
        let (shape, mut symmetries) = (solvable.shape(), Box::new([[[0; 8]; 256]; KEY_BYTES]));
        for cell in 0..shape.cells().len() {
            for (byte, keys) in symmetries[cell / 2].iter_mut().enumerate() {
                let exponent = (byte >> (4 * (cell % 2)) & 15) as Key;
                keys.iter_mut()
                    .zip(solvable.images(cell))
                    .for_each(|(key, to)| *key |= exponent << (4 * to));
            }
        }
        let moves = Self::new(shape, shape.target(), KEPT - 1);
        Self { symmetries: Some(symmetries), ends_at_target: false, ..moves }
    }

    pub fn of_endgame(shape: Shape, target: Tile, biggest_free: Key) -> Self {
        Self::new(shape, target, biggest_free.max(target.rank().into()))
    }

    /// The tables cover the exponents up to `highest`.
    fn new(shape: Shape, target: Tile, highest: Key) -> Self {
        let lanes = Direction::ARROWS.map(|direction| {
            let lanes = shape.lanes(direction).iter();
            lanes.map(|cells| Lane::new(shape, direction, cells, highest)).collect()
        });
        let (cells, target) = (shape.cells().len(), target.rank().into());
        Self { cells, lanes, symmetries: None, target, ends_at_target: true }
    }

    /// The least key among the board's symmetries, if they are used.
    pub fn canonical(&self, key: Key) -> Key {
        let Some(symmetries) = &self.symmetries else { return key };
        let mut keys = [0; 8];
        for (table, byte) in symmetries.iter().zip(key.to_le_bytes()) {
            keys.iter_mut().zip(&table[usize::from(byte)]).for_each(|(key, part)| *key |= part);
        }
        keys.into_iter().fold(Key::MAX, Key::min)
    }

    pub fn has_target(&self, key: Key) -> bool {
        if !self.ends_at_target {
            return (0..self.cells).any(|cell| key >> (4 * cell) & 15 >= self.target);
        }
        let differences = key ^ (self.target * ONE_PER_CELL);
        let pairs = differences | differences >> 2;
        !(pairs | pairs >> 1) & ONE_PER_CELL != 0
    }

    /// Whether play stops at this board, because its goal is reached.
    pub fn is_won(&self, key: Key) -> bool {
        self.ends_at_target && self.has_target(key)
    }

    /// The board with a tile of this exponent in each of its empty cells.
    pub fn deals(&self, key: Key, exponent: Key) -> impl Iterator<Item = Key> {
        let empty = (0..self.cells).filter(move |cell| key >> (4 * cell) & 15 == 0);
        empty.map(move |cell| key | exponent << (4 * cell))
    }

    /// Each legal move's board, in its canonical form, and its points.
    pub fn slides(&self, key: Key) -> impl Iterator<Item = (Key, u32)> {
        (0..self.lanes.len()).filter_map(move |arrow| self.slide(key, arrow))
    }

    /// `None` if nothing slides, or a kept tile does.
    #[inline(always)]
    pub fn slide(&self, key: Key, arrow: usize) -> Option<(Key, u32)> {
        let (slid, points) = self.lanes[arrow].iter().fold((0, 0_u32), |(slid, points), lane| {
            let contents =
                lane.shifts.iter().fold(0, |contents, shift| contents << 4 | key >> shift & 15);
            let (tiles, gained) = lane.slides[contents as usize];
            (slid | tiles, points.saturating_add(gained))
        });
        (slid != key && points != LOSES).then(|| (self.canonical(slid), points))
    }
}

impl Lane {
    /// Builds the table with the game's own slide.
    fn new(shape: Shape, direction: Direction, cells: &[u8], highest: Key) -> Self {
        let slide = |contents: Key| {
            let exponents = (0..cells.len()).map(|place| contents >> (4 * place) & 15);
            if exponents.clone().any(|exponent| exponent > highest && exponent != KEPT) {
                return (0, LOSES);
            }
            let mut board = Board::empty(shape);
            for (&cell, exponent) in
                cells.iter().rev().zip(exponents).filter(|(_, exponent)| *exponent > 0)
            {
                // Kept tiles get a rank each, so that none joins another.
                let rank = if exponent == KEPT { KEPT as u8 + 1 + cell } else { exponent as u8 };
                board.set(cell.into(), Tile::from_rank(rank));
            }
            let (slid, points) = board.slide(direction, Rules::CLASSIC);
            let is_kept = |&(_, tile): &(usize, Tile)| Key::from(tile.rank()) > KEPT;
            let is_still = board.tiles().filter(is_kept).eq(slid.tiles().filter(is_kept));
            let tiles =
                slid.tiles().map(|(cell, tile)| Key::from(tile.rank()).min(KEPT) << (4 * cell));
            (tiles.sum(), if is_still { points as u32 } else { LOSES })
        };
        Self {
            shifts: cells.iter().map(|cell| 4 * cell).collect(),
            slides: (0..1 << (4 * cells.len())).map(slide).collect(),
        }
    }
}
