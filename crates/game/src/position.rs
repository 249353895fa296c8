use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::family::Deck;
use super::{Action, Board, Direction, Error, PowerUps, Rules, Shape, Step, Tile};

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

/// Everything that decides how a game goes on from here.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Position {
    pub board: Board,
    pub score: u64,
    pub deck: Deck,
    pub power_ups: PowerUps,
    /// The biggest tile that a power-up has removed.
    cleared: Option<Tile>,
    generator: Xoshiro256PlusPlus,
}

impl Position {
    pub fn deal(rules: Rules, shape: Shape, seed: u64) -> Self {
        let mut position =
            Self::set_up(rules, Setup { board: Board::empty(shape), score: 0 }, seed);
        for _ in 0..rules.family.get().opening_tiles() {
            position.spawn(position.board.empty_mask(), rules);
        }
        position
    }

    pub fn set_up(rules: Rules, Setup { board, score }: Setup, seed: u64) -> Self {
        let mut position = Self {
            board,
            score: rules.starting_score(&board, score),
            deck: Deck::default(),
            power_ups: if rules.has_power_ups { PowerUps::AT_START } else { PowerUps::default() },
            cleared: None,
            generator: Xoshiro256PlusPlus::seed_from_u64(seed),
        };
        rules.family.get().prepare(&mut position);
        position
    }

    /// The biggest tile that the game has had.
    pub fn biggest_so_far(&self) -> Option<Tile> {
        self.board.top_tile().max(self.cleared)
    }

    /// Takes a turn and returns true, or changes nothing and returns false.
    pub fn advance(&mut self, action: Action, rules: Rules, spawn: Option<Spawn>) -> bool {
        if let Action::Slide(direction) = action {
            return self.slide(direction, rules, spawn);
        }
        let aid = action.aid().filter(|&aid| self.power_ups.count(aid) > 0);
        let Some((aid, step)) = aid.zip(self.step(action, rules)) else { return false };
        self.power_ups.spend(aid, 1);
        self.cleared = self.cleared.max(step.removed.first().map(|&(_, tile)| tile));
        self.board = step.after;
        true
    }

    fn slide(&mut self, direction: Direction, rules: Rules, spawn: Option<Spawn>) -> bool {
        if !self.board.shape().directions().contains(&direction) {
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
        if rules.has_power_ups {
            self.power_ups.earn(&self.board.step(direction, rules));
        }
        let entries = rules.entries(&self.board, &after, direction);
        self.board = after;
        self.score += points;
        match spawn {
            Some(Spawn { cell, tile }) => self.place(cell.into(), rules.tile(tile.rank()), rules),
            None => self.spawn(entries, rules),
        }
        true
    }

    /// What an action does to the tiles, before any new one comes.
    pub fn step(&self, action: Action, rules: Rules) -> Option<Step> {
        match action {
            Action::Slide(direction) => Some(self.board.step(direction, rules)),
            Action::Swap(one, other) => self.board.swapped(one.into(), other.into()),
            Action::Clear(cell) => self.board.cleared(cell.into()),
        }
    }

    /// Adds a tile in one of the cells whose bits are set. Saved games are replayed through this,
    /// so its draws must never change.
    fn spawn(&mut self, entries: u64, rules: Rules) {
        let place = self.draw_below(entries.count_ones() as usize);
        let rest = (0..place).fold(entries, |rest, _| rest & (rest - 1));
        if rest != 0 {
            rules.family.get().deal(self, rest.trailing_zeros() as usize, rules);
        }
    }

    pub fn place(&mut self, cell: usize, tile: Tile, rules: Rules) {
        self.board.set(cell, tile);
        self.score += rules.points_for_new(tile);
    }

    /// `rand` keeps a named generator's output stable, but may change how it samples a range.
    pub fn draw_below(&mut self, bound: usize) -> usize {
        ((u128::from(self.generator.next_u64()) * bound as u128) >> 64) as usize
    }
}
