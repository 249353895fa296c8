//! What a good move plainly achieves, and no fault does.

use game_core::{Direction, Tile};

use super::Hint;
use super::corner::SMALLEST_KEPT;
use super::home::{Home, has_top_in_corner};
use super::reason::{SMALLEST_PAIR, largest_pair, ready_pair};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Merit {
    TakesCorner(Tile),
    FillsRow,
    /// Joins two tiles of this value.
    Joins(Tile),
    LinesUp(Tile),
    /// No move has less risk, and some have more.
    Safest,
    /// No new tile can force this one out of its corner, as one could after another move.
    AvoidsBox(Tile),
    KeepsCorner(Tile),
    KeepsRow,
    MostRoom,
}

impl Merit {
    /// The plainest merit that tells the move from every fault. Only classic tiles have merits.
    pub fn of(hint: &Hint, direction: Direction) -> Option<Self> {
        let faults =
            hint.moves().filter(|&other| hint.grade(other).is_some_and(|grade| grade.is_fault()));
        let shared = Vec::from_iter(faults.flat_map(|fault| Self::all(hint, fault)));
        Self::all(hint, direction).into_iter().find(|merit| !shared.contains(merit))
    }

    fn all(hint: &Hint, direction: Direction) -> Vec<Self> {
        let (board, rules) = (&hint.board(), hint.rules());
        let (step, home) = (board.step(direction, rules), Home::of(board));
        let Some(top) = step.after.top_tile().filter(|_| rules.has_classic_tiles()) else {
            return Vec::new();
        };
        let kept = home.filter(|home| step.after.cells()[home.corner] == Some(top));
        let is_filled =
            |home: Home| home.gaps(board).count() > 0 && home.gaps(&step.after).count() == 0;
        let large = |pair: Option<(_, Tile)>| {
            pair.map(|(_, tile)| tile).filter(|&tile| tile >= SMALLEST_PAIR)
        };
        let [joined, ready, ready_before] =
            [largest_pair(&step), ready_pair(&step.after, rules), ready_pair(board, rules)]
                .map(large);
        let is_least = |measure: &dyn Fn(Direction) -> f32| {
            hint.moves().all(|other| measure(direction) <= measure(other))
                && hint.moves().any(|other| measure(direction) < measure(other))
        };
        let boxed_in = |direction| hint.harm(direction).boxed_in;
        let tiles = |direction| board.slide(direction, rules).0.tiles().count() as f32;
        let merits = [
            (home.is_none() && has_top_in_corner(&step.after)).then_some(Self::TakesCorner(top)),
            kept.is_some_and(is_filled).then_some(Self::FillsRow),
            joined.map(Self::Joins),
            ready.filter(|_| ready > ready_before).map(Self::LinesUp),
            is_least(&|direction| hint.risk(direction)).then_some(Self::Safest),
            kept.filter(|_| {
                top >= SMALLEST_KEPT && boxed_in(direction) == 0.0 && is_least(&boxed_in)
            })
            .map(|_| Self::AvoidsBox(top)),
            kept.map(|_| Self::KeepsCorner(top)),
            kept.filter(|home| home.weight(&step.after) >= home.weight(board))
                .map(|_| Self::KeepsRow),
            is_least(&tiles).then_some(Self::MostRoom),
        ];
        merits.into_iter().flatten().collect()
    }
}
