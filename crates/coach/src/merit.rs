//! What a good move plainly does, to tell beside the reason against another.

use game_core::{Board, Direction, Rules, Tile};

use super::home::{Home, has_top_in_corner};
use super::reason::{SMALLEST_PAIR, largest_pair, ready_pair};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Merit {
    TakesCorner(Tile),
    FillsRow,
    /// Two of these.
    Joins(Tile),
    LinesUp(Tile),
    KeepsCorner(Tile),
}

impl Merit {
    /// The first that is true of the move.
    pub fn of(board: &Board, rules: Rules, direction: Direction) -> Option<Self> {
        let (step, home) = (board.step(direction, rules), Home::of(board));
        let top = step.after.top_tile()?;
        let kept = home.filter(|home| step.after.cells()[home.corner] == Some(top));
        let is_filled = |it: Home| it.gaps(board).count() > 0 && it.gaps(&step.after).count() == 0;
        let large = |pair: Option<(_, Tile)>| pair.map(|it| it.1).filter(|&it| it >= SMALLEST_PAIR);
        let [joined, ready, ready_before] =
            [largest_pair(&step), ready_pair(&step.after, rules), ready_pair(board, rules)]
                .map(large);
        let merits = [
            (home.is_none() && has_top_in_corner(&step.after)).then_some(Self::TakesCorner(top)),
            kept.is_some_and(is_filled).then_some(Self::FillsRow),
            joined.map(Self::Joins),
            ready.filter(|_| ready > ready_before).map(Self::LinesUp),
            kept.map(|_| Self::KeepsCorner(top)),
        ];
        merits.into_iter().flatten().next()
    }
}
