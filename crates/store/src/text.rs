//! Reads text files within a size limit, whatever their encoding and line endings.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use i18n::{Phrase, tr};

use crate::memory;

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
            let message = tr!("cause-too-large", limit = self.to_string());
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
#[error("{}", Phrase::from(NotText))]
pub struct NotText;

impl From<NotText> for Phrase {
    fn from(_: NotText) -> Self {
        tr!("cause-not-text")
    }
}

/// Opens a regular file that is within a limit.
pub fn open(path: &Path, limit: Limit) -> io::Result<File> {
    // Checked before opening, because opening a pipe would block for ever.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other(tr!("cause-folder")));
    }
    limit.check(usize::try_from(metadata.len()).unwrap_or(usize::MAX))?;
    File::open(path)
}

pub fn read_bytes(path: &Path, limit: Limit) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (open(path, limit)?, Vec::new());
    let len = file.metadata()?.len().min(limit.0 as u64);
    bytes.try_reserve_exact(len as usize).map_err(|_| memory::shortage(len))?;
    file.take(limit.0 as u64 + 1).read_to_end(&mut bytes)?;
    limit.check(bytes.len())?;
    Ok(bytes)
}

pub fn read(file: &Path, limit: Limit) -> io::Result<String> {
    decode(&read_bytes(file, limit)?).map_err(|error| io::Error::other(Phrase::from(error)))
}

/// Decodes UTF-8, or UTF-16 with a byte order mark, and ends every line with `\n`. Any other byte,
/// as in a file saved as Windows-1252, becomes U+FFFD, so that it costs at most its own line.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let (text, ..) = UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err(NotText);
    }
    // The text may be large, so it is copied only when needed, one copy at a time.
    let mut text = text.into_owned();
    for ending in ["\r\n", "\r"] {
        if text.contains(ending) {
            text = text.replace(ending, "\n");
        }
    }
    Ok(text)
}

/// Whether [`decode`] reads every character.
pub fn is_unicode(bytes: &[u8]) -> bool {
    let (.., has_errors) = UTF_8.decode(bytes);
    !has_errors
}

/// Undoes what a chat adds to a text: a Markdown fence, and no-break spaces.
pub fn without_chat_formatting(text: &str) -> String {
    let is_fence =
        |line: &str| ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence));
    // A fence becomes a blank line, so that line numbers stay the same.
    let lines = text.split_inclusive('\n').map(|line| if is_fence(line) { "\n" } else { line });
    with_plain_spaces(lines.collect())
}

/// Replaces the no-break spaces that a web page puts into TOML, outside quotes and comments.
pub fn with_plain_spaces(text: String) -> String {
    if text.is_ascii() {
        return text;
    }
    let mut typed = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        // The character that ends the quotation or comment that we are in.
        let mut closer = None;
        let mut is_escaped = false;
        for character in line.chars() {
            let is_odd_space = character.is_whitespace() && !character.is_ascii();
            typed.push(if is_odd_space && closer.is_none() { ' ' } else { character });
            closer = match (closer, character) {
                (None, '"' | '\'') => Some(character),
                (None, '#') => Some('\n'),
                (Some(quote), _) if quote == character && !is_escaped => None,
                _ => closer,
            };
            is_escaped = !is_escaped && closer == Some('"') && character == '\\';
        }
    }
    typed
}

pub fn is_utf16(start: &[u8]) -> bool {
    Encoding::for_bom(start).is_some_and(|(encoding, _)| encoding != UTF_8)
}

/// The line, counted from 1, that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

#[cfg(test)]
mod tests {
    use testing::saved_variants;

    use super::*;

    #[test]
    fn every_way_of_saving_reads_the_same() {
        let clean = "a = \"周\"\nb = 2\n";
        for bytes in saved_variants(clean) {
            assert_eq!(decode(&bytes).unwrap(), clean);
        }
    }

    #[test]
    fn binary_files_are_not_text() {
        for bytes in [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], b"\0\0\0\0"] {
            assert!(decode(bytes).is_err(), "{bytes:?}");
        }
    }

    #[test]
    fn a_byte_of_another_encoding_costs_one_character() {
        assert_eq!(decode(b"# R\xe9glages\na = 1").unwrap(), "# R\u{fffd}glages\na = 1");
    }

    #[test]
    fn fences_and_no_break_spaces_go_but_quoted_text_stays() {
        let pasted = "```toml\na\u{a0}=\u{202f}\"b\\\"\u{a0}c\"\u{a0}#\u{a0}\n ```";
        assert_eq!(without_chat_formatting(pasted), "\na = \"b\\\"\u{a0}c\" #\u{a0}\n\n");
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
