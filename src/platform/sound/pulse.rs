//! Plays through PulseAudio's protocol, which PipeWire also speaks.

use std::fs;
use std::os::unix::net::UnixStream;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use async_io::block_on;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    ChannelMap, PlaybackStreamParams, Prop, Props, SampleFormat, SampleSpec,
};
use pulseaudio::{AsPlaybackSource, Client, ClientError, PlaybackStream};

use super::RATE;
use super::mixer::{self, Mixer};

/// The server's buffer, in bytes: 50 ms, so that a sound starts as the tiles meet.
const BUFFER: u32 = 2 * RATE / 20;
/// A server that has asked for no samples for this long is taken to be gone.
const PATIENCE: Duration = Duration::from_secs(2);
const COOKIE_LENGTH: usize = 256;

#[derive(Default)]
pub struct Pulse {
    /// Reused while it works, because a dropped client leaks its thread.
    client: Option<Client>,
    stream: Option<(PlaybackStream, Arc<Mutex<Source>>)>,
}

struct Source {
    mixer: Mixer,
    last_read: Instant,
}

impl Pulse {
    /// Returns whether there is a stream to play on. A stalled server blocks the call.
    pub fn open(&mut self) -> bool {
        if self.with_source(|source| source.last_read.elapsed() < PATIENCE) != Some(true) {
            self.close();
            self.stream = match self.new_stream() {
                // A server that only refuses streams needs no new client, but a restarted one does.
                Err(ClientError::ServerError(_)) => None,
                Err(_) => {
                    self.client = connect();
                    self.new_stream().ok()
                }
                Ok(stream) => Some(stream),
            };
        }
        self.stream.is_some()
    }

    pub fn play(&mut self, samples: &[f32]) {
        self.with_source(|source| source.mixer.add(samples));
    }

    pub fn close(&mut self) {
        self.stream = None;
    }

    fn with_source<T>(&self, work: impl FnOnce(&mut Source) -> T) -> Option<T> {
        Some(work(&mut *self.stream.as_ref()?.1.lock().ok()?))
    }

    fn new_stream(&self) -> Result<(PlaybackStream, Arc<Mutex<Source>>), ClientError> {
        let source = Source { mixer: Mixer::default(), last_read: Instant::now() };
        let source = Arc::new(Mutex::new(source));
        let shared = source.clone();
        let fill = move |bytes: &mut [u8]| {
            let Ok(mut source) = shared.lock() else { return 0 };
            source.last_read = Instant::now();
            for pair in bytes.as_chunks_mut().0 {
                *pair = mixer::encode(source.mixer.0.pop_front().unwrap_or(0.0));
            }
            bytes.len()
        };
        let client = self.client.as_ref().ok_or(ClientError::Disconnected)?;
        let stream =
            block_on(client.create_playback_stream(parameters(), fill.as_playback_source()));
        Ok((stream?, source))
    }
}

/// `Client::from_env` sends an empty cookie if there is no cookie file. Servers refuse an empty
/// cookie, even from a user who needs none.
fn connect() -> Option<Client> {
    let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
    Client::new_unix(c"2048", socket, Some(cookie.unwrap_or(vec![0; COOKIE_LENGTH]))).ok()
}

fn parameters() -> PlaybackStreamParams {
    let mut props = Props::new();
    props.set(Prop::MediaName, c"2048");
    props.set(Prop::MediaRole, c"game");
    PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::S16Le, channels: 1, sample_rate: RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length: BUFFER, ..BufferAttr::default() },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        props,
        ..PlaybackStreamParams::default()
    }
}
