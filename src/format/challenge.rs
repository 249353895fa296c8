//! A short code for a game's rules, size and seed.
//!
//! In Crockford's base 32: one digit for the mode, the seed, then three digits of checksum.

use crate::game::{Game, Mode};
use crate::language::{Phrase, say};

const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHECK_DIGITS: usize = 3;
/// A prime, so that any one wrong digit or swapped pair changes the checksum.
const MODULUS: u64 = 32749;
const SHORTEST_SEED: usize = 4;
const LONGEST_TEXT: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
pub enum Error {
    NotACode,
    Mistyped,
}

impl Error {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::NotACode => say!("not-a-code"),
            Self::Mistyped => say!("mistyped-code"),
        }
    }
}

/// None for a game that starts from a set-up position.
pub fn code(game: &Game) -> Option<String> {
    let mode =
        Mode::all().position(|mode| mode == game.mode()).filter(|_| game.setup().is_none())?;
    let seed_length = (game.seed().max(1).ilog2() as usize / 5 + 1).max(SHORTEST_SEED);
    let mut digits = vec![mode as u8];
    digits.extend(to_digits(game.seed(), seed_length));
    digits.extend(to_digits(checksum(&digits), CHECK_DIGITS));
    let groups = digits
        .chunks(4)
        .map(|group| group.iter().map(|&digit| char::from(DIGITS[usize::from(digit)])).collect());
    Some(groups.collect::<Vec<String>>().join("-"))
}

/// Letter case, spaces and dashes do not matter, and O, I and L stand for the digits that they resemble.
pub fn game(text: &str) -> Result<Game, Error> {
    let text =
        Some(text.trim()).filter(|text| text.len() <= LONGEST_TEXT).ok_or(Error::NotACode)?;
    let is_filler = |c: char| {
        c.is_whitespace()
            || matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{feff}' | '"' | '\'' | '`')
    };
    let digits = text.chars().filter(|&c| !is_filler(c)).map(|c| match c.to_ascii_uppercase() {
        'O' => Some(0),
        'I' | 'L' => Some(1),
        upper => {
            DIGITS.iter().position(|&digit| char::from(digit) == upper).map(|digit| digit as u8)
        }
    });
    let digits = digits
        .collect::<Option<Vec<_>>>()
        .filter(|digits| (8..=17).contains(&digits.len()))
        .ok_or(Error::NotACode)?;

    let (body, check) = digits.split_at(digits.len() - CHECK_DIGITS);
    match (Mode::all().nth(body[0].into()), from_digits(&body[1..])) {
        (Some(mode), Some(seed)) if from_digits(check) == Some(checksum(body)) => {
            Ok(Game::new(mode.rules, mode.side, seed))
        }
        _ => Err(Error::Mistyped),
    }
}

fn to_digits(number: u64, length: usize) -> impl Iterator<Item = u8> {
    (0..length).rev().map(move |place| (number >> (5 * place)) as u8 & 31)
}

fn from_digits(digits: &[u8]) -> Option<u64> {
    digits.iter().try_fold(0u64, |number, &digit| Some(number.checked_mul(32)? + u64::from(digit)))
}

/// It starts from 1, so that a lost leading zero changes it.
fn checksum(digits: &[u8]) -> u64 {
    digits.iter().fold(1, |sum, &digit| (sum * 1021 + u64::from(digit)) % MODULUS)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    /// Shared codes must mean the same for ever. These come from a separate implementation.
    #[test]
    fn codes_name_the_games_they_always_did() {
        for (text, mode, seed) in [
            ("1KAA-B9NC-E", "classic 4×4", 20261225),
            ("J000-03ZX", "cascade 3×3", 0),
            ("XFZZ-ZZZZ-ZZZZ-ZZMQ-S", "tally 8×8", u64::MAX),
        ] {
            let game = game(text).unwrap();
            assert_eq!((game.mode().to_string().as_str(), game.seed()), (mode, seed));
            assert_eq!(code(&game).unwrap(), text);
        }
        assert_eq!(game("hello, world"), Err(Error::NotACode));
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn a_code_survives_retyping_but_not_a_slip(mode in 0..30usize, seed: u64, shift in 0..64u32) {
            let mode = Mode::all().nth(mode).unwrap();
            let original = Game::new(mode.rules, mode.side, seed >> shift);
            let text = code(&original).unwrap();
            prop_assert_eq!(game(&format!(" \n{}\t", text.to_lowercase().replace('0', "o"))), Ok(original));

            let clean = text.replace('-', "").into_bytes();
            for place in 0..clean.len() {
                let mut slips: Vec<_> = DIGITS.iter().map(|&digit| [&clean[..place], &[digit], &clean[place + 1..]].concat()).collect();
                let mut swapped = clean.clone();
                swapped.swap(place, place.saturating_sub(1));
                slips.extend([swapped, [&clean[..place], &clean[place + 1..]].concat()]);
                for slip in slips.into_iter().filter(|slip| *slip != clean) {
                    prop_assert!(game(str::from_utf8(&slip).unwrap()).is_err());
                }
            }
        }
    }
}
