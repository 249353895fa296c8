use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use super::{Error, Rules, Shape, Tile};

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

    /// Parses the rows of a rectangle, each cell a number as text.
    pub fn from_rows(rows: &[Vec<impl AsRef<str>>]) -> Result<Self, Error> {
        let shape = rectangle_with(&rows.iter().map(Vec::len).collect::<Vec<_>>())?;
        Self::from_cells(shape, rows.iter().flatten().map(AsRef::as_ref), Tile::MAX_INPUT)
    }

    /// Reads a board that play has led to, whose tiles may be larger than input may hold.
    pub fn parse_reached(text: &str) -> Result<Self, Error> {
        Self::parse_up_to(text, Tile::MAX_REACHED)
    }

    fn parse_up_to(text: &str, largest: Tile) -> Result<Self, Error> {
        // Counting first keeps a huge text from being split into as many pieces.
        let count = text.split('/').count();
        if count > Shape::MOST_CELLS {
            return Err(Error::Rows(count));
        }
        let rows: Vec<_> = text.split('/').collect();
        let layers: Vec<_> = rows.split(|row| row.trim().is_empty()).collect();
        let lengths = |rows: &[&str]| Vec::from_iter(rows.iter().map(|row| row.split(',').count()));
        let has_layout = |shape: &Shape| {
            shape.layers() == layers.len()
                && layers.iter().all(|layer| lengths(layer) == shape.rows())
        };
        let shape = match Shape::named().find(has_layout) {
            Some(shape) => shape,
            None if layers.iter().filter(|layer| !layer.is_empty()).count() > 1 => {
                return Err(Error::Layers);
            }
            None => rectangle_with(&lengths(&rows))?,
        };
        Self::from_cells(shape, layers.concat().into_iter().flat_map(|row| row.split(',')), largest)
    }

    fn from_cells<'a>(
        shape: Shape,
        texts: impl Iterator<Item = &'a str>,
        largest: Tile,
    ) -> Result<Self, Error> {
        let mut board = Self::empty(shape);
        for (index, text) in texts.enumerate() {
            let tile = |number: &str| {
                Tile::parse_up_to(number.trim_end(), largest)
                    .map_err(|_| Error::Tile(Error::excerpt(text.trim())))
            };
            let cell = match text.trim() {
                "0" => Cell::Empty,
                "#" => Cell::Wall,
                text if let Some(number) = text.strip_suffix('*') => Cell::Pinned(tile(number)?),
                text => Cell::Tile(tile(text)?),
            };
            board.put(index, cell);
        }
        Ok(board)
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

    pub fn top_tile(&self) -> Option<Tile> {
        self.cells().iter().copied().max().flatten()
    }

    pub fn has_target(&self) -> bool {
        self.top_tile() >= Some(self.shape.target())
    }

    pub fn ends_game(&self, rules: Rules) -> bool {
        self.is_locked() || (rules.target_ends_game && self.has_target())
    }

    /// Whether no tile can slide or merge.
    pub fn is_locked(&self) -> bool {
        if !self.is_plain() {
            let mut directions = self.shape.directions().iter();
            return directions.all(|&direction| self.slide(direction, Rules::CLASSIC).0 == *self);
        }
        let differ =
            |pair: &[u8]| self.cells[usize::from(pair[0])] != self.cells[usize::from(pair[1])];
        !self.cells().contains(&None) && self.shape.lines().all(|line| line.windows(2).all(differ))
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
        state.write(&self.cells.map(|cell| cell.map_or(0, Tile::rank))[..self.len.into()]);
    }
}

/// The rectangle whose rows have these lengths.
fn rectangle_with(lengths: &[usize]) -> Result<Shape, Error> {
    let rows = lengths.len();
    let Some(&first) = lengths.first().filter(|_| Shape::SIDES.contains(&rows)) else {
        return Err(Error::Rows(rows));
    };
    match lengths.iter().position(|&cells| cells != first) {
        Some(index) => Err(Error::Ragged { first, row: index + 1, cells: lengths[index] }),
        None => {
            Shape::rectangle(rows, first).ok_or_else(|| Error::Shape(format!("{rows}x{first}")))
        }
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse_up_to(text, Tile::MAX_INPUT)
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
