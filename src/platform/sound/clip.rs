//! Output for systems that play one whole clip at a time. Each new clip is mixed with the rest of
//! the clip that it cuts off.

use std::time::Instant;

use super::RATE;
use super::mixer::{self, Mixer};

pub trait ClipPlayer: Default {
    /// Stops the last clip, and starts a WAV file without waiting for its end.
    fn play(&mut self, wav: Vec<u8>);
}

#[derive(Default)]
pub struct Clips<Player> {
    pub(super) player: Player,
    mixer: Mixer,
    started: Option<Instant>,
}

impl<Player: ClipPlayer> Clips<Player> {
    /// Always succeeds, since the system opens the device for each clip.
    pub fn open(&mut self) -> bool {
        true
    }

    pub fn play(&mut self, samples: &[f32]) {
        let elapsed = self.started.replace(Instant::now()).map(|started| started.elapsed());
        let played = (elapsed.unwrap_or_default().as_secs_f32() * RATE as f32) as usize;
        self.mixer.0.drain(..played.min(self.mixer.0.len()));
        self.mixer.add(samples);
        self.player.play(wav(&self.mixer));
    }

    pub fn close(&mut self) {
        *self = Self::default();
    }
}

fn wav(Mixer(samples): &Mixer) -> Vec<u8> {
    let length = 2 * samples.len() as u32;
    // The format's size; PCM in one channel; samples and bytes a second; 2 bytes and 16 bits a
    // sample.
    let format = [16, 1 | 1 << 16, RATE, 2 * RATE, 2 | 16 << 16].map(u32::to_le_bytes);
    let header: [&[u8]; 6] = [
        b"RIFF",
        &(36 + length).to_le_bytes(),
        b"WAVEfmt ",
        format.as_flattened(),
        b"data",
        &length.to_le_bytes(),
    ];
    let mut file = header.concat();
    file.extend(samples.iter().copied().flat_map(mixer::encode));
    file
}
