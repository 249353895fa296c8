//! A game's clock as lines of its file. They are TOML comments, so that a timed game is still in
//! format 1, and so that damage to them costs only the times.

use std::fmt::Write;

use game_core::Tile;

use super::{GameClock, MOST_TIMED, Moment, Split};
use crate::format::duration_code::{self, BITS, UNKNOWN};

const CLOCK: &str = "#:clock";
const RUN: &str = "#:run";
const TIMES: &str = "#:";
/// Six bits each. Letter case does not matter, and there is no quote or backslash.
const DIGITS: &[u8; 64] = b"0123456789abcdefghijklmnopqrstuvwxyz!#$%&()*+,-./:;<=>?@[]^_{|}~";
const DIGITS_PER_LINE: usize = 96;
/// This code is followed by a time that has none, in so many groups of as many bits.
const ESCAPE: u16 = UNKNOWN - 1;
const ESCAPED_GROUPS: u32 = 4;

impl GameClock {
    pub fn to_comments(&self) -> String {
        let mut text = String::new();
        let digits = pack(self.codes());
        if self.has_times() {
            let (check, count) = (crc32fast::hash(&digits), self.marks.len());
            let _ = write!(text, "{CLOCK} {} {} {count} {check}", self.elapsed_ms, self.untimed);
            let moment = self.last_move.map(|last| [Some(last.wall), Some(last.uptime), last.boot]);
            text.extend(moment.into_iter().flatten().flatten().map(|number| format!(" {number}")));
            text.push('\n');
        }
        if !self.splits.is_empty() {
            let splits = self.splits.iter().map(|(tile, at_ms)| format!(" {tile}={at_ms}"));
            let _ = writeln!(text, "{RUN}{}", String::from_iter(splits));
        }
        for line in digits.chunks(DIGITS_PER_LINE) {
            let _ = writeln!(text, "{TIMES} {}", String::from_utf8_lossy(line));
        }
        text
    }

    /// `moves` counts those that are undone too.
    pub fn from_comments(text: &str, moves: usize) -> Self {
        let timed = read_times(text).filter(|it| it.untimed + it.marks.len() <= moves);
        Self { splits: Self::splits_in(text), ..timed.unwrap_or_default() }
    }

    pub fn splits_in(text: &str) -> Vec<Split> {
        let split = |word: &str| {
            let (tile, at_ms) = word.split_once('=')?;
            Some((tile.parse::<Tile>().ok()?, at_ms.parse().ok()?))
        };
        lines(text, RUN).next().and_then(|words| words.map(split).collect()).unwrap_or_default()
    }

    pub fn untimed_moves_in(text: &str) -> Option<usize> {
        lines(text, CLOCK).next()?.nth(1)?.parse().ok()
    }

    fn codes(&self) -> impl Iterator<Item = u16> {
        let mut before = 0;
        self.marks.iter().flat_map(move |mark| {
            let duration = mark.at_ms - std::mem::replace(&mut before, mark.at_ms);
            let code = match mark.is_known {
                true => duration_code::exact(duration).unwrap_or(ESCAPE),
                false => UNKNOWN,
            };
            let groups = 0..if code == ESCAPE { ESCAPED_GROUPS } else { 0 };
            [code]
                .into_iter()
                .chain(groups.map(move |it| (duration >> (it * BITS)) as u16 & UNKNOWN))
        })
    }
}

/// The words after the first, of each line that starts with `first`. Ours come before the moves.
fn lines<'a>(text: &'a str, first: &str) -> impl Iterator<Item = std::str::SplitWhitespace<'a>> {
    let head = text.lines().take_while(|line| line.contains('#') || !line.contains("'''"));
    head.filter_map(move |line| {
        let mut words = line.split_whitespace();
        words.next()?.eq_ignore_ascii_case(first).then_some(words)
    })
}

fn read_times(text: &str) -> Option<GameClock> {
    let numbers = lines(text, CLOCK).next()?.map(|word| word.parse::<u64>().ok());
    let numbers: Vec<_> = numbers.collect::<Option<_>>()?;
    let (&[elapsed_ms, untimed, count, check], moment) = numbers.split_first_chunk()?;
    let digits = Vec::from_iter(
        lines(text, TIMES).flatten().flat_map(str::bytes).map(|it| it.to_ascii_lowercase()),
    );
    if u64::from(crc32fast::hash(&digits)) != check || untimed.max(count) > MOST_TIMED as u64 {
        return None;
    }
    let mut codes = unpack(&digits);
    let durations = (0..count).map(|_| match codes.next()? {
        ESCAPE => {
            let groups =
                (0..ESCAPED_GROUPS).map(|it| Some(u64::from(codes.next()?) << (it * BITS)));
            groups.sum::<Option<u64>>().map(Some)
        }
        code => Some(duration_code::duration(code)),
    });
    let clock = GameClock::of_durations(durations.collect::<Option<Vec<_>>>()?);
    let boot = moment.get(2).copied();
    let last_move = moment.first_chunk().map(|&[wall, uptime]| Moment { wall, uptime, boot });
    clock.has_times().then_some(GameClock {
        elapsed_ms,
        untimed: untimed as usize,
        last_move,
        ..clock
    })
}

fn pack(codes: impl Iterator<Item = u16>) -> Vec<u8> {
    let (mut digits, mut bits, mut count) = (Vec::new(), 0u32, 0);
    for code in codes {
        (bits, count) = (bits | u32::from(code) << count, count + BITS);
        while count >= 6 {
            digits.push(DIGITS[bits as usize & 63]);
            (bits, count) = (bits >> 6, count - 6);
        }
    }
    digits.extend((count > 0).then(|| DIGITS[bits as usize]));
    digits
}

fn unpack(digits: &[u8]) -> impl Iterator<Item = u16> {
    let mut values = digits.iter().map_while(|digit| DIGITS.iter().position(|it| it == digit));
    let (mut bits, mut count) = (0u32, 0);
    std::iter::from_fn(move || {
        while count < BITS {
            (bits, count) = (bits | (values.next()? as u32) << count, count + 6);
        }
        let code = bits as u16 & UNKNOWN;
        (bits, count) = (bits >> BITS, count - BITS);
        Some(code)
    })
}
