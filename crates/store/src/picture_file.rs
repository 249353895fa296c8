//! Recognises a picture by its first bytes, so that an error can say what a file really is.

use std::io::Read;
use std::path::Path;

use crate::text::{self, Limit};

pub fn is_picture(file: &Path) -> bool {
    let mut start = Vec::new();
    // Failing to read leaves nothing to recognise.
    let _ = text::open(file, Limit(usize::MAX))
        .and_then(|opened| opened.take(512).read_to_end(&mut start));
    picture_format(&start).is_some()
}

/// The name of the picture format that starts with these bytes, even if we cannot decode it.
pub fn picture_format(start: &[u8]) -> Option<String> {
    let start = &start[..start.len().min(512)];
    let holds = |mark: &[u8]| start.windows(mark.len()).any(|bytes| bytes == mark);
    let name = match start.get(4..12).unwrap_or_default() {
        b"ftypavif" | b"ftypavis" => "AVIF",
        b"ftypmif1" if holds(b"avif") => "AVIF",
        [b'f', b't', b'y', b'p', b'h', b'e', ..] | b"ftypmif1" | b"ftypmsf1" => "HEIC",
        b"ftypcrx " => "CR3",
        b"JXL \r\n\x87\n" => "JPEG XL",
        b"jP  \r\n\x87\n" => "JPEG 2000",
        _ if start.starts_with(b"\xff\x0a") => "JPEG XL",
        _ if start.starts_with(b"8BPS\0") => "PSD",
        _ if start.starts_with(b"gimp xcf") => "XCF",
        _ if holds(b"<svg") && String::from_utf8_lossy(start).trim_start().starts_with('<') => {
            "SVG"
        }
        // Some signatures are plain letters, as a text's start might be, so a zero byte is
        // required.
        _ => {
            let format = image::guess_format(start).ok().filter(|_| start.contains(&0))?;
            return Some(format!("{format:?}").to_uppercase());
        }
    };
    Some(name.to_owned())
}
