//! macOS needs nothing beyond iced. Its keyboard layout is learnt from the keys that are pressed.

use iced::Task;
use iced::window::Window;

use crate::keys::KeyboardLayout;

pub fn prepare() {}

pub fn attach(_: &dyn Window) -> Task<KeyboardLayout> {
    Task::none()
}

pub fn poll_layout() -> Option<KeyboardLayout> {
    None
}
