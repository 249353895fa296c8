use std::fmt;
use std::num::NonZeroU8;
use std::str::FromStr;

use super::Error;

/// A tile, held as its rank: 1 for the smallest. Only this file turns a rank into a number, or back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(NonZeroU8);

impl Tile {
    pub const TWO: Self = Self::from_rank(1);
    pub const FOUR: Self = Self::from_rank(2);

    /// The largest tile that input may hold. Sixty-four of them sum to 2^46,
    /// which keeps every tile and score exact, even as a JSON double.
    pub const MAX_INPUT: Self = Self::from_rank(40);

    /// The largest tile that play can reach from such input, with room to spare.
    pub const MAX_REACHED: Self = Self::from_rank(52);

    pub const fn from_rank(rank: u8) -> Self {
        Self(NonZeroU8::new(rank).expect("the smallest tile is 2"))
    }

    pub fn rank(self) -> u8 {
        self.0.get()
    }

    pub fn value(self) -> u64 {
        1 << self.rank()
    }

    pub fn parse_up_to(text: &str, largest: Self) -> Result<Self, Error> {
        text.parse::<u64>()
            .ok()
            .filter(|value| (2..=largest.value()).contains(value))
            .filter(|value| value.is_power_of_two())
            .map(|value| Self::from_rank(value.ilog2() as u8))
            .ok_or_else(|| Error::Tile(Error::excerpt(text)))
    }

    pub fn doubled(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

impl FromStr for Tile {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse_up_to(text, Self::MAX_INPUT)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}
