//! The player's games: their records and files, what counts, best scores, imports and codes.

pub mod bests;
pub mod challenge;
pub mod chance;
mod duration_code;
pub mod import;
pub mod listing;
pub mod migrate;
pub mod open_game;
pub mod progress;
pub mod record;
pub mod top_ten;
pub mod verse;

pub use bests::{Best, Bests};
pub use listing::{GameBatch, GameEntry, games_in_progress, list_games, read_game};
