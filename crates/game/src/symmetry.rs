//! A board mirrored or turned, on which the same game can be played.

use super::{Board, Coordinates, Shape};

#[doc(hidden)]
impl Board {
    /// Orientation 0 is the board itself. 1 mirrors it sideways, 2 turns it upside down, and 3 does
    /// both. 4 to 7 repeat these and then transpose a rectangle.
    pub fn oriented(&self, number: u8) -> Self {
        let places = self.shape().cells();
        let last = |axis: fn(&Coordinates) -> i8| places.iter().map(axis).max().unwrap_or(0);
        let transposed =
            self.shape().dimensions().and_then(|(rows, columns)| Shape::rectangle(columns, rows));
        let transposed = transposed.filter(|_| number & 4 != 0);
        let mut board = Self::empty(transposed.unwrap_or(self.shape()));
        for (index, cell) in self.contents().enumerate() {
            let Coordinates { x, y, z } = places[index];
            let x = if number & 1 == 0 { x } else { last(|place| place.x) - x };
            let y = if number & 2 == 0 { y } else { last(|place| place.y) - y };
            // `x` counts half cells.
            let (x, y) = if transposed.is_some() { (2 * y, x / 2) } else { (x, y) };
            let image =
                board.shape().cells().iter().position(|&place| place == Coordinates { x, y, z });
            board.put(image.expect("every shape is its own mirror image"), cell);
        }
        board
    }
}
