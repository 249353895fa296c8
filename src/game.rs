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

mod board;
mod direction;
mod error;
mod log;
mod mode;
mod position;
mod record;
mod rules;
mod slide;
mod tile;

#[cfg(test)]
mod tests;

pub use board::{Board, Side};
pub use direction::Direction;
pub use error::Error;
pub use record::{Game, Status};
pub use rules::Rules;

pub(crate) use mode::Mode;
pub(crate) use position::{Setup, Step};
pub(crate) use rules::Scoring;
pub(crate) use tile::Tile;
