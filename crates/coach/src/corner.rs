//! How people play: the top tile stays in a corner, and the large ones beside it stay in their row.
//! The engine can recover from breaking that, and a person mostly cannot.

use game_core::{Board, Tile};

use super::search::SearchSpace;
use super::space::GeneralSpace;

/// Shares of a move's value.
const LEAVING_THE_CORNER: f32 = 0.025;
const BREAKING_THE_ROW: f32 = 0.004;
/// If the next move is certain to have no choice but to leave the corner.
const BEING_BOXED_IN: f32 = 0.15;

/// A smaller tile is soon made again.
const SMALLEST_KEPT: Tile = Tile::from_exponent(6);
/// On a smaller board, good play moves every tile.
const FEWEST_CELLS: usize = 12;

/// The share of its value that the move from `board` to `slid` is marked down by.
pub fn penalty(space: &GeneralSpace, board: &Board, slid: Board) -> f32 {
    let Some(home) = home_row(board) else { return 0.0 };
    if !has_top_in_corner(&slid) {
        return LEAVING_THE_CORNER;
    }
    let is_boxed_in = |dealt: Board| {
        let mut moves = space.moves(dealt).flatten().peekable();
        moves.peek().is_some() && !moves.any(|it| has_top_in_corner(&it))
    };
    let chance = space.expect(slid, |dealt, _| is_boxed_in(dealt).into());
    let row = if weight(home, &slid) < weight(home, board) { BREAKING_THE_ROW } else { 0.0 };
    row + BEING_BOXED_IN * chance
}

pub fn is_left(board: &Board, slid: &Board) -> bool {
    home_row(board).is_some() && !has_top_in_corner(slid)
}

fn corners(board: &Board) -> Option<[usize; 4]> {
    let (rows, columns) = board.shape().dimensions()?;
    Some([0, columns - 1, (rows - 1) * columns, rows * columns - 1])
}

fn has_top_in_corner(board: &Board) -> bool {
    corners(board).into_iter().flatten().any(|cell| board.cells()[cell] == board.top_tile())
}

/// The cells of the heaviest edge that has the top tile in a corner.
fn home_row(board: &Board) -> Option<&'static [u8]> {
    let is_kept = board.top_tile() >= Some(SMALLEST_KEPT) && board.cells().len() >= FEWEST_CELLS;
    let corners = corners(board).filter(|_| is_kept)?;
    let is_home = |cell: usize| corners.contains(&cell) && board.cells()[cell] == board.top_tile();
    let edges = board.shape().lines().filter(|line| line.iter().any(|&cell| is_home(cell.into())));
    edges.map(|edge| &edge[..]).max_by_key(|edge| weight(edge, board))
}

/// It falls when a tile slides out of the row.
fn weight(row: &[u8], board: &Board) -> u64 {
    row.iter().filter_map(|&cell| board.cells()[usize::from(cell)]).map(Tile::value).sum()
}
