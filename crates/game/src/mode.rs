use std::ops::RangeInclusive;

use super::{Board, Rules, Shape, Tile};

/// A rule set on a shape, perhaps against the clock. Scores are comparable only within one mode.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mode {
    pub timed: Option<Timed>,
    pub rules: Rules,
    pub shape: Shape,
}

/// How a game against the clock ends. It has the classic rules, and no undo.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Timed {
    /// At this tile.
    Race(Tile),
    /// After so many minutes. The game has no clock of its own, so its player must stop it.
    Minutes(u8),
}

impl Timed {
    pub const MINUTES: RangeInclusive<u8> = 1..=60;

    /// The tiles to which one can race on a shape. A 4 may be there from the start.
    pub fn race_tiles(shape: Shape) -> RangeInclusive<Tile> {
        Tile::FOUR.next()..=Rules::CLASSIC.largest_on(shape)
    }

    pub fn limit_ms(self) -> Option<u64> {
        match self {
            Self::Minutes(minutes) => Some(60_000 * u64::from(minutes)),
            Self::Race(_) => None,
        }
    }
}

impl Mode {
    pub fn new(rules: Rules, shape: Shape) -> Self {
        Self { timed: None, rules, shape }
    }

    pub fn against_clock(timed: Timed, shape: Shape) -> Self {
        Self { timed: Some(timed), rules: Rules::CLASSIC, shape }
    }

    pub fn is_playable(self) -> bool {
        match self.timed {
            None => self.rules.check(self.shape).is_ok(),
            Some(_) if self.rules != Rules::CLASSIC => false,
            Some(Timed::Race(tile)) => Timed::race_tiles(self.shape).contains(&tile),
            Some(Timed::Minutes(minutes)) => Timed::MINUTES.contains(&minutes),
        }
    }

    /// The tile that wins, if one does.
    pub fn target(self) -> Option<Tile> {
        match self.timed {
            None => self.rules.target(self.shape),
            Some(Timed::Race(tile)) => Some(tile),
            Some(Timed::Minutes(_)) => None,
        }
    }

    pub fn is_won_on(self, board: &Board) -> bool {
        self.target().is_some_and(|target| board.top_tile() >= Some(target))
    }

    pub fn ends_at_target(self) -> bool {
        self.rules.target_ends_game || self.timed.is_some()
    }

    /// Whether this board ends a game that has no power-up left.
    pub fn ends_on(self, board: &Board) -> bool {
        board.is_locked() || self.ends_at_target() && self.is_won_on(board)
    }
}
