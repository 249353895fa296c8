//! `puzzles.toml` and `stars.toml`.

use std::fs;

use store::versioned::Versioned;

use super::*;
use crate::puzzles::{Attempts, Stars};

#[test]
fn a_restart_keeps_the_puzzle_its_moves_and_those_to_redo() {
    let mut app = with_puzzle("joining-2");
    app.type_keys("hjlu");
    let attempt = app.attempt().clone();
    app.open_puzzle("walls-1");
    app.solve_puzzle();
    let mut app = app.restart();
    assert!(app.shows("Solved!"));
    app.open_puzzle("joining-2");
    assert_eq!((app.attempt(), attempt.line().1), (&attempt, &[Direction::Right][..]));
}

#[test]
fn two_windows_keep_each_others_stars_and_attempts() {
    let mut one = with_puzzle("walls-1");
    one.wait_until_written();
    let mut other = App::launch((tempfile::tempdir().unwrap(), one.paths.clone()), None);
    other.open_puzzle("pins-1");
    other.solve_puzzle();
    other.open_puzzle("pins-2");
    other.type_keys("j");
    one.solve_puzzle();
    drop(other);
    let mut app = one.restart();
    assert_eq!(["walls-1", "pins-1"].map(|name| app.stars_of(name)), [3, 3]);
    app.open_puzzle("pins-2");
    assert_eq!(app.attempt().moves(), 1);
}

#[test]
fn a_window_that_was_left_open_follows_what_another_did_meanwhile() {
    let mut idle = App::with(played(1, 12));
    idle.set_today(|| TODAY);
    idle.wait_until_written();
    let mut other = App::launch((tempfile::tempdir().unwrap(), idle.paths.clone()), None);
    other.set_today(|| TODAY);
    other.shortcut('d');
    other.press(Named::Space);
    other.solve_puzzle();
    other.open_puzzle("walls-1");
    other.press(Named::Space);
    other.type_keys("j");
    let attempt = other.attempt().clone();
    drop(other);

    idle.deliver(Input::Focused.into());
    idle.type_keys("hj");
    idle.wait_until_written();
    let stored = Archive::open_to_read(idle.paths.clone()).0.load::<Attempts>();
    assert!(stored.unwrap().open().is_none());
    idle.open_puzzle("walls-1");
    assert_eq!((idle.attempt(), idle.stars_of("2027-01-04")), (&attempt, 2));
}

#[test]
fn a_solution_whose_stars_were_not_saved_gets_them_at_the_next_start() {
    let mut app = with_puzzle("walls-1");
    app.solve_puzzle();
    let (home, paths) = app.close();
    paths.document::<Stars>().both().iter().for_each(|file| fs::remove_file(file).unwrap());
    assert_eq!(App::launch((home, paths), None).stars_of("walls-1"), 3);
}

#[test]
fn damage_an_older_copy_or_a_conflict_copy_costs_no_star() {
    let mut app = with_puzzle("walls-1");
    app.solve_puzzle();
    app.wait_until_written();
    let file = app.paths.data.join("stars.toml");
    let older = fs::read_to_string(&file).unwrap();
    app.open_puzzle("pins-1");
    app.solve_puzzle();
    for text in ["version = 1\nsolutions = 'walls-1 9 stars'", "", &older] {
        let home = app.close();
        fs::write(&file, text).unwrap();
        app = App::launch(home, None);
        assert_eq!(["walls-1", "pins-1"].map(|name| app.stars_of(name)), [3, 3], "{text}");
    }
    let (home, paths) = app.close();
    let elsewhere = older.replace("walls-1", "cube-1");
    fs::write(paths.data.join("stars.sync-conflict-20270104-101010-ABCDEFG.toml"), elsewhere)
        .unwrap();
    assert_eq!(App::launch((home, paths), None).stars_of("cube-1"), 3);
}

#[test]
fn the_files_are_read_in_any_letter_case_and_refuse_what_cannot_be() {
    let stars =
        "VERSION = 1\r\nsolutions = '''\r\n  Walls-1  2 Stars 4 moves 2027-01-04T10:00:00\r\n'''";
    assert_eq!(Stars::parse(stars).unwrap().of(id("walls-1")), 2);
    let attempts = |moves| {
        let attempt =
            format!("puzzle = 'WALLS-1', par = 2, moves = '{moves}', undone = '', hint = false");
        Attempts::parse(&format!("version = 1\nopen = true\nattempts = [{{ {attempt} }}]"))
    };
    assert!(attempts("Down  LEFT").unwrap().open().unwrap().is_solved());
    for moves in ["up", "front", "sideways", "down left right"] {
        assert!(
            attempts(moves).unwrap_err().to_string().contains("not a possible move"),
            "{moves}"
        );
    }
}

#[test]
fn fifty_years_of_dailies_fit_in_the_file() {
    let days = puzzle::daily::Day::all().take(50 * 366).map(|day| day.date());
    let lines =
        String::from_iter(days.map(|day| format!("{day} 3 stars 11 moves {day}T23:59:59\n")));
    let text = format!("version = 1\nsolutions = '''\n{lines}'''\n");
    assert!(Stars::LIMIT.check(text.len()).is_ok());
    assert_eq!(Stars::parse(&text).unwrap().to_text(), text);
}

const ATTEMPTS: &str = "version = 1\nopen = true\nattempts = [\n\
    { puzzle = 'walls-1', par = 2, moves = 'down', undone = 'left', hint = true },\n\
    { puzzle = '2,#,2/0,0,0/4*,0,0 make 8 at 1,1', par = 4, moves = '', undone = '', hint = false },\n]";
const STARS: &str =
    "version = 1\nsolutions = '''\nwalls-1 2 stars 4 moves 2027-01-04T10:00:00\n'''";

proptest::proptest! {
    #![proptest_config(testing::fuzzing())]

    #[test]
    fn fuzzed_files_and_messages_are_refused_or_save_again(
        bytes in testing::mutations([ATTEMPTS, STARS, "2048 #4 ⭐⭐\n6 moves"].map(String::from).into())
    ) {
        let text = String::from_utf8_lossy(&bytes);
        if let Ok(attempts) = Attempts::parse(&text) {
            assert_eq!(Attempts::parse(&attempts.to_text()).unwrap(), attempts);
        }
        if let Ok(stars) = Stars::parse(&text) {
            assert_eq!(Stars::parse(&stars.to_text()).unwrap(), stars);
        }
        if let Some(Ok(attempt)) = crate::puzzles::sharing::in_text(&text) {
            assert!(attempt.puzzle.par > 0);
        }
    }
}
