use jiff::civil::{Date, date};
use library::challenge;

use crate::app::tests::*;

type Today = fn() -> Date;

fn choose(app: &mut App, keys: &str) {
    app.open('m');
    app.type_keys(keys);
    app.press(Named::Enter);
}

fn daily_on(app: &mut App, today: Today) {
    app.set_today(today);
    app.open('m');
    app.click("Daily puzzle");
}

#[test]
fn each_mode_keeps_its_game_in_progress() {
    let mut app = App::with(played(1, 9));
    choose(&mut app, "jjjl");
    app.type_keys("hjl");
    let cascade = app.game().clone();
    assert!(app.mentions("Chain reaction 5×5 · "));

    let mut app = app.restart();
    choose(&mut app, "kkkh");
    assert_eq!(*app.game(), played(1, 9));
    assert!(app.shows("9 moves"));
    choose(&mut app, "jjjl");
    assert_eq!(*app.game(), cascade);
    app.click("New Game");
    assert_eq!((app.game().mode(), app.game().moves()), (cascade.mode(), 0));
}

#[test]
fn a_finished_game_is_not_resumed() {
    let mut app = App::with_board(ALMOST_LOST);
    app.type_keys("h");
    choose(&mut app, "");
    assert_eq!((app.game().shape().side().unwrap(), app.game().moves()), (3, 0));
}

#[test]
fn the_daily_puzzle_is_the_same_for_all_and_leaves_the_classic_game_alone() {
    let mut app = App::with(played(1, 9));
    daily_on(&mut app, || date(2026, 12, 25));
    assert_eq!(*app.game(), played(20261225, 0));
    assert!(app.mentions("Daily puzzle of Dec 25"));
    app.type_keys("hjl");
    let daily = app.game().clone();
    choose(&mut app, "j");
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
        (|| date(2027, 1, 3), "", "No streak yet"),
        (|| date(2027, 1, 3), "hjl", "1-day streak"),
    ];
    let mut app = App::with(played(1, 0));
    for (today, keys, expected) in days {
        daily_on(&mut app, today);
        app.type_keys(keys);
        app.open('m');
        assert!(app.shows(expected), "{}", today());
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
fn the_menu_reaches_a_screen_by_arrows_or_a_click() {
    let mut app = App::with(played(1, 0));
    app.press(Named::F10);
    app.send(
        [[Named::ArrowDown; 4].as_slice(), &[Named::Enter]]
            .concat()
            .into_iter()
            .map(|key| press_key(key, None)),
    );
    assert!(app.shows("No games yet"));
    app.press(Named::Escape);
    app.press(Named::F10);
    app.click("Your games and statistics");
    app.click("Statistics");
    assert!(app.shows("No games in this mode yet"));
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
    choose(&mut app, "");
    assert_eq!(*app.game(), played(2, 9));

    app.import("4 4\n2 4 2 4\n4 2 4 2\n2 4 2 4\n4 2 4 2\n60\n");
    let mut app = app.restart();
    choose(&mut app, "");
    assert_eq!(*app.game(), played(2, 9));
}

#[test]
fn trying_the_daily_again_is_a_retry_and_leaves_the_classic_game_alone() {
    let mut app = App::with(played(1, 9));
    daily_on(&mut app, || date(2026, 12, 25));
    app.play_to_the_end();
    app.press(Named::Enter);
    assert_eq!(*app.game(), played(20261225, 0));
    assert!(app.mentions("practice · 0 moves"));
    app.type_keys("hjl");
    let retry = app.game().clone();
    choose(&mut app, "j");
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
    app.click("Restore");
    app.press(Named::Escape);
    daily_on(&mut app, || date(2026, 12, 25));
    assert_eq!(*app.game(), attempt);
}
