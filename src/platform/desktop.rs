//! What the desktop asks of every program: dark colours, high contrast, large text or less motion.

#[cfg(not(target_os = "linux"))]
mod native;
#[cfg(target_os = "linux")]
mod portal;

#[cfg(not(target_os = "linux"))]
pub use native::changes;
#[cfg(not(target_os = "linux"))]
pub use native::follow;
#[cfg(target_os = "linux")]
pub use portal::changes;
#[cfg(target_os = "linux")]
pub use portal::follow;

use crate::platform::window::SavedWindowState;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct DesktopStyle {
    pub is_dark: bool,
    pub is_high_contrast: bool,
    pub is_motion_reduced: bool,
    /// The size of text, as a multiple of the usual.
    pub text_scale: f32,
}

impl Default for DesktopStyle {
    fn default() -> Self {
        Self { is_dark: false, is_high_contrast: false, is_motion_reduced: false, text_scale: 1.0 }
    }
}

impl DesktopStyle {
    pub fn saved_into(self, saved: SavedWindowState) -> SavedWindowState {
        SavedWindowState { is_dark: self.is_dark, is_high_contrast: self.is_high_contrast, ..saved }
    }
}
