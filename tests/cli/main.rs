//! The commands, through the real program.

// Only on Linux can the save folders be pointed away from the player's own.
#![cfg(target_os = "linux")]

mod coach;
#[path = "../common/mod.rs"]
mod common;
mod compatibility;
mod fonts;
mod launcher;
mod limits;
mod other_games;
mod promises;
mod puzzles;
mod slide;
mod solve;
mod terminal;
mod themes;
mod transfer;

use common::{GNOME_SAVE, Home};

#[test]
fn help_and_version_need_no_display() {
    let home = Home::new();
    assert_eq!(home.ask(&["--version"]), format!("iced-2048 {}\n", env!("CARGO_PKG_VERSION")));
    let help = home.ask(&["--help"]);
    for word in ["--theme", "--board", "status", "slide", "2,2,0/0,4,0/0,0,0"] {
        assert!(help.contains(word), "{word}");
    }
}

#[test]
fn wrong_usage_says_what_is_allowed() {
    for (arguments, expected) in [
        ("--size 9", "3 to 8"),
        ("--code 1020-0EXS", "mistyped"),
        ("--size 2x3", "at least 8 cells; or hex or cube"),
        ("--size -1", "3 to 8"),
        ("hint 0,0,0/0,0,0/0,0,0", "at least one tile"),
        ("selfplay --games 0", "1..=1000000"),
        ("solve 4", "use 2x4 or 3x3"),
        ("selfplay --level hard", "quick, normal, deep"),
        ("--rules chess", "classic, quarter, even, cascade, tally"),
        ("slide --rules chess", "classic, quarter, even, cascade, tally"),
        ("--theme mauve", "daylight, midnight, classic"),
        ("--puzzle walls-13", "an id from \"puzzle list\""),
        ("--puzzle today --seed 1", "cannot be used with"),
        ("puzzle show 2026-12-31", "from 2027-01-01 on"),
        ("puzzle show 2027-02-30", "is not a puzzle"),
        ("puzzle solve 2,2,0/0,0,0/0,0,0 --tile 3", "power of two"),
        ("puzzle solve 2,2,0/0,0,0/0,0,0 --tile 4 --cell 0,1", "is not a cell"),
        ("--seed soon", "0 to 18446744073709551615"),
        ("--board 2,2/2,2", "at least 8 cells"),
        ("--board 3,0,0/0,0,0/0,0,0", "power of two"),
        ("--board 0,0,0/0,0,0/0,0,0", "at least one tile"),
        ("--board 2,0,0/0,0,0/0,0,0 --size 4", "the shape 3x3"),
    ] {
        let run = Home::new().run(&arguments.split(' ').collect::<Vec<_>>());
        assert_eq!(run.code, Some(2), "{run:?}");
        assert!(run.errors.contains(expected), "{run:?}");
        assert!(run.output.is_empty(), "{run:?}");
    }
}

#[test]
fn no_display_gets_advice_and_starts_no_game() {
    let home = Home::new();
    let run = home.run(&["--seed", "1"]);
    assert_eq!(run.code, Some(1), "{run:?}");
    assert!(run.errors.contains("set DISPLAY"), "{run:?}");
    assert!(!run.errors.contains("panic"), "{run:?}");
    let run = home.run(&["status"]);
    assert_eq!(run.code, Some(1), "{run:?}");
    assert!(run.errors.contains("no saved game"), "{run:?}");
    assert!(!home.path("data").exists());
}

#[test]
fn status_reads_past_damage_and_changes_nothing() {
    let home = Home::new();
    home.write("saved", GNOME_SAVE);
    home.ask(&["import", "saved"]);
    home.write("data/iced-2048/progress.toml", "?");
    let run = home.run(&["status"]);
    assert!(
        run.output.starts_with("board: 2,4,0/0,16,0/0,0,128\nscore: 940\nbest: 940\n"),
        "{run:?}"
    );
    assert!(run.errors.contains("damaged"));
    assert_eq!(std::fs::read(home.path("data/iced-2048/progress.toml")).unwrap(), b"?");
}
