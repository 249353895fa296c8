mod faults;
mod library;
mod settings;

use std::fs;
use std::sync::mpsc::{self, Receiver};

use super::archive::Stored;
use super::*;
use crate::game::{Game, Rules, Side};
use crate::testing::{played, sandbox};

/// What a window holds.
fn window(paths: &Paths) -> (Saver, Stored, Receiver<Report>) {
    let (archive, stored) = Archive::open(paths.clone());
    let (sender, reports) = mpsc::channel();
    (Saver::start(archive, move |report| drop(sender.send(report))), stored, reports)
}

fn save(paths: &Paths, game: Game) -> SavedGame {
    let saved = SavedGame::new(game, None);
    window(paths).0.save(&saved);
    saved
}

fn with_game(saved: &SavedGame, game: Game) -> SavedGame {
    SavedGame { id: saved.id, record: game.into() }
}

fn peek(paths: &Paths) -> Stored {
    let (stored, notices) = Archive::peek(paths.clone());
    assert_eq!(notices, []);
    stored
}

/// Every stored game, shortest first.
fn all_games(paths: &Paths) -> Vec<Game> {
    let files = fs::read_dir(paths.games()).unwrap();
    let mut games: Vec<_> = files
        .map(|file| crate::format::import::read(&file.unwrap().path(), 0).unwrap().game)
        .collect();
    games.sort_by_key(Game::moves);
    games
}

#[test]
fn peeking_at_nothing_creates_nothing() {
    let (home, paths) = sandbox();
    assert_eq!(peek(&paths).current, None);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn closing_writes_every_move() {
    let (_home, paths) = sandbox();
    let saved = SavedGame::new(played(1, 0), None);
    let (saver, ..) = window(&paths);
    (0..=40).for_each(|moves| saver.save(&with_game(&saved, played(1, moves))));
    drop(saver);
    assert_eq!(peek(&paths).current, Some(with_game(&saved, played(1, 40))));
}

#[test]
fn a_new_game_keeps_the_old_one_and_each_mode_its_best() {
    let (_home, paths) = sandbox();
    let small = Game::new(Rules::CLASSIC, Side::new(3).unwrap(), 1);
    let cascade = Game::new("cascade".parse().unwrap(), Side::default(), 1);
    save(&paths, played(1, 40));
    save(&paths, played(2, 0));
    let bests = peek(&paths).bests;
    assert_eq!(
        [&played(2, 0), &small, &cascade].map(|game| bests.of(&game.clone().into())),
        [played(1, 40).score(), 0, 0]
    );
    assert_eq!(all_games(&paths), [played(2, 0), played(1, 40)]);
}

#[test]
fn a_score_undone_before_it_was_written_still_counts() {
    let (_home, paths) = sandbox();
    let (saver, ..) = window(&paths);
    let saved = SavedGame::new(played(1, 40), None);
    saver.save(&saved);
    saver.save(&with_game(&saved, played(1, 2)));
    drop(saver);
    assert_eq!(peek(&paths).bests.of(&played(1, 0).into()), played(1, 40).score());
}

#[test]
fn two_windows_overwrite_no_game_and_lower_no_best() {
    let (_home, paths) = sandbox();
    let saved = save(&paths, played(1, 5));
    let (first, ..) = window(&paths);
    let (second, _, reports) = window(&paths);
    first.save(&with_game(&saved, played(1, 60)));
    drop(first);
    second.save(&with_game(&saved, played(1, 6)));
    second.save(&with_game(&saved, played(1, 7)));
    drop(second);

    let stored = peek(&paths);
    assert_eq!(all_games(&paths), [played(1, 7), played(1, 60)]);
    assert_eq!(stored.current.unwrap().record.game, played(1, 7));
    assert_eq!(stored.bests.of(&played(1, 0).into()), played(1, 60).score());
    assert!(reports.iter().any(|report| report == Report::Bests(stored.bests.clone())));
}

#[test]
fn the_last_written_game_is_found_without_progress_files() {
    let (_home, paths) = sandbox();
    let saved = save(&paths, played(1, 20));
    fs::remove_file(paths.progress().main).unwrap();
    fs::remove_file(paths.progress().backup).unwrap();
    assert_eq!(peek(&paths).current, Some(saved));
}

#[test]
fn closing_sweeps_up_after_a_kill_and_nothing_else() {
    let (_home, paths) = sandbox();
    let files = [".1-0000002a.toml.aB3xYz", "1-0000002a.toml.backup", ".notes.txt"]
        .map(|name| paths.games().join(name));
    files.iter().for_each(|file| write(file, b"").unwrap());
    drop(window(&paths));
    assert_eq!(files.map(|file| file.exists()), [false, true, true]);
}

#[cfg(unix)]
#[test]
fn an_exit_that_drops_nothing_still_writes_every_move() {
    const HOME: &str = "EXITING_PLAYERS_HOME";
    if let Some(home) = std::env::var_os(HOME) {
        let (saver, ..) = window(&crate::testing::paths_in(home.as_ref()));
        saver.finish_at_exit();
        saver.save(&SavedGame::new(played(1, 40), None));
        std::process::exit(0);
    }
    let (home, paths) = sandbox();
    let mut this_test = std::process::Command::new(std::env::current_exe().unwrap());
    assert!(
        this_test
            .arg("an_exit_that_drops_nothing")
            .env(HOME, home.path())
            .output()
            .unwrap()
            .status
            .success()
    );
    assert_eq!(peek(&paths).current.unwrap().record.game, played(1, 40));
}
