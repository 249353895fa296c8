//! The shapes of board. Each is a few lines of data, from which cells and lanes are derived.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::OnceLock;

use super::Direction::{self, *};
use super::{Error, Tile};

/// Every shape but the rectangles. New ones go last, because challenge codes hold the index.
const NAMED: &[Definition] = &[
    Definition {
        name: "hex",
        rows: &[3, 4, 5, 4, 3],
        layers: 1,
        directions: &[Left, Right, UpLeft, UpRight, DownLeft, DownRight],
    },
    Definition {
        name: "cube",
        rows: &[3, 3, 3],
        layers: 3,
        directions: &[Left, Right, Up, Down, Front, Back],
    },
];

struct Definition {
    /// The name that `--size` takes. Files hold it, so it must never change.
    name: &'static str,
    /// The length of each row of a layer, from the top. Rows are centred on one another.
    rows: &'static [usize],
    layers: usize,
    /// Must include the opposite of each direction.
    directions: &'static [Direction],
}

/// The [`Shape::number`] of the first shape in `NAMED`.
const FIRST_NAMED: u8 = 100;

/// A rectangle, or a named shape such as the hexagon. 4×4 by default. Parse one from `5`,
/// `3x4`, `hex` or `cube`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape(u8);

/// A cell's place from the top left of the front layer. `x` counts half cells, since the rows of a
/// hexagon lie half a cell apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[doc(hidden)]
pub struct Coordinates {
    pub x: i8,
    pub y: i8,
    pub z: i8,
}

/// The cells of one line across the board, starting at the wall that tiles slide towards.
pub type Lane = Vec<u8>;

struct Geometry {
    cells: Vec<Coordinates>,
    lanes: [Vec<Lane>; Direction::ALL.len()],
}

impl Shape {
    /// 4×4.
    pub const CLASSIC: Self = Self(44);

    /// `None` unless each side has 2 to 8 cells, and there are at least 8 in all.
    pub fn rectangle(rows: usize, columns: usize) -> Option<Self> {
        let fits = Self::SIDES.contains(&rows) && Self::SIDES.contains(&columns);
        (fits && rows * columns >= Self::FEWEST_CELLS).then(|| Self((10 * rows + columns) as u8))
    }

    /// Every rectangle, and then the hexagon and the cube.
    pub fn all() -> impl Iterator<Item = Self> {
        let rectangles =
            (0..10 * 10).filter_map(|number| Self::rectangle(number / 10, number % 10));
        rectangles.chain(Self::named())
    }

    /// The directions in which tiles can slide.
    pub fn directions(self) -> &'static [Direction] {
        self.definition().map_or(&Direction::ARROWS, |definition| definition.directions)
    }
}

#[doc(hidden)]
impl Shape {
    /// How many rows or columns a rectangle may have.
    pub const SIDES: RangeInclusive<usize> = 2..=8;
    pub const FEWEST_CELLS: usize = 8;
    pub const MOST_CELLS: usize = 64;

    /// The shapes that are not rectangles.
    pub fn named() -> impl Iterator<Item = Self> {
        (FIRST_NAMED..).take(NAMED.len()).map(Self)
    }

    /// A stable id: 34 for 3 rows and 4 columns, and from 100 up for the named shapes.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The rows and columns of a rectangle.
    pub fn dimensions(self) -> Option<(usize, usize)> {
        (self.0 < FIRST_NAMED).then(|| (usize::from(self.0 / 10), usize::from(self.0 % 10)))
    }

    /// The side of a square.
    pub fn side(self) -> Option<usize> {
        self.dimensions().filter(|(rows, columns)| rows == columns).map(|(rows, _)| rows)
    }

    pub fn layers(self) -> usize {
        self.definition().map_or(1, |definition| definition.layers)
    }

    /// The length of each row of a layer.
    pub fn rows(self) -> Vec<usize> {
        match self.dimensions() {
            Some((rows, columns)) => vec![columns; rows],
            None => self.definition().map_or(&[][..], |definition| definition.rows).to_vec(),
        }
    }

    /// Layer by layer and row by row. A cell's place in this list is its index everywhere.
    pub fn cells(self) -> &'static [Coordinates] {
        &self.geometry().cells
    }

    /// Empty for a direction that the shape lacks.
    pub fn lanes(self, direction: Direction) -> &'static [Lane] {
        &self.geometry().lanes[direction as usize]
    }

    /// Every line across the board, once.
    pub fn lines(self) -> impl Iterator<Item = &'static Lane> {
        let is_towards_first_cell = |direction: &&Direction| {
            let Coordinates { x, y, z } = direction.step();
            (z, y, x) < (0, 0, 0)
        };
        self.directions()
            .iter()
            .filter(is_towards_first_cell)
            .flat_map(move |&direction| self.lanes(direction))
    }

    /// The tile that wins.
    pub fn target(self) -> Tile {
        Tile::from_rank(match self.cells().len() {
            ..=8 => 8,
            9..=11 => 9,
            12..=15 => 10,
            _ => 11,
        })
    }

    /// Reads the name of one of this shape's directions.
    pub fn direction(self, text: &str) -> Result<Direction, Error> {
        let is_named = |direction: &Direction| direction.name().eq_ignore_ascii_case(text.trim());
        let found = self.directions().iter().copied().find(is_named);
        found.ok_or_else(|| Error::Direction(Error::excerpt(text), self))
    }

    fn definition(self) -> Option<&'static Definition> {
        NAMED.get(usize::from(self.0.checked_sub(FIRST_NAMED)?))
    }

    fn geometry(self) -> &'static Geometry {
        const COUNT: usize = FIRST_NAMED as usize + NAMED.len();
        static ALL: [OnceLock<Box<Geometry>>; COUNT] = [const { OnceLock::new() }; COUNT];
        ALL[usize::from(self.0)].get_or_init(|| Box::new(Geometry::of(self)))
    }
}

impl Geometry {
    fn of(shape: Shape) -> Self {
        let (rows, mut cells) = (shape.rows(), Vec::new());
        let widest = rows.iter().copied().max().unwrap_or(0);
        for z in 0..shape.layers() as i8 {
            for (y, &length) in (0..).zip(&rows) {
                let places = ((widest - length) as i8..).step_by(2).take(length);
                cells.extend(places.map(|x| Coordinates { x, y, z }));
            }
        }
        let lanes = Direction::ALL.map(|direction| {
            let step = direction.step();
            let neighbour = |cell: u8, sign: i8| {
                let Coordinates { x, y, z } = cells[usize::from(cell)];
                let place = Coordinates {
                    x: x + sign * step.x,
                    y: y + sign * step.y,
                    z: z + sign * step.z,
                };
                cells.iter().position(|&other| other == place).map(|index| index as u8)
            };
            let walls = (0..cells.len() as u8).filter(|&cell| neighbour(cell, 1).is_none());
            let lanes = walls.map(|wall| {
                std::iter::successors(Some(wall), |&cell| neighbour(cell, -1)).collect()
            });
            if shape.directions().contains(&direction) { lanes.collect() } else { Vec::new() }
        });
        Self { cells, lanes }
    }
}

impl Default for Shape {
    fn default() -> Self {
        Self::CLASSIC
    }
}

/// `4`, `3x4`, `hex` and so on, in any letter case.
impl FromStr for Shape {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let rectangle = || Self::rectangle(rows.trim().parse().ok()?, columns.trim().parse().ok()?);
        let named = Self::named().find(|shape| shape.to_string().eq_ignore_ascii_case(text.trim()));
        named.or_else(rectangle).ok_or_else(|| Error::Shape(Error::excerpt(text)))
    }
}

/// The name that never changes: `4x4`, `3x4`, `hex`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.definition() {
            Some(definition) => f.write_str(definition.name),
            None => write!(f, "{}x{}", self.0 / 10, self.0 % 10),
        }
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
