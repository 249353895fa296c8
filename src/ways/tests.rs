use jiff::civil::{Date, date};
use library::challenge;

use crate::app::tests::*;

type Today = fn() -> Date;

fn choose(app: &mut App, way: &[&str]) {
    app.open('m');
    way.iter().for_each(|label| app.push(label));
}

fn daily_on(app: &mut App, today: Today) {
    app.set_today(today);
    app.open('m');
    app.push("Today’s puzzle");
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
fn the_daily_puzzle_is_the_same_for_all_and_leaves_the_classic_game_alone() {
    let mut app = App::with(played(1, 9));
    daily_on(&mut app, || date(2026, 12, 25));
    assert_eq!(*app.game(), played(20261225, 0));
    assert!(app.mentions("Puzzle · Dec 25"));
    app.type_keys("hjl");
    let daily = app.game().clone();
    choose(&mut app, &["Classic"]);
    assert_eq!(*app.game(), played(1, 9));
    daily_on(&mut app, || date(2026, 12, 25));
    assert_eq!(*app.game(), daily);
}

#[test]
fn the_streak_counts_days_in_a_row() {
    let days: [(Today, &str, &str); 6] = [
        (|| date(2026, 12, 31), "hjl", "1-day streak"),
        (|| date(2027, 1, 1), "hjl", "2-day streak"),
        (|| date(2027, 1, 1), "hjl", "2-day streak"),
        (|| date(2027, 1, 2), "", "2-day streak"),
        (|| date(2027, 1, 3), "", ""),
        (|| date(2027, 1, 3), "hjl", "1-day streak"),
    ];
    let mut app = App::with(played(1, 0));
    for (today, keys, expected) in days {
        daily_on(&mut app, today);
        app.type_keys(keys);
        app.open('m');
        assert!(
            app.shows(expected) || expected.is_empty() && !app.mentions("streak"),
            "{}",
            today()
        );
        app = app.restart();
    }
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
        [Named::ArrowDown, Named::ArrowDown, Named::ArrowDown, Named::Enter]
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
fn the_streak_goes_on_after_a_day_with_the_clock_a_year_ahead() {
    let days: [Today; 4] =
        [|| date(2026, 3, 1), || date(2026, 3, 2), || date(2999, 3, 2), || date(2026, 3, 3)];
    let mut app = App::with(played(1, 0));
    for today in days {
        daily_on(&mut app, today);
        app.type_keys("hjl");
        app = app.restart();
    }
    app.set_today(days[3]);
    app.open('m');
    assert!(app.shows("3-day streak"));
}

#[test]
fn looking_at_yesterdays_puzzle_leaves_todays_in_progress() {
    let mut app = App::with(played(1, 0));
    daily_on(&mut app, || date(2026, 12, 24));
    app.type_keys("hjl");
    daily_on(&mut app, || date(2026, 12, 25));
    app.type_keys("hjlk");
    let todays = app.game().clone();
    app.open('b');
    app.press(Named::End);
    app.press(Named::Enter);
    assert_eq!(app.game().seed(), 20261224);
    app.type_keys("hjl");
    let mut app = app.restart();
    daily_on(&mut app, || date(2026, 12, 25));
    assert_eq!(*app.game(), todays);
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

#[test]
fn trying_the_daily_again_is_a_retry_and_leaves_the_classic_game_alone() {
    let mut app = App::with(played(1, 9));
    daily_on(&mut app, || date(2026, 12, 25));
    app.play_to_the_end();
    app.deliver(Message::Command(Command::TryAgain));
    assert_eq!(*app.game(), played(20261225, 0));
    assert!(!app.current().is_first_try());
    app.type_keys("hjl");
    let retry = app.game().clone();
    choose(&mut app, &["Classic"]);
    assert_eq!(*app.game(), played(1, 9));
    daily_on(&mut app, || date(2026, 12, 25));
    assert_eq!(*app.game(), retry);
}

#[test]
fn deleting_the_daily_puzzle_goes_back_to_the_classic_game() {
    let mut app = App::with(played(1, 14));
    daily_on(&mut app, || date(2026, 12, 25));
    app.type_keys("hjl");
    app.open('b');
    app.press(Named::Delete);
    assert_eq!(*app.game(), played(1, 14));
}

#[test]
fn a_restored_attempt_at_the_daily_comes_before_an_untouched_retry() {
    let mut app = App::with(played(1, 0));
    daily_on(&mut app, || date(2026, 12, 25));
    app.type_keys("hjl");
    let attempt = app.game().clone();
    app.open('b');
    app.press(Named::Delete);
    app.press(Named::Escape);
    daily_on(&mut app, || date(2026, 12, 25));
    app.open('b');
    app.type_keys("fffff");
    app.press(Named::Enter);
    app.press(Named::Escape);
    app.press(Named::Escape);
    daily_on(&mut app, || date(2026, 12, 25));
    assert_eq!(*app.game(), attempt);
}
