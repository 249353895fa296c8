use library::record::Record;
use store::versioned::Versioned;
use store::write;

use crate::app::tests::*;

/// Oldest first: a long game, a won one with an undo, a lost 3×3 one, and the current one.
fn player() -> App {
    let (home, paths) = sandbox();
    let from = |board: &str, keys: &[Direction]| {
        let mut game = Game::from_board(Rules::CLASSIC, board.parse().unwrap(), 1).unwrap();
        keys.iter().for_each(|&direction| assert!(game.play(direction)));
        game
    };
    let mut won = from(ALMOST_WON, &[Direction::Down, Direction::Left]);
    won.undo();
    won.redo();
    let games = [
        (played(1, 60), 95_000),
        (won, 4_000),
        (from(ALMOST_LOST, &[Direction::Left]), 7_200_000),
        (played(2, 9), 9_000),
    ];
    for ((game, played_ms), day) in games.into_iter().zip(0..) {
        let id = GameId::at(jiff::Timestamp::from_second(1_000_000_000 + day * 86_400).unwrap());
        let mut record = if game.setup().is_some() { Record::imported(game) } else { game.into() };
        record.clock.times.played_ms = played_ms;
        let record = record.to_text();
        let progress = format!("version = 3\ncurrent = \"{id}\"\nbest = []\n");
        write(&paths.data.join(format!("games/{id}.toml")), record.as_bytes()).unwrap();
        write(&paths.data.join("progress.toml"), progress.as_bytes()).unwrap();
    }
    let mut app = App::launch((home, paths), None);
    app.open('b');
    app
}

/// The listed games, by their numbers of moves.
fn listed(app: &App) -> Vec<u32> {
    let moves =
        |(text, _): (String, _)| text.split(" · ").nth(1)?.split_once(" move")?.0.parse().ok();
    app.texts().into_iter().filter_map(moves).collect()
}

#[test]
fn a_row_describes_its_game_and_only_its_details_note_help() {
    let mut app = player();
    for text in ["2,048 · in progress", "0 · made 128", "Classic · 2 moves · Sep 10, 2001"] {
        assert!(app.shows(text), "{text}");
    }
    assert!(!app.mentions("with undo"));
    app.push("2,048 · in progress");
    assert!(app.shows("with undo, imported") && app.shows("4 s"));
}

#[test]
fn the_shelf_counts_the_stored_games_and_has_the_next_tile_waiting() {
    let app = player();
    let caption = |tile: &str| {
        let texts = app.texts();
        let place = texts.iter().find(|(text, _)| text == tile).unwrap().1;
        let below = texts.into_iter().find(|(_, bounds)| {
            bounds.y > place.y + place.height && (bounds.center_x() - place.center_x()).abs() < 4.0
        });
        below.unwrap().0
    };
    assert_eq!(["128", "2048", "4096"].map(caption), ["1 game", "1 game", "next"]);
}

#[test]
fn a_glance_at_another_board_does_not_empty_the_shelf() {
    let mut app = lost_game();
    let score = app.game().score();
    app.start(Game::new(Rules::CLASSIC, "cube".parse().unwrap(), 1).into());
    app.type_keys("hjl");
    app.open('b');
    assert!(app.shows(&Language::default().write(score)) && app.shows("Classic"));
}

#[test]
fn the_game_on_the_board_comes_first_however_old_it_is() {
    let mut app = player();
    app.press(Named::End);
    app.press(Named::Enter);
    app.open('b');
    assert_eq!(listed(&app), [60, 9, 1, 2]);
}

#[test]
fn a_deleted_game_can_be_removed_for_good_but_not_by_one_key() {
    let mut app = player();
    app.type_keys("jj");
    app.press(Named::Delete);
    app.type_keys("fffff");
    app.press(Named::Delete);
    app.press(Named::Delete);
    assert_eq!(listed(&app), [2]);
    app.push("Remove");
    assert_eq!(listed(&app), [0; 0]);
    let (_home, paths) = app.close();
    assert_eq!(library::list_games(&paths).flat_map(|batch| batch.entries).count(), 3);
}

#[test]
fn the_thumb_of_a_long_list_can_be_grabbed() {
    let mut app = App::with(played(1, 5));
    for number in 0..2000 {
        let id = GameId::at(jiff::Timestamp::from_second(1_000_000_000 + number).unwrap());
        let text = Record::from(played(1, if number == 0 { 7 } else { 1 })).to_text();
        std::fs::create_dir_all(app.paths.games()).unwrap();
        std::fs::write(app.paths.game(id).main, text).unwrap();
    }
    app.open('b');
    let (_, first) = app.controls().into_iter().find(|(label, _)| label.contains(" · ")).unwrap();
    let grip = iced::Point::new(first.x + first.width + 6.0, first.y + 30.0);
    app.send(crate::app::tests::input::drag(grip, iced::Vector::new(0.0, 1.0)));
    assert!(!listed(&app).contains(&7));
    app.send(crate::app::tests::input::drag(grip, iced::Vector::new(0.0, 400.0)));
    assert_eq!(listed(&app).last(), Some(&7));
}

#[test]
fn it_sorts_and_filters() {
    let mut app = player();
    for (keys, expected) in [
        ("", &[9, 1, 2, 60][..]),
        ("o", &[2, 60, 9, 1]),
        ("o", &[2, 1, 60, 9]),
        ("o", &[60, 9, 2, 1]),
        ("oof", &[9, 2, 60]),
        ("f", &[1]),
        ("f", &[2]),
        ("f", &[9, 60]),
        ("f", &[]),
        ("fm", &[1]),
        ("m", &[9, 2, 60]),
    ] {
        app.type_keys(keys);
        assert_eq!(listed(&app), expected, "{keys}");
        assert_eq!(app.mentions("No such games"), expected.is_empty());
    }
}

#[test]
fn resuming_keeps_the_game_that_was_on_the_board() {
    let mut app = player();
    app.press(Named::End);
    app.press(Named::Enter);
    let mut app = app.restart();
    assert_eq!(*app.game(), played(1, 60));
    app.open('b');
    assert_eq!(listed(&app), [60, 9, 1, 2]);
}

#[test]
fn a_deleted_game_comes_back_and_never_lowers_the_best() {
    let mut app = player();
    app.type_keys("jj");
    app.press(Named::Delete);
    assert_eq!(listed(&app), [9, 1, 60]);
    app.type_keys("u");
    assert_eq!(listed(&app), [9, 1, 2, 60]);
    app.press(Named::Delete);

    let mut app = app.restart();
    assert!(app.shows("2,048"));
    app.open('b');
    app.type_keys("fffff");
    assert_eq!(listed(&app), [2]);
    app.press(Named::Enter);
    let mut app = app.restart();
    app.open('b');
    assert_eq!(listed(&app), [9, 1, 2, 60]);
}

#[test]
fn a_game_that_cannot_be_deleted_keeps_its_row() {
    let mut app = player();
    std::fs::write(app.paths.data.join("deleted"), "in the way").unwrap();
    app.press(Named::Delete);
    assert_eq!(listed(&app), [9, 1, 2, 60]);
    assert!(app.mentions("The game stays where it was"));
}

#[test]
fn deleting_the_current_game_deals_another() {
    let mut app = player();
    app.press(Named::Delete);
    let mut app = app.restart();
    assert_eq!(app.game().moves(), 0);
    app.open('b');
    assert_eq!(listed(&app), [1, 2, 60]);
}

#[test]
fn a_replay_returns_to_its_place_in_the_library() {
    let mut app = player();
    app.press(Named::End);
    app.type_keys("r");
    assert!(app.mentions("Move 1 of 60"));
    app.press(Named::Escape);
    app.press(Named::Enter);
    assert_eq!(*app.game(), played(1, 60));
}

#[test]
fn records_show_each_mode() {
    let mut app = player();
    app.press(Named::Escape);
    app.open('i');

    assert!(app.shows("2,048"));
    assert!(app.shows("1 of 1"));
    assert!(app.shows(&Language::default().write(played(1, 60).score())));
    app.press(Named::ArrowRight);
    assert!(app.shows("Classic 3×3"));
    assert!(app.shows("Games played") && app.shows("Moves to 512"));
}

#[test]
fn undoing_the_delete_of_the_current_game_puts_it_back_on_the_board() {
    let mut app = App::with(played(1, 9));
    app.open('b');
    app.press(Named::Delete);
    assert!(app.shows("Game deleted"));
    assert_eq!(app.game().moves(), 0);
    app.type_keys("u");
    assert_eq!(*app.restart().game(), played(1, 9));
}

#[test]
fn the_question_before_removing_is_about_the_selected_game() {
    let mut app = player();
    app.type_keys("j");
    (0..2).for_each(|_| app.press(Named::Delete));
    app.type_keys("fffff");
    let deleted = listed(&app);
    app.press(Named::Delete);
    app.type_keys("j");
    assert!(!app.mentions("cannot be undone"));
    app.press(Named::Delete);
    app.press(Named::Enter);
    assert_eq!(listed(&app), deleted[..1]);
    let (_home, paths) = app.close();
    assert_eq!(library::list_games(&paths).flat_map(|batch| batch.entries).count(), 3);
}
