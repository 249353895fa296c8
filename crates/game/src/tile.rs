use std::fmt;
use std::num::NonZeroU8;
use std::str::FromStr;

use super::family::FamilyId;
use super::{Error, Rules};

const RANK_BITS: u8 = 6;

/// A tile: its rank, from 1 for the smallest, and the family that gives that rank its number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(NonZeroU8);

impl Tile {
    pub const TWO: Self = Self::from_rank(1);
    pub const FOUR: Self = Self::from_rank(2);

    /// The largest classic tile that input may hold. Sixty-four of them sum to 2^46,
    /// which keeps every tile and score exact, even as a JSON double.
    pub const MAX_INPUT: Self = Self::from_rank(40);

    /// The largest tile that play can reach from such input, with room to spare.
    pub const MAX_REACHED: Self = Self::from_rank(52);

    /// A classic tile. [`Rules::tile`] gives those of other rules.
    pub const fn from_rank(rank: u8) -> Self {
        Self::new(FamilyId::DOUBLING, rank)
    }

    pub(crate) const fn new(family: FamilyId, rank: u8) -> Self {
        Self(NonZeroU8::new(family.0 << RANK_BITS | rank).expect("ranks start at 1"))
    }

    pub fn rank(self) -> u8 {
        self.0.get() & ((1 << RANK_BITS) - 1)
    }

    pub(crate) fn byte(self) -> u8 {
        self.0.get()
    }

    pub(crate) fn family(self) -> FamilyId {
        FamilyId(self.0.get() >> RANK_BITS)
    }

    pub fn value(self) -> u64 {
        match self.family() {
            // The coach sums classic boards often enough for an indirect call to show.
            FamilyId::DOUBLING => 1 << self.rank(),
            family => family.get().number(self.rank()),
        }
    }

    /// The tile one rank up.
    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// The classic tile of the same rank, whose look a theme gives to this one.
    pub fn as_classic(self) -> Self {
        Self::from_rank(self.rank())
    }

    /// Whether this tile joins only a partner of another number, where the others join their twins.
    pub fn needs_partner(self) -> bool {
        self.family().get().needs_partner(self)
    }

    /// The tile that this one makes with another, if they join.
    pub fn join(self, other: Self) -> Option<Self> {
        self.family().get().join(self, other)
    }
}

/// A classic tile.
impl FromStr for Tile {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let tile = text.parse().ok().and_then(|number| Rules::CLASSIC.tile_numbered(number));
        tile.filter(|&tile| tile <= Self::MAX_INPUT)
            .ok_or_else(|| Error::Tile(Error::excerpt(text)))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}
