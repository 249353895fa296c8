use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::civil::date;
use library::record::{Origin, Record, Summary};
use store::Paths;
use store::versioned::Versioned;
use tempfile::TempDir;

use crate::learn::learning::Learning;
use crate::review::positions::Analysis;
use crate::settings::Volume;
use crate::storage::Archive;

/// Each file's bytes, by its path within a home folder.
type Folder = BTreeMap<PathBuf, Vec<u8>>;

fn read_folder(root: &Path) -> Folder {
    let (mut files, mut waiting) = (Folder::new(), vec![root.to_owned()]);
    while let Some(path) = waiting.pop() {
        match fs::read_dir(&path) {
            Ok(entries) => waiting.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => {
                _ = files.insert(path.strip_prefix(root).unwrap().into(), fs::read(&path).unwrap())
            }
        }
    }
    files
}

fn fixture(release: &str) -> Folder {
    read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(release))
}

fn home_with(files: &Folder) -> (TempDir, Paths) {
    let (home, paths) = testing::sandbox();
    files.iter().for_each(|(path, bytes)| store::write(&home.path().join(path), bytes).unwrap());
    let [config, data] = [&paths.config, &paths.data].map(|folder| folder.join("iced-2048"));
    (home, Paths { config, data, ..paths })
}

/// All that a player would find, after a start.
fn contents(paths: &Paths) -> impl PartialEq + std::fmt::Debug + use<> {
    let (mut archive, stored) = Archive::open(paths.clone());
    archive.write().unwrap();
    let mut games = Vec::from_iter(library::list_games(paths).flat_map(|batch| batch.entries));
    // An old file that comes back may revive a run that a second window had ended.
    games.iter_mut().for_each(|game| game.summary.times.last_move = None);
    let waiting =
        Vec::from_iter(library::games_in_progress(paths).into_iter().map(|game| game.deal));
    let made = (
        archive.load::<Analysis>(),
        archive.load::<Learning>().unwrap_or_default(),
        stored.settings,
        stored.theme_names.selected,
    );
    assert_eq!(archive.take_notices(), []);
    (stored.current, Archive::peek(paths.clone()).0.bests, games, waiting, made)
}

#[test]
fn every_old_game_is_the_same_in_format_3() {
    let mut origins = Vec::new();
    for (path, bytes) in ["e338ca5", "6aab768"].into_iter().flat_map(fixture) {
        if path.parent().unwrap().ends_with("games") {
            let old = String::from_utf8(bytes).unwrap();
            let record = Record::parse(&old).unwrap();
            let new = record.to_text();
            assert!(new.starts_with("version = 3\n"));
            assert_eq!(Record::parse(&new).unwrap(), record, "{path:?}");
            assert_eq!(Summary::parse(&new).unwrap(), Summary::parse(&old).unwrap(), "{path:?}");
            assert_eq!(record.clock.has_times(), old.contains("#:clock"), "{path:?}");
            origins.push(record.origin);
        }
    }
    let all = [Origin::Dealt, Origin::Seeded, Origin::Imported, Origin::Typed, Origin::Replay];
    assert!(all.iter().all(|origin| origins.contains(origin)));
}

#[test]
fn a_folder_of_release_0_2_0_opens_whole() {
    let (_home, paths) = home_with(&fixture("6aab768"));
    Archive::open(paths.clone()).0.close().unwrap();
    for file in ["shapes.toml", "backup/shapes.toml"] {
        fs::remove_file(paths.data.join(file)).unwrap();
    }
    let (mut archive, stored) = Archive::open(paths.clone());
    let best = |shape: &str| stored.bests.highest_on(shape.parse().unwrap());
    assert_eq!(["3", "4", "3x4", "hex", "cube"].map(best), [948, 384, 180, 180, 232]);
    assert_eq!(crate::puzzles::Stars::default().streak(date(2027, 1, 3), &stored.bests), 2);
    assert_eq!((stored.settings.sound, stored.settings.muted), (Volume::QUIET, true));
    let learning = archive.load::<Learning>().unwrap_or_default();
    assert_eq!((learning.lessons.len(), learning.positions.len(), learning.games.len()), (1, 1, 1));
    assert_eq!(archive.load::<Analysis>().unwrap().line().len(), 3);
    assert_eq!(library::games_in_progress(&paths).len(), 12);
}

#[test]
fn the_marks_of_practice_and_of_a_second_window_pass_into_their_games() {
    let (_home, paths) = home_with(&fixture("6aab768"));
    let mut archive = Archive::open(paths.clone()).0;
    let mut game = |id: &str| archive.fetch_game(id.to_owned().try_into().unwrap()).unwrap();
    let (practised, forked) = (game("1798941610-bbcf0cc8"), game("1798942192-b4c1c4bd"));
    assert!(practised.help.advice && !practised.clock.splits.is_empty());
    assert!(forked.conditions().are_dealt_and_unaided() && !forked.is_run());
    assert!(game("1798941617-2e71fa26").is_run());
    assert!(!paths.data.join("practised").exists());
}

#[test]
fn a_kill_in_mid_upgrade_or_an_old_file_that_comes_back_loses_nothing() {
    for release in ["e338ca5", "6aab768"] {
        let old = fixture(release);
        let (home, paths) = home_with(&old);
        let expected = contents(&paths);
        let new = read_folder(home.path());
        let changed =
            Vec::from_iter(new.iter().filter(|(path, bytes)| old.get(*path) != Some(bytes)));
        assert!(changed.len() >= 2);
        for (path, bytes) in changed {
            let (mut only_it, mut all_but_it) = (old.clone(), new.clone());
            // These are written only after the settings.
            if !path.ends_with("desktop.toml") && !path.ends_with("backup/settings.toml") {
                only_it.insert(path.clone(), bytes.clone());
            }
            // A file that is edited by hand stands as it is found.
            let brought_back = old.get(path).filter(|_| !path.starts_with("config"));
            all_but_it.extend(brought_back.map(|bytes| (path.clone(), bytes.clone())));
            for mixed in [only_it, all_but_it] {
                assert_eq!(contents(&home_with(&mixed).1), expected, "{release}: {path:?}");
            }
        }
    }
}

#[test]
fn the_play_time_to_a_target_that_no_timed_move_made_is_kept() {
    let won = "version = 1\nrules = 'classic'\nsize = 4\nseed = '1'\nscore = 20000\nundone = 0\n\
        board = '2048,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2'\nundos = 0\nkept_going = true\n\
        target_move = 2\nfacts = { played_ms = 9000, target_ms = 7000 }\n";
    for (untimed, kept) in [(2, Some(7000)), (0, None)] {
        let checksum = crc32fast::hash(b"00");
        let text = format!("{won}#:clock 9000 {untimed} 1 {checksum}\n#: 00\nmoves = 'LRL'");
        assert_eq!(Summary::parse(&text).unwrap().times.target_ms, kept);
    }
}
