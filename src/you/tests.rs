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
    let lines = app.texts().into_iter().filter(|(text, _)| text.starts_with("biggest tile "));
    lines.map(|(text, _)| text.split(' ').nth(4).unwrap().parse().unwrap()).collect()
}

#[test]
fn a_row_describes_its_game() {
    let app = player();
    for text in [
        "2,048 points",
        "Classic 4×4 · won · with undo, imported",
        "biggest tile 2048 · 2 moves · 4 s",
        "Classic 3×3 · over · imported",
        "biggest tile 128 · 1 move · 2 h 0 min",
        "Classic 4×4 · unfinished",
    ] {
        assert!(app.shows(text), "{text}");
    }
    assert!(app.mentions(", 2001"));
}

#[test]
fn it_sorts_and_filters() {
    let mut app = player();
    for (keys, expected) in [
        ("", &[9, 1, 2, 60][..]),
        ("o", &[2, 60, 9, 1]),
        ("o", &[2, 1, 60, 9]),
        ("o", &[60, 9, 2, 1]),
        ("o", &[1, 60, 9, 2]),
        ("of", &[9, 2, 60]),
        ("f", &[1]),
        ("f", &[2]),
        ("f", &[9, 60]),
        ("f", &[]),
        ("fm", &[1]),
        ("m", &[9, 2, 60]),
    ] {
        app.type_keys(keys);
        assert_eq!(listed(&app), expected, "{keys}");
        assert_eq!(app.shows("No games match"), expected.is_empty());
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
    assert_eq!(listed(&app), [9, 1, 2, 60]);
}

#[test]
fn a_deleted_game_comes_back_and_never_lowers_the_best() {
    let mut app = player();
    app.type_keys("jj");
    app.press(Named::Delete);
    assert_eq!(listed(&app), [9, 1, 60]);
    app.type_keys("u");
    assert_eq!(listed(&app), [9, 1, 2, 60]);
    app.push("Delete");

    let mut app = app.restart();
    assert!(app.shows("2,048"));
    app.open('b');
    app.type_keys("fffff");
    assert_eq!(listed(&app), [2]);
    app.click("Restore");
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
    assert!(app.shows("Move 1 of 60"));
    app.press(Named::Escape);
    app.press(Named::Enter);
    assert_eq!(*app.game(), played(1, 60));
}

#[test]
fn statistics_show_each_mode() {
    let mut app = player();
    app.press(Named::Escape);
    app.open('i');
    assert!(app.shows("3"));
    assert!(app.shows("2,048"));
    assert!(app.shows("1 won, 0 lost"));
    assert!(app.shows(&Language::default().write(played(1, 60).score())));
    app.press(Named::ArrowRight);
    assert!(app.shows("Classic 3×3"));
    assert!(app.shows("0 won, 1 lost"));
    assert!(app.shows("to 512"));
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
