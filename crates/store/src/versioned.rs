//! TOML files with a `version` key.

use i18n::{Phrase, tr};
use serde::Serialize;
use serde::de::DeserializeOwned;
use toml_edit::DocumentMut;
use toml_parser::lexer::TokenKind;

use crate::text::{self, Limit, NotText};

/// TOML's largest integer. Larger ones can be read, but not written.
pub const LARGEST_NUMBER: u64 = i64::MAX as u64;

/// Parsing takes about 70 bytes a token. A game has about 150 tokens: its moves are one string.
const MAX_TOKENS: usize = 1 << 16;

/// A value that is stored as one file.
pub trait Versioned: Sized {
    const LIMIT: Limit;
    /// The highest format version of this kind of file that can be read.
    const VERSION: u64 = 1;

    fn parse(text: &str) -> Result<Self, Error>;

    fn to_text(&self) -> String;
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.phrase())]
pub enum Error {
    Newer(u64),
    UnknownMode(game_core::Error),
    Empty,
    NotText(#[from] NotText),
    Game(#[from] game_core::Error),
    Invalid(Phrase),
}

impl Error {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Newer(version) => tr!("cause-newer", version = version.to_string()),
            Self::UnknownMode(error) => tr!("cause-unknown-mode", reason = error),
            Self::Empty => tr!("cause-empty"),
            Self::NotText(_) => NotText.into(),
            Self::Game(error) => error.into(),
            Self::Invalid(cause) => cause.clone(),
        }
    }
}

/// Finds the version without parsing the rest, which a newer release may have laid out otherwise.
pub fn version_of(text: &str) -> Option<u64> {
    find_key(text, "version")?.1.parse().ok()
}

/// Whether a text has this key above its tables, however faulty it is otherwise.
pub fn has_key(text: &str, key: &str) -> bool {
    find_key(text, key).is_some()
}

/// The number of the key's line, and its value as it is written.
fn find_key<'a>(text: &'a str, wanted: &str) -> Option<(usize, &'a str)> {
    let top_level = text.lines().take_while(|line| !line.trim_start().starts_with('['));
    (1..).zip(top_level).find_map(|(number, line)| {
        let (key, value) = line.split_once('=')?;
        let is_wanted = key.trim().trim_matches(['"', '\'']).eq_ignore_ascii_case(wanted);
        is_wanted.then_some((number, value.split('#').next()?.trim()))
    })
}

fn at_line(line: usize, reason: Phrase) -> Phrase {
    tr!("cause-at", place = tr!("cause-line", line = line.to_string()), reason = reason)
}

/// Parses a file whose keys and values all ignore letter case.
pub fn deserialize<T: DeserializeOwned>(text: &str, newest: u64) -> Result<T, Error> {
    let mut text = text::with_plain_spaces(text.to_owned());
    match version_of(&text) {
        Some(version) if version > newest => return Err(Error::Newer(version)),
        Some(1..) => {}
        _ if text.trim().is_empty() => return Err(Error::Empty),
        _ => {
            return Err(Error::Invalid(match find_key(&text, "version") {
                Some((line, _)) => at_line(line, tr!("cause-bad-version")),
                None => tr!("cause-no-version"),
            }));
        }
    }
    if text.len() > MAX_TOKENS {
        text = without_padding(&text)?;
    }
    text.make_ascii_lowercase();
    toml::from_str(&text).map_err(|error| {
        let reason = tr!("cause-syntax", detail = format!("{:.100}", error.message()));
        Error::Invalid(match error.span().filter(|span| span.start > 0) {
            Some(span) => at_line(text::line_at(&text, span.start), reason),
            None => reason,
        })
    })
}

/// Like [`deserialize`], for a file that may hold a player's text, whose letter case must stay.
pub fn deserialize_keeping_case<T: DeserializeOwned>(text: &str, newest: u64) -> Result<T, Error> {
    let is_known = version_of(text).is_some_and(|version| (1..=newest).contains(&version));
    toml::from_str(text).ok().filter(|_| is_known).map_or_else(|| deserialize(text, newest), Ok)
}

/// Writes `version`, then a line for each field. No number may be above [`LARGEST_NUMBER`].
pub fn serialize(version: u64, fields: &impl Serialize) -> DocumentMut {
    #[derive(Serialize)]
    struct File<T> {
        version: u64,
        #[serde(flatten)]
        fields: T,
    }
    toml_edit::ser::to_document(&File { version, fields }).expect("plain values")
}

/// Puts each entry of the array under `key` on its own line.
pub fn one_entry_a_line(document: &mut DocumentMut, key: &str) {
    let entries = document[key].as_array_mut().expect("an array");
    entries.iter_mut().for_each(|entry| entry.decor_mut().set_prefix("\n  "));
    entries.set_trailing_comma(true);
    entries.set_trailing("\n");
}

/// Drops blank and comment lines from a text with very many tokens, and fails if too many remain.
fn without_padding(text: &str) -> Result<String, Error> {
    let (mut kept, mut count) = (String::new(), 0);
    for token in toml_parser::Source::new(text).lex() {
        let is_blank =
            matches!(token.kind(), TokenKind::Whitespace | TokenKind::Comment | TokenKind::Newline);
        if !(is_blank && count > MAX_TOKENS / 2 && kept.ends_with('\n')) {
            kept += &text[token.span().start()..token.span().end()];
            count += 1;
        }
        if count > MAX_TOKENS {
            return Err(Error::Invalid(tr!("cause-too-many-keys")));
        }
    }
    Ok(kept)
}
