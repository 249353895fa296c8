//! Services of the desktop and the operating system. They return plain values, and know nothing of
//! the app's messages.

pub mod background;
pub mod clipboard;
pub mod desktop;
pub mod display;
pub mod file_dialog;
#[cfg(target_os = "linux")]
pub mod installed_fonts;
pub mod reader;
#[cfg(unix)]
pub mod signals;
pub mod sound;
pub mod watch;
pub mod window;

pub const APPLICATION_ID: &str = "org.iced2048.Iced2048";

/// The operating system as a value, so that tests on any system can cover the others.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    Linux,
    MacOs,
    Windows,
}

impl Platform {
    pub const CURRENT: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else {
        Self::Linux
    };
}
