//! A puzzle as a line of text: `2,0,#/0,2*,0/4,0,0 make 8 at 1,2`.

use game_core::{Board, Shape};

use crate::{Error, Goal};

const MAKE: &str = "make";

/// The board and the goal, without the par.
pub fn write(board: &Board, goal: Goal) -> String {
    format!("{board} {}", write_goal(board.shape(), goal))
}

pub fn write_goal(shape: Shape, Goal { tile, cell }: Goal) -> String {
    match cell.map(|cell| row_and_place(shape, cell)) {
        Some([row, place]) => format!("{MAKE} {tile} at {row},{place}"),
        None => format!("{MAKE} {tile}"),
    }
}

/// Whether a text looks like a puzzle, even if it has mistakes.
pub fn recognises(text: &str) -> bool {
    puzzle_lines(&text.to_ascii_lowercase()).next().is_some()
}

/// Reads the one puzzle in a file or a message. Other lines are ignored, as is whatever comes
/// before a colon or outside backticks, and a `par`, which only the solver can vouch for.
pub fn read(text: &str) -> Result<(Board, Goal), Error> {
    let text = text.to_ascii_lowercase();
    let mut lines = puzzle_lines(&text);
    let (board, goal) = lines.next().ok_or(Error::Syntax)?;
    if lines.next().is_some() {
        return Err(Error::Several);
    }
    let board: Board = board.parse()?;
    let goal = goal.split("par").next().unwrap_or(goal);
    Ok((board, read_goal(board.shape(), goal)?))
}

/// The board's text and the goal's, of each line that has both.
fn puzzle_lines(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split(['\n', '\r', '`']).filter_map(|line| {
        let (before, _) = line.rsplit_once(MAKE)?;
        let board = before.rsplit(':').next()?;
        let is_board = board.contains('/') && board.contains(',');
        is_board.then_some((board, &line[before.len()..]))
    })
}

/// Reads `make 8` or `make 8 at 1,2`, in lower case.
pub fn read_goal(shape: Shape, text: &str) -> Result<Goal, Error> {
    let text = text.trim().strip_prefix(MAKE).ok_or(Error::Syntax)?;
    let text = text.trim_end_matches(['.', '!', ',']);
    let (tile, cell) = text.split_once("at").map_or((text, None), |(tile, at)| (tile, Some(at)));
    if tile.split_whitespace().count() != 1 {
        return Err(Error::Syntax);
    }
    let cell = cell.map(|cell| read_cell(shape, cell)).transpose()?;
    Ok(Goal { tile: tile.trim().parse()?, cell })
}

/// Reads `ROW,PLACE`, as [`row_and_place`] counts them.
pub fn read_cell(shape: Shape, text: &str) -> Result<usize, Error> {
    let wanted = Vec::from_iter(text.split(',').take(3).map(|number| number.trim().parse().ok()));
    (0..shape.cells().len())
        .find(|&cell| wanted == row_and_place(shape, cell).map(Some))
        .ok_or_else(|| Error::NoSuchCell(game_core::Error::excerpt(text.trim()), shape))
}

/// Both count from 1. Rows are those of the board's text, so they count on through a cube's layers.
pub fn row_and_place(shape: Shape, cell: usize) -> [usize; 2] {
    let rows = shape.cells()[..=cell].chunk_by(|one, next| one.y == next.y);
    rows.fold([0, 0], |[row, _], cells| [row + 1, cells.len()])
}
