//! New games.

use game_core::{Game, Mode};
use library::record::Record;

use super::current::tutorial;

/// Short enough to read out, and exact as a JSON number.
pub fn fresh_seed() -> u64 {
    library::chance::random().into()
}

pub fn random(mode: Mode) -> Record {
    Game::in_mode(mode, fresh_seed()).into()
}

/// A random classic game in which the tutorial's steps work out.
pub fn first_game() -> Record {
    let mut deals = std::iter::repeat_with(|| random(Mode::default()));
    deals.find(|record| tutorial::suits(&record.game)).expect("the deals never end")
}
