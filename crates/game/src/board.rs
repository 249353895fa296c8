use std::fmt;
use std::hash::{Hash, Hasher};

use super::family::FamilyId;
use super::{Rules, Shape, Tile};

mod parse;

/// The tiles on a shape.
///
/// As text it is rows from the top, with `/` between rows, `,` between cells and 0 for an empty
/// cell: `2,2,0/0,4,0/0,0,0`. Layers go from front to back, with `//` between them. `#` is a wall,
/// which stops tiles, and `8*` is a pinned 8, which stays put until another 8 slides into it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board {
    shape: Shape,
    len: u8,
    cells: [Option<Tile>; Shape::MOST_CELLS],
    /// A bit for each cell whose content does not slide: a pinned tile, or with no tile a wall.
    fixed: u64,
}

/// What a cell holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(hidden)]
pub enum Cell {
    Empty,
    Wall,
    Tile(Tile),
    Pinned(Tile),
}

impl Board {
    /// How the cells are laid out.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The length of a row or column, if the board is a square.
    pub fn side(&self) -> Option<usize> {
        self.shape.side()
    }

    /// Every cell's value, row by row from the top, with 0 for an empty cell or a wall.
    pub fn values(&self) -> impl Iterator<Item = u64> + '_ {
        self.cells().iter().map(|cell| cell.map_or(0, Tile::value))
    }
}

#[doc(hidden)]
impl Board {
    pub fn empty(shape: Shape) -> Self {
        Self { shape, len: shape.cells().len() as u8, cells: [None; _], fixed: 0 }
    }

    /// The tile in each cell, in the order of [`Shape::cells`].
    pub fn cells(&self) -> &[Option<Tile>] {
        &self.cells[..self.len.into()]
    }

    pub fn cell(&self, index: usize) -> Cell {
        match (self.cells[index], self.is_fixed(index)) {
            (None, false) => Cell::Empty,
            (None, true) => Cell::Wall,
            (Some(tile), false) => Cell::Tile(tile),
            (Some(tile), true) => Cell::Pinned(tile),
        }
    }

    /// What each cell holds, in the order of [`Shape::cells`].
    pub fn contents(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.cells().len()).map(move |index| self.cell(index))
    }

    /// Whether a cell holds a wall or a pinned tile.
    pub fn is_fixed(&self, index: usize) -> bool {
        self.fixed >> index & 1 == 1
    }

    /// Whether the board has neither walls nor pins.
    pub fn is_plain(&self) -> bool {
        self.fixed == 0
    }

    /// Puts a tile in a cell that is not fixed.
    pub fn set(&mut self, index: usize, tile: Tile) {
        self.cells[index] = Some(tile);
    }

    pub fn put(&mut self, index: usize, cell: Cell) {
        let is_fixed = matches!(cell, Cell::Wall | Cell::Pinned(_));
        self.cells[index] = cell.tile();
        self.fixed = self.fixed & !(1 << index) | u64::from(is_fixed) << index;
    }

    pub fn tiles(&self) -> impl Iterator<Item = (usize, Tile)> + '_ {
        let cells = self.cells().iter().enumerate();
        cells.filter_map(|(index, cell)| Some((index, (*cell)?)))
    }

    pub fn empty_cells(self) -> impl Iterator<Item = usize> + Clone {
        (0..self.cells().len()).filter(move |&cell| self.cell(cell) == Cell::Empty)
    }

    /// A bit for each empty cell.
    pub fn empty_mask(&self) -> u64 {
        self.empty_cells().fold(0, |mask, cell| mask | 1 << cell)
    }

    pub(crate) fn only_walls(&self) -> Self {
        let mut walls = Self::empty(self.shape);
        if !self.is_plain() {
            walls.fixed = self.tiles().fold(self.fixed, |fixed, (cell, _)| fixed & !(1 << cell));
        }
        walls
    }

    pub fn top_tile(&self) -> Option<Tile> {
        self.cells().iter().copied().max().flatten()
    }

    pub fn has_target(&self) -> bool {
        self.top_tile().is_some_and(|top| match top.family() {
            FamilyId::DOUBLING => top >= self.shape.target(),
            family => family.get().target(self.shape).is_some_and(|rank| top.rank() >= rank),
        })
    }

    /// Whether no slide is left. A power-up may still save the game.
    pub fn ends_game(&self, rules: Rules) -> bool {
        self.is_locked() || (rules.target_ends_game && self.has_target())
    }

    /// Whether no tile can slide or join.
    pub fn is_locked(&self) -> bool {
        if self.is_plain() && self.cells().contains(&None) {
            return false;
        }
        let can_enter = |ahead: usize, tile: Tile| match self.cell(ahead) {
            Cell::Empty => true,
            ahead => ahead.tile().is_some_and(|ahead| ahead.join(tile).is_some()),
        };
        let can_move = |pair: &[u8]| matches!(self.cell(pair[1].into()), Cell::Tile(tile) if can_enter(pair[0].into(), tile));
        let mut lanes = self.shape.directions().iter().flat_map(|&way| self.shape.lanes(way));
        !lanes.any(|lane| lane.windows(2).any(can_move))
    }
}

#[doc(hidden)]
impl Cell {
    pub fn tile(self) -> Option<Tile> {
        match self {
            Self::Tile(tile) | Self::Pinned(tile) => Some(tile),
            Self::Empty | Self::Wall => None,
        }
    }
}

impl From<Option<Tile>> for Cell {
    fn from(tile: Option<Tile>) -> Self {
        tile.map_or(Self::Empty, Self::Tile)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("0"),
            Self::Wall => f.write_str("#"),
            Self::Tile(tile) => tile.fmt(f),
            Self::Pinned(tile) => write!(f, "{tile}*"),
        }
    }
}

/// Searches hash many boards, and a derived hash would write each of 64 cells twice.
impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.shape, self.fixed).hash(state);
        state.write(&self.cells.map(|cell| cell.map_or(0, Tile::byte))[..self.len.into()]);
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = self.shape.cells();
        for (index, cell) in self.contents().enumerate() {
            let separator = match index.checked_sub(1).map(|last| (places[last], places[index])) {
                None => "",
                Some((last, next)) if last.z != next.z => "//",
                Some((last, next)) if last.y != next.y => "/",
                Some(_) => ",",
            };
            write!(f, "{separator}{cell}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
