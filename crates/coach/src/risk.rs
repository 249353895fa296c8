//! The exact chance of losing soon, however well the player plays.

use super::search::SearchSpace;

/// In moves, the first included.
pub const RISK_HORIZON: usize = 4;

/// The chance that the board locks within `moves` new tiles, the first of which it awaits.
pub fn after_slide<S: SearchSpace>(space: &S, board: S::Board, moves: usize) -> f32 {
    // Each move fills one cell at most.
    if S::empty_cells(board).count() > moves || space.is_won(board) || moves == 0 {
        return 0.0;
    }
    space.expect(board, |dealt, _| {
        let mut least = 1.0_f32;
        for slid in space.moves(dealt).flatten() {
            if least > 0.0 {
                least = least.min(after_slide(space, slid, moves - 1));
            }
        }
        least
    })
}
