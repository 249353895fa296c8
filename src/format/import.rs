//! Reads a game from another program, or one of our exports, told apart by content.

mod console;
mod file;
mod gnome;
mod web;

#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use super::record::Record;
use super::text::{self, Limit};
use super::versioned::{self, Error, Versioned};

pub use file::{is_picture, read_text};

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
    let text = read_text(file, Record::LIMIT).map_err(|error| error.to_string());
    let record = text.and_then(|text| parse(&text, seed).map_err(|error| error.to_string()));
    record.map_err(|reason| ImportError {
        file: file.to_owned(),
        reason: if is_picture(file) { "it is a picture, not a saved game".into() } else { reason },
    })
}

fn parse(text: &str, seed: u64) -> Result<Record, Error> {
    // Only a record of ours can be long, and that is not worth a copy to tidy it.
    let tidied = (text.len() <= FOREIGN_LIMIT.0).then(|| text::as_typed(text));
    let text = console::value(tidied.as_deref().unwrap_or(text).trim());
    let text = text.trim();
    if versioned::version_of(text).is_some() {
        return Ok(Record::parse(text)?.detached().into_practice());
    }
    let invalid = |reason: &str| Err(Error::Invalid(reason.into()));
    let reader = match text {
        "" => return Err(Error::Empty),
        "null" | "undefined" => {
            return invalid(&format!(
                "it holds only {text}: that page had no game in progress, or is not the classic \
                 edition of the web game"
            ));
        }
        _ if text.starts_with('{') => web::parse,
        _ if gnome::recognises(text) => gnome::parse,
        _ => {
            return invalid(
                "it is not an exported game, a GNOME 2048 save or the web game's gameState",
            );
        }
    };
    FOREIGN_LIMIT.check(text.len()).map_err(|error| Error::Invalid(error.to_string()))?;
    reader(text, seed).map(Record::imported)
}
