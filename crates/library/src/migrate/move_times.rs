//! The times that release 0.2.0 kept in a game's comments.
//!
//! `#:clock` has the elapsed milliseconds, the counts of untimed and timed moves, a checksum of the
//! digits and, for a run, the clock and the uptime of its last move. `#:run` has the splits, as
//! `TILE=MILLISECONDS`. The `#:` lines have a [`duration_code`] for each move, in six-bit digits.

use std::fmt::Write;
use std::str::SplitWhitespace;

use crate::duration_code::{self, BITS, UNKNOWN};
use crate::record::file::{SplitEntry, UNKNOWN_TIME};
use crate::record::{MAX_TIMED_MOVES, Moment, Times};

const DIGITS: &[u8; 64] = b"0123456789abcdefghijklmnopqrstuvwxyz!#$%&()*+,-./:;<=>?@[]^_{|}~";
/// This code is followed by exact milliseconds, in four more codes.
const ESCAPE: u16 = UNKNOWN - 1;

/// The clock, and its moves' times as format 3 lists them. `None` if they are missing or damaged.
pub fn read(text: &str) -> Option<(Times, String)> {
    let numbers = comments(text, "#:clock").next()?.map(|word| word.parse::<u64>().ok());
    let numbers: Vec<_> = numbers.collect::<Option<_>>()?;
    let (&[elapsed_ms, untimed, count, checksum], moment) = numbers.split_first_chunk()?;
    let digits = String::from_iter(comments(text, "#:").flatten()).to_ascii_lowercase();
    let is_whole = u64::from(crc32fast::hash(digits.as_bytes())) == checksum;
    if !is_whole || untimed.max(count) > MAX_TIMED_MOVES as u64 {
        return None;
    }
    let (mut codes, mut move_times) = (unpack(&digits), String::new());
    for _ in 0..count {
        let duration = match codes.next()? {
            ESCAPE => Some(
                (0..4)
                    .map(|group| Some(u64::from(codes.next()?) << (group * BITS)))
                    .sum::<Option<_>>()?,
            ),
            code => duration_code::duration(code),
        };
        let _ = match duration {
            Some(milliseconds) => write!(move_times, "{milliseconds} "),
            None => write!(move_times, "{UNKNOWN_TIME} "),
        };
    }
    let last_move =
        moment.first_chunk().map(|&[wall_ms, uptime_ms]| Moment { wall_ms, uptime_ms, boot: None });
    let times =
        Times { elapsed_ms, untimed_moves: untimed as usize, last_move, ..Times::default() };
    Some((times, move_times))
}

pub fn splits(text: &str) -> Vec<SplitEntry> {
    let split = |word: &str| {
        let (tile, ms) = word.split_once('=')?;
        Some(SplitEntry { tile: tile.parse().ok()?, ms: ms.parse().ok()? })
    };
    comments(text, "#:run").next().and_then(|words| words.map(split).collect()).unwrap_or_default()
}

/// The other words of each line that starts with `first`, up to the moves.
fn comments<'a>(text: &'a str, first: &str) -> impl Iterator<Item = SplitWhitespace<'a>> {
    let head = text.lines().take_while(|line| line.contains('#') || !line.contains("'''"));
    head.filter_map(move |line| {
        let mut words = line.split_whitespace();
        words.next()?.eq_ignore_ascii_case(first).then_some(words)
    })
}

/// Unpacks six-bit digits into duration codes, lowest bits first.
fn unpack(digits: &str) -> impl Iterator<Item = u16> {
    let mut value_of = [None; 256];
    DIGITS
        .iter()
        .zip(0_u32..)
        .for_each(|(&digit, value)| value_of[usize::from(digit)] = Some(value));
    let mut values = digits.bytes().map_while(move |digit| value_of[usize::from(digit)]);
    let (mut bits, mut count) = (0, 0);
    std::iter::from_fn(move || {
        while count < BITS {
            (bits, count) = (bits | values.next()? << count, count + 6);
        }
        let code = bits as u16 & UNKNOWN;
        (bits, count) = (bits >> BITS, count - BITS);
        Some(code)
    })
}
