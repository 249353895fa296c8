//! The game's sounds. They are made in code, and played from a thread of their own.

mod mixer;
mod synth;

#[cfg(any(not(target_os = "linux"), test))]
mod clip;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(target_os = "linux")]
mod pulse;
#[cfg(windows)]
mod windows;

#[cfg(test)]
mod tests;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use game_core::Tile;

use crate::play::GameEvent;
use crate::settings::Volume;

#[cfg(target_os = "macos")]
type Output = clip::Clips<macos::Player>;
#[cfg(target_os = "linux")]
type Output = pulse::Pulse;
#[cfg(windows)]
type Output = clip::Clips<windows::Player>;

/// Samples a second.
const RATE: u32 = 44_100;

/// Moves that follow one another more closely than this share one sound.
const SHORTEST_GAP: Duration = Duration::from_millis(45);
/// A sound that has waited this long for a slow device no longer belongs to its move.
const LONGEST_DELAY: Duration = Duration::from_millis(200);
/// The device is released after this much silence. Every sound is shorter.
const IDLE_TIMEOUT: Duration = Duration::from_millis(2500);

/// In rising order of importance. A move plays only the most important of its sounds.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Slide,
    /// The tiles that were made.
    Merge(Vec<Tile>),
    TopTile(Tile),
    /// A power-up was earned.
    Earned,
    /// One of the last seconds has begun.
    Countdown,
    TimeUp,
    Loss,
    Win,
}

impl Sound {
    pub fn of(events: &[GameEvent]) -> Option<Self> {
        let is_skipped = events.iter().any(|event| matches!(event, GameEvent::Jumped));
        let sounds = events.iter().filter_map(|event| match event {
            GameEvent::Won => Some(Self::Win),
            GameEvent::Lost => Some(Self::Loss),
            GameEvent::TimeUp => Some(Self::TimeUp),
            GameEvent::Countdown => Some(Self::Countdown),
            _ if is_skipped => None,
            GameEvent::Earned(_) => Some(Self::Earned),
            GameEvent::TopTile(tile) => Some(Self::TopTile(*tile)),
            GameEvent::Played(step) => {
                let made: Vec<_> = step.merges().map(|(_, tile)| tile).collect();
                Some(if made.is_empty() { Self::Slide } else { Self::Merge(made) })
            }
            GameEvent::Undone(_) => Some(Self::Slide),
            _ => None,
        });
        sounds.max()
    }
}

struct Request {
    sound: Sound,
    gain: f32,
    time: Instant,
}

/// The window's side of the sound thread, which starts with the first sound.
#[derive(Default)]
pub struct Speaker {
    requests: Option<SyncSender<Request>>,
    last: Option<Instant>,
}

impl Speaker {
    /// Never blocks: the sound is dropped if the queue is full.
    pub fn play(&mut self, sound: Sound, volume: Volume, time: Instant) {
        let is_crowded = self.last.is_some_and(|last| time - last < SHORTEST_GAP);
        let is_ordinary = matches!(sound, Sound::Slide | Sound::Merge(_));
        if volume == Volume::OFF || (is_crowded && is_ordinary) {
            return;
        }
        self.last = Some(time);
        let requests = self.requests.get_or_insert_with(|| {
            let (sender, requests) = mpsc::sync_channel(4);
            // The unit tests must not play through their developer's speakers.
            if !cfg!(test) {
                thread::spawn(move || serve(&requests));
            }
            sender
        });
        let _ = requests.try_send(Request { sound, gain: volume.gain(), time });
    }
}

fn serve(requests: &Receiver<Request>) {
    let mut output = Output::default();
    loop {
        let request = match requests.recv_timeout(IDLE_TIMEOUT) {
            Err(RecvTimeoutError::Timeout) => {
                output.close();
                requests.recv().ok()
            }
            other => other.ok(),
        };
        let Some(Request { sound, gain, time }) = request else { return };
        if output.open() && time.elapsed() < LONGEST_DELAY {
            output.play(&synth::samples(&sound, gain));
        }
    }
}
