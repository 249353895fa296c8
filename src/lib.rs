//! The game 2048, as a desktop app ([`run`]) and as rules for other programs ([`game`]).

#![warn(missing_docs)]

mod app;
mod chance;
mod cli;
mod format;
mod keys;
mod language;
mod learn;
mod memory;
mod migrate;
mod platform;
mod play;
mod screen;
mod settings;
mod sound;
mod storage;
mod terminal;
mod theme;
mod ui;

#[cfg(test)]
mod testing;

pub use cli::run;
#[doc(inline)]
pub use game_core as game;
