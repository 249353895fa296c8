use std::str::FromStr;

use super::{Coordinates, Error, Shape};

/// The way that the tiles slide. Each [`Shape`] has some of these.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// On the hexagon.
    UpLeft,
    /// On the hexagon.
    UpRight,
    /// On the hexagon.
    DownLeft,
    /// On the hexagon.
    DownRight,
    /// Towards the cube's first layer.
    Front,
    /// Towards the cube's last layer.
    Back,
}

use Direction::*;

impl Direction {
    /// The directions of all shapes, with the [`ARROWS`](Self::ARROWS) first.
    pub const ALL: [Self; 10] =
        [Left, Right, Up, Down, UpLeft, UpRight, DownLeft, DownRight, Front, Back];

    /// The directions of a rectangle.
    pub const ARROWS: [Self; 4] = [Left, Right, Up, Down];

    /// The name on the command line, such as `up-left`.
    pub fn name(self) -> &'static str {
        [
            "left",
            "right",
            "up",
            "down",
            "up-left",
            "up-right",
            "down-left",
            "down-right",
            "front",
            "back",
        ][self as usize]
    }

    /// The offset from a cell to its neighbour.
    #[doc(hidden)]
    pub fn step(self) -> Coordinates {
        let (x, y, z) = match self {
            Left => (-2, 0, 0),
            Right => (2, 0, 0),
            Up => (0, -1, 0),
            Down => (0, 1, 0),
            UpLeft => (-1, -1, 0),
            UpRight => (1, -1, 0),
            DownLeft => (-1, 1, 0),
            DownRight => (1, 1, 0),
            Front => (0, 0, -1),
            Back => (0, 0, 1),
        };
        Coordinates { x, y, z }
    }
}

impl FromStr for Direction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let on_any_shape = Shape::named().find_map(|shape| shape.direction(text).ok());
        on_any_shape.map_or_else(|| Shape::CLASSIC.direction(text), Ok)
    }
}
