//! The rules of 2048, with no clock, file or global randomness.
//!
//! A [`Game`] is a record: rules, seed, start position and moves. The same
//! record gives the same game on every platform and in every release.
//!
//! ```
//! use iced_2048::game::{Board, Direction, Game, Rules};
//!
//! let board: Board = "2,2,4/0,0,0/0,0,0".parse()?;
//! let (after, points) = board.slide(Direction::Right, Rules::CLASSIC);
//! assert_eq!(after.to_string(), "0,4,4/0,0,0/0,0,0");
//! assert_eq!(points, 4);
//!
//! let mut game = Game::from_board(Rules::CLASSIC, board, 7)?;
//! assert!(game.play(Direction::Right));
//! assert_eq!((game.score(), game.moves()), (4, 1));
//! # Ok::<(), iced_2048::game::Error>(())
//! ```

// This is the released API. It wraps `game_core`, so that the types there are free to change.

mod board;
mod error;

use std::fmt;
use std::str::FromStr;

pub use board::{Board, Side};
pub use error::Error;

/// The way that the tiles slide.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
}

impl Direction {
    /// All four directions.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    fn inner(self) -> game_core::Direction {
        game_core::Direction::ARROWS[self as usize]
    }
}

impl FromStr for Direction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let inner = game_core::Shape::CLASSIC.direction(text);
        inner
            .map(|it| Self::ALL[it as usize])
            .map_err(|_| Error::Direction(game_core::Error::excerpt(text)))
    }
}

/// How tiles merge, score and appear. Parse one from its name.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules(game_core::Rules);

impl Rules {
    /// The original game: a tile merges once a move, and one new tile in ten is a 4.
    pub const CLASSIC: Self = Self(game_core::Rules::CLASSIC);
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(Self).map_err(|_| Error::Rules(game_core::Error::excerpt(text)))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Where a game stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// Moves are taken.
    Playing,
    /// The target was just reached. Moves wait for [`Game::keep_going`].
    Won,
    /// No move is left.
    Over,
}

/// A game: its rules, seed, start position and moves. Cloning is cheap at any length.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game(game_core::Game);

impl Game {
    /// Deals two tiles on an empty board.
    pub fn new(rules: Rules, side: Side, seed: u64) -> Self {
        Self(game_core::Game::new(rules.0, side.inner(), seed))
    }

    /// Starts from a board that holds at least one tile.
    pub fn from_board(rules: Rules, board: Board, seed: u64) -> Result<Self, Error> {
        game_core::Game::from_board(rules.0, board.0, seed).map(Self).map_err(|_| Error::EmptyBoard)
    }

    /// The board as it stands.
    pub fn board(&self) -> Board {
        Board(self.0.board())
    }

    /// The score as it stands.
    pub fn score(&self) -> u64 {
        self.0.score()
    }

    /// The number of moves played and not undone.
    pub fn moves(&self) -> usize {
        self.0.moves()
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        match self.0.status() {
            game_core::Status::Playing => Status::Playing,
            game_core::Status::Won => Status::Won,
            game_core::Status::Over => Status::Over,
        }
    }

    /// Slides the tiles and adds a new one. Returns false, and changes
    /// nothing, if that is no move.
    pub fn play(&mut self, direction: Direction) -> bool {
        self.0.play(direction.inner())
    }

    /// Plays on after a win, where the rules allow it.
    pub fn keep_going(&mut self) {
        self.0.keep_going();
    }

    /// Takes back the last move, if there is one. Playing it again gives the same new tile.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// Plays the last undone move again, if there is one.
    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }
}
