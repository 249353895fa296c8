use std::ptr::{null, null_mut};

use windows_sys::Win32::Media::Audio::{PlaySoundW, SND_ASYNC, SND_MEMORY, SND_NODEFAULT};

use super::clip::ClipPlayer;

/// The clip that Windows is reading, if there is one.
#[derive(Default)]
pub struct Player(Vec<u8>);

impl ClipPlayer for Player {
    fn play(&mut self, wav: Vec<u8>) {
        // Dropping the old player stops its clip.
        *self = Self(wav);
        let flags = SND_MEMORY | SND_ASYNC | SND_NODEFAULT;
        // SAFETY: the clip is a whole WAV file, which stays in place until it has been stopped.
        unsafe { PlaySoundW(self.0.as_ptr().cast(), null_mut(), flags) };
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        // SAFETY: with no sound given, the call only stops the sound that is playing.
        unsafe { PlaySoundW(null(), null_mut(), 0) };
    }
}
