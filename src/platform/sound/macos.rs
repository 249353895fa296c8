use objc2::AnyThread;
use objc2::rc::{Retained, autoreleasepool};
use objc2_app_kit::NSSound;
use objc2_foundation::NSData;

use super::clip::ClipPlayer;

#[derive(Default)]
pub struct Player(Option<Retained<NSSound>>);

impl ClipPlayer for Player {
    fn play(&mut self, wav: Vec<u8>) {
        autoreleasepool(|_| {
            let next = NSSound::initWithData(NSSound::alloc(), &NSData::with_bytes(&wav));
            if let Some(last) = std::mem::replace(&mut self.0, next) {
                last.stop();
            }
            if let Some(sound) = &self.0 {
                sound.play();
            }
        });
    }
}
