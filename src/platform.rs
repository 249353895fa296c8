//! What the desktop and the operating system do for the window. It returns plain values, and knows
//! nothing of the app's messages.

pub mod background;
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

use std::path::Path;

pub const APPLICATION_ID: &str = "org.iced2048.Iced2048";

/// The operating system as a value, so that a test on one can follow the rules of the others.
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

/// The name of a file that a sandbox has lent us. Its folder, such as `/run/user/1000/doc/3f2a`,
/// means nothing to the player.
pub fn sandboxed_name(file: &Path) -> Option<&Path> {
    let in_documents = file.strip_prefix("/run/flatpak/doc").ok().or_else(|| {
        let in_runtime_folder = without_first_folder(file.strip_prefix("/run/user").ok()?);
        in_runtime_folder.strip_prefix("doc").ok()
    });
    in_documents.map(without_first_folder).filter(|name| name.file_name().is_some())
}

fn without_first_folder(path: &Path) -> &Path {
    let mut components = path.components();
    components.next();
    components.as_path()
}
