//! The reasons that are about the order of the middle-sized tiles, which careful players get wrong.

use game_core::{Board, Rules, Step, Tile};

use super::{Choice, Detail, Evidence, Marks, SMALLEST_PAIR, destination};
use crate::home::Home;

/// A smaller tile soon joins another, and so is in nobody's way.
const SMALLEST_OBSTACLE: Tile = Tile::from_rank(3);

/// How many moves after the first a player can be expected to plan.
const PLAN: usize = 3;

/// A flaw of a board: its size, by which flaws are compared, and what shows it.
type Flaw = (u32, Detail, Vec<usize>);

impl Choice {
    pub(super) fn missed_join(&self) -> Evidence {
        let [own, better] = self.steps().map(|step| best_join(&step.after, self.rules, PLAN));
        let (tile, cells) = better.filter(|&(tile, _)| tile > SMALLEST_PAIR)?;
        let mut made = self.played.merges().map(|(_, tile)| tile).chain(own.map(|own| own.0));
        made.all(|other| other < tile)
            .then(|| (Detail::Tile(tile), [Marks::default(), Marks::on(cells)]))
    }

    pub(super) fn distant_pair(&self) -> Evidence {
        let mut tiles = Vec::from_iter(self.better.after.tiles().map(|(_, tile)| tile));
        tiles.retain(|&tile| tile >= SMALLEST_PAIR);
        tiles.sort_unstable();
        // The largest pair on which the moves differ decides.
        let (tile, own, better) = tiles.into_iter().rev().find_map(|tile| {
            let [own, better] = self.steps().map(|step| nearest_pair(&step.after, tile));
            Some((tile, own?, better?)).filter(|(_, own, better)| own.0 != better.0)
        })?;
        (own.0 > better.0).then(|| (Detail::Tile(tile), [Marks::on(own.1), Marks::on(better.1)]))
    }

    pub(super) fn covers_tile(&self) -> Evidence {
        let home = self.home.filter(|_| self.steps().iter().all(|step| self.keeps_corner(step)))?;
        self.worse_flaw(|board| covered(board, home))
    }

    pub(super) fn wedged_tile(&self) -> Evidence {
        self.worse_flaw(wedged)
    }

    pub(super) fn open_second_row(&self) -> Evidence {
        let home = self.home.filter(|_| self.steps().iter().all(|step| self.keeps_corner(step)))?;
        let gaps = |step: &Step, row| {
            Vec::from_iter(home.row(row).filter(|&cell| step.after.cells()[cell].is_none()))
        };
        let own = gaps(&self.played, 1);
        let is_first_full = self.steps().iter().all(|step| gaps(step, 0).is_empty());
        (is_first_full && !own.is_empty() && gaps(&self.better, 1).is_empty())
            .then(|| (Detail::None, [Marks::on(own), Marks::on(home.row(1))]))
    }

    /// The played move's largest flaw that the better move lacks, if its flaws also add up to more.
    fn worse_flaw(&self, flaws: impl Fn(&Board) -> Vec<Flaw>) -> Evidence {
        let [own, better] = self.steps().map(|step| flaws(&step.after));
        let total = |flaws: &[Flaw]| flaws.iter().map(|flaw| flaw.0).sum::<u32>();
        let is_new = |flaw: &&Flaw| better.iter().all(|other| other.1 != flaw.1);
        let (_, detail, cells) = own.iter().filter(is_new).max_by_key(|flaw| flaw.0)?;
        (total(&own) > total(&better))
            .then(|| (*detail, [Marks::on(cells.clone()), Marks::default()]))
    }
}

/// The largest tile that so many moves can make without new tiles, and the cells of its parts.
fn best_join(board: &Board, rules: Rules, moves: usize) -> Option<(Tile, Vec<usize>)> {
    let steps = board.shape().directions().iter().map(|&direction| board.step(direction, rules));
    let joins = steps.filter(|step| moves > 0 && step.after != *board).filter_map(|step| {
        let at_once = step.merges().map(|(cell, tile)| (tile, vec![cell]));
        let later = best_join(&step.after, rules, moves - 1);
        let (tile, cells) = later.into_iter().chain(at_once).max_by_key(|&(tile, _)| tile)?;
        let parts = board.tiles().map(|(cell, _)| cell);
        Some((tile, parts.filter(|&cell| cells.contains(&destination(&step, cell))).collect()))
    });
    joins.max_by_key(|&(tile, _)| tile)
}

/// The two tiles of this value that are fewest steps apart on a rectangle: the steps, and the cells.
fn nearest_pair(board: &Board, tile: Tile) -> Option<(usize, [usize; 2])> {
    let (_, columns) = board.shape().dimensions()?;
    let cells = || board.tiles().filter(|&(_, other)| other == tile).map(|(cell, _)| cell);
    let steps = |a: usize, b: usize| {
        (a / columns).abs_diff(b / columns) + (a % columns).abs_diff(b % columns)
    };
    cells().flat_map(|a| cells().filter(move |&b| a < b).map(move |b| (steps(a, b), [a, b]))).min()
}

/// Each tile that has a larger one next to it, on the side away from the home row.
fn covered(board: &Board, home: Home) -> Vec<Flaw> {
    let pairs = (1..home.rows()).flat_map(|row| home.row(row).zip(home.row(row - 1)));
    let flaws = pairs.filter_map(|(above, below)| {
        let (large, small) = board.cells()[above].zip(board.cells()[below])?;
        (large > small && large >= SMALLEST_OBSTACLE).then(|| {
            (
                u32::from(large.rank() - small.rank()),
                Detail::Tiles(large, small),
                vec![above, below],
            )
        })
    });
    flaws.collect()
}

/// Each tile whose two neighbours in a line are both larger.
fn wedged(board: &Board) -> Vec<Flaw> {
    let triples = board.shape().lines().flat_map(|line| line.array_windows::<3>());
    let flaws = triples.filter_map(|cells| {
        let [before, middle, after] = cells.map(|cell| board.cells()[usize::from(cell)]);
        let (wall, small) = (before?.min(after?), middle?);
        (wall > small && wall >= SMALLEST_OBSTACLE).then(|| {
            (
                u32::from(wall.rank() - small.rank()),
                Detail::Tile(small),
                cells.map(usize::from).into(),
            )
        })
    });
    flaws.collect()
}
