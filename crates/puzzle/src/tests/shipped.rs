//! The puzzles that ship with the game.

use std::collections::BTreeMap;

use game_core::Cell;
use jiff::civil::{Weekday, date};

use super::solving::has_line;
use crate::campaign::{CHAPTER_LENGTH, Chapter, Level};
use crate::daily::{self, DAYS_IN_FILE, Day};
use crate::*;

fn ids() -> impl Iterator<Item = PuzzleId> {
    Level::all().map(PuzzleId::Campaign).chain(Day::all().take(DAYS_IN_FILE).map(PuzzleId::Daily))
}

#[test]
fn each_is_solved_in_its_par_and_no_two_are_the_same() {
    let mut seen = BTreeMap::new();
    for id in ids() {
        let Puzzle { board, goal, par } = id.puzzle();
        let moves = solve(&board, goal, &|| true).unwrap_or_else(|error| panic!("{id}: {error}"));
        let end = moves.iter().try_fold(board, |board, &way| after_move(&board, way)).unwrap();
        assert_eq!((moves.len(), goal.met_at(&end).is_some()), (par, true), "{id}");
        assert_eq!(seen.insert(canonical(&board, goal), id.to_string()), None, "{id} repeats");
        assert_eq!(PuzzleId::parse(&id.to_string().to_uppercase()), Some(id));
    }
}

#[test]
fn trying_every_line_finds_none_shorter_than_par() {
    for level in Level::all().filter(|level| level.puzzle().par <= 7) {
        let Puzzle { board, goal, par } = level.puzzle();
        assert_eq!((1..).find(|&moves| has_line(&board, goal, moves)), Some(par), "{level:?}");
    }
}

#[test]
fn every_chapter_is_full_and_no_idea_comes_before_its_chapter() {
    for &chapter in Chapter::ALL {
        assert_eq!(chapter.file().lines().count(), CHAPTER_LENGTH, "{chapter:?}");
        for Puzzle { board, goal, .. } in chapter.levels().map(Level::puzzle) {
            let has_pins = board.contents().any(|cell| matches!(cell, Cell::Pinned(_)));
            assert!(chapter >= Chapter::Walls || board.is_plain(), "{board}");
            assert!(chapter >= Chapter::Pins || !has_pins, "{board}");
            assert!(chapter >= Chapter::Marks || goal.cell.is_none(), "{board}");
            assert!(chapter >= Chapter::Long || board.side().is_some(), "{board}");
        }
    }
}

#[test]
fn the_dailies_never_change_and_fit_in_200_kib() {
    assert_eq!(crc32fast::hash(daily::FILE.as_bytes()), 0xc168_2dde);
    assert_eq!(daily::FILE.lines().count(), DAYS_IN_FILE);
    assert!(daily::FILE.len() <= 200 * 1024);
}

#[test]
fn a_daily_has_a_number_and_grows_from_monday_to_sunday_for_ever() {
    assert_eq!(Day::of(date(2026, 12, 31)), None);
    assert_eq!(Day::of(date(2027, 2, 28)).map(Day::number), Some(59));
    assert_eq!([0, usize::MAX].map(Day::numbered), [None, None]);
    let last = Day::of(date(9999, 12, 31)).unwrap();
    for day in Day::all().step_by(101).take(400).chain([last]) {
        let Puzzle { board, goal, par } = day.puzzle();
        assert_eq!(Day::numbered(day.number()), Some(day));
        assert_eq!(par, 5 + day.date().weekday().since(Weekday::Monday) as usize);
        assert_eq!(solve(&board, goal, &|| true).map(|moves| moves.len()), Ok(par), "{day:?}");
    }
    let [first, again] =
        [1, DAYS_IN_FILE + 1].map(|number| Day::numbered(number).unwrap().puzzle());
    assert_eq!(again.board, first.board.oriented(1));
}
