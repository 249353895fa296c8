//! The replays of 2048verse.

use game_core::{Rules, Shape, Tile};

use super::*;
use crate::record::{Credit, GameClock};

const UP: usize = 0;
const DOWN: usize = 1;
const LEFT: usize = 2;
const RIGHT: usize = 3;

/// A record's three digits, from the published layout and not from our writer.
fn entry(slide: usize, tile: usize, (row, column): (usize, usize), time: (usize, usize)) -> String {
    let digits = ('0'..='9').chain('a'..='z').chain('A'..='Z').chain('À'..='ÿ').chain(['¤', '¾']);
    let number = slide + 4 * (tile / 4) + 16 * column + 128 * row + 1024 * time.0 + 8192 * time.1;
    let digit = |value: usize| digits.clone().nth(value % 128).unwrap();
    String::from_iter([number / 16384, number / 128, number].map(digit))
}

fn entries() -> Vec<String> {
    vec![
        entry(UP, 2, (0, 0), (7, 255)),
        entry(UP, 2, (0, 3), (7, 255)),
        entry(LEFT, 4, (2, 0), (0, 200)),
        entry(DOWN, 2, (1, 3), (2, 10)),
        entry(RIGHT, 2, (0, 1), (7, 255)),
        entry(UP, 4, (2, 2), (6, 1)),
    ]
}

pub fn sample() -> String {
    format!("3x4-1_{}", entries().concat())
}

fn read(text: &str) -> Result<Record, Error> {
    parse_bytes(text.as_bytes(), 1)
}

#[test]
fn a_replay_keeps_its_tiles_and_times_and_counts_toward_nothing() {
    let record = read(&sample()).unwrap();
    assert_eq!(record.game.board().to_string(), "0,2,0,2/0,0,0,8/0,0,4,0");
    assert_eq!((record.game.moves(), record.game.score()), (4, 12));
    let durations = [0, 1, 2, 3].map(|index| record.clock.duration_of(index));
    assert_eq!(durations, [Some(200), Some(1144), None, Some(269_806)]);
    assert_eq!(record.conditions().credit(), Credit::Nothing);
    assert!(!record.is_run() && record.clock.splits.is_empty());
    assert_eq!(Record::parse(&record.to_text()).unwrap(), record);
}

#[test]
fn it_reads_alike_after_a_clipboard_or_an_editor() {
    use unicode_normalization::UnicodeNormalization;
    let clean = sample();
    assert!(!clean.is_ascii());
    let wrapped =
        Vec::from_iter(clean.chars()).chunks(7).map(String::from_iter).collect::<Vec<_>>();
    let latin1 = |text: &str| encoding_rs::mem::encode_latin1_lossy(text).into_owned();
    let mut variants = saved_variants(&format!(" {}\n\n", wrapped.join("\n")));
    variants.extend([latin1(&clean), latin1(&format!("{clean}\r\n"))]);
    variants.extend([String::from_iter(clean.nfd()).into(), format!("```\n{clean}\n```").into()]);
    for (index, bytes) in variants.iter().enumerate() {
        assert_eq!(parse_bytes(bytes, 1).unwrap(), read(&clean).unwrap(), "variant {index}");
    }
}

#[test]
fn damage_is_refused_with_the_number_of_the_first_wrong_move() {
    let cases = [
        (3, entry(LEFT, 2, (1, 3), (0, 1)), "move 2 is wrong: nothing can slide that way"),
        (2, entry(LEFT, 2, (0, 0), (0, 1)), "move 1 is wrong: its new tile lands on another"),
        (4, entry(RIGHT, 2, (3, 0), (0, 1)), "move 3 is wrong: its new tile is off the board"),
        (4, "0?0".into(), "move 3 is wrong: '?' is not one of a replay's digits"),
        (5, "00".into(), "move 4 is wrong: it is cut short"),
        (1, entry(UP, 4, (0, 0), (0, 1)), "its opening tiles are wrong: both are in one cell"),
    ];
    for (index, damaged, reason) in cases {
        let mut entries = entries();
        entries[index] = damaged;
        let error = read(&format!("3x4-1_{}", entries.concat())).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn one_can_be_played_on_from_any_move() {
    let mut game = read(&sample()).unwrap().game;
    game.seek(2);
    game.play(Direction::Up);
    assert_eq!((game.moves(), game.listed_tiles().count()), (3, 2));
    let record = Record::from(game);
    assert_eq!(Record::parse(&record.to_text()).unwrap(), record);
}

#[test]
fn a_classic_game_reads_back_the_same() {
    let game = played(7, 90);
    let durations = (0..90).map(|index| Some(index * 2));
    let record = Record { clock: GameClock::of_durations(durations), ..game.into() };
    let back = parse_bytes(&verse::write(&record).unwrap(), 99).unwrap();
    assert_eq!(back.clock, record.clock);
    let (mut ours, mut theirs) = (record.game, back.game);
    for moves in 0..=90 {
        ours.seek(moves);
        theirs.seek(moves);
        assert_eq!((theirs.board(), theirs.score()), (ours.board(), ours.score()));
    }
    let written = verse::write(&read(&sample()).unwrap()).unwrap();
    assert_eq!(encoding_rs::mem::decode_latin1(&written), sample());
}

#[test]
fn a_game_that_the_format_cannot_hold_is_not_written() {
    let typed = Game::from_board(Rules::CLASSIC, "8,0,0/0,0,0/0,0,2".parse().unwrap(), 1).unwrap();
    let hex = Game::new(Rules::CLASSIC, "hex".parse().unwrap(), 1);
    let cascade = Game::new("cascade".parse().unwrap(), Shape::rectangle(4, 4).unwrap(), 1);
    for game in [typed, hex, cascade] {
        assert!(verse::write(&game.into()).is_err());
    }
}

#[test]
fn any_mode_is_read() {
    for mode in ["", "test", "1024", "speed-run", "my_mode", "été 2"] {
        let record = read(&format!("3x4-{mode}_{}", entries().concat()));
        assert_eq!(record.unwrap(), read(&sample()).unwrap(), "{mode}");
    }
}

/// A game in the older format, from the published layout.
pub fn older(game: &Game, heading: &str) -> String {
    use Direction::{Down, Left, Right, Up};
    let from_128 = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
    let (_, columns) = game.shape().dimensions().unwrap();
    let digit = |slide: usize, (cell, tile): (usize, Tile)| {
        let four = usize::from(tile == Tile::FOUR);
        match 32 + 32 * slide + 16 * four + 4 * (cell % columns) + cell / columns {
            number @ ..127 => char::from(number as u8),
            number => from_128.chars().nth(number - 127).unwrap(),
        }
    };
    let (mut replay, mut text) = (game.clone(), heading.to_owned());
    replay.seek(0);
    text.extend(replay.board().tiles().map(|tile| digit(0, tile)));
    for direction in game.line() {
        let (slid, _) = replay.board().slide(direction, Rules::CLASSIC);
        replay.redo();
        let new = replay.board().tiles().find(|&(cell, _)| slid.cells()[cell].is_none());
        let slide = [Up, Right, Down, Left].iter().position(|&known| known == direction);
        text.push(digit(slide.unwrap(), new.unwrap()));
    }
    text
}

#[test]
fn an_older_replay_is_read_however_it_was_saved_and_whatever_it_ends_in() {
    let kinds =
        [("4x4", "replay_"), ("4x4", "replay:4x4"), ("3x3", "replay:3x3"), ("3x4", "replay_3x4")];
    let mut last_digits = String::new();
    for ((shape, heading), seed) in kinds.into_iter().cycle().zip(0..40) {
        let mut game = Game::new(Rules::CLASSIC, shape.parse().unwrap(), seed);
        for direction in Direction::ARROWS.into_iter().cycle().take(60) {
            game.play(direction);
            let text = older(&game, heading);
            last_digits.extend(text.chars().last());
            let mut variants = saved_variants(&format!("{text}\n"));
            variants.push(encoding_rs::WINDOWS_1252.encode(&text).0.into());
            variants.push(format!("```\n{text}\n```\n").into());
            for bytes in variants {
                let read = parse_bytes(&bytes, 1).unwrap().game;
                let ending = |game: &Game| (game.board(), game.score(), game.moves());
                assert_eq!(ending(&read), ending(&game), "{text:?}");
            }
        }
    }
    assert!(" \"`ƒ".chars().all(|digit| last_digits.contains(digit)));
}

#[test]
fn an_older_replay_may_be_padded_and_names_its_first_wrong_move() {
    // 2s at the top left and below it; Up, with a 2 at the bottom left; Right, with one there
    // again.
    assert_eq!(read("replay_ !#C  \n").unwrap().game.moves(), 2);
    for (text, reason) in [
        ("replay_ !#€", "move 2 is wrong: '€' is not one"),
        ("replay_3x3 !#", "move 1 is wrong: its new tile is off the board"),
        ("replay_!", "one is missing"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn a_replay_without_times_has_no_splits() {
    let record = read(&older(&testing::played(3, 40), "replay_")).unwrap();
    assert_eq!(record.splits(), []);
}
