//! What a good move plainly achieves, to show beside the reason against another move.

use game_core::{Board, Direction, Rules, Tile};

use super::home::{Home, has_top_in_corner};
use super::reason::{SMALLEST_PAIR, largest_pair, ready_pair};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Merit {
    TakesCorner(Tile),
    FillsRow,
    /// Joins two tiles of this value.
    Joins(Tile),
    LinesUp(Tile),
    KeepsCorner(Tile),
}

impl Merit {
    /// The first merit that applies to the move. They are those of classic tiles.
    pub fn of(board: &Board, rules: Rules, direction: Direction) -> Option<Self> {
        let (step, home) = (board.step(direction, rules), Home::of(board));
        let top = step.after.top_tile().filter(|_| rules.has_classic_tiles())?;
        let kept = home.filter(|home| step.after.cells()[home.corner] == Some(top));
        let is_filled =
            |home: Home| home.gaps(board).count() > 0 && home.gaps(&step.after).count() == 0;
        let large = |pair: Option<(_, Tile)>| {
            pair.map(|(_, tile)| tile).filter(|&tile| tile >= SMALLEST_PAIR)
        };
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
