//! The older replays of 2048verse: `replay_`, a size unless it is 4×4, and then one character for
//! each new tile. They have no times.

use game_core::{Direction, Shape, Spawn, Tile};
use i18n::{Phrase, tr};
use store::versioned::Error;
use unicode_normalization::UnicodeNormalization;

use super::{Entry, cell_at, play, within_limit};
use crate::duration_code::UNKNOWN;
use crate::record::Record;

const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
/// The digits that follow printable ASCII: code page 850, from 128.
const HIGH_DIGITS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";

/// The size, and the text after the heading.
pub fn split_heading(text: &str) -> Option<(&str, &str)> {
    let rest = text.trim_start().strip_prefix("replay")?.strip_prefix(['_', ':'])?;
    Some(match rest.as_bytes() {
        [b'0'..=b'9', b'x', b'0'..=b'9', ..] => rest.split_at(3),
        _ => ("4x4", rest),
    })
}

pub fn parse(shape: Shape, entries: &str, seed: u64) -> Result<Record, Error> {
    let read = |entries: &str| {
        let digits = entries.nfc().filter(|digit| !matches!(digit, '\n' | '\r'));
        let digits = within_limit(digits, 1)?;
        play(shape, digits.into_iter().map(|digit| entry(digit, shape)), seed)
    };
    // A space is a digit too, so those at the end are padding only if they cannot be played.
    read(entries).or_else(|_| read(entries.trim_end()))
}

fn entry(digit: char, shape: Shape) -> Result<Entry, Phrase> {
    let number = (' '..='~').chain(HIGH_DIGITS.chars()).position(|known| known == digit);
    let number = number.ok_or_else(|| tr!("cause-not-a-digit", text = format!("{digit:?}")))?;
    let tile = if number & 16 == 0 { Tile::TWO } else { Tile::FOUR };
    let cell = cell_at(shape, number % 4, number / 4 % 4)?;
    Ok(Entry { direction: DIRECTIONS[number / 32], spawn: Spawn { cell, tile }, time: UNKNOWN })
}
