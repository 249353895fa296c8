use super::Coordinates;

/// The way that the tiles slide. Each [`Shape`](super::Shape) has some of these.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
    Front,
    Back,
}

use Direction::*;

impl Direction {
    pub const ALL: [Self; 10] =
        [Left, Right, Up, Down, UpLeft, UpRight, DownLeft, DownRight, Front, Back];

    /// Those of a rectangle.
    pub const ARROWS: [Self; 4] = [Left, Right, Up, Down];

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

    /// From a cell to its neighbour.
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
