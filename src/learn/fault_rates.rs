//! How often each kind of fault occurs, and whether that is changing.

use coach::Reason;

use super::{Learner, study};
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

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Frequency {
    /// Faults in 1,000 moves, over the newer half of the games, or over all if they are few.
    pub lately: f32,
    /// The rate over the older half of the games, and the trend since.
    pub before: Option<(f32, Trend)>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct FaultRates {
    pub games: usize,
    pub overall: Frequency,
    /// The share of moves with the top tile in a corner: lately, and before.
    pub in_corner: [Option<f32>; 2],
    /// The kinds that occur, commonest first. Faults with no reason come last.
    pub kinds: Vec<(Option<Reason>, Frequency)>,
}

impl FaultRates {
    /// `None` while no game has been studied.
    pub fn of(learner: &Learner) -> Option<Self> {
        let (learning, recent) = learner.learning.as_ref().zip(learner.recent_games.as_ref())?;
        let games = Vec::from_iter(recent.iter().filter_map(|&id| learning.game(id)));
        let of_kind = |reason| {
            frequency(&games, |game| {
                game.faults.get(study::name(reason)).map_or(0, |&count| count.into())
            })
        };
        let kinds =
            Reason::ALL.map(Some).into_iter().chain([None]).map(|reason| (reason, of_kind(reason)));
        let mut kinds = Vec::from_iter(kinds.filter(|(_, frequency)| frequency.highest() > 0.0));
        kinds.sort_by(|a, b| {
            b.0.is_some().cmp(&a.0.is_some()).then(b.1.lately.total_cmp(&a.1.lately))
        });
        let overall = frequency(&games, |game| game.faults.values().copied().map(u32::from).sum());
        let in_corner = halves(&games).map(share_in_corner);
        (!games.is_empty()).then_some(Self { games: games.len(), overall, in_corner, kinds })
    }
}

impl Frequency {
    pub fn highest(self) -> f32 {
        self.before.map_or(self.lately, |(before, _)| before.max(self.lately))
    }
}

/// The newer and the older half of the games. With too few to compare, all count as newer.
fn halves<T>(newest_first: &[T]) -> [&[T]; 2] {
    let count = newest_first.len();
    newest_first.split_at(if count < FEWEST_FOR_TREND { count } else { count / 2 }).into()
}

fn share_in_corner(games: &[&GameFaults]) -> Option<f32> {
    let percents = Vec::from_iter(games.iter().filter_map(|game| game.in_corner).map(f32::from));
    (!percents.is_empty()).then(|| percents.iter().sum::<f32>() / percents.len() as f32 / 100.0)
}

fn frequency(games: &[&GameFaults], count: impl Fn(&GameFaults) -> u32) -> Frequency {
    let totals = |games: &[&GameFaults]| {
        let moves: f32 = games.iter().map(|game| game.moves as f32).sum();
        (games.iter().map(|game| count(game) as f32).sum::<f32>(), moves.max(1.0) / 1000.0)
    };
    let [newer, older] = halves(games).map(totals);
    let (lately, before) = (newer.0 / newer.1, older.0 / older.1);
    if games.len() < FEWEST_FOR_TREND {
        return Frequency { lately, before: None };
    }
    // The standard error of the difference, if faults came at random at one rate in both halves.
    let error = ((newer.0 + older.0) / (newer.1 * older.1)).sqrt();
    let trend = match lately - before {
        change if change.abs() <= SIGNIFICANT_ERRORS * error => Trend::Steady,
        ..0.0 => Trend::Falling,
        _ => Trend::Rising,
    };
    Frequency { lately, before: Some((before, trend)) }
}
