//! The game 2048, as a desktop app ([`run`]) and as rules for other programs ([`game`]).

#![warn(missing_docs)]

mod app;
mod cli;
mod help;
mod keys;
mod learn;
mod platform;
mod play;
mod puzzles;
mod review;
mod settings;
mod share;
mod storage;
mod terminal;
mod themes;
mod ui;
mod ways;
mod you;

#[cfg(test)]
mod test_doubles;

pub use cli::run;
#[doc(inline)]
pub use game_core as game;
