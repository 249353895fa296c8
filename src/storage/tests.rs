mod disk;
mod faults;
mod listing;
mod memory_disk;
mod model;
mod settings;
mod shapes;
mod sharing;
mod stored;
mod upgrade;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;

use game_core::{Game, Mode, Rules, Shape};
use library::record::{GameId, Record};
use library::{Bests, GameEntry, list_games, open_game, progress};
use store::{Notice, Paths, files, write};
use testing::{played, sandbox};

use super::archive::Restored;
use super::*;
use crate::platform::window::SavedWindowState;
use crate::settings::Setting;
use crate::test_doubles::storage_events;

/// What a window holds.
fn window(paths: &Paths) -> (Saver, Restored, Receiver<StorageEvent>) {
    let (mut archive, stored) = Archive::open(paths.clone());
    crate::app::register_documents(&mut archive);
    let (notify, events) = storage_events();
    (Saver::start(archive, notify), stored, events)
}

/// A window's archive, without the saving thread.
fn open(paths: &Paths) -> Archive {
    Archive::open(paths.clone()).0
}

/// Stores a new game as the current one.
fn save(paths: &Paths, game: Game) -> GameId {
    let mut archive = open(paths);
    archive.start(game.into());
    archive.close().unwrap();
    let files = files::Files::new(std::sync::Arc::new(store::disk::RealDisk), paths.clone(), false);
    progress::Progress::peek(&files).current.unwrap()
}

fn play_on(archive: &mut Archive, game: Game) {
    archive.update(game.into());
    archive.write().unwrap();
}

fn peek(paths: &Paths) -> Restored {
    let (stored, notices) = Archive::peek(paths.clone());
    assert_eq!(notices, []);
    stored
}

fn current(paths: &Paths) -> Game {
    Archive::peek(paths.clone()).0.current.unwrap().game
}

fn best(paths: &Paths) -> u64 {
    Archive::peek(paths.clone()).0.bests.in_mode(Mode::default()).overall
}

fn entries(paths: &Paths) -> Vec<GameEntry> {
    list_games(paths).flat_map(|batch| batch.entries).collect()
}

/// The games in the library, shortest first.
fn all_games(paths: &Paths) -> Vec<Game> {
    let mut archive = open(paths);
    let games = entries(paths).into_iter().filter_map(|entry| archive.fetch_game(entry.id).ok());
    let mut games: Vec<_> = games.map(|record| record.game).collect();
    games.sort_by_key(Game::moves);
    games
}

fn make_read_only(file: &PathBuf) {
    let mut permissions = fs::metadata(file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(file, permissions).unwrap();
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
    let (saver, ..) = window(&paths);
    (0..=40).for_each(|moves| saver.run(move |archive| archive.update(played(1, moves).into())));
    drop(saver);
    assert_eq!(peek(&paths).current, Some(played(1, 40).into()));
}

#[test]
fn a_new_game_keeps_the_old_one_and_each_mode_its_best() {
    let (_home, paths) = sandbox();
    save(&paths, played(1, 40));
    save(&paths, played(2, 1));
    let bests = peek(&paths).bests;
    let small = Mode { shape: Shape::rectangle(3, 3).unwrap(), ..Mode::default() };
    let cascade = Mode { rules: "cascade".parse().unwrap(), ..Mode::default() };
    assert_eq!(
        [Mode::default(), small, cascade].map(|mode| bests.in_mode(mode).overall),
        [played(1, 40).score(), 0, 0]
    );
    assert_eq!(all_games(&paths), [played(2, 1), played(1, 40)]);
}

#[test]
fn a_score_undone_before_it_was_written_still_counts() {
    let (_home, paths) = sandbox();
    let mut archive = open(&paths);
    archive.start(played(1, 40).into());
    play_on(&mut archive, played(1, 2));
    assert_eq!(best(&paths), played(1, 40).score());
}

#[test]
fn tiles_that_play_makes_past_the_limit_on_input_read_back() {
    let (_home, paths) = sandbox();
    let row = ["1099511627776"; 8].join(",");
    let board = [row.as_str(); 8].join("/").parse().unwrap();
    let mut game = Game::from_board("cascade".parse::<Rules>().unwrap(), board, 1).unwrap();
    game.play(game_core::Direction::Left);
    game.play(game_core::Direction::Up);
    assert_eq!(game.board().values().max(), Some(1 << 46));
    save(&paths, game.clone());
    assert_eq!(peek(&paths).current.unwrap().game, game);
    assert_eq!(all_games(&paths), [game]);
}

#[cfg(unix)]
#[test]
fn an_exit_that_drops_nothing_still_writes_every_move() {
    const HOME: &str = "EXITING_PLAYERS_HOME";
    if let Some(home) = std::env::var_os(HOME) {
        let (saver, ..) = window(&testing::paths_in(home.as_ref()));
        saver.finish_at_exit();
        saver.run(|archive| archive.update(played(1, 40).into()));
        std::process::exit(0);
    }
    let (home, paths) = sandbox();
    let mut this_test = std::process::Command::new(std::env::current_exe().unwrap());
    let run = this_test.arg("an_exit_that_drops_nothing").env(HOME, home.path()).output().unwrap();
    assert!(run.status.success());
    assert_eq!(current(&paths), played(1, 40));
}
