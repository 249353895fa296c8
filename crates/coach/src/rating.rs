//! Elo's scale, on which practice positions and the players who answer them are rated.

/// The chance that a player answers a position rightly. 400 points more make the odds ten to one.
pub fn expected_score(player: f64, position: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf((position - player) / 400.0))
}
