//! How fast a replay or autoplay goes.

use std::time::Duration;

/// In moves a second. One step past the last speed is unlimited.
const SPEEDS: [u32; 5] = [2, 4, 8, 32, 256];
/// The most ticks a second. Faster paces take several moves a tick.
const MOST_TICKS: u32 = 32;
/// Past this speed the tiles would never be seen at rest.
const FASTEST_ANIMATED: u32 = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pace(usize);

impl Default for Pace {
    fn default() -> Self {
        Self(1)
    }
}

impl Pace {
    pub fn faster(self) -> Option<Self> {
        (self.0 < SPEEDS.len()).then_some(Self(self.0 + 1))
    }

    pub fn slower(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }

    /// `None` at unlimited speed.
    pub fn per_second(self) -> Option<u32> {
        SPEEDS.get(self.0).copied()
    }

    pub fn per_tick(self) -> Option<usize> {
        self.per_second().map(|speed| speed.div_ceil(MOST_TICKS) as usize)
    }

    pub fn tick(self) -> Duration {
        Duration::from_secs(1) / self.per_second().unwrap_or(MOST_TICKS).min(MOST_TICKS)
    }

    pub fn is_animated(self) -> bool {
        self.per_second().is_some_and(|speed| speed <= FASTEST_ANIMATED)
    }
}
