//! The system's fonts, which only text from the player can need. iced reads them all before its
//! first frame, so on Linux they are hidden at startup and added once the window is open.

use std::env;
use std::io::Write;
use std::sync::PoisonError;
use std::sync::atomic::{AtomicBool, Ordering};

use iced::advanced::graphics::text::font_system;
use theme::installed_fonts;

const CONFIG: &str = "FONTCONFIG_FILE";

static ARE_HIDDEN: AtomicBool = AtomicBool::new(false);

/// Creates iced's font system without the installed fonts. Call this before starting any thread
/// that reads the environment.
pub fn hide_from_iced() {
    // An empty list of folders would mean the default folders.
    let list = b"<fontconfig><dir>/dev/null</dir></fontconfig>";
    let file =
        tempfile::NamedTempFile::new().and_then(|mut file| file.write_all(list).map(|()| file));
    let (Ok(file), own) = (file, env::var_os(CONFIG)) else { return };
    // SAFETY: no other thread reads the environment yet.
    unsafe {
        env::set_var(CONFIG, file.path());
        font_system();
        match own {
            Some(own) => env::set_var(CONFIG, own),
            None => env::remove_var(CONFIG),
        }
    }
    ARE_HIDDEN.store(true, Ordering::Relaxed);
}

/// Adds the installed fonts to iced. Slow: not for the window's thread.
pub fn add() {
    if !ARE_HIDDEN.swap(false, Ordering::Relaxed) {
        return;
    }
    let faces = Vec::from_iter(installed_fonts().faces().cloned());
    let mut fonts = font_system().write().unwrap_or_else(PoisonError::into_inner);
    faces.into_iter().for_each(|face| _ = fonts.raw().db_mut().push_face_info(face));
    // Loading a font, even an empty one, makes iced shape its texts again.
    fonts.load_font(Vec::new().into());
}
