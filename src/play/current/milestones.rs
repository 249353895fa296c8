//! The moments of a game that deserve more than a move's own animation.

use game_core::{Aid, Game, Status, Tile, Timed};
use library::Bests;
use library::record::Record;

use super::GameEvent;

/// The smallest top tile that is a milestone. Every game makes smaller tiles within seconds.
const SMALLEST_NOTED: u64 = 32;

/// Each milestone is reported once while a game is open, however often it is undone and remade.
#[derive(Debug)]
pub struct Milestones {
    top_tile: Option<Tile>,
    best_to_pass: Option<u64>,
    pub has_passed_best: bool,
}

impl Milestones {
    pub fn new(record: &Record, bests: &Bests) -> Self {
        let best = bests.in_mode(record.game.mode()).overall;
        Self {
            top_tile: record.game.board().top_tile(),
            // A race is for time.
            best_to_pass: (best > record.game.score()
                && !matches!(record.game.timed(), Some(Timed::Race(_))))
            .then_some(best),
            has_passed_best: false,
        }
    }

    pub fn after_move(&mut self, record: &Record) -> impl Iterator<Item = GameEvent> + use<> {
        let top_tile = record.game.board().top_tile().filter(|&tile| Some(tile) > self.top_tile);
        self.top_tile = self.top_tile.max(top_tile);
        let counts = record.conditions().credit().counts_as_best();
        let passed = self.best_to_pass.take_if(|best| counts && record.counted_score() > *best);
        self.has_passed_best |= passed.is_some();
        let end = match record.game.status() {
            Status::Playing => None,
            Status::Won => Some(GameEvent::Won),
            Status::Over => Some(GameEvent::Lost),
        };
        let top_tile = top_tile.filter(|tile| tile.value() >= SMALLEST_NOTED);
        let earned = earned(&record.game).into_iter().map(GameEvent::Earned);
        top_tile
            .map(GameEvent::TopTile)
            .into_iter()
            .chain(earned)
            .chain(passed.map(|_| GameEvent::PassedBest))
            .chain(end)
    }
}

/// The power-ups that the last move added.
fn earned(game: &Game) -> Vec<Aid> {
    let Some(held) = game.power_ups() else { return Vec::new() };
    let mut before = game.clone();
    before.seek(game.moves().saturating_sub(1));
    let held_before = before.power_ups().unwrap_or(held);
    Aid::ALL.into_iter().filter(|&aid| held.count(aid) > held_before.count(aid)).collect()
}
