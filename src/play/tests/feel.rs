use i18n::tr;
use store::versioned::Versioned;

use crate::app::tests::*;
use crate::settings::Volume;
use crate::ui::board::Occasion;

/// Starts a game that counts, whose next move to the left makes twice `tile`.
fn import_pair(app: &mut App, tile: u64, score: u64) {
    app.import(&format!("4 4\n{tile} {tile} 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 2\n{score}\n"));
}

#[test]
fn the_first_window_has_six_controls_and_a_board_from_margin_to_margin() {
    let app = App::with_board("2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,64");
    let names = Vec::from_iter(app.controls().into_iter().map(|(name, _)| name));
    assert_eq!(names, ["Ways to play", "Undo", "Hint", "New Game", "Themes", "Menu"]);
    let tiles = app.bounds_of("2").union(&app.bounds_of("64"));
    assert!(tiles.x < 42.0 && tiles.x + tiles.width > app.size.width - 42.0, "{tiles:?}");
}

#[test]
fn no_notice_covers_a_score_a_button_or_a_tile_and_themes_and_menu_outlast_the_game() {
    for (size, keys) in SIZES.into_iter().flat_map(|size| [(size, ""), (size, "h")]) {
        let mut app = App::with_board(ALMOST_LOST).sized(size);
        app.type_keys(keys);
        let before = app.controls();
        app.notify(StorageEvent::Failure(Some(tr!("not-saving", reason = "the disk is full"))));
        let (texts, controls) = (app.texts(), app.controls());
        let notice = texts.iter().find(|(text, _)| text.starts_with("Progress is")).unwrap().1;
        let is_covered = |(name, bounds): &&(String, Rectangle)| {
            !name.starts_with("Progress is") && bounds.intersects(&notice)
        };
        assert_eq!(texts.iter().chain(&controls).find(is_covered), None, "{size:?}");
        assert!(before.iter().all(|control| controls.contains(control)), "{size:?}");
        assert!(
            ["Themes", "Menu"].iter().all(|name| controls.iter().any(|(label, _)| label == name))
        );
    }
}

#[test]
fn the_next_goal_is_counted_from_the_stored_games_when_its_file_is_missing() {
    let mut app = App::with(played(1, 5));
    assert!(app.shows("Next goal: your first 64"));
    import_pair(&mut app, 256, 0);
    app.type_keys("hnhjl");
    assert!(app.shows("Next goal: your first 1024"));
    let (home, paths) = app.close();
    for file in ["tiles.toml", "backup/tiles.toml"] {
        std::fs::remove_file(paths.data.join(file)).unwrap();
    }
    assert!(App::launch((home, paths), None).shows("Next goal: your first 1024"));
}

#[test]
fn nothing_moves_the_board_and_the_result_leaves_it_in_view() {
    for size in SIZES {
        let mut app = App::with_board("0,8,16/32,64,256/8,16,32");
        app.size = size;
        let place = app.bounds_of("64");
        app.press(Named::Space);
        assert_eq!(app.bounds_of("64"), place, "a hint in {size:?}");
        app.notify(StorageEvent::Failure(Some(tr!("not-saving", reason = "the disk is full"))));
        assert_eq!(app.bounds_of("64"), place, "a notice in {size:?}");
        app.notify(StorageEvent::Failure(None));
        app.type_keys("h");
        assert!(app.mentions("No moves left"));
        assert_eq!(app.bounds_of("64"), place, "the result in {size:?}");

        let board = place.expand(place.width);
        let words = app.texts().into_iter().filter(|(text, _)| text.parse::<u64>().is_err());
        let over: Vec<_> =
            words.chain(app.controls()).filter(|(_, bounds)| bounds.intersects(&board)).collect();
        assert_eq!(over, [], "{size:?}");
    }
}

#[test]
fn a_new_game_offers_undo_until_its_first_move_and_enter_does_not_take_that() {
    let mut app = App::with(played(1, 12));
    app.type_keys("n");
    assert!(app.shows("New game"));
    app.press(Named::Enter);
    assert_eq!(app.game().moves(), 0);
    app.push("Undo");
    assert_eq!(*app.game(), played(1, 12));
    app.type_keys("nhjkl");
    assert!(!app.shows("New game"));
}

#[test]
fn the_undo_on_an_imports_notice_goes_back_to_the_game_before() {
    let mut app = App::with(played(1, 12));
    app.import(&Record::from(played(2, 30)).to_text());
    app.click("Undo");
    assert_eq!(*app.game(), played(1, 12));
}

#[test]
fn only_a_brief_notice_goes_by_itself() {
    let mut app = App::with(played(1, 12));
    app.notify(StorageEvent::Failure(Some(tr!("not-saving", reason = "full"))));
    app.shortcut('c');
    app.deliver(Message::Notices(app::notices::Message::Expired(1)));
    assert!(app.mentions("Copied"), "an earlier notice's time has run out");
    app.deliver(Message::Notices(app::notices::Message::Expired(2)));
    assert!(!app.mentions("Copied"));
    assert!(app.mentions("not being saved"));
}

#[test]
fn a_top_tile_a_first_ever_tile_and_a_win_are_each_celebrated() {
    let mut app = App::with(played(1, 0));
    for (tile, occasion) in [
        (4, None),
        (16, Some(Occasion::TopTile)),
        (128, Some(Occasion::FirstEver)),
        (128, Some(Occasion::TopTile)),
        (1024, Some(Occasion::Win)),
    ] {
        import_pair(&mut app, tile, 0);
        app.type_keys("h");
        assert_eq!(
            app.board().animation.celebration.map(|celebration| celebration.occasion),
            occasion,
            "{tile}"
        );
        assert_eq!(app.mentions("Your first "), occasion >= Some(Occasion::FirstEver), "{tile}");
    }
}

#[test]
fn a_typed_board_makes_no_first_ever_tile() {
    let mut app = App::with_board("128,128,0/0,0,0/0,0,0");
    app.type_keys("h");
    assert!(!app.mentions("Your first "));
}

#[test]
fn passing_the_best_score_is_an_event_but_a_first_score_is_not() {
    let mut app = App::with(played(1, 0));
    import_pair(&mut app, 8, 100);
    app.type_keys("h");
    assert!(!app.shows("New best!"));
    import_pair(&mut app, 4, 108);
    app.type_keys("h");
    assert!(!app.shows("New best!"), "it has only been equalled");
    import_pair(&mut app, 8, 110);
    app.type_keys("h");
    assert!(app.shows("New best!"));
    assert!(app.current().holds_new_best());
}

#[test]
fn sound_is_quiet_for_a_new_player_and_the_mute_key_keeps_the_volume() {
    let mut app = App::launch(sandbox(), None).restart();
    assert_eq!(app.services().settings.volume(), Volume::QUIET);
    app.raise(app::Event::change(Setting::Sound(Volume(75))));
    app.shortcut('m');
    assert!(app.shows("Sound off"));
    let mut app = app.restart();
    assert_eq!(app.services().settings.volume(), Volume::OFF);
    app.shortcut('m');
    assert_eq!(app.restart().services().settings.volume(), Volume(75));
}

#[test]
fn sound_is_off_for_a_player_who_began_without_it() {
    let (home, paths) = App::with(played(1, 5)).close();
    let earlier = "version = 1\nis_dark = false\nis_maximized = false\nsize = [520, 712]\n";
    for folder in [paths.data.clone(), paths.data.join("backup")] {
        std::fs::write(folder.join("desktop.toml"), earlier).unwrap();
    }
    assert_eq!(
        App::launch((home, paths), None).restart().services().settings.volume(),
        Volume::OFF
    );
}
