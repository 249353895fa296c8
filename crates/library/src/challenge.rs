//! A short code for a game's rules, shape and seed.
//!
//! In Crockford's base 32: the mode, the seed, then three digits of checksum.

use game_core::{Game, Mode, Rules, Shape, Timed};
use i18n::{Phrase, tr};

const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Thirty square modes have one digit each, from 0 to 29. Every other mode starts with this digit.
const ESCAPE: u8 = 30;
/// A game against the clock starts with this digit.
const TIMED: u8 = 31;
/// Of the three digits after `TIMED`, the shape takes the bits above these. The highest of them is
/// set for minutes, and the rest hold those or the rank of a race's tile.
const CLOCK_BITS: u32 = 8;
const IN_MINUTES: u8 = 1 << (CLOCK_BITS - 1);
const CHECK_DIGITS: usize = 3;
/// A prime, so that any one wrong digit or swapped pair changes the checksum.
const MODULUS: u64 = 32749;
const SHORTEST_SEED: usize = 4;
/// The most digits between two dashes.
const GROUP: usize = 4;
const SCORE_MARK: char = '/';
const LONGEST_TEXT: usize = 64 << 10;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
pub enum Error {
    NotACode,
    Mistyped,
    /// The code is intact, but its mode is one that a later release added.
    Newer,
}

impl Error {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::NotACode => tr!("not-a-code"),
            Self::Mistyped => tr!("mistyped-code"),
            Self::Newer => tr!("newer-code"),
        }
    }
}

/// None for a game that starts from a set-up position.
pub fn code(game: &Game) -> Option<String> {
    if game.setup().is_some() {
        return None;
    }
    let seed_length = (game.seed().max(1).ilog2() as usize / 5 + 1).max(SHORTEST_SEED);
    let mut digits = mode_digits(game.mode());
    digits.extend(to_digits(game.seed(), seed_length));
    digits.extend(to_digits(checksum(&digits), CHECK_DIGITS));
    let groups = digits
        .chunks(GROUP)
        .map(|group| group.iter().map(|&digit| char::from(DIGITS[usize::from(digit)])).collect());
    Some(groups.collect::<Vec<String>>().join("-"))
}

/// The game of a code, or of the first code in a message.
pub fn game(text: &str) -> Result<Game, Error> {
    if text.len() > LONGEST_TEXT {
        return Err(Error::NotACode);
    }
    let mut error = match decode(text) {
        Ok(game) => return Ok(game),
        Err(error) => error,
    };
    let words: Vec<_> = text
        .split(|c: char| !c.is_ascii_alphanumeric() && !is_dash(c))
        .map(|word| word.trim_matches(is_dash))
        .filter(|word| !word.is_empty())
        .collect();
    // A code with its dashes is more reliable than words that happen to pass the checksum together.
    let is_dashed = |word: &&&str| word.chars().nth(GROUP).is_some_and(is_dash);
    if let Some(game) = words.iter().filter(is_dashed).find_map(|word| decode(word).ok()) {
        return Ok(game);
    }
    for start in 0..words.len() {
        // Spaces may stand for the dashes, and a code has at most five groups.
        let groups = words[start..].iter().take(4).take_while(|word| word.len() == GROUP).count();
        for end in (start..=start + groups).rev().filter(|&end| end < words.len()) {
            let candidate = words[start..=end].concat();
            let has_digit = candidate.contains(|c: char| c.is_ascii_digit());
            let is_grouped = candidate.rsplit_once(is_dash).is_some_and(|(full_groups, _)| {
                full_groups.split(is_dash).all(|group| group.len() == GROUP)
            });
            match decode(&candidate) {
                // One word in 32,749 passes the checksum, so plain words are not taken for codes.
                Ok(game) if has_digit || is_grouped => return Ok(game),
                Err(Error::NotACode) => {}
                Err(other) if has_digit && is_grouped => error = other,
                _ => {}
            }
        }
    }
    Err(error)
}

/// A code with a score to beat. A program that knows only codes still finds the code in it.
pub fn with_score(code: &str, score: u64) -> String {
    format!("{code}{SCORE_MARK}{score}")
}

/// The score that follows this game's code in a message.
pub fn score_to_beat(text: &str, game: &Game) -> Option<u64> {
    text.match_indices(SCORE_MARK).find_map(|(at, _)| {
        let words = text[..at].rsplit(|c: char| !c.is_ascii_alphanumeric() && !is_dash(c));
        // Spaces may stand for the dashes between a code's five groups.
        let mut codes = words.take(5).scan(String::new(), |code, word| {
            code.insert_str(0, word);
            Some(decode(code))
        });
        let digits = text[at + 1..].split(|c: char| !c.is_ascii_digit()).next()?;
        codes.any(|code| code.is_ok_and(|code| code == *game)).then(|| digits.parse().ok())?
    })
}

/// A hyphen, or what a chat or a word processor makes of one.
fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2013}')
}

/// The game of a text that is only a code. Letter case, spaces and dashes do not matter, and O, I
/// and L stand for the digits that they resemble.
pub fn decode(text: &str) -> Result<Game, Error> {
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
        .filter(|digits| (8..=20).contains(&digits.len()))
        .ok_or(Error::NotACode)?;

    let (body, check) = digits.split_at(digits.len() - CHECK_DIGITS);
    let (mode, seed) = body.split_at(if body[0] >= ESCAPE { 4 } else { 1 });
    let is_whole = seed.len() >= SHORTEST_SEED && from_digits(check) == Some(checksum(body));
    let seed = from_digits(seed).filter(|_| is_whole).ok_or(Error::Mistyped)?;
    Ok(Game::in_mode(mode_of(mode).filter(|mode| mode.is_playable()).ok_or(Error::Newer)?, seed))
}

fn mode_of(digits: &[u8]) -> Option<Mode> {
    let kinds: Vec<_> = match digits {
        [TIMED, rest @ ..] => {
            let clock = from_digits(rest)? as u8;
            let timed = match clock.checked_sub(IN_MINUTES) {
                Some(minutes) => Timed::Minutes(minutes),
                None => Timed::Race(Rules::CLASSIC.tiles().find(|tile| tile.rank() == clock)?),
            };
            vec![Mode::against_clock(timed, Shape::CLASSIC)]
        }
        _ => Rules::ALL.map(|rules| Mode::new(rules, Shape::CLASSIC)).into(),
    };
    let mut modes =
        kinds.into_iter().flat_map(|kind| Shape::all().map(move |shape| Mode { shape, ..kind }));
    modes.find(|&known| mode_digits(known) == digits)
}

fn mode_digits(Mode { timed, rules, shape }: Mode) -> Vec<u8> {
    if let Some(timed) = timed {
        let clock = match timed {
            Timed::Race(tile) => tile.rank(),
            Timed::Minutes(minutes) => IN_MINUTES | minutes,
        };
        let number = u64::from(shape.number()) << CLOCK_BITS | u64::from(clock);
        return [TIMED].into_iter().chain(to_digits(number, 3)).collect();
    }
    let rules = Rules::ALL.iter().take_while(|&&known| known != rules).count() as u8;
    match shape.side().map(|side| 6 * rules + side as u8 - 3) {
        Some(digit) if digit < ESCAPE => vec![digit],
        _ => [ESCAPE, rules].into_iter().chain(to_digits(shape.number().into(), 2)).collect(),
    }
}

fn to_digits(number: u64, length: usize) -> impl Iterator<Item = u8> {
    (0..length).rev().map(move |place| (number >> (5 * place)) as u8 & 31)
}

fn from_digits(digits: &[u8]) -> Option<u64> {
    digits.iter().try_fold(0u64, |number, &digit| Some(number.checked_mul(32)? + u64::from(digit)))
}

/// The sum starts from 1, so that a lost leading zero changes it.
fn checksum(digits: &[u8]) -> u64 {
    digits.iter().fold(1, |sum, &digit| (sum * 1021 + u64::from(digit)) % MODULUS)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use testing::seeded;

    use super::*;

    /// Shared codes must never change meaning. These examples come from a separate implementation.
    #[test]
    fn codes_name_the_games_they_always_did() {
        for (text, mode, seed) in [
            ("1KAA-B9NC-E", "classic 4x4", 20261225),
            ("J000-03ZX", "cascade 3x3", 0),
            ("XFZZ-ZZZZ-ZZZZ-ZZMQ-S", "tally 8x8", u64::MAX),
        ] {
            let game = game(text).unwrap();
            assert_eq!(
                (format!("{} {}", game.rules(), game.shape()).as_str(), game.seed()),
                (mode, seed)
            );
            assert_eq!(code(&game).unwrap(), text);
        }
        assert_eq!(game("hello, world"), Err(Error::NotACode));
    }

    #[test]
    fn every_pinned_code_gives_its_game_also_within_a_message() {
        let tables = [
            include_str!("../../../tests/fixtures/seeded-squares.tsv"),
            include_str!("../../../tests/fixtures/seeded-shapes.tsv"),
        ];
        for line in tables.into_iter().flat_map(str::lines) {
            let cells: Vec<_> = line.split('\t').collect();
            let expected = Game::new(
                cells[0].parse().unwrap(),
                cells[1].parse().unwrap(),
                cells[2].parse().unwrap(),
            );
            assert_eq!(game(&format!("Try {}, today", cells[3])), Ok(expected), "{line}");
        }
    }

    #[test]
    fn a_code_holds_the_clock() {
        let clocks = [
            Timed::Race("8".parse().unwrap()),
            Timed::Race("512".parse().unwrap()),
            Timed::Minutes(3),
            Timed::Minutes(60),
        ];
        for (timed, shape) in
            clocks.into_iter().flat_map(|timed| Shape::all().map(move |shape| (timed, shape)))
        {
            let original = Game::in_mode(Mode::against_clock(timed, shape), u64::MAX);
            assert_eq!(game(&format!("Try {}!", code(&original).unwrap())), Ok(original));
        }
    }

    #[test]
    fn a_code_for_a_later_shape_is_not_called_mistyped() {
        let mut digits = vec![ESCAPE, 0, 31, 31, 0, 0, 0, 7];
        digits.extend(to_digits(checksum(&digits), CHECK_DIGITS));
        let text: String =
            digits.iter().map(|&digit| char::from(DIGITS[usize::from(digit)])).collect();
        assert_eq!(game(&text), Err(Error::Newer));
    }

    #[test]
    fn a_code_is_found_in_a_message() {
        for message in [
            "Beat my 20480 points: 1KAA-B9NC-E!",
            "try 1KAA-B9NC-E",
            "[12:05] ann: (**1kaa-b9nc-e**), from 2026-12-25\n[12:06] bo: well-done",
            "これ1KAA-B9NC-Eやってみて",
            "this game—1KAA\u{2011}B9NC\u{2011}E—is hard",
            "play with 1KAA B9NC E then tell me",
            "iced-2048 --code=1KAAB9NCE",
            "not 1KAA-B9NC-F but 1KAA-B9NC-E, or J000-03ZX",
        ] {
            assert_eq!(game(message).map(|game| game.seed()), Ok(20261225), "{message}");
        }
    }

    #[test]
    fn a_score_to_beat_belongs_to_the_code_before_it() {
        for (message, score) in [
            ("Beat me: 1KAA-B9NC-E/20264.", Some(20264)),
            ("[12/05] ann: これ1kaa\u{2011}b9nc\u{2011}e/88です", Some(88)),
            ("1KAA-B9NC-E, then J000-03ZX/500", None),
            ("try 1KAA B9NC E/70", Some(70)),
            ("1KAA-B9NC-E/", None),
            ("1KAA-B9NC-E/99999999999999999999999", None),
        ] {
            assert_eq!(score_to_beat(message, &game(message).unwrap()), score, "{message}");
        }
    }

    #[test]
    fn a_message_without_a_good_code_says_what_is_wrong() {
        assert_eq!(game("Beat this, if you can: 1KAA-B9NC-F"), Err(Error::Mistyped));
        assert_eq!(game("A well-made game, from 2026-12-25, of 20480000"), Err(Error::NotACode));
        assert_eq!(game(&"1KAA-B9NC-E ".repeat(6000)), Err(Error::NotACode));
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn a_code_survives_retyping_but_not_a_slip(rules in select(&Rules::ALL[..]), shape in select(Vec::from_iter(Shape::all())), seed: u64, shift in 0..64u32) {
            let shape = if rules.check(shape).is_ok() { shape } else { Shape::CLASSIC };
            let original = Game::new(rules, shape, seed >> shift);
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
