//! Reads a text file that the player has picked, and says what is wrong if it is none.

use std::io::{self, Read};
use std::path::Path;

use crate::format::text::{self, Limit};
use crate::language::Phrase;

pub fn read_text(file: &Path, limit: Limit) -> io::Result<String> {
    let text = text::decode(&text::read_bytes(file, limit)?);
    text.map_err(|error| io::Error::other(Phrase::from(error)))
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
