//! Which character a keyboard layout puts on which physical key.

use std::ops::RangeInclusive;

/// The letters of a US keyboard, each row with its first scan code.
const ROWS: [(u8, &str); 3] = [(16, "qwertyuiop"), (30, "asdfghjkl"), (44, "zxcvbnm")];
/// The scan codes from 1 to the right of the bottom row, and of the extra key on ISO keyboards.
const MAIN_KEYS: [RangeInclusive<u8>; 2] = [2..=53, 86..=86];

/// A "place" is a physical key, named by the letter that a US keyboard has there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct KeyboardLayout {
    /// What is printed at each place, from a to z.
    caps: [char; 26],
    /// For each letter, whether no key types it.
    is_missing: [bool; 26],
    /// Turkish has two letters I, and only the one with a dot is our i.
    has_dotless_i: bool,
}

impl Default for KeyboardLayout {
    fn default() -> Self {
        let caps = std::array::from_fn(|index| char::from(b'a' + index as u8));
        Self { caps, is_missing: [false; 26], has_dotless_i: false }
    }
}

impl KeyboardLayout {
    /// `typed` is given a PC scan code, which is also Linux's, and returns what that key types
    /// without modifiers.
    #[cfg_attr(target_os = "macos", allow(dead_code))]
    pub fn read(typed: impl Fn(u8) -> Option<char>) -> Self {
        let typed = |code| typed(code)?.to_lowercase().next();
        let all: Vec<_> = MAIN_KEYS.into_iter().flatten().filter_map(typed).collect();
        let us = Self::default();
        let mut layout = Self {
            is_missing: us.caps.map(|letter| !all.contains(&letter)),
            has_dotless_i: all.contains(&'ı'),
            ..us
        };
        // A keyboard for another script has the US letters printed beside its own.
        let is_latin = all.iter().filter(|character| character.is_ascii_lowercase()).count() > 13;
        if is_latin {
            for (code, place) in ROWS.iter().flat_map(|(first, row)| (*first..).zip(row.chars())) {
                layout.learn(place, typed(code).unwrap_or(place));
            }
        }
        layout
    }

    /// Records what one key types. This is the fallback on systems whose layout cannot be read.
    pub fn learn(&mut self, place: char, typed: char) {
        if let Some(index) = index(place) {
            self.caps[index] = typed;
        }
    }

    pub fn lacks(&self, letter: char) -> bool {
        index(letter).is_some_and(|index| self.is_missing[index])
    }

    pub(super) fn at(&self, place: char) -> char {
        index(place).map_or(place, |index| self.caps[index])
    }

    /// What is printed on the key that types a character.
    pub(super) fn cap(&self, character: char) -> char {
        if character == 'i' && self.has_dotless_i { 'İ' } else { character }
    }
}

fn index(letter: char) -> Option<usize> {
    letter.is_ascii_lowercase().then(|| letter as usize - 'a' as usize)
}
