//! What is certain to within a few moves: the chance of losing, and a win that no new tile can stop.

use game_core::Tile;

use super::search::SearchSpace;

/// In moves, the first included.
pub const RISK_HORIZON: usize = 4;

/// The chance that the board locks within `moves` new tiles, the first of which it awaits.
pub fn after_slide<S: SearchSpace>(space: &S, board: S::Board, moves: usize) -> f32 {
    // Each move fills one cell at most.
    if S::empty_cells(board).count() > moves || space.is_won(board) || moves == 0 {
        return 0.0;
    }
    space.expect(board, |dealt, _| before_move(space, dealt, moves - 1))
}

/// The same for a board that has its new tile, with the safest play from it.
pub fn before_move<S: SearchSpace>(space: &S, board: S::Board, moves: usize) -> f32 {
    let mut least = 1.0_f32;
    for slid in space.moves(board).flatten() {
        if least > 0.0 {
            least = least.min(after_slide(space, slid, moves));
        }
    }
    least
}

/// Whether a board that awaits its new tile holds the target, or can be made to in so many more moves.
pub fn wins_by_force<S: SearchSpace>(space: &S, board: S::Board, moves: usize) -> bool {
    let answers =
        |dealt| space.moves(dealt).flatten().any(|slid| wins_by_force(space, slid, moves - 1));
    let mut deals = S::empty_cells(board)
        .flat_map(|cell| [Tile::TWO, Tile::FOUR].map(|tile| S::with(board, cell, tile)));
    S::has_target(board) || (moves > 0 && deals.all(answers))
}
