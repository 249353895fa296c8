//! The rules of 2048, with no clock, file, thread or global randomness.
//!
//! A [`Game`] is its rules, seed, start position and moves, which give the same game on every
//! platform and in every release. What is documented here is promised to other programs.
//!
//! ```
//! # use game_core as game;
//! use game::{Board, Direction, Game, Rules};
//!
//! let board: Board = "2,2,4/0,0,0/0,0,0".parse()?;
//! let (after, points) = board.slide(Direction::Right, Rules::CLASSIC);
//! assert_eq!((after.to_string().as_str(), points), ("0,4,4/0,0,0/0,0,0", 4));
//!
//! let mut game = Game::new(Rules::CLASSIC, "hex".parse()?, 7);
//! while game.shape().directions().iter().any(|&direction| game.play(direction)) {}
//! assert!(game.score() > 0);
//! # Ok::<(), game::Error>(())
//! ```

#![warn(missing_docs)]

mod board;
mod direction;
mod error;
mod family;
mod game;
#[doc(hidden)]
mod mode;
#[doc(hidden)]
mod position;
#[doc(hidden)]
mod power_ups;
mod rules;
mod shape;
#[doc(hidden)]
mod shared_list;
mod slide;
#[doc(hidden)]
mod step;
mod symmetry;
#[doc(hidden)]
mod tile;

#[cfg(test)]
mod tests;

pub use board::Board;
#[doc(hidden)]
pub use board::Cell;
pub use direction::Direction;
pub use error::Error;
// The hidden items are for the app and its coach, and may change in any release.
#[doc(hidden)]
pub use error::either;
pub use game::{Game, Status};
#[doc(hidden)]
pub use mode::{Mode, Timed};
#[doc(hidden)]
pub use position::{Setup, Spawn};
#[doc(hidden)]
pub use power_ups::{Aid, PowerUps};
pub use rules::Rules;
#[doc(hidden)]
pub use rules::Scoring;
pub use shape::Shape;
#[doc(hidden)]
pub use shape::{Coordinates, Lane};
#[doc(hidden)]
pub use shared_list::SharedList;
#[doc(hidden)]
pub use slide::Movement;
#[doc(hidden)]
pub use step::{Action, Step};
#[doc(hidden)]
pub use tile::Tile;
