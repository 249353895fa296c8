//! A board from its text.

use std::str::FromStr;

use super::{Board, Cell};
use crate::{Error, Rules, Shape, Tile};

impl Board {
    /// Reads a board in the numbers of these rules. `str::parse` reads one in powers of two.
    pub fn parse(text: &str, rules: Rules) -> Result<Self, Error> {
        Self::parse_up_to(text, rules, Some(rules.largest_input()))
    }

    /// Reads a board that play has led to, whose tiles may be larger than input may hold.
    #[doc(hidden)]
    pub fn parse_reached(text: &str, rules: Rules) -> Result<Self, Error> {
        Self::parse_up_to(text, rules, None)
    }

    /// Parses the rows of a rectangle, each cell a classic number as text.
    #[doc(hidden)]
    pub fn from_rows(rows: &[Vec<impl AsRef<str>>]) -> Result<Self, Error> {
        let shape = rectangle_with(&rows.iter().map(Vec::len).collect::<Vec<_>>())?;
        let texts = rows.iter().flatten().map(AsRef::as_ref);
        Self::from_cells(shape, texts, Rules::CLASSIC, Some(Tile::MAX_INPUT)).map_err(without_place)
    }

    fn parse_up_to(text: &str, rules: Rules, largest: Option<Tile>) -> Result<Self, Error> {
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
        rules.check(shape)?;
        let texts = layers.concat().into_iter().flat_map(|row| row.split(','));
        Self::from_cells(shape, texts, rules, largest)
    }

    fn from_cells<'a>(
        shape: Shape,
        texts: impl Iterator<Item = &'a str>,
        rules: Rules,
        largest: Option<Tile>,
    ) -> Result<Self, Error> {
        let tile = |number: &str| {
            let tile = rules.tile_numbered(number.trim_end().parse().ok()?)?;
            largest.is_none_or(|largest| tile <= largest).then_some(tile)
        };
        let mut board = Self::empty(shape);
        for (index, text) in texts.enumerate() {
            let cell = match text.trim() {
                "0" => Some(Cell::Empty),
                "#" => Some(Cell::Wall),
                text if let Some(number) = text.strip_suffix('*') => tile(number).map(Cell::Pinned),
                text => tile(text).map(Cell::Tile),
            };
            board.put(index, cell.ok_or_else(|| refusal(shape, index, text, rules))?);
        }
        Ok(board)
    }
}

fn refusal(shape: Shape, index: usize, text: &str, rules: Rules) -> Error {
    let (mut row, mut place) = (1, index + 1);
    for length in shape.rows().into_iter().cycle() {
        if place <= length {
            break;
        }
        (row, place) = (row + 1, place - length);
    }
    Error::Cell { row, place, text: Error::excerpt(text.trim()), rules }
}

/// Programs that parse classic boards match on [`Error::Tile`].
fn without_place(error: Error) -> Error {
    match error {
        Error::Cell { text, .. } => Error::Tile(text),
        other => other,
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
        Self::parse(text, Rules::CLASSIC).map_err(without_place)
    }
}
