//! macOS needs nothing beyond iced. Its keyboard layout is learnt from the keys that are pressed.

use iced::window::Window;
use iced::{Size, Task};

use crate::keys::KeyboardLayout;

pub fn prepare() -> Option<Size> {
    None
}

pub fn attach(_: &dyn Window) -> Task<KeyboardLayout> {
    Task::none()
}

pub fn poll_layout() -> Option<KeyboardLayout> {
    None
}
