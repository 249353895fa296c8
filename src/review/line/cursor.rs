//! The cell that typing sets.

use game_core::{Coordinates, Direction, Shape, Tile};

/// Typed digits select the smallest tile that starts with them, up to this exponent.
const LARGEST_TYPED: u8 = 20;

#[derive(Debug, Default)]
pub struct Cursor {
    pub cell: usize,
    /// The digits typed since the cursor came to this cell.
    typed: String,
}

impl Cursor {
    pub fn move_to(&mut self, cell: usize) {
        *self = Self { cell, typed: String::new() };
    }

    pub fn keep_within(&mut self, shape: Shape) {
        self.cell = self.cell.min(shape.cells().len() - 1);
    }

    /// Wraps from the end of a row to the next row, so that one key reaches the whole board.
    pub fn step(&mut self, direction: Direction, shape: Shape) {
        let (cells, step) = (shape.cells(), direction.step());
        let from = cells[self.cell];
        let to = Coordinates { x: from.x + step.x, y: from.y + step.y, z: from.z + step.z };
        self.move_to(cells.iter().position(|&cell| cell == to).unwrap_or(match direction {
            Direction::Right => (self.cell + 1) % cells.len(),
            Direction::Left => (self.cell + cells.len() - 1) % cells.len(),
            _ => self.cell,
        }));
    }

    /// Returns the cell's new tile. A digit that continues no tile's number starts a new number.
    pub fn type_digit(&mut self, digit: char) -> Option<Tile> {
        let starting = |digits: &str| {
            (1..=LARGEST_TYPED)
                .map(Tile::from_rank)
                .find(|tile| tile.to_string().starts_with(digits))
        };
        self.typed.push(digit);
        if starting(&self.typed).is_none() {
            self.typed = digit.into();
        }
        starting(&self.typed)
    }
}
