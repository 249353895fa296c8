//! Reads a text file that the player has picked, and says what is wrong if it is none.

use std::io::{self, Read};
use std::path::Path;

use crate::format::text::{self, Limit};

pub fn read_text(file: &Path, limit: Limit) -> io::Result<String> {
    let bytes = text::read_bytes(file, limit);
    let text = bytes.and_then(|bytes| text::decode(&bytes).map_err(io::Error::other));
    match text {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Err(io::Error::new(error.kind(), "there is no such file"))
        }
        text => text,
    }
}

/// Whether a file that could not be read as what was wanted is a picture instead.
pub fn is_picture(file: &Path) -> bool {
    let mut start = Vec::new();
    // Failing to read leaves nothing to recognise.
    let _ = text::open(file, Limit(usize::MAX))
        .and_then(|opened| opened.take(512).read_to_end(&mut start));
    // A phone's HEIF, which `image` does not know.
    let is_heif = matches!(start.get(4..12), Some(b"ftypheic" | b"ftypheix" | b"ftypmif1"));
    let is_svg = start.starts_with(b"<") && start.windows(4).any(|bytes| bytes == b"<svg");
    // Some formats start with mere letters, as a text might.
    is_heif || is_svg || (start.contains(&0) && image::guess_format(&start).is_ok())
}
