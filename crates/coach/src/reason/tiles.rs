//! The reasons that hold on any shape, wherever the top tile is.

use game_core::{Board, Rules, Step, Tile};

use super::{Choice, Detail, Evidence, Marks, destination};
use crate::chains::{Chains, SMALLEST_LINK, buried};
use crate::values::general;
use crate::{RISK_HORIZON, risk};

/// Smaller pairs come and go with every move.
pub const SMALLEST_PAIR: Tile = Tile::from_rank(3);
/// A neighbour walls a tile in if it is this many doublings larger.
const WALL: u8 = 2;
/// A move leaves little room if at most this many cells are empty.
const LITTLE_ROOM: usize = 3;

impl Choice {
    pub(super) fn dead_end(&self) -> Evidence {
        let risks = self.risks?;
        let (space, slid) = (general(&self.board, self.rules), self.played.after);
        let danger = |cell| {
            let deals = [Tile::TWO, Tile::FOUR].into_iter().map(|tile| {
                let mut dealt = slid;
                dealt.set(cell, tile);
                risk::before_move(&space, dealt, RISK_HORIZON - 1)
            });
            deals.fold(0.0, f32::max)
        };
        let landings = slid.empty_cells().filter(|&cell| danger(cell) >= 0.99 * risks[0]).collect();
        Some((Detail::Risks(risks), [Marks { landings, ..Marks::default() }, Marks::default()]))
    }

    pub(super) fn missed_pair(&self) -> Evidence {
        let (pair, tile) = largest_pair(&self.better).filter(|&(_, tile)| tile >= SMALLEST_PAIR)?;
        let apart = pair.map(|from| destination(&self.played, from));
        let is_whole = apart.iter().all(|&cell| self.played.arrivals(cell) == 1);
        let can_join = |next: Step| destination(&next, apart[0]) == destination(&next, apart[1]);
        let is_lost = is_whole && !next_steps(&self.played.after, self.rules).any(can_join);
        (is_lost && largest_pair(&self.played).is_none_or(|(_, other)| other < tile)).then(|| {
            (
                Detail::Tile(tile),
                [Marks::on(apart), Marks::on([destination(&self.better, pair[0])])],
            )
        })
    }

    pub(super) fn no_merge(&self) -> Evidence {
        let [own, better] = self.steps().map(|step| ready_pair(&step.after, self.rules));
        let room = self.room();
        let (pair, _) = better.filter(|_| own.is_none() && room[0] <= LITTLE_ROOM.min(room[1]))?;
        Some((Detail::None, [Marks::default(), Marks::on(pair)]))
    }

    pub(super) fn buried_tile(&self) -> Evidence {
        let [own, others] = self.steps().map(|step| Vec::from_iter(buried(&step.after, WALL)));
        // The tile must be one that the better move leaves free.
        let is_free_otherwise = |&cell: &usize| {
            let mut sources = self.played.movements.iter().filter(|movement| movement.to == cell);
            sources.all(|movement| !others.contains(&destination(&self.better, movement.from)))
        };
        let cell =
            own.iter().copied().find(is_free_otherwise).filter(|_| own.len() > others.len())?;
        Some((
            Detail::Tile(self.played.after.cells()[cell]?),
            [Marks::on([cell]), Marks::default()],
        ))
    }

    pub(super) fn staircase(&self) -> Evidence {
        let chains = self.steps().map(|step| Chains::on(&step.after));
        let places = |from| self.steps().map(|step| destination(step, from));
        let is_cut_off = |&(from, _): &(usize, Tile)| {
            let [own, better] = places(from);
            self.played.arrivals(own) == 1 && !chains[0].reach(own) && chains[1].reach(better)
        };
        let links = self.board.tiles().filter(|&(_, tile)| tile >= SMALLEST_LINK);
        let (from, tile) = links.filter(is_cut_off).max_by_key(|&(_, tile)| tile)?;
        let marks = |side: usize| Marks {
            arrows: chains[side].links.clone(),
            ..Marks::on([places(from)[side]])
        };
        (chains[0].weight() < chains[1].weight())
            .then(|| (Detail::Tile(tile), [marks(0), marks(1)]))
    }

    pub(super) fn missed_setup(&self) -> Evidence {
        let [own, better] = self.steps().map(|step| ready_pair(&step.after, self.rules));
        let (pair, tile) = better.filter(|&(_, tile)| tile >= SMALLEST_PAIR)?;
        let mut own = own.into_iter().chain(largest_pair(&self.played));
        own.all(|(_, other)| other < tile)
            .then(|| (Detail::Tile(tile), [Marks::default(), Marks::on(pair)]))
    }

    pub(super) fn no_room(&self) -> Evidence {
        let room = self.room();
        (room[0] <= LITTLE_ROOM && room[0] < room[1]).then(|| {
            (Detail::EmptyCells(room), self.steps().map(|step| Marks::on(step.after.empty_cells())))
        })
    }
}

fn next_steps(board: &Board, rules: Rules) -> impl Iterator<Item = Step> {
    board.shape().directions().iter().map(move |&direction| board.step(direction, rules))
}

/// The largest two equal tiles that a step joins: the cells they came from, and their value.
pub fn largest_pair(step: &Step) -> Option<([usize; 2], Tile)> {
    let pairs = step.movements.array_windows().filter(|[a, b]| a.to == b.to && a.tile == b.tile);
    pairs.map(|[a, b]| ([a.from, b.from], a.tile)).max_by_key(|&(_, tile)| tile)
}

/// The largest pair that any next move could join.
pub fn ready_pair(board: &Board, rules: Rules) -> Option<([usize; 2], Tile)> {
    next_steps(board, rules).filter_map(|next| largest_pair(&next)).max_by_key(|&(_, tile)| tile)
}
