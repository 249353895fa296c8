use super::{Rules, Setup, Shape, Tile};

/// Why some input is not part of a game. The message says what is allowed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A cell is neither empty nor a tile.
    #[error("{0:?} is not a tile: use 0 for an empty cell, # for a wall, or a power of two from 2 to {max}, with * after it to pin it", max = Tile::MAX_INPUT)]
    Tile(String),
    /// A cell holds what its rules lack. Rows and places are counted from 1, as the text lists them.
    #[error("row {row}, cell {place}: {text:?} is not a tile{}", tiles_of(*rules))]
    Cell {
        /// The cell's row.
        row: usize,
        /// Its place in that row.
        place: usize,
        /// What it holds.
        text: String,
        /// The rules that lack it.
        rules: Rules,
    },
    /// The rules are played on one shape only.
    #[error("{rules} is played on {only} only, not on {shape}")]
    OnlyShape {
        /// The rules.
        rules: Rules,
        /// Their shape.
        only: Shape,
        /// The shape that was asked for.
        shape: Shape,
    },
    /// No shape has this name.
    #[error("{0:?} is not a board size: use 3 to 8; ROWSxCOLUMNS, with 2 to 8 each way and at least 8 cells; or {names}", names = either(Shape::named()))]
    Shape(String),
    /// A board has too few or too many rows.
    #[error(
        "a board has 2 to 8 rows, as in 2,2,0/0,4,0/0,0,0, but this one has {0}. A cube has // between its layers"
    )]
    Rows(usize),
    /// The rows differ in length, and match no named shape. Rows are counted from 1.
    #[error("row 1 has {first} cells, but row {row} has {cells}. Rows must be equally long, or make {}", layouts(|shape| shape.layers() == 1))]
    Ragged {
        /// The length of the first row.
        first: usize,
        /// The first row of another length.
        row: usize,
        /// That row's length.
        cells: usize,
    },
    /// The layers match no named shape.
    #[error("a board in layers, with // between them, must make {}", layouts(|shape| shape.layers() > 1))]
    Layers,
    /// A game cannot start with nothing to move.
    #[error("the board is empty: a game needs at least one tile")]
    EmptyBoard,
    /// A game cannot start with so high a score.
    #[error("the score {0} is too high: the limit is {max}", max = Setup::MAX_SCORE)]
    Score(u64),
    /// No rule set has this name.
    #[error("{0:?} is not a rule set: use {names}", names = Rules::ALL.map(Rules::name).join(", "))]
    Rules(String),
    /// The shape has no direction of this name.
    #[error("{0:?} is not a direction on this board: use {names}", names = either(.1.directions().iter().map(|direction| direction.name())))]
    Direction(String, Shape),
}

#[doc(hidden)]
impl Error {
    /// The start of some input, to quote in a message.
    pub fn excerpt(text: &str) -> String {
        match text.char_indices().nth(32) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text.to_owned(),
        }
    }
}

/// Joins items as "a, b or c".
pub fn either(items: impl Iterator<Item = impl ToString>) -> String {
    let mut items: Vec<_> = items.map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} or {last}", items.join(", ")) }
}

fn tiles_of(rules: Rules) -> String {
    let (name, numbers) = match rules.has_classic_tiles() {
        true => (String::new(), "a power of two from 2".into()),
        false => (format!(" of {rules}"), format!("{} and so on up", rules.first_numbers())),
    };
    let most = rules.largest_input();
    format!(
        "{name}: use 0 for an empty cell, # for a wall, or {numbers} to {most}, with * after it to pin it"
    )
}

fn layouts(is_listed: fn(&Shape) -> bool) -> String {
    either(Shape::named().filter(is_listed).map(|shape| match shape.layers() {
        1 => format!("{shape} (rows of {:?} cells)", shape.rows()),
        layers => format!("{shape} ({layers} layers with rows of {:?} cells)", shape.rows()),
    }))
}
