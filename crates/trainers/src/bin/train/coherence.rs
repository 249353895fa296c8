//! Temporal coherence: a weight's steps shrink as its errors cancel out.

#[derive(Clone, Copy)]
pub struct Errors {
    sum: f32,
    size: f32,
}

impl Errors {
    pub const NONE: Self = Self { sum: 1e-9, size: 1e-9 };

    pub fn step(&mut self, error: f32) -> f32 {
        let coherence = self.sum.abs() / self.size;
        *self = Self { sum: self.sum + error, size: self.size + error.abs() };
        coherence * error
    }
}
