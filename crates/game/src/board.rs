use std::fmt;
use std::str::FromStr;

use super::{Error, Rules, Shape, Tile};

/// The tiles on a shape.
///
/// As text it is rows from the top, with `/` between rows, `,` between cells and 0 for an empty
/// cell: `2,2,0/0,4,0/0,0,0`. Layers go from front to back, with `//` between them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    len: u8,
    cells: [Option<Tile>; Shape::MOST_CELLS],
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

    /// Every cell's value, row by row from the top, with 0 for an empty cell.
    pub fn values(&self) -> impl Iterator<Item = u64> + '_ {
        self.cells().iter().map(|cell| cell.map_or(0, Tile::value))
    }
}

#[doc(hidden)]
impl Board {
    pub fn empty(shape: Shape) -> Self {
        Self { shape, len: shape.cells().len() as u8, cells: [None; _] }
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
        for (cell, text) in board.cells.iter_mut().zip(texts) {
            *cell = match text.trim() {
                "0" => None,
                text => Some(Tile::parse_up_to(text, largest)?),
            };
        }
        Ok(board)
    }

    /// In the order of [`Shape::cells`].
    pub fn cells(&self) -> &[Option<Tile>] {
        &self.cells[..self.len.into()]
    }

    pub fn set(&mut self, index: usize, tile: Tile) {
        self.cells[index] = Some(tile);
    }

    /// Sets or empties a cell.
    pub fn put(&mut self, index: usize, tile: Option<Tile>) {
        self.cells[index] = tile;
    }

    pub fn tiles(&self) -> impl Iterator<Item = (usize, Tile)> + '_ {
        let cells = self.cells().iter().enumerate();
        cells.filter_map(|(index, cell)| Some((index, (*cell)?)))
    }

    pub fn empty_cells(self) -> impl Iterator<Item = usize> + Clone {
        (0..self.cells().len()).filter(move |&cell| self.cells[cell].is_none())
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

    /// Whether the board is full and no neighbours are equal.
    pub fn is_locked(&self) -> bool {
        let differ =
            |pair: &[u8]| self.cells[usize::from(pair[0])] != self.cells[usize::from(pair[1])];
        !self.cells().contains(&None) && self.shape.lines().all(|line| line.windows(2).all(differ))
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
        for (index, value) in self.values().enumerate() {
            let separator = match index.checked_sub(1).map(|last| (places[last], places[index])) {
                None => "",
                Some((last, next)) if last.z != next.z => "//",
                Some((last, next)) if last.y != next.y => "/",
                Some(_) => ",",
            };
            write!(f, "{separator}{value}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
