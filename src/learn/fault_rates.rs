//! How often faults occur, and whether that is changing.

use coach::Reason;

use super::Learner;
use crate::learn::learning::GameFaults;

/// With fewer games, there are no two halves to compare.
pub const FEWEST_FOR_TREND: usize = 4;
/// A difference of fewer standard errors may well be chance.
const SIGNIFICANT_ERRORS: f32 = 2.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trend {
    Falling,
    Steady,
    Rising,
}

#[derive(Debug, Clone, PartialEq)]
pub struct FaultRates {
    /// Each game's faults in 100 moves, oldest first.
    pub by_game: Vec<f32>,
    /// From the older half of the games to the newer. `None` with too few games.
    pub trend: Option<Trend>,
    pub commonest: Option<Reason>,
}

impl FaultRates {
    /// `None` while no game has been studied.
    pub fn of(learner: &Learner) -> Option<Self> {
        let (learning, recent) = learner.learning.as_ref().zip(learner.recent_games.as_ref())?;
        let games = Vec::from_iter(recent.iter().rev().filter_map(|&id| learning.game(id)));
        let count = |reason: &Reason| {
            games
                .iter()
                .filter_map(|game| game.faults.get(reason.name()))
                .map(|&count| u32::from(count))
                .sum::<u32>()
        };
        // Every game ends in a dead end, so that is the commonest only if nothing else occurs.
        let kinds = Reason::ALL.into_iter().filter(|reason| count(reason) > 0);
        let commonest = kinds.max_by_key(|reason| (*reason != Reason::DeadEnd, count(reason)));
        let by_game =
            games.chunks(1).map(totals).map(|(faults, moves)| 100.0 * faults / moves).collect();
        (!games.is_empty()).then(|| Self { by_game, trend: trend(&games), commonest })
    }
}

/// The number of faults, and of moves.
fn totals(games: &[&GameFaults]) -> (f32, f32) {
    let faults = games.iter().flat_map(|game| game.faults.values()).map(|&count| f32::from(count));
    (faults.sum(), games.iter().map(|game| game.moves as f32).sum::<f32>().max(1.0))
}

fn trend(oldest_first: &[&GameFaults]) -> Option<Trend> {
    let (older, newer) = oldest_first.split_at(oldest_first.len().div_ceil(2));
    let (older, newer) = (totals(older), totals(newer));
    // The standard error of the difference, if faults came at random at one rate in both halves.
    let error = ((newer.0 + older.0) / (newer.1 * older.1)).sqrt();
    (oldest_first.len() >= FEWEST_FOR_TREND).then_some(
        match newer.0 / newer.1 - older.0 / older.1 {
            change if change.abs() <= SIGNIFICANT_ERRORS * error => Trend::Steady,
            ..0.0 => Trend::Falling,
            _ => Trend::Rising,
        },
    )
}
