//! What each kind of game counts toward.

use library::Best;
use library::record::{Credit, Record};
use store::versioned::Versioned;

use crate::app::tests::*;

fn best(app: &App) -> Best {
    app.current().bests().in_mode(app.game().mode())
}

fn credit(app: &App) -> Credit {
    app.current().record().conditions().credit()
}

/// A dealt 3×3 game at its target.
fn won() -> Game {
    let play = |seed| {
        let mut game = Game::new(Rules::CLASSIC, Shape::rectangle(3, 3).unwrap(), seed);
        let level = coach::Level::Quick;
        while !game.board().has_target() {
            game.play(coach::MoveValues::evaluate(&game.board(), game.rules(), level).best()?);
        }
        Some(game)
    };
    static WON: std::sync::OnceLock<Game> = std::sync::OnceLock::new();
    WON.get_or_init(|| (1..).find_map(play).unwrap()).clone()
}

#[test]
fn a_typed_board_counts_toward_nothing_and_nor_does_a_game_taken_up_from_it() {
    let mut app = App::with(played(1, 30));
    let typed = Game::from_board(Rules::CLASSIC, ALMOST_WON.parse().unwrap(), 1).unwrap();
    app.start(Record::from(typed).into_practice());
    app.type_keys("h");
    assert!(!app.mentions("Your best score!"));
    app.open('r');
    app.press(Named::End);
    app.press(Named::Enter);
    app.type_keys("jl");
    app.import(&app.current().record().to_text());

    let mut app = app.restart();
    assert_eq!(best(&app).overall, played(1, 30).score());
    app.open('i');
    assert!(!app.shows("Games won"));
    assert!(!app.shows("2048"));
}

#[test]
fn a_won_game_is_one_win_however_often_it_is_imported_or_taken_up() {
    let mut app = App::with(won());
    let export = app.current().record().to_text();
    for _ in 0..2 {
        app.import(&export);
        app.open('r');
        app.press(Named::End);
        app.press(Named::Enter);
    }
    app.open('i');
    assert!(app.shows("1 of 1"));
}

#[test]
fn a_friends_game_sets_no_unaided_best_and_no_time() {
    let mut app = App::with(played(1, 0));
    let mut record = Record::from(won());
    (record.clock.times.played_ms, record.clock.times.target_ms) = (7000, Some(7000));
    app.import(&record.to_text());
    let mut app = app.restart();
    app.open('i');
    assert_eq!(best(&app).unaided, 0);
    assert!(!app.mentions("7 s"));
}

#[test]
fn a_challenge_is_practice() {
    let mut app = App::with(played(1, 0));
    app.paste("1020-0EXR");
    app.type_keys("hjlhjlhjl");
    let app = app.restart();
    assert_eq!(best(&app), Best { overall: app.game().score(), unaided: 0 });
}

#[test]
fn a_review_marks_a_game_that_goes_on() {
    let mut app = App::with(played(1, 3));
    app.type_keys("vv");
    app.press(Named::Escape);
    assert_eq!(credit(&app), Credit::Aided);
    assert_eq!(credit(&app.restart()), Credit::Aided);
}

#[test]
fn a_review_from_the_library_marks_that_game_and_no_other() {
    let mut app = App::with(played(1, 3));
    app.start(played(2, 4).into());
    app.open('b');
    app.press(Named::End);
    app.type_keys("vv");
    let mut app = app.restart();
    assert_eq!((app.game().seed(), credit(&app)), (2, Credit::Unaided));
    app.type_keys("uuuuu");
    assert_eq!((app.game().seed(), credit(&app)), (1, Credit::Aided));
}

#[test]
fn a_review_without_grades_marks_nothing() {
    let mut app = App::with(played(1, 3));
    app.type_keys("v,hjkl");
    assert_eq!(credit(&app.restart()), Credit::Unaided);
}
