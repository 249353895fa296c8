//! Reads text as people really save it.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

/// The most bytes that a kind of file may hold.
#[derive(Debug, Clone, Copy)]
pub struct Limit(pub usize);

impl Limit {
    pub const fn kib(count: usize) -> Self {
        Self(count << 10)
    }

    pub const fn mib(count: usize) -> Self {
        Self(count << 20)
    }

    pub fn check(self, len: usize) -> io::Result<()> {
        if len > self.0 {
            let message = format!("it is larger than the limit of {self}");
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
        }
        Ok(())
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 >> 20 {
            0 => write!(f, "{} KiB", self.0 >> 10),
            mib => write!(f, "{mib} MiB"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("it is not UTF-8 or UTF-16 text")]
pub struct NotText;

/// Opens a regular file that is within a limit.
pub fn open(path: &Path, limit: Limit) -> io::Result<File> {
    // Asked before opening, because opening a pipe would wait for ever.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    limit.check(usize::try_from(metadata.len()).unwrap_or(usize::MAX))?;
    File::open(path)
}

pub fn read_bytes(path: &Path, limit: Limit) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path, limit)?.take(limit.0 as u64 + 1).read_to_end(&mut bytes)?;
    limit.check(bytes.len())?;
    Ok(bytes)
}

/// Decodes UTF-8 or UTF-16, with or without a byte order mark, and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let text = match utf16_order(bytes) {
        Some(unit) => {
            let (pairs, []) = bytes.as_chunks() else {
                return Err(NotText);
            };
            let characters = char::decode_utf16(pairs.iter().copied().map(unit));
            characters.collect::<Result<_, _>>().map_err(|_| NotText)?
        }
        None => String::from_utf8(bytes.to_vec()).map_err(|_| NotText)?,
    };
    if text.contains('\0') {
        return Err(NotText);
    }
    let text = text.trim_start_matches('\u{feff}');
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.to_owned()
    })
}

pub fn is_utf16(start: &[u8]) -> bool {
    utf16_order(start).is_some()
}

fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

/// The line, counted from 1, that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::saved_variants;

    #[test]
    fn every_way_of_saving_reads_the_same() {
        let clean = "a = \"周\"\nb = 2\n";
        for bytes in saved_variants(clean) {
            assert_eq!(decode(&bytes).unwrap(), clean);
        }
    }

    #[test]
    fn other_bytes_are_not_text() {
        for bytes in [&b"\x89PNG"[..], b"\0\0\0\0", b"\xff\xfea", b"\xff\xfe\x00\xd8"] {
            assert!(decode(bytes).is_err(), "{bytes:?}");
        }
    }

    #[test]
    fn a_file_past_its_limit_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len(1024).unwrap();
        assert_eq!(read_bytes(file.path(), Limit::kib(1)).unwrap().len(), 1024);
        file.as_file().set_len(1025).unwrap();
        let error = read_bytes(file.path(), Limit::kib(1)).unwrap_err();
        assert!(error.to_string().contains("limit of 1 KiB"));
    }
}
