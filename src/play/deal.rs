//! New games.

use game_core::{Game, Mode};
use jiff::civil::Date;

use crate::format::record::{GameMetadata, Record};
use crate::storage::Slot;

/// Short enough to read out, and exact as a JSON number.
pub fn fresh_seed() -> u64 {
    crate::chance::random().into()
}

pub fn random(mode: Mode) -> Record {
    Game::new(mode.rules, mode.shape, fresh_seed()).into()
}

pub fn for_slot(slot: Slot, today: Date) -> Record {
    match slot {
        Slot::Mode(mode) => random(mode),
        Slot::Daily => daily_puzzle(today),
    }
}

/// Everyone's puzzle for a day, for ever: the seed is the date's digits.
fn daily_puzzle(day: Date) -> Record {
    let [year, month, date] = [day.year(), day.month().into(), day.day().into()]
        .map(|part| u64::from(part.unsigned_abs()));
    let Mode { rules, shape } = Mode::default();
    let game = Game::new(rules, shape, year * 10_000 + month * 100 + date);
    Record { metadata: GameMetadata { daily: Some(day), ..GameMetadata::default() }, ..game.into() }
}
