//! How the engine would go on from a position.

use game_core::{Board, Direction, Game, Rules};

use super::exact::ExactSource;
use super::{Hint, Level, MoveValues};

const LENGTH: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LineStep {
    pub direction: Direction,
    /// The board after the move and its new tile.
    pub after: Board,
}

/// The hint's best move and those that follow it, for one draw of the new tiles. The same position
/// always gets the same draw.
pub fn best_line(
    board: &Board,
    rules: Rules,
    hint: &Hint,
    exact: ExactSource<'_>,
    is_wanted: &dyn Fn() -> bool,
) -> Vec<LineStep> {
    let seed = board.values().fold(0, |seed: u64, value| seed.wrapping_mul(31).wrapping_add(value));
    let Ok(mut game) = Game::from_board(rules, *board, seed) else { return Vec::new() };
    let (mut line, mut best) = (Vec::new(), hint.best());
    while let Some(direction) =
        best.filter(|&direction| line.len() < LENGTH && is_wanted() && game.append(direction))
    {
        line.push(LineStep { direction, after: game.board() });
        best = MoveValues::choose(&game.board(), rules, Level::Normal, exact);
    }
    line
}
