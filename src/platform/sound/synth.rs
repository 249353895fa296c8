//! Each sound as samples: soft, struck notes on a pentatonic scale, in which any two notes
//! harmonise.

use std::f32::consts::TAU;

use game_core::Tile;

use super::{RATE, Sound};

/// No sound is louder than this at full volume, which leaves the mixer headroom.
pub const PEAK: f32 = 0.45;

/// The pitch of a merge into 4. Each doubling is one step up the scale.
const MIDDLE_C: f32 = 261.63;
const SEMITONES: [i32; 5] = [0, 2, 4, 7, 9];
/// Three octaves up. Higher notes would be shrill.
const HIGHEST_STEP: i32 = 15;

/// Each overtone's frequency and loudness, as shares of the note's, and its relative rate of decay.
const OVERTONES: [(f32, f32, f32); 3] = [(1.0, 1.0, 1.0), (2.0, 0.22, 1.8), (4.0, 0.09, 4.0)];
/// In seconds. A sudden start would click.
const ATTACK: f32 = 0.005;

/// Times are in seconds.
#[derive(Clone, Copy)]
struct Note {
    step: i32,
    start: f32,
    length: f32,
    loudness: f32,
}

pub fn samples(sound: &Sound, gain: f32) -> Vec<f32> {
    let mut samples = Vec::new();
    let loudness = match sound {
        Sound::Slide => {
            samples = brush();
            0.16
        }
        Sound::Merge(tiles) => {
            let mut steps: Vec<_> = tiles.iter().map(|&tile| step_of(tile)).collect();
            steps.sort_unstable();
            steps.dedup();
            let highest = &steps[steps.len().saturating_sub(3)..];
            let weight = highest.last().map_or(0.0, |&step| step as f32 / HIGHEST_STEP as f32);
            phrase(&mut samples, highest, 0.055, 0.3 + 0.4 * weight);
            0.55 + 0.35 * weight
        }
        Sound::TopTile(tile) => {
            let step = step_of(*tile).min(HIGHEST_STEP - 3);
            phrase(&mut samples, &[step, step + 3, step + 5], 0.075, 0.8);
            0.9
        }
        Sound::Earned => {
            phrase(&mut samples, &[7, 8, 10, 12, 13], 0.045, 0.6);
            0.85
        }
        // Above the notes of most joins, so that it is heard among them.
        Sound::Countdown => {
            phrase(&mut samples, &[14, 14], 0.09, 0.12);
            0.9
        }
        Sound::TimeUp => {
            phrase(&mut samples, &[14, 10, 8, 5], 0.11, 1.3);
            1.0
        }
        Sound::Loss => {
            phrase(&mut samples, &[4, 2, 1, -1], 0.17, 0.9);
            0.7
        }
        Sound::Win => {
            phrase(&mut samples, &[0, 2, 3, 5, 7, 8], 0.085, 0.6);
            for step in [0, 5, 7, 8, 10] {
                strike(&mut samples, Note { step, start: 0.56, length: 1.4, loudness: 0.5 });
            }
            1.0
        }
    };
    let peak = samples.iter().fold(f32::EPSILON, |peak, sample| sample.abs().max(peak));
    samples.iter().map(|sample| sample / peak * PEAK * loudness * gain).collect()
}

fn step_of(tile: Tile) -> i32 {
    (i32::from(tile.rank()) - 2).min(HIGHEST_STEP)
}

fn frequency(step: i32) -> f32 {
    let semitones = 12 * step.div_euclid(5) + SEMITONES[step.rem_euclid(5) as usize];
    MIDDLE_C * (semitones as f32 / 12.0).exp2()
}

/// Notes that start `apart` seconds after one another.
fn phrase(samples: &mut Vec<f32>, steps: &[i32], apart: f32, length: f32) {
    for (index, &step) in steps.iter().enumerate() {
        strike(samples, Note { step, start: index as f32 * apart, length, loudness: 1.0 });
    }
}

fn strike(samples: &mut Vec<f32>, note: Note) {
    let [first, count] = [note.start, note.length].map(|time| (time * RATE as f32) as usize);
    samples.resize(samples.len().max(first + count), 0.0);
    let pitch = frequency(note.step);
    for (index, sample) in samples[first..][..count].iter_mut().enumerate() {
        let time = index as f32 / RATE as f32;
        let age = time / note.length;
        let tone = OVERTONES.map(|(multiple, loudness, decay)| {
            (TAU * pitch * multiple * time).sin() * loudness * (-4.0 * age * decay).exp()
        });
        let envelope = (time / ATTACK).min(1.0) * (1.0 - age);
        *sample += tone.iter().sum::<f32>() * envelope * note.loudness;
    }
}

/// A short breath of dull noise, like a card over felt.
fn brush() -> Vec<f32> {
    const LENGTH: usize = RATE as usize * 9 / 100;
    let (mut state, mut smoothed) = (1_u32, [0.0; 2]);
    let sample = |index| {
        state = state.wrapping_mul(747_796_405).wrapping_add(1);
        smoothed[0] += 0.12 * (state as i32 as f32 / i32::MAX as f32 - smoothed[0]);
        smoothed[1] += 0.12 * (smoothed[0] - smoothed[1]);
        smoothed[1] * ((index as f32 / LENGTH as f32).sqrt() * TAU / 2.0).sin().powi(2)
    };
    (0..LENGTH).map(sample).collect()
}
