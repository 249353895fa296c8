//! The replays of 2048verse: `ROWSxCOLUMNS-MODE_`, and then three base-128 digits for each new
//! tile.

mod older;

use game_core::{Board, Direction, Game, Rules, Setup, Shape, Spawn, Tile};
use i18n::{Phrase, tr};
use store::versioned::Error;
use unicode_normalization::UnicodeNormalization;

use crate::duration_code::{self, UNKNOWN};
use crate::record::{GameClock, MAX_TIMED_MOVES, Origin, Record};

pub const EXTENSION: &str = "vrs";

const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
const OPENING_TILES: usize = 2;
const LONGEST_HEADING: usize = 64;

/// One new tile, and the move before it.
struct Entry {
    direction: Direction,
    spawn: Spawn,
    /// A [`duration_code`].
    time: u16,
}

/// The 128 digits in order, as Latin-1 bytes, which are also their code points.
fn digits() -> impl Iterator<Item = u8> {
    [b'0'..=b'9', b'a'..=b'z', b'A'..=b'Z', 0xc0..=0xff].into_iter().flatten().chain([0xa4, 0xbe])
}

/// The size, and the text after the heading.
fn split_heading(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    // A mode may hold an underscore, which is not among the digits.
    let end = text[..text.floor_char_boundary(LONGEST_HEADING)].rfind('_')?;
    let (size, _mode) = text[..end].split_once('-')?;
    let (rows, columns) = size.split_once(['x', 'X'])?;
    let is_number = |side: &str| {
        (1..=3).contains(&side.len()) && side.bytes().all(|byte| byte.is_ascii_digit())
    };
    (is_number(rows) && is_number(columns)).then_some((size, &text[end + 1..]))
}

pub fn recognises(text: &str) -> bool {
    split_heading(text).is_some() || is_older(text)
}

pub fn is_older(text: &str) -> bool {
    older::split_heading(text).is_some()
}

/// Parses a replay. Tiles after its last move come from `seed`.
pub fn parse(text: &str, seed: u64) -> Result<Record, Error> {
    if let Some((size, entries)) = older::split_heading(text) {
        return older::parse(size.parse()?, entries, seed);
    }
    let (size, entries) = split_heading(text).unwrap_or_default();
    let shape: Shape = size.parse()?;
    // Editors wrap lines, and macOS may decompose a letter and its accent.
    let characters = within_limit(entries.nfc().filter(|digit| !digit.is_whitespace()), 3)?;
    let mut values = [None; 256];
    digits().zip(0..).for_each(|(digit, value)| values[usize::from(digit)] = Some(value));
    play(shape, characters.chunks(3).map(|digits| Entry::read(digits, &values, shape)), seed)
}

fn within_limit(
    characters: impl Iterator<Item = char>,
    per_entry: usize,
) -> Result<Vec<char>, Error> {
    let most = per_entry * (OPENING_TILES + MAX_TIMED_MOVES);
    let characters = Vec::from_iter(characters.take(most + 1));
    if characters.len() > most {
        return Err(Error::Invalid(tr!("cause-too-many-moves", most = MAX_TIMED_MOVES)));
    }
    Ok(characters)
}

fn play(
    shape: Shape,
    mut entries: impl Iterator<Item = Result<Entry, Phrase>>,
    seed: u64,
) -> Result<Record, Error> {
    let mut board = Board::empty(shape);
    for _ in 0..OPENING_TILES {
        let wrong = |reason: Phrase| Error::Invalid(tr!("cause-bad-opening", reason = reason));
        let entry = entries.next().ok_or_else(|| wrong(tr!("cause-one-missing")))?;
        let Spawn { cell, tile } = entry.map_err(wrong)?.spawn;
        if board.cells()[usize::from(cell)].is_some() {
            return Err(wrong(tr!("cause-one-cell")));
        }
        board.set(cell.into(), tile);
    }
    let mut game = Game::from_setup(Rules::CLASSIC, Setup::new(board, 0)?, seed);
    let mut durations = Vec::new();
    for (entry, number) in entries.zip(1..) {
        let wrong = |reason: Phrase| {
            Error::Invalid(tr!("cause-bad-move", number = number.to_string(), reason = reason))
        };
        let Entry { direction, spawn, time } = entry.map_err(wrong)?;
        if !game.append_with(direction, spawn) {
            return Err(match game.board().slide(direction, Rules::CLASSIC).0 == game.board() {
                true => wrong(tr!("cause-nothing-slides")),
                false => wrong(tr!("cause-tile-on-tile")),
            });
        }
        durations.push(duration_code::duration(time));
    }
    game.keep_going();
    let has_times = durations.iter().any(Option::is_some);
    let clock = if has_times { GameClock::of_durations(durations) } else { GameClock::default() };
    Ok(Record { origin: Origin::Replay, clock, ..game.into() })
}

/// Writes a game's moves, without the undone ones, as a replay in Latin-1.
pub fn write(Record { game, clock, .. }: &Record) -> Result<Vec<u8>, Phrase> {
    let ((rows, columns), mut replay) = rewound(game)?;
    let opening =
        Vec::from_iter(replay.board().tiles().map(|(cell, tile)| Spawn { cell: cell as u8, tile }));
    let opening =
        opening.into_iter().map(|spawn| Entry { direction: DIRECTIONS[0], spawn, time: UNKNOWN });
    let moves = game.line().take(game.moves()).enumerate().filter_map(|(index, direction)| {
        let (slid, _) = replay.board().slide(direction, Rules::CLASSIC);
        replay.redo();
        let (cell, tile) =
            replay.board().tiles().find(|&(cell, _)| slid.cells()[cell].is_none())?;
        let time = clock.duration_of(index).and_then(duration_code::at_least).unwrap_or(UNKNOWN);
        Some(Entry { direction, spawn: Spawn { cell: cell as u8, tile }, time })
    });
    let digits = Vec::from_iter(digits());
    let numbers = opening.chain(moves).map(|entry| entry.number(columns));
    let entries = numbers.flat_map(|number| [14, 7, 0].map(|shift| digits[number >> shift & 127]));
    Ok(format!("{rows}x{columns}-1_").bytes().chain(entries).collect())
}

fn cell_at(shape: Shape, row: usize, column: usize) -> Result<u8, Phrase> {
    let (rows, columns) = shape.dimensions().unwrap_or_default();
    if row >= rows || column >= columns {
        return Err(tr!("cause-tile-off-board"));
    }
    Ok((row * columns + column) as u8)
}

pub fn can_hold(game: &Game) -> bool {
    rewound(game).is_ok()
}

/// The board's rows and columns, and the game at its start; or why a replay cannot hold it.
fn rewound(game: &Game) -> Result<((usize, usize), Game), Phrase> {
    let dimensions = game.shape().dimensions().filter(|_| game.rules() == Rules::CLASSIC);
    let dimensions = dimensions.ok_or(tr!("cause-replay-mode"))?;
    let mut start = game.clone();
    start.seek(0);
    let board = start.board();
    if !board.is_plain()
        || board.tiles().count() != OPENING_TILES
        || board.top_tile() > Some(Tile::FOUR)
        || start.score() > 0
    {
        return Err(tr!("cause-replay-start"));
    }
    Ok((dimensions, start))
}

impl Entry {
    fn read(digits: &[char], values: &[Option<usize>; 256], shape: Shape) -> Result<Self, Phrase> {
        let number = digits.iter().try_fold(0, |number, &digit| {
            let value = values.get(digit as usize).copied().flatten();
            value
                .map(|value| number << 7 | value)
                .ok_or_else(|| tr!("cause-not-a-digit", text = format!("{digit:?}")))
        })?;
        let bits = |first: u32, count: u32| number >> first & ((1 << count) - 1);
        let tile = match bits(2, 2) {
            _ if digits.len() < 3 => return Err(tr!("cause-cut-short")),
            0 => Tile::TWO,
            1 => Tile::FOUR,
            _ => return Err(tr!("cause-odd-tile")),
        };
        let spawn = Spawn { cell: cell_at(shape, bits(7, 3), bits(4, 3))?, tile };
        Ok(Self {
            direction: DIRECTIONS[bits(0, 2)],
            spawn,
            time: (bits(10, 3) << 8 | bits(13, 8)) as u16,
        })
    }

    fn number(&self, columns: usize) -> usize {
        let direction =
            DIRECTIONS.iter().position(|&direction| direction == self.direction).unwrap_or(0);
        let (cell, time) = (usize::from(self.spawn.cell), usize::from(self.time));
        let tile = usize::from(self.spawn.tile == Tile::FOUR);
        direction
            | tile << 2
            | (cell % columns) << 4
            | (cell / columns) << 7
            | (time >> 8) << 10
            | (time & 255) << 13
    }
}
