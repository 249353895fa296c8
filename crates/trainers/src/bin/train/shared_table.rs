//! The training weights of a network whose patterns are hashed into a shared table.

use coach::hashed::Hashed;
use coach::packed::Packed;

use super::coherence::Errors;
use super::learn::Weights;

pub struct SharedTable<const PATTERNS: usize, Slots> {
    network: Hashed<PATTERNS>,
    slots: Slots,
    weights: Vec<f32>,
    errors: Vec<Errors>,
}

impl<const PATTERNS: usize, Slots> SharedTable<PATTERNS, Slots> {
    pub fn new(network: Hashed<PATTERNS>, slots: Slots) -> Self {
        let count = 1 << network.bits;
        Self { network, slots, weights: vec![0.0; count], errors: vec![Errors::NONE; count] }
    }

    pub fn file(&self) -> Vec<u8> {
        self.weights.iter().map(|&weight| self.network.byte(weight)).collect()
    }
}

impl<const PATTERNS: usize, Slots> Weights for SharedTable<PATTERNS, Slots>
where
    Slots: Fn(Packed) -> [usize; PATTERNS],
{
    fn value(&self, board: Packed) -> f32 {
        let weights = (self.slots)(board).map(|slot| self.weights[slot]);
        self.network.base + weights.iter().sum::<f32>()
    }

    fn correct(&mut self, board: Packed, error: f32) {
        let most = self.network.largest_weight();
        for slot in (self.slots)(board) {
            let step = self.errors[slot].step(error / PATTERNS as f32);
            self.weights[slot] = (self.weights[slot] + step).clamp(-most, most);
        }
    }

    fn forget_errors(&mut self) {
        self.errors.fill(Errors::NONE);
    }
}
