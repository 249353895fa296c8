use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::slide::Movement;
use super::{Board, Direction, Error, Rules, Shape, Tile};

/// A start position that was given rather than dealt.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    board: Board,
    score: u64,
}

impl Setup {
    pub const MAX_SCORE: u64 = 1 << 50;

    pub fn new(board: Board, score: u64) -> Result<Self, Error> {
        if board.top_tile().is_none() {
            Err(Error::EmptyBoard)
        } else if score > Self::MAX_SCORE {
            Err(Error::Score(score))
        } else {
            Ok(Self { board, score })
        }
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn score(&self) -> u64 {
        self.score
    }
}

/// A new tile that is given, rather than drawn from the seed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spawn {
    pub cell: u8,
    pub tile: Tile,
}

/// What one move did, for the animation.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    pub movements: Vec<Movement>,
    pub after: Board,
    pub points: u64,
}

impl Step {
    /// The cell and the tile of each merge.
    pub fn merges(&self) -> impl Iterator<Item = (usize, Tile)> + '_ {
        self.after.tiles().filter(|&(cell, _)| self.arrivals(cell) > 1)
    }

    /// How many tiles slid to or stayed in a cell. The new tile is not counted.
    pub fn arrivals(&self, cell: usize) -> usize {
        self.movements.iter().filter(|movement| movement.to == cell).count()
    }
}

/// Everything that decides how a game goes on from here.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Position {
    pub board: Board,
    pub score: u64,
    generator: Xoshiro256PlusPlus,
}

impl Position {
    pub fn deal(rules: Rules, shape: Shape, seed: u64) -> Self {
        let mut position =
            Self::set_up(rules, Setup { board: Board::empty(shape), score: 0 }, seed);
        position.spawn(rules);
        position.spawn(rules);
        position
    }

    pub fn set_up(rules: Rules, Setup { board, score }: Setup, seed: u64) -> Self {
        let score = rules.starting_score(&board, score);
        Self { board, score, generator: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// Makes a move and returns true, or changes nothing and returns false.
    pub fn advance(&mut self, direction: Direction, rules: Rules, spawn: Option<Spawn>) -> bool {
        let is_won = rules.target_ends_game && self.board.has_target();
        if is_won || !self.board.shape().directions().contains(&direction) {
            return false;
        }
        let (after, points) = self.board.slide(direction, rules);
        let has_room = || after.empty_cells().next().is_some() && !after.is_locked();
        if after == self.board && !(rules.blocked_move_spawns && has_room()) {
            return false;
        }
        if spawn.is_some_and(|spawn| !after.empty_cells().any(|cell| cell == spawn.cell.into())) {
            return false;
        }
        self.board = after;
        self.score += points;
        match spawn {
            Some(Spawn { cell, tile }) => self.place(cell.into(), tile, rules),
            None => self.spawn(rules),
        }
        true
    }

    /// Describes the move that led from here to `next`.
    pub fn step_to(&self, next: &Self, direction: Direction, rules: Rules) -> Step {
        let slide = self.board.step(direction, rules);
        Step { after: next.board, points: next.score - self.score, ..slide }
    }

    /// Adds a random tile. Saved games are replayed through this, so its draws must never change.
    fn spawn(&mut self, rules: Rules) {
        let room = self.board.empty_cells().count();
        let place = self.draw_below(room);
        let tile = rules.new_tile(self.draw_below(100));
        if let Some(index) = self.board.empty_cells().nth(place) {
            self.place(index, tile, rules);
        }
    }

    fn place(&mut self, cell: usize, tile: Tile, rules: Rules) {
        self.board.set(cell, tile);
        self.score += rules.points_for_new(tile);
    }

    /// `rand` keeps a named generator's output stable, but may change how it samples a range.
    fn draw_below(&mut self, bound: usize) -> usize {
        ((u128::from(self.generator.next_u64()) * bound as u128) >> 64) as usize
    }
}
