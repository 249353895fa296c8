//! TOML files with a `version` key.

use serde::de::DeserializeOwned;

use super::text::{self, Limit, NotText};
use crate::game;

/// The format version that this release writes, and the highest that it reads.
pub const VERSION: u64 = 1;

/// A value that is stored as one file.
pub trait Versioned: Sized {
    const LIMIT: Limit;

    fn parse(text: &str) -> Result<Self, Error>;

    fn to_text(&self) -> String;
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("it was written by a newer version of 2048 (format {0})")]
    Newer(u64),
    #[error("it is empty")]
    Empty,
    #[error(transparent)]
    NotText(#[from] NotText),
    #[error(transparent)]
    Game(#[from] game::Error),
    #[error("{0}")]
    Invalid(String),
}

/// Finds the version without parsing the rest, which a newer release may have laid out otherwise.
pub fn version_of(text: &str) -> Option<u64> {
    let mut top_level = text.lines().take_while(|line| !line.trim_start().starts_with('['));
    top_level.find_map(|line| {
        let (key, value) = line.split_once('=')?;
        let number = value.split('#').next()?.trim().parse().ok();
        number.filter(|_| key.trim().eq_ignore_ascii_case("version"))
    })
}

/// Reads the keys of a file whose keys and values all ignore letter case.
pub fn deserialize<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    let text = &text::as_typed(text);
    match version_of(text) {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(Error::Newer(version)),
        _ if text.trim().is_empty() => return Err(Error::Empty),
        _ => return Err(Error::Invalid("it has no valid version".into())),
    }
    toml::from_str(&text.to_ascii_lowercase()).map_err(|error| {
        let reason: String = error.message().chars().take(100).collect();
        Error::Invalid(match error.span().filter(|span| span.start > 0) {
            Some(span) => format!("line {}: {reason}", text::line_at(text, span.start)),
            None => reason,
        })
    })
}
