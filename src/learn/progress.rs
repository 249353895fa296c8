//! The accuracy of the player's latest games, and whether it is changing.

use super::Learner;

/// With fewer games, there are no two halves to compare.
const FEWEST_FOR_TREND: usize = 4;
/// A difference of fewer standard errors may well be chance.
const SIGNIFICANT_ERRORS: f32 = 2.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trend {
    Falling,
    Steady,
    Rising,
}

/// Oldest first.
pub fn accuracies(learner: &Learner) -> Vec<u8> {
    let Some((learning, recent)) = learner.learning.as_ref().zip(learner.recent_games.as_ref())
    else {
        return Vec::new();
    };
    recent.iter().rev().filter_map(|&id| learning.game(id)?.accuracy).collect()
}

/// From the older half of the games to the newer, and the mean of each. `None` with too few games.
pub fn trend(accuracies: &[u8]) -> Option<(Trend, [u8; 2])> {
    if accuracies.len() < FEWEST_FOR_TREND {
        return None;
    }
    let halves: [_; 2] = accuracies.split_at(accuracies.len().div_ceil(2)).into();
    let [older, newer] = halves.map(|half| {
        let (count, values) = (half.len() as f32, half.iter().map(|&value| f32::from(value)));
        let mean = values.clone().sum::<f32>() / count;
        // Accuracies are whole numbers, so two equal ones do not show that there is no spread.
        let variance =
            (values.map(|value| (value - mean).powi(2)).sum::<f32>() / (count - 1.0)).max(1.0);
        (mean, variance / count)
    });
    let trend = match newer.0 - older.0 {
        change if change.abs() <= SIGNIFICANT_ERRORS * (older.1 + newer.1).sqrt() => Trend::Steady,
        ..0.0 => Trend::Falling,
        _ => Trend::Rising,
    };
    Some((trend, [older.0.round() as u8, newer.0.round() as u8]))
}
