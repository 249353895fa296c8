//! A family of tiles: their numbers, which of them join, and how they move and arrive.
//!
//! Each family is one file here. The provided methods are those of the classic game.

mod doubling;
mod fibonacci;
mod triples;

pub(crate) use triples::Deck;

use super::position::Position;
use super::slide::{self, Slide};
use super::{Board, Direction, Movement, Rules, Shape, Tile};

/// A [`Tile`] holds its family's index in two bits, so there is room for four.
const FAMILIES: &[&dyn Family] = &[&doubling::Doubling, &fibonacci::Fibonacci, &triples::Triples];

/// An index into `FAMILIES`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct FamilyId(pub u8);

impl FamilyId {
    pub const DOUBLING: Self = Self(0);
    pub const FIBONACCI: Self = Self(1);
    pub const TRIPLES: Self = Self(2);

    pub fn get(self) -> &'static dyn Family {
        FAMILIES[usize::from(self.0)]
    }
}

pub(crate) trait Family: Sync {
    /// The number on the tile of this rank, from 1. It must grow with the rank.
    fn number(&self, rank: u8) -> u64;

    /// The tile that two tiles make when they meet, if they join.
    fn join(&self, one: Tile, other: Tile) -> Option<Tile>;

    /// The rank of the tile that wins.
    fn target(&self, shape: Shape) -> Option<u8>;

    /// No game on so many cells makes a higher rank.
    fn highest_rank(&self, cells: u8) -> u8 {
        cells + 1
    }

    /// The highest rank that input may hold. A full board of it must keep every tile and score
    /// exact, even as a JSON double.
    fn highest_input(&self) -> u8 {
        Tile::MAX_INPUT.rank()
    }

    /// What a tile adds to a score that is a sum over the board.
    fn worth(&self, tile: Tile) -> u64 {
        self.number(tile.rank())
    }

    /// Whether this tile joins only a partner of another number, where the others join their twins.
    fn needs_partner(&self, _: Tile) -> bool {
        false
    }

    /// Slides one stretch of a lane towards its first cell, which alone may hold a pinned tile.
    #[inline(always)]
    fn slide_stretch(&self, stretch: &[u8], slide: &mut Slide<'_>) {
        slide.pile_up(self, stretch);
    }

    /// This is compiled once for each family, so that a slide makes only one indirect call.
    fn slide(
        &self,
        board: &Board,
        direction: Direction,
        rules: Rules,
        movements: Option<&mut Vec<Movement>>,
    ) -> (Board, u64) {
        slide::every_lane(self, board, direction, rules, movements)
    }

    /// A bit for each cell in which the new tile may come, after `board` has slid to `slid`.
    fn entries(&self, _board: &Board, slid: &Board, _: Direction) -> u64 {
        slid.empty_mask()
    }

    /// The rank of each usual new tile, with its chance.
    fn new_ranks(&self, rules: Rules) -> Vec<(u8, f32)> {
        let second = f32::from(rules.percent_fours) / 100.0;
        [(1, 1.0 - second), (2, second)].into_iter().filter(|&(_, chance)| chance > 0.0).collect()
    }

    /// How many tiles a game starts with.
    fn opening_tiles(&self) -> usize {
        2
    }

    /// Runs once before any tile is dealt.
    fn prepare(&self, _: &mut Position) {}

    /// Puts the next tile in `cell`. Saved games are replayed through this, so its draws must never
    /// change.
    fn deal(&self, position: &mut Position, cell: usize, rules: Rules) {
        let is_second = position.draw_below(100) < rules.percent_fours.into();
        position.place(cell, rules.tile(1 + u8::from(is_second)), rules);
    }
}
