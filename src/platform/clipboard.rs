//! The clipboard's text, and what iced cannot read of it: copied files and pictures.
//!
//! `arboard` opens no second Wayland data device, which would break pasting on GNOME. There it reads
//! through XWayland.

use std::path::PathBuf;

use iced::Task;
use image::RgbaImage;

pub enum Copied {
    Files(Vec<PathBuf>),
    Picture(RgbaImage),
}

/// Empty if the clipboard holds no text.
pub fn text() -> Task<String> {
    iced::clipboard::read().map(Option::unwrap_or_default)
}

/// `text` is the clipboard's text, in which a file manager may list the files. Slow: not for the UI
/// thread.
pub fn files_or_picture(text: &str) -> Option<Copied> {
    let listed = Vec::from_iter(text.trim().lines().map(PathBuf::from));
    if !listed.is_empty() && listed.iter().all(|path| path.is_absolute() && path.exists()) {
        return Some(Copied::Files(listed));
    }
    // The tests must not depend on what the developer has copied.
    if cfg!(test) {
        return None;
    }
    let mut clipboard = arboard::Clipboard::new().ok()?;
    if let Some(files) = clipboard.get().file_list().ok().filter(|files| !files.is_empty()) {
        return Some(Copied::Files(files));
    }
    let arboard::ImageData { width, height, bytes } = clipboard.get_image().ok()?;
    RgbaImage::from_raw(width as u32, height as u32, bytes.into_owned()).map(Copied::Picture)
}
