use std::fmt;
use std::str::FromStr;

use super::{Error, Rules, Tile};

/// The number of cells along a board's edge: 3 to 8, and 4 by default.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Side(u8);

impl Side {
    pub const MIN: usize = 3;
    pub const MAX: usize = 8;

    /// Checks a number of cells.
    pub fn new(cells: usize) -> Result<Self, Error> {
        match cells {
            Self::MIN..=Self::MAX => Ok(Self(cells as u8)),
            _ => Err(Error::Side(cells.to_string())),
        }
    }

    /// The number of cells.
    pub fn get(self) -> usize {
        self.0.into()
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::MIN as u8..=Self::MAX as u8).map(Self)
    }

    /// The tile that wins on a board of this side.
    pub fn target(self) -> Tile {
        Tile::from_exponent(if self.0 == 3 { 9 } else { 11 })
    }
}

impl Default for Side {
    fn default() -> Self {
        Self(4)
    }
}

impl FromStr for Side {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let cells = text.trim().parse();
        Self::new(cells.map_err(|_| Error::Side(Error::excerpt(text)))?)
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A square of tiles.
///
/// As text it is rows from the top, `/` between rows, `,` between cells and 0
/// for an empty cell: `2,2,0/0,4,0/0,0,0`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    side: Side,
    cells: [Option<Tile>; Side::MAX * Side::MAX],
}

impl Board {
    pub fn empty(side: Side) -> Self {
        Self { side, cells: [None; _] }
    }

    /// Checks rows of cells, each a number as text.
    pub fn from_rows(rows: &[Vec<impl AsRef<str>>]) -> Result<Self, Error> {
        Self::from_rows_up_to(rows, Tile::MAX_INPUT)
    }

    /// Reads a board that play has led to, whose tiles may be larger than input may hold.
    pub fn parse_reached(text: &str) -> Result<Self, Error> {
        Self::parse_up_to(text, Tile::MAX_REACHED)
    }

    fn parse_up_to(text: &str, largest: Tile) -> Result<Self, Error> {
        // Counting first keeps a huge text from being split into as many pieces.
        let rows = text.split('/').count();
        Side::new(rows).map_err(|_| Error::Rows(rows))?;
        let mut lengths = text.split('/').map(|row| row.split(',').count()).zip(1..);
        if let Some((cells, row)) = lengths.find(|&(cells, _)| cells != rows) {
            return Err(Error::NotSquare { rows, row, cells });
        }
        let rows: Vec<Vec<_>> = text.split('/').map(|row| row.split(',').collect()).collect();
        Self::from_rows_up_to(&rows, largest)
    }

    fn from_rows_up_to(rows: &[Vec<impl AsRef<str>>], largest: Tile) -> Result<Self, Error> {
        let side = Side::new(rows.len()).map_err(|_| Error::Rows(rows.len()))?;
        if let Some(index) = rows.iter().position(|row| row.len() != rows.len()) {
            return Err(Error::NotSquare {
                rows: rows.len(),
                row: index + 1,
                cells: rows[index].len(),
            });
        }
        let mut board = Self::empty(side);
        for (cell, text) in board.cells.iter_mut().zip(rows.iter().flatten()) {
            *cell = match text.as_ref().trim() {
                "0" => None,
                text => Some(Tile::parse_up_to(text, largest)?),
            };
        }
        Ok(board)
    }

    /// The length of a row or column.
    pub fn side(&self) -> Side {
        self.side
    }

    /// Every cell's value, row by row from the top, with 0 for an empty cell.
    pub fn values(&self) -> impl Iterator<Item = u64> + '_ {
        self.cells().iter().map(|cell| cell.map_or(0, Tile::value))
    }

    /// The cells, row by row. A cell's place in this list is its index everywhere.
    pub fn cells(&self) -> &[Option<Tile>] {
        &self.cells[..self.side.get().pow(2)]
    }

    pub fn set(&mut self, index: usize, tile: Tile) {
        self.cells[index] = Some(tile);
    }

    pub fn tiles(&self) -> impl Iterator<Item = (usize, Tile)> + '_ {
        let cells = self.cells().iter().enumerate();
        cells.filter_map(|(index, cell)| Some((index, (*cell)?)))
    }

    pub fn top_tile(&self) -> Option<Tile> {
        self.cells().iter().copied().max().flatten()
    }

    pub fn has_target(&self) -> bool {
        self.top_tile() >= Some(self.side.target())
    }

    pub fn ends_game(&self, rules: Rules) -> bool {
        self.is_locked() || (rules.target_ends_game && self.has_target())
    }

    /// Whether the board is full and no neighbours are equal.
    pub fn is_locked(&self) -> bool {
        let (cells, side) = (self.cells(), self.side.get());
        cells.iter().enumerate().all(|(index, cell)| {
            let right = cells.get(index + 1).filter(|_| (index + 1) % side != 0);
            cell.is_some() && right != Some(cell) && cells.get(index + side) != Some(cell)
        })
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
        for (index, value) in self.values().enumerate() {
            match index {
                0 => write!(f, "{value}")?,
                _ if index % self.side.get() == 0 => write!(f, "/{value}")?,
                _ => write!(f, ",{value}")?,
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
