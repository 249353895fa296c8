//! The player's rating at practice.

use serde::{Deserialize, Serialize};

/// The most that one answer changes the rating: at first, and once it has settled.
const STEPS: [f64; 2] = [80.0, 24.0];
const SETTLED_AFTER: u32 = 15;
const LOWEST: f64 = 100.0;

/// Of two copies, the one with more answers is the later.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rating {
    pub answers: u32,
    pub points: u16,
}

impl Default for Rating {
    fn default() -> Self {
        Self { answers: 0, points: 1000 }
    }
}

impl Rating {
    /// Every answer moves it by a point at least.
    pub fn answered(self, difficulty: u16, is_right: bool) -> Self {
        let expected = coach::expected_score(self.points.into(), difficulty.into());
        let change =
            STEPS[usize::from(self.answers >= SETTLED_AFTER)] * (f64::from(is_right) - expected);
        let change = if is_right { change.round().max(1.0) } else { change.round().min(-1.0) };
        let points = (f64::from(self.points) + change).max(LOWEST) as u16;
        Self { answers: self.answers.saturating_add(1), points }
    }
}
