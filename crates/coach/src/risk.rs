//! Exact results a few moves ahead: the chance of losing, and forced wins.

use game_core::Tile;

use super::search::SearchSpace;

/// How many moves ahead a risk looks, the first included.
pub const RISK_HORIZON: usize = 4;

/// The chance that a board that awaits its new tile locks within `moves` new tiles.
pub fn after_slide<S: SearchSpace>(space: &S, board: S::Board, moves: usize) -> f32 {
    // Each move fills one cell at most.
    if S::empty_cells(board).count() > moves || space.is_won(board) || moves == 0 {
        return 0.0;
    }
    space.expect(board, |dealt, _| before_move(space, dealt, moves - 1))
}

/// The chance that a board with its new tile locks within `moves` more, under the safest play.
pub fn before_move<S: SearchSpace>(space: &S, board: S::Board, moves: usize) -> f32 {
    let mut least = 1.0_f32;
    for slid in space.moves(board).flatten() {
        if least > 0.0 {
            least = least.min(after_slide(space, slid, moves));
        }
    }
    least
}

/// Whether a board that awaits its new tile holds the target, or can force it in `moves` moves.
pub fn wins_by_force<S: SearchSpace>(space: &S, board: S::Board, moves: usize) -> bool {
    let answers =
        |dealt| space.moves(dealt).flatten().any(|slid| wins_by_force(space, slid, moves - 1));
    let mut deals = S::empty_cells(board)
        .flat_map(|cell| [Tile::TWO, Tile::FOUR].map(|tile| S::with(board, cell, tile)));
    S::has_target(board) || (moves > 0 && deals.all(answers))
}
