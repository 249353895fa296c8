//! 1, 2, 3, 5, 8 and so on. Two 1s join, and so do neighbours in the sequence.

use super::Family;
use crate::{Shape, Tile};

pub struct Fibonacci;

impl Family for Fibonacci {
    fn number(&self, rank: u8) -> u64 {
        (0..rank).fold((1, 1), |(number, next), _| (next, number + next)).0
    }

    fn join(&self, one: Tile, other: Tile) -> Option<Tile> {
        let are_ones = one.rank() == 1 && other.rank() == 1;
        (are_ones || one.rank().abs_diff(other.rank()) == 1).then(|| one.max(other).next())
    }

    /// The number nearest to the classic target, by ratio.
    fn target(&self, shape: Shape) -> Option<u8> {
        let classic = shape.target().value();
        (1..).find(|&rank| self.number(rank) * self.number(rank + 1) > classic * classic)
    }

    fn highest_rank(&self, cells: u8) -> u8 {
        2 * cells
    }
}
