//! The training weights of a network that has a weight for every pattern.

use coach::packed::Packed;
use coach::patterns::{self, COUNT, FAMILY};
use coach::stage::HORIZON;

use super::coherence::Errors;
use super::learn::Weights;

/// Four shapes in eight symmetries.
const PER_BOARD: f32 = 32.0;
const FIRST_GUESS: f32 = 0.7 * HORIZON;

/// One cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Family([f32; FAMILY]);

pub struct Dense {
    families: Vec<Family>,
    family_errors: Vec<Errors>,
    pattern_errors: Vec<Errors>,
}

impl Dense {
    pub fn new() -> Self {
        Self {
            families: vec![Family([FIRST_GUESS / PER_BOARD; FAMILY]); COUNT / FAMILY],
            family_errors: vec![Errors::NONE; COUNT / FAMILY],
            pattern_errors: vec![Errors::NONE; COUNT],
        }
    }

    pub fn weights(&self) -> Vec<f32> {
        self.families.iter().flat_map(|family| family.0).collect()
    }
}

impl Weights for Dense {
    fn value(&self, board: Packed) -> f32 {
        let families = &self.families[..COUNT / FAMILY];
        let weight =
            |pattern: u32| families[pattern as usize / FAMILY].0[pattern as usize % FAMILY];
        let view = |[a, b, c, d]: &[u32; 4]| (weight(*a) + weight(*b)) + (weight(*c) + weight(*d));
        patterns::on(board).iter().map(view).sum()
    }

    /// A pattern's whole family moves too, so that rare patterns start from a good guess.
    fn correct(&mut self, board: Packed, error: f32) {
        let error = error / (2.0 * PER_BOARD);
        for &pattern in patterns::on(board).as_flattened() {
            let (family, member) = (pattern as usize / FAMILY, pattern as usize % FAMILY);
            let shared = self.family_errors[family].step(error);
            let own = self.pattern_errors[pattern as usize].step(error);
            let weights = &mut self.families[family].0;
            weights.iter_mut().for_each(|weight| *weight += shared);
            weights[member] += own;
        }
    }

    fn forget_errors(&mut self) {
        self.family_errors.fill(Errors::NONE);
        self.pattern_errors.fill(Errors::NONE);
    }
}
