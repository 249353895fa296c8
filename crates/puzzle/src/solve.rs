//! The shortest solution, by breadth-first search.

use game_core::{Board, Cell, Direction, Tile};
use rustc_hash::FxHashSet;

use crate::{Error, Goal, after_move};

/// A search gives up after so many positions. It is a count and not a time, so that a puzzle which
/// one machine accepts opens on every other.
pub const MOST_POSITIONS: usize = 500_000;
/// The positions between two looks at whether the answer is still wanted.
const BATCH: usize = 1024;

/// A position, with the index of the one before it and the move between them.
struct Visit(Board, Option<(usize, Direction)>);

/// One of the shortest solutions, which has at least one move. Gives up, as past the limit, once
/// the answer is no longer wanted.
pub fn solve(
    board: &Board,
    goal: Goal,
    is_wanted: &dyn Fn() -> bool,
) -> Result<Vec<Direction>, Error> {
    check(board, goal)?;
    let (mut visits, mut seen) = (vec![Visit(*board, None)], FxHashSet::from_iter([*board]));
    let mut next = 0;
    while let Some(&Visit(board, _)) = visits.get(next) {
        for &direction in board.shape().directions() {
            let Some(after) = after_move(&board, direction) else { continue };
            if goal.met_at(&after).is_some() {
                let steps = std::iter::successors(Some((next, direction)), |&(at, _)| visits[at].1);
                let mut moves = Vec::from_iter(steps.map(|(_, direction)| direction));
                moves.reverse();
                return Ok(moves);
            }
            if has_enough_tiles(&after, goal) && seen.insert(after) {
                visits.push(Visit(after, Some((next, direction))));
            }
        }
        next += 1;
        if visits.len() > MOST_POSITIONS || next.is_multiple_of(BATCH) && !is_wanted() {
            return Err(Error::TooLarge);
        }
    }
    Err(Error::NoSolution)
}

/// Finds the faults that need no search.
fn check(board: &Board, goal: Goal) -> Result<(), Error> {
    match goal.cell {
        // Play can reach such a tile, but a puzzle's text could not hold it.
        _ if let Some(top) = board.top_tile().filter(|&top| top > Tile::MAX_INPUT) => {
            Err(game_core::Error::Tile(top.to_string()).into())
        }
        Some(cell) if board.cell(cell) == Cell::Wall => Err(Error::MarkedWall),
        None if goal.met_at(board).is_some() => Err(Error::AlreadyMade(goal.tile)),
        _ if !has_enough_tiles(board, goal) => Err(Error::TooFewTiles(goal.tile)),
        _ => Ok(()),
    }
}

fn has_enough_tiles(board: &Board, goal: Goal) -> bool {
    let wanted = goal.tile.value();
    board.values().filter(|&value| value <= wanted).sum::<u64>() >= wanted
}
