use std::fs;

use super::*;

const GNOME_SAVE: &str = "3 3\n2 4 0\n0 16 0\n0 0 128\n1940\n";

#[test]
fn a_damaged_file_gets_a_notice_that_blocks_nothing() {
    let (home, paths) = App::with(played(1, 5)).close();
    fs::write(paths.data.join("progress.toml"), "").unwrap();
    let mut app = App::launch((home, paths), None);
    app.take_storage_event();
    assert!(app.mentions("damaged (it is empty)"));
    app.size = SMALLEST;
    assert!(!app.mentions("damaged-1"));
    app.push("Read all");
    assert!(app.mentions("progress.toml.damaged-1"));
    app.push("Close");
    app.type_keys("hj");
    assert!(app.game().moves() > 5);
    app.press(Named::Escape);
    assert!(!app.mentions("damaged"));
}

#[test]
fn a_notice_stays_for_as_long_as_saving_fails() {
    let (home, paths) = sandbox();
    fs::write(&paths.data, "in the way").unwrap();
    let mut app = App::launch((home, paths), Some(played(1, 5)));
    app.take_storage_event();
    assert!(app.mentions("Progress is not being saved"));
    fs::remove_file(&app.paths.data).unwrap();
    app.take_storage_event();
    assert!(!app.mentions("not being saved"));
}

#[test]
fn an_unknown_theme_in_the_settings_is_named_with_its_line() {
    let (home, paths) = sandbox();
    store::write(&paths.config.join("settings.toml"), b"# Mine\ntheme = \"mauve\"\n").unwrap();
    assert!(App::launch((home, paths), None).mentions("line 2: \"mauve\" is not a theme"));
}

#[test]
fn a_dropped_file_is_imported_or_explained() {
    let mut app = App::with(played(1, 5));
    app.import("3 5\n");
    assert!(app.mentions("should have 3 rows"));
    app.import(GNOME_SAVE);
    assert_eq!(app.game().score(), 1940);
    app.type_keys("u");
    assert_eq!(*app.game(), played(1, 5));
}

#[test]
fn a_gnome_game_is_offered_and_enter_continues_it() {
    let (home, paths) = sandbox();
    fs::write(&paths.gnome_saves[1], GNOME_SAVE).unwrap();
    let mut app = App::launch((home, paths), None);
    assert!(app.mentions("1,940 points"));
    assert!(app.shows("Continue it"));
    assert_eq!(app.game().score(), 0);
    app.press(Named::Enter);
    assert_eq!(app.game().score(), 1940);
    assert!(!app.restart().shows("Continue it"));
}

#[test]
fn a_game_imported_from_outside_is_offered_once_it_is_noticed() {
    let mut app = App::with(played(1, 5)).restart();
    app.wait_until_written();
    let (mut archive, _) = Archive::open(app.paths.clone());
    archive.start(played(2, 3).into());
    archive.close().unwrap();
    app.type_keys("hj");
    let own = app.game().clone();
    while !app.shows("Open it") {
        app.take_storage_event();
    }
    app.open('i');
    app.click("Open it");
    assert!(app.model.navigation.is_playing());
    assert_eq!(*app.game(), played(2, 3));
    app.type_keys("uuuu");
    assert_eq!(*app.game(), own);
}

#[test]
fn a_gnome_game_that_is_over_is_not_offered() {
    let (home, paths) = sandbox();
    fs::write(&paths.gnome_saves[0], "3 3\n2 4 2\n4 2 4\n2 4 2\n40\n").unwrap();
    assert!(!App::launch((home, paths), None).shows("Continue it"));
}

#[test]
fn a_backup_that_fails_is_not_called_lost_progress() {
    let (home, paths) = sandbox();
    store::write(&paths.data.join("backup"), b"in the way").unwrap();
    let mut app = App::launch((home, paths), Some(played(1, 5)));
    app.take_storage_event();
    assert!(app.mentions("Your game is saved, but its backup is not"));
    assert_eq!(*app.restart().game(), played(1, 5));
}
