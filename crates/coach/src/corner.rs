//! How people play: the top tile stays in a corner, and the large ones beside it stay in their row.
//! The engine can recover from breaking that order, but a person mostly cannot.

use game_core::{Board, Tile};

use super::home::{Home, has_top_in_corner};
use super::search::SearchSpace;
use super::space::GeneralSpace;

/// Penalties, as shares of a move's value.
const LEAVING_THE_CORNER: f32 = 0.025;
const BREAKING_THE_ROW: f32 = 0.004;
/// Multiplied by the chance that the next move must leave the corner.
const BEING_BOXED_IN: f32 = 0.15;

/// The smallest top tile whose place matters. Smaller ones are soon made again.
const SMALLEST_KEPT: Tile = Tile::from_rank(6);
/// On a smaller board, good play moves every tile.
const FEWEST_CELLS: usize = 12;

/// What a move does to the player's corner. With no such corner there is no harm.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Harm {
    pub leaves_corner: bool,
    breaks_row: bool,
    /// The chance that the next move has no choice but to leave the corner.
    pub boxed_in: f32,
}

impl Harm {
    pub fn of(space: &GeneralSpace, board: &Board, slid: Board) -> Self {
        let is_kept =
            board.top_tile() >= Some(SMALLEST_KEPT) && board.cells().len() >= FEWEST_CELLS;
        let Some(home) = Home::of(board).filter(|_| is_kept) else { return Self::default() };
        if !has_top_in_corner(&slid) {
            return Self { leaves_corner: true, ..Self::default() };
        }
        let is_boxed_in = |dealt: Board| {
            let mut moves = space.moves(dealt).flatten().peekable();
            moves.peek().is_some() && !moves.any(|next| has_top_in_corner(&next))
        };
        Self {
            leaves_corner: false,
            breaks_row: home.weight(&slid) < home.weight(board),
            boxed_in: space.expect(slid, |dealt, _| is_boxed_in(dealt).into()),
        }
    }

    /// The share to take off the move's value.
    pub fn penalty(self) -> f32 {
        LEAVING_THE_CORNER * f32::from(self.leaves_corner)
            + BREAKING_THE_ROW * f32::from(self.breaks_row)
            + BEING_BOXED_IN * self.boxed_in
    }
}
