use library::challenge;

use crate::app::tests::*;

fn choose(app: &mut App, way: &[&str]) {
    app.open('m');
    way.iter().for_each(|label| app.push(label));
}

#[test]
fn each_card_resumes_its_own_game() {
    let mut app = App::with(played(1, 9));
    choose(&mut app, &["Your own", "Hexagon", "Chain reaction", "Play"]);
    app.type_keys("hlhl");
    let cascade = app.game().clone();
    assert!(app.shows("Chain reaction hexagon"));
    let mut app = app.restart().sized(WIDE);
    choose(&mut app, &["Classic"]);
    assert_eq!(*app.game(), played(1, 9));
    choose(&mut app, &["Chain reaction hexagon"]);
    assert_eq!(*app.game(), cascade);
    app.click("New Game");
    assert_eq!((app.game().mode(), app.game().moves()), (cascade.mode(), 0));
}

#[test]
fn your_own_starts_from_the_board_in_play_and_has_one_choice_for_the_chance_of_a_4() {
    let mut app = App::with(played(1, 0));
    choose(&mut app, &["Your own"]);
    // Past the way back and the shapes, to the rows.
    let keys =
        std::iter::repeat_n(Named::Tab, 3 + Shape::named().count()).chain([Named::ArrowRight]);
    app.send(keys.map(|key| press_key(key, None)));
    app.push("25%");
    app.push("Play");
    assert_eq!(
        (app.game().rules().name(), app.game().shape().dimensions()),
        ("quarter", Some((5, 4)))
    );
}

#[test]
fn a_finished_game_is_not_resumed() {
    let mut app = App::with_board(ALMOST_LOST);
    app.type_keys("h");
    choose(&mut app, &["Your own", "Play"]);
    assert_eq!((app.game().shape().side().unwrap(), app.game().moves()), (3, 0));
}

#[test]
fn a_copied_code_starts_the_same_game_and_a_mistyped_one_nothing() {
    let mut sender = App::with(played(2048, 9));
    sender.shortcut('c');
    assert!(sender.mentions("Copied 1020-0EXR"));

    let mut app = App::with_board(ALMOST_WON);
    app.shortcut('c');
    assert!(app.mentions("no challenge code"));
    assert!(challenge::code(app.game()).is_none());
    app.paste("1020-0EXS");
    assert!(app.mentions("mistyped"));
    assert!(app.game().setup().is_some());
    app.paste("  1020-0exr\r\n");
    assert_eq!(*app.game(), played(2048, 0));
}

#[test]
fn the_menu_reaches_a_place_by_arrows() {
    let mut app = App::with(played(1, 0));
    app.press(Named::F10);
    app.send(
        [Named::ArrowDown, Named::ArrowDown, Named::ArrowDown, Named::ArrowDown, Named::Enter]
            .map(|key| press_key(key, None)),
    );
    assert!(app.mentions("Every game is kept here"));
}

#[test]
fn the_focus_starts_on_the_game_in_play() {
    let mut app = App::with(Game::new(Rules::CLASSIC, "hex".parse().unwrap(), 1));
    app.open('m');
    app.send([Named::ArrowDown, Named::Enter].map(|key| press_key(key, None)));
    assert_eq!((app.place(), app.game().shape().to_string()), (None, "hex".into()));
}

#[test]
fn opening_or_importing_a_finished_game_leaves_the_one_in_progress() {
    let mut app = App::with(played(1, 0));
    app.play_to_the_end();
    app.start(played(2, 9).into());
    app.open('b');
    app.press(Named::End);
    app.press(Named::Enter);
    assert_eq!(app.game().status(), Status::Over);
    choose(&mut app, &["Classic"]);
    assert_eq!(*app.game(), played(2, 9));

    app.import("4 4\n2 4 2 4\n4 2 4 2\n2 4 2 4\n4 2 4 2\n60\n");
    let mut app = app.restart();
    choose(&mut app, &["Classic"]);
    assert_eq!(*app.game(), played(2, 9));
}
