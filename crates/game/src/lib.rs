//! The rules of 2048, with no clock, file, thread or global randomness.
//!
//! Nothing here is promised to other programs. They use `iced_2048::game`.

mod board;
mod direction;
mod error;
mod game;
mod mode;
mod position;
mod rules;
mod shape;
mod shared_list;
mod slide;
mod symmetry;
mod tile;

#[cfg(test)]
mod tests;

pub use board::Board;
pub use direction::Direction;
pub use error::{Error, either};
pub use game::{Game, Status};
pub use mode::Mode;
pub use position::{Setup, Spawn, Step};
pub use rules::{Rules, Scoring};
pub use shape::{Coordinates, Lane, Shape};
pub use shared_list::SharedList;
pub use slide::Movement;
pub use tile::Tile;
