//! Reads a game from another program, one of our exports or a board, told apart by content.

mod board;
mod console;
mod gnome;
mod web;

#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::path::Path;

use encoding_rs::WINDOWS_1252;
use game_core::{Game, Rules};
use i18n::{Phrase, tr};
use store::picture_file::is_picture;
use store::text::{self, Limit};
use store::versioned::{self, Error, Versioned};

use crate::record::Record;
use crate::{challenge, verse};

/// Other games store one board, in a few kilobytes at most.
const FOREIGN_LIMIT: Limit = Limit::kib(64);
const LONGEST_TIDIED: Limit = Limit::mib(1);
/// Either key marks one of our exports, so that an error can name a fault in the other.
const RECORD_KEYS: [&str; 2] = ["version", "moves"];

/// Imports a file. Other programs store no seed, so their games continue with `seed`.
pub fn read(file: &Path, seed: u64) -> Result<Record, Phrase> {
    let bytes = text::read_bytes(file, Record::LIMIT).map_err(Phrase::from);
    let record = bytes.and_then(|bytes| parse_bytes(&bytes, seed).map_err(|error| error.phrase()));
    record.map_err(|reason| {
        let reason = if is_picture(file) { tr!("cause-picture-not-game") } else { reason };
        tr!("cause-cannot-import", file = &file.to_owned(), reason = reason)
    })
}

/// Whether a text looks like something that can be imported, even if it has mistakes.
pub fn recognises(text: &str) -> bool {
    Kind::of(&tidied(text)).is_some()
}

pub fn pasted(text: &str, seed: u64) -> Result<Record, Error> {
    parse(&text::decode(text.as_bytes())?, seed)
}

fn parse_bytes(bytes: &[u8], seed: u64) -> Result<Record, Error> {
    // 2048verse saves its replays in Latin-1, and so may an editor a board's dots.
    if str::from_utf8(bytes).is_err() && !text::is_utf16(bytes) {
        let (text, _) = WINDOWS_1252.decode_without_bom_handling(bytes);
        if matches!(Kind::of(&tidied(&text)), Some(Kind::Replay | Kind::Board)) {
            return pasted(&text, seed);
        }
    }
    let text = text::decode(bytes)?;
    parse(&text, seed).or_else(|error| {
        let challenge = challenge::decode(&text).map_err(|_| error)?;
        Ok(Record::from(challenge).into_practice())
    })
}

enum Kind {
    Record,
    Replay,
    Web,
    Gnome,
    Board,
}

impl Kind {
    fn of(text: &str) -> Option<Self> {
        let trimmed = text.trim();
        Some(match trimmed {
            _ if RECORD_KEYS.iter().any(|key| versioned::has_key(trimmed, key)) => Self::Record,
            _ if verse::recognises(trimmed) => Self::Replay,
            _ if trimmed.starts_with('{') => Self::Web,
            _ if gnome::recognises(trimmed) => Self::Gnome,
            _ if text.len() <= FOREIGN_LIMIT.0 && board::recognises(text) => Self::Board,
            _ => return None,
        })
    }
}

/// Strips what a chat or a browser's console puts round a text. It does not trim, because a tab at
/// either end may be a board's cell.
fn tidied(text: &str) -> Cow<'_, str> {
    // Only one of our records can be so long, and it is not worth copying. In an older replay,
    // spaces, quotes and backticks are moves.
    if text.len() > LONGEST_TIDIED.0 || verse::is_older(text) {
        return text.into();
    }
    let text = text::without_chat_formatting(text);
    if verse::is_older(&text) {
        return text.into();
    }
    match console::value(text.trim()) {
        // A spreadsheet may quote every cell.
        value if value == text.trim() || board::recognises(&text) && value.contains('"') => {
            text.clone().into()
        }
        value => value.into_owned().into(),
    }
}

fn parse(text: &str, seed: u64) -> Result<Record, Error> {
    let whole = tidied(text);
    let text = whole.trim();
    let typed = || Ok(Game::from_board(Rules::CLASSIC, board::parse(&whole)?, seed)?.into());
    let small = || FOREIGN_LIMIT.check(text.len()).map_err(|error| Error::Invalid(error.into()));
    match Kind::of(&whole) {
        Some(Kind::Record) => Ok(Record::parse(&whole)?.detached().into_practice()),
        Some(Kind::Replay) => verse::parse(&whole, seed),
        Some(Kind::Web) => small().and_then(|()| web::parse(text, seed)).map(Record::imported),
        // A board that is two cells wide starts like a GNOME file.
        Some(Kind::Gnome) => small().and_then(|()| {
            let game = gnome::parse(text, seed).map(Record::imported);
            game.or_else(|error| typed().map_err(|_: Error| error))
        }),
        Some(Kind::Board) => typed(),
        None if text.is_empty() => Err(Error::Empty),
        None if matches!(text, "null" | "undefined") => {
            Err(Error::Invalid(tr!("cause-no-web-game", text = text)))
        }
        None => Err(Error::Invalid(tr!("cause-not-a-game"))),
    }
}
