//! The reasons that are about the player's corner and its row.

use game_core::{Board, Direction, Step, Tile};

use super::{Choice, Detail, Evidence, Marks, destination};
use crate::corner::{LEAST_BOXED_IN_CHANCE, forced_out, forced_out_with};
use crate::home::{Home, corner_tiles, has_top_in_corner};
use crate::search::{self, SearchSpace};
use crate::values::general;

/// The smallest tile whose place matters. Smaller ones are soon made again.
const SMALLEST_KEPT: Tile = Tile::from_rank(4);

impl Choice {
    pub(super) fn leaves_corner(&self) -> Evidence {
        self.moves_top().filter(|_| !has_top_in_corner(&self.played.after))
    }

    pub(super) fn changes_corner(&self) -> Evidence {
        self.moves_top().filter(|_| has_top_in_corner(&self.played.after))
    }

    pub(super) fn leaves_edge(&self) -> Evidence {
        let ((rows, columns), top) = (self.board.shape().dimensions()?, self.top()?);
        let is_on_edge = |cell: usize| {
            [0, rows - 1].contains(&(cell / columns))
                || [0, columns - 1].contains(&(cell % columns))
        };
        let mut tops = self.board.tiles().filter(|&(_, tile)| tile == top);
        let (from, _) = tops.next().filter(|_| tops.next().is_none())?;
        let [to, better] = self.steps().map(|step| destination(step, from));
        (is_on_edge(from) && !is_on_edge(to) && is_on_edge(better)).then(|| {
            let played = Marks { arrows: vec![[from, to]], ..Marks::on([to]) };
            (Detail::Tile(top), [played, Marks::on([better])])
        })
    }

    /// The played move takes the top tile from its corner, and the better one does not.
    fn moves_top(&self) -> Evidence {
        let (corner, top) = (self.home?.corner, self.top()?);
        let to = destination(&self.played, corner);
        // With two top tiles in corners, there is no telling which is the player's.
        let is_clear = corner_tiles(&self.board).filter(|&tile| tile == top).count() == 1;
        (is_clear && !self.keeps_corner(&self.played) && self.keeps_corner(&self.better)).then(
            || {
                let played = Marks { arrows: vec![[corner, to]], ..Marks::on([to]) };
                (Detail::Tile(top), [played, Marks::on([corner])])
            },
        )
    }

    pub(super) fn missed_return(&self) -> Evidence {
        let top = self.top().filter(|_| self.home.is_none())?;
        let corner = Home::of(&self.better.after)?.corner;
        let mut movements = self.better.movements.iter();
        let from = movements.find(|movement| movement.to == corner && movement.tile == top)?.from;
        corner_tiles(&self.played.after).all(|tile| tile < top).then(|| {
            let better = Marks { arrows: vec![[from, corner]], ..Marks::on([corner]) };
            (Detail::Tile(top), [Marks::on([destination(&self.played, from)]), better])
        })
    }

    pub(super) fn boxed_in(&self) -> Evidence {
        let (corner, top) = (self.home?.corner, self.top()?);
        if !self.steps().into_iter().all(|step| self.keeps_corner(step)) {
            return None;
        }
        let space = general(&self.board, self.rules);
        // The legal moves if all of them leave the corner, and otherwise none.
        let forced = |dealt: Board| {
            let moves = search::legal_moves(&space, dealt).into_iter().zip(Direction::ALL);
            let moves =
                Vec::from_iter(moves.filter_map(|(slid, direction)| Some((slid?, direction))));
            let is_boxed_in = moves.iter().all(|(slid, _)| slid.cells()[corner] < Some(top));
            Vec::from_iter(
                moves.into_iter().map(|(_, direction)| direction).filter(|_| is_boxed_in),
            )
        };
        let [chance, better_chance] = self
            .steps()
            .map(|step| space.expect(step.after, |dealt, _| (!forced(dealt).is_empty()).into()));
        if chance < LEAST_BOXED_IN_CHANCE || better_chance > 0.0 {
            return self.boxed_in_soon(top).filter(|_| self.is_slight);
        }
        let forced_after = |cell| {
            [Tile::TWO, Tile::FOUR].into_iter().flat_map(move |tile| {
                let mut dealt = self.played.after;
                dealt.set(cell, tile);
                forced(dealt)
            })
        };
        let empty = self.played.after.empty_cells();
        let landings = Vec::from_iter(empty.filter(|&cell| forced_after(cell).next().is_some()));
        let mut directions = landings.iter().flat_map(|&cell| forced_after(cell));
        let only_direction =
            directions.next().filter(|&first| directions.all(|direction| direction == first));
        let played = Marks { landings, ..Marks::default() };
        Some((Detail::Box(top, chance, only_direction), [played, Marks::default()]))
    }

    /// It takes two unlucky tiles. The marks are on the first.
    fn boxed_in_soon(&self, top: Tile) -> Evidence {
        let space = general(&self.board, self.rules);
        let [chance, better_chance] = self.steps().map(|step| forced_out(&space, step.after, 2));
        let is_unlucky = |&cell: &usize| {
            [Tile::TWO, Tile::FOUR].into_iter().any(|tile| {
                let mut dealt = self.played.after;
                dealt.set(cell, tile);
                forced_out_with(&space, dealt, 2) > 0.0
            })
        };
        (chance >= LEAST_BOXED_IN_CHANCE && better_chance == 0.0).then(|| {
            let landings = self.played.after.empty_cells().filter(is_unlucky).collect();
            (
                Detail::Box(top, chance, None),
                [Marks { landings, ..Marks::default() }, Marks::default()],
            )
        })
    }

    pub(super) fn leaves_row(&self) -> Evidence {
        let (from, tile) = self.lifted(&self.played).filter(|&(_, tile)| tile >= SMALLEST_KEPT)?;
        let to = destination(&self.played, from);
        (self.keeps_corner(&self.played) && self.lifted(&self.better).is_none()).then(|| {
            let played = Marks { arrows: vec![[from, to]], ..Marks::on([to]) };
            (Detail::Tile(tile), [played, Marks::on([destination(&self.better, from)])])
        })
    }

    pub(super) fn open_row(&self) -> Evidence {
        let home = self.home.filter(|_| self.keeps_corner(&self.better))?;
        let gaps = Marks::on(home.gaps(&self.played.after));
        let is_filled = home.gaps(&self.better.after).next().is_none();
        let row = Marks::on(home.row(0));
        (is_filled && !gaps.cells.is_empty()).then_some((Detail::None, [gaps, row]))
    }

    fn top(&self) -> Option<Tile> {
        self.board.top_tile().filter(|&top| top >= SMALLEST_KEPT)
    }

    pub(super) fn keeps_corner(&self, step: &Step) -> bool {
        self.home.is_some_and(|home| destination(step, home.corner) == home.corner)
    }

    /// The largest tile that slides out of the home row, and the cell that it had.
    fn lifted(&self, step: &Step) -> Option<(usize, Tile)> {
        let row = self.home?.row(0);
        let is_in_row = |cell| row.clone().any(|other| other == cell);
        let leaving = step
            .movements
            .iter()
            .filter(|movement| is_in_row(movement.from) && !is_in_row(movement.to));
        leaving.map(|movement| (movement.from, movement.tile)).max_by_key(|&(_, tile)| tile)
    }
}
