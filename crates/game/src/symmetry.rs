//! A board mirrored or turned, on which the same game can be played.

use super::{Board, Coordinates, Shape};

#[doc(hidden)]
impl Board {
    /// Number 0 is the board itself. The next ones mirror it sideways, upside down, and both. From 4
    /// to 7 a rectangle is then also mirrored along its diagonal.
    pub fn oriented(&self, number: u8) -> Self {
        let places = self.shape().cells();
        let last = |axis: fn(&Coordinates) -> i8| places.iter().map(axis).max().unwrap_or(0);
        let turned =
            self.shape().dimensions().and_then(|(rows, columns)| Shape::rectangle(columns, rows));
        let turned = turned.filter(|_| number & 4 != 0);
        let mut board = Self::empty(turned.unwrap_or(self.shape()));
        for (cell, tile) in self.tiles() {
            let Coordinates { x, y, z } = places[cell];
            let x = if number & 1 == 0 { x } else { last(|it| it.x) - x };
            let y = if number & 2 == 0 { y } else { last(|it| it.y) - y };
            // Columns are counted in halves.
            let (x, y) = if turned.is_some() { (2 * y, x / 2) } else { (x, y) };
            let image = board.shape().cells().iter().position(|&it| it == Coordinates { x, y, z });
            board.set(image.expect("every shape is its own mirror image"), tile);
        }
        board
    }
}
