//! How people play: the top tile stays in a corner, and the large ones beside it stay in their row.
//! The engine can recover from breaking that, and a person mostly cannot.

use game_core::{Board, Direction, Rules, Tile};

use super::search::SearchSpace;

/// Shares of a move's value.
const LEAVING_THE_CORNER: f32 = 0.025;
const BREAKING_THE_ROW: f32 = 0.004;
/// If the next move is certain to have no choice but to leave the corner.
const BEING_BOXED_IN: f32 = 0.15;

/// A smaller tile is soon made again.
const SMALLEST_KEPT: Tile = Tile::from_exponent(6);
/// On a smaller board, good play moves every tile.
const FEWEST_CELLS: usize = 12;

/// The share of its value that a move is marked down by.
pub fn markdown<S: SearchSpace<Board = Board>>(
    space: &S,
    board: &Board,
    direction: Direction,
) -> f32 {
    let Some(home) = Home::of(board) else { return 0.0 };
    let slid = board.slide(direction, space.rules()).0;
    if !has_top_in_corner(&slid) {
        return LEAVING_THE_CORNER;
    }
    let is_boxed_in = |dealt: Board| {
        let mut moves = space.moves(dealt).flatten().peekable();
        moves.peek().is_some() && !moves.any(|it| has_top_in_corner(&it))
    };
    let chance = space.expect(slid, |dealt, _| is_boxed_in(dealt).into());
    let row = if home.weight(&slid) < home.weight(board) { BREAKING_THE_ROW } else { 0.0 };
    row + BEING_BOXED_IN * chance
}

pub fn is_left_by(board: &Board, direction: Direction, rules: Rules) -> bool {
    Home::of(board).is_some() && !has_top_in_corner(&board.slide(direction, rules).0)
}

fn corners(board: &Board) -> Option<[usize; 4]> {
    let (rows, columns) = board.shape().dimensions()?;
    Some([0, columns - 1, (rows - 1) * columns, rows * columns - 1])
}

fn has_top_in_corner(board: &Board) -> bool {
    corners(board).into_iter().flatten().any(|cell| board.cells()[cell] == board.top_tile())
}

/// The cells of the heaviest edge that has the top tile in a corner.
struct Home(&'static [u8]);

impl Home {
    fn of(board: &Board) -> Option<Self> {
        let is_kept =
            board.top_tile() >= Some(SMALLEST_KEPT) && board.cells().len() >= FEWEST_CELLS;
        let corners = corners(board).filter(|_| is_kept)?;
        let tile = |&cell: &u8| board.cells()[usize::from(cell)];
        let is_home =
            |cell: &u8| corners.contains(&usize::from(*cell)) && tile(cell) == board.top_tile();
        let edges = board.shape().lines().filter(|line| line.iter().any(is_home));
        edges
            .max_by_key(|edge| edge.iter().filter_map(tile).map(Tile::value).sum::<u64>())
            .map(|it| Self(it))
    }

    /// It falls when a tile slides out of the row.
    fn weight(&self, board: &Board) -> u64 {
        self.0.iter().filter_map(|&cell| board.cells()[usize::from(cell)]).map(Tile::value).sum()
    }
}
