//! How people play: the top tile stays in a corner, and the large ones beside it stay in their row.
//! The engine can recover from breaking that order, but a person mostly cannot.

use game_core::{Board, Tile};

use super::Grade;
use super::home::{Home, has_top_in_corner};
use super::search::SearchSpace;
use super::space::GeneralSpace;

/// Penalties, as shares of a move's value.
const LEAVING_THE_CORNER: f32 = 0.025;
const BREAKING_THE_ROW: f32 = 0.004;
/// Multiplied by the chance that the next move must leave the corner.
const BEING_BOXED_IN: f32 = 0.15;
/// While the top tile is small, this share of a penalty only settles near-ties.
const AS_A_HABIT: f32 = 0.12;
/// A smaller chance of being boxed in is no fault in itself.
pub const LEAST_BOXED_IN_CHANCE: f32 = 0.03;
/// The smallest top tile for which leaving the corner is a mistake, if it is a fault at all.
const HARD_TO_BRING_BACK: Tile = Tile::from_rank(8);

/// The smallest top tile whose place matters. Smaller ones are soon made again.
pub const SMALLEST_KEPT: Tile = Tile::from_rank(6);
/// On a smaller board, good play moves every tile.
pub const FEWEST_CELLS: usize = 12;

/// What a move does to the player's corner. With no such corner there is no harm.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Harm {
    pub leaves_corner: bool,
    breaks_row: bool,
    /// The chance that the next move has no choice but to leave the corner.
    pub boxed_in: f32,
    /// The same for either of the next two moves.
    boxed_in_soon: f32,
    top: Option<Tile>,
}

impl Harm {
    pub fn of(space: &GeneralSpace, board: &Board, slid: Board) -> Self {
        let home = Home::of(board).filter(|_| board.cells().len() >= FEWEST_CELLS);
        let (Some(home), top) = (home, board.top_tile()) else { return Self::default() };
        if !has_top_in_corner(&slid) {
            return Self { leaves_corner: true, top, ..Self::default() };
        }
        Self {
            leaves_corner: false,
            breaks_row: home.weight(&slid) < home.weight(board),
            boxed_in: forced_out(space, slid, 1),
            boxed_in_soon: if top >= Some(HARD_TO_BRING_BACK) {
                forced_out(space, slid, 2)
            } else {
                0.0
            },
            top,
        }
    }

    /// The share to take off the move's value.
    pub fn penalty(self) -> f32 {
        let penalty = LEAVING_THE_CORNER * f32::from(self.leaves_corner)
            + BREAKING_THE_ROW * f32::from(self.breaks_row)
            + BEING_BOXED_IN * self.boxed_in;
        if self.top >= Some(SMALLEST_KEPT) { penalty } else { AS_A_HABIT * penalty }
    }

    /// Raises the cost of a move that the engine shrugs off, and that a person would not recover from.
    pub fn felt_cost(self, best: Self, cost: f32) -> f32 {
        let is_best_safe = !best.leaves_corner && best.boxed_in_soon == 0.0;
        let floor = match Grade::of(cost) {
            Grade::Inaccuracy
                if self.leaves_corner
                    && !best.leaves_corner
                    && self.top >= Some(HARD_TO_BRING_BACK) =>
            {
                Grade::MISTAKE
            }
            Grade::Good
                if self.boxed_in_soon >= LEAST_BOXED_IN_CHANCE
                    && is_best_safe
                    && self.top >= Some(HARD_TO_BRING_BACK) =>
            {
                Grade::INACCURACY
            }
            _ => 0.0,
        };
        cost.max(floor)
    }
}

/// The chance that one of so many moves must leave the corner, whatever is played. `slid` awaits
/// its new tile.
pub fn forced_out(space: &GeneralSpace, slid: Board, moves: usize) -> f32 {
    if moves == 0 {
        0.0
    } else {
        space.expect(slid, |dealt, _| forced_out_with(space, dealt, moves))
    }
}

/// Like [`forced_out`], once the new tile is known. A locked board is another kind of trouble.
pub fn forced_out_with(space: &GeneralSpace, dealt: Board, moves: usize) -> f32 {
    let mut least = None;
    for next in space.moves(dealt).flatten() {
        let chance =
            if has_top_in_corner(&next) { forced_out(space, next, moves - 1) } else { 1.0 };
        if chance == 0.0 {
            return 0.0;
        }
        least = Some(chance.min(least.unwrap_or(1.0)));
    }
    least.unwrap_or(0.0)
}
