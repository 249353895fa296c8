//! The classic tiles: powers of two, of which two equal ones join.

use super::Family;
use crate::{Shape, Tile};

pub struct Doubling;

impl Family for Doubling {
    fn number(&self, rank: u8) -> u64 {
        1 << rank
    }

    fn join(&self, one: Tile, other: Tile) -> Option<Tile> {
        (one == other).then(|| one.next())
    }

    fn target(&self, shape: Shape) -> Option<u8> {
        Some(shape.target().rank())
    }
}
