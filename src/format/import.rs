//! Reads a game from another program, or one of our exports, told apart by content.

mod gnome;
mod web;

#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use super::record::Record;
use super::text::{self, Limit};
use super::versioned::{self, Error, Versioned};

/// Other games store one board, in a few kilobytes at most.
const FOREIGN_LIMIT: Limit = Limit::kib(64);

#[derive(Debug, thiserror::Error)]
#[error("cannot import {}: {reason}", file.display())]
pub struct ImportError {
    file: PathBuf,
    reason: String,
}

/// Other games keep no seed, so theirs go on with `seed`.
pub fn read(file: &Path, seed: u64) -> Result<Record, ImportError> {
    let failed =
        |reason: &dyn ToString| ImportError { file: file.to_owned(), reason: reason.to_string() };
    let bytes = text::read_bytes(file, Record::LIMIT).map_err(|error| failed(&error))?;
    parse(&bytes, seed).map_err(|error| failed(&error))
}

fn parse(bytes: &[u8], seed: u64) -> Result<Record, Error> {
    let text = unquoted(text::decode(bytes)?.trim());
    let text = text.trim();
    if versioned::version_of(text).is_some() {
        return Ok(Record::parse(text)?.detached());
    }
    let reader = match text.chars().next() {
        None => return Err(Error::Empty),
        Some('{') => web::parse,
        Some(_) if gnome::recognises(text) => gnome::parse,
        Some(_) if text == "null" => {
            return Err(Error::Invalid(
                "it holds only null: the web game had no game in progress".into(),
            ));
        }
        Some(_) => {
            return Err(Error::Invalid(
                "it is not an exported game, a GNOME 2048 save or the web game's gameState".into(),
            ));
        }
    };
    FOREIGN_LIMIT.check(text.len()).map_err(|error| Error::Invalid(error.to_string()))?;
    reader(text, seed).map(Record::from)
}

/// Consoles print a string in any of three quotes, and some escape the quotes within.
fn unquoted(text: &str) -> String {
    if let Ok(unescaped) = serde_json::from_str(text) {
        return unescaped;
    }
    let inner = ['"', '\'', '`']
        .into_iter()
        .find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote));
    inner.unwrap_or(text).to_owned()
}
