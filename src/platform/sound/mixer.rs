//! Lays each new sound over what is left of the earlier ones.

use std::collections::VecDeque;

use super::RATE;

/// Earlier sounds are ducked to this share of their volume, so that any number of sounds add up to
/// less than twice the loudest.
const DUCKED: f32 = 0.5;
/// The length of the ducking ramp, in samples. A sudden change would click.
const DUCKING: f32 = RATE as f32 * 0.004;

/// The samples that are still to be played. A new sound starts at once, so none ever queues.
#[derive(Debug, Default)]
pub struct Mixer(pub VecDeque<f32>);

impl Mixer {
    pub fn add(&mut self, sound: &[f32]) {
        self.0.resize(self.0.len().max(sound.len()), 0.0);
        for (index, sample) in self.0.iter_mut().enumerate() {
            let progress = (index as f32 / DUCKING).min(1.0);
            let new = sound.get(index).unwrap_or(&0.0);
            *sample += progress * (new - *sample * (1.0 - DUCKED));
        }
    }
}

/// Signed, 16 bits and little-endian.
pub fn encode(sample: f32) -> [u8; 2] {
    ((sample * f32::from(i16::MAX)) as i16).to_le_bytes()
}
