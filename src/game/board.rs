use std::fmt;
use std::str::FromStr;

use super::{Direction, Error, Rules};

/// The number of cells along a board's edge: 3 to 8, and 4 by default.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Side(u8);

impl Side {
    /// Checks a number of cells.
    pub fn new(cells: usize) -> Result<Self, Error> {
        match cells {
            3..=8 => Ok(Self(cells as u8)),
            _ => Err(Error::Side(cells.to_string())),
        }
    }

    /// The number of cells.
    pub fn get(self) -> usize {
        self.0.into()
    }

    pub(super) fn inner(self) -> game_core::Shape {
        game_core::Shape::rectangle(self.get(), self.get()).expect("every side has its square")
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
        Self::new(text.trim().parse().map_err(|_| Error::Side(game_core::Error::excerpt(text)))?)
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
pub struct Board(pub(super) game_core::Board);

impl Board {
    /// The length of a row or column.
    pub fn side(&self) -> Side {
        Side(self.0.cells().len().isqrt() as u8)
    }

    /// Every cell's value, row by row from the top, with 0 for an empty cell.
    pub fn values(&self) -> impl Iterator<Item = u64> + '_ {
        self.0.values()
    }

    /// The board after a slide, before any new tile, and the points that it adds.
    pub fn slide(&self, direction: Direction, rules: Rules) -> (Board, u64) {
        let (after, points) = self.0.slide(direction.inner(), rules.0);
        (Self(after), points)
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let rows = text.split('/').count();
        Side::new(rows).map_err(|_| Error::Rows(rows))?;
        let mut lengths = text.split('/').map(|row| row.split(',').count()).zip(1..);
        if let Some((cells, row)) = lengths.find(|&(cells, _)| cells != rows) {
            return Err(Error::NotSquare { rows, row, cells });
        }
        text.parse().map(Self).map_err(|error| match error {
            game_core::Error::Tile(cell) => Error::Tile(cell),
            // The rows have been counted, so only a cell can be wrong.
            _ => Error::Tile(game_core::Error::excerpt(text)),
        })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
