//! The daily puzzle, and what is left of the days when it was a whole game.

use library::challenge;

use super::*;
use crate::puzzles::sharing;

type Today = fn() -> Date;

fn on(mut app: App, today: Today) -> App {
    app.set_today(today);
    app
}

fn streak(app: &App) -> u32 {
    app.puzzles().stars().streak(app.services().clock.today, app.current().bests())
}

/// Starts a day's game as it was dealt, on that day.
pub fn start_daily_game(app: &mut App, today: Today) {
    app.set_today(today);
    let seed = today().strftime("%Y%m%d").to_string().parse().unwrap();
    app.start(Record { daily: Some(today()), ..played(seed, 0).into() });
}

#[test]
fn todays_puzzle_has_a_number_and_opens_again_solved() {
    let mut app = on(App::with(played(1, 12)), || TODAY);
    app.open('m');
    assert!(app.mentions("in 5 moves"));
    app.push("Today’s puzzle");
    assert!(app.shows("Daily #4"));
    app.solve_puzzle();
    assert!(app.mentions("1-day streak"));
    app.press(Named::Enter);
    assert!(app.mentions("Your result is copied"));
    app.deliver(Message::Command(Command::OwnGame));
    app.shortcut('d');
    assert!(app.shows("Solved!"));
    app.shortcut('d');
    assert!(app.shows("5 moves, par 5") && app.mentions("Next puzzle in"));
}

#[test]
fn the_first_solution_counts() {
    let mut app = with_puzzle("2027-01-04");
    app.press(Named::Space);
    app.solve_puzzle();
    app.push("Try again");
    app.solve_puzzle();
    assert!(app.mentions("First time: 2 stars"));
    assert_eq!(app.restart().stars_of("2027-01-04"), 2);
}

#[test]
fn only_a_puzzle_that_is_solved_on_its_day_counts_toward_the_streak() {
    let days: [(Today, &str, u32); 7] = [
        (|| date(2027, 1, 1), "2027-01-01", 1),
        (|| date(2027, 1, 1), "2027-01-02", 1),
        (|| date(2027, 1, 2), "2027-01-02", 2),
        (|| date(2999, 1, 2), "2999-01-02", 1),
        (|| date(2027, 1, 3), "walls-1", 2),
        (|| date(2027, 1, 4), "2027-01-03", 0),
        (|| date(2027, 1, 4), "2027-01-04", 1),
    ];
    let mut app = App::with(played(1, 0));
    for (today, puzzle, days) in days {
        app.set_today(today);
        app.open_puzzle(puzzle);
        app.type_keys("n");
        app.solve_puzzle();
        app = on(app.restart(), today);
        assert_eq!(streak(&app), days, "{puzzle} on {}", today());
    }
}

#[test]
fn the_calendar_opens_earlier_days_and_stops_at_both_ends() {
    let mut app = with_puzzle("2027-01-04");
    app.shortcut('d');
    app.push("Jan 5");
    app.press(Named::ArrowDown);
    assert!(app.shows("Daily #4 · Today"));
    app.press(Named::PageUp);
    assert!(app.shows("Daily #1 · Jan 1, 2027"));
    app.push("Jan 2");
    app.push("Play");
    assert!(app.shows("Daily #2") && app.mentions("A pinned tile stays put"));
    app.solve_puzzle();
    app.press(Named::Enter);
    assert_eq!(app.place(), Some(Place::Calendar));
}

#[test]
fn a_shared_result_spoils_nothing_and_opens_that_puzzle_in_every_language() {
    let mut app = with_puzzle("2027-01-04");
    app.solve_puzzle();
    let (id, solution) = (id("2027-01-04"), app.puzzles().stars().counted(id("2027-01-04")));
    assert_eq!(
        sharing::message(id, solution, 3, Language::default()),
        "2048 #4 ⭐⭐⭐\n5 moves, par 5 · 3-day streak\nPaste this into 2048 to try the puzzle."
    );
    for (language, id) in Language::all().zip([id, super::id("pins-12")].into_iter().cycle()) {
        let text = sharing::message(id, solution, 3, language).replace('\n', "\r\n");
        app.paste(&format!("[09:12] ann: {text}"));
        assert_eq!(app.attempt().id(), Some(id), "{text}");
    }
    app.paste("2048 #1 and 2048 #2");
    assert!(app.mentions("more than one puzzle"));
}

#[test]
fn a_streak_of_daily_games_carries_on_and_their_results_stay() {
    let mut app = App::with(played(1, 12));
    start_daily_game(&mut app, || date(2026, 12, 30));
    app.play_to_the_end();
    let (finished, points) = (app.game().clone(), i18n::tr!("points", count = app.game().score()));
    app.type_keys("uuu");
    start_daily_game(&mut app, || date(2026, 12, 31));
    app.type_keys("hjkl");
    let mut app = on(app.restart(), || date(2027, 1, 1));
    app.shortcut('d');
    app.solve_puzzle();
    assert_eq!(streak(&app), 3);

    app.shortcut('d');
    app.press(Named::ArrowLeft);
    app.push("Dec 30");
    assert!(app.shows(&points.to_string()));
    app.push("Open");
    assert!(app.puzzles().open().is_none() && *app.game() == finished);
    app.open('m');
    app.push("Classic");
    assert_eq!(*app.game(), played(1, 12));
}

#[test]
fn a_daily_game_that_is_begun_after_its_day_mends_no_streak() {
    let mut app = App::with(played(1, 12));
    start_daily_game(&mut app, || date(2026, 12, 26));
    let mut app = on(app.restart(), || date(2026, 12, 27));
    app.type_keys("hjkl");
    assert_eq!((app.game().seed(), streak(&app)), (20261226, 0));
}

#[test]
fn a_daily_games_message_still_opens_its_game() {
    let mut app = with_puzzle("2027-01-04");
    let code = challenge::code(&played(20261227, 0)).unwrap();
    app.paste(&format!(
        "2048 daily puzzle, Dec 27, 2026\n5,120 points\nPaste this into 2048 to play it: {code}"
    ));
    assert!(app.puzzles().open().is_none() && *app.game() == played(20261227, 0));
}

#[cfg(unix)]
#[test]
fn the_daily_follows_a_change_of_time_zone() {
    const ZONE_FILE: &str = "CHANGING_ZONE_FILE";
    /// A TZif file with one fixed offset.
    fn zone(hours: i32) -> Vec<u8> {
        let counts = [0, 0, 0, 0, 1, 4].map(i32::to_be_bytes).concat();
        [&b"TZif"[..], &[0; 16], &counts, &(hours * 3600).to_be_bytes(), b"\0\0ZZZ\0"].concat()
    }
    // The zone is the process's, so this runs in one of its own.
    if let Some(file) = std::env::var_os(ZONE_FILE) {
        let mut app = App::with(played(1, 12));
        app.use_system_date();
        let [west, east] = [-12, 14].map(|hours| {
            std::fs::write(&file, zone(hours)).unwrap();
            app.shortcut('d');
            app.attempt().id()
        });
        return assert!(west < east || east == Some(id("2027-01-01")));
    }
    let home = tempfile::tempdir().unwrap();
    let mut this_test = std::process::Command::new(std::env::current_exe().unwrap());
    let variables = [ZONE_FILE, "TZ"].map(|name| (name, home.path().join("zone")));
    let run = this_test.arg("follows_a_change_of_time_zone").envs(variables).output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stdout));
}

#[test]
fn a_puzzle_that_was_solved_early_waits_again_on_its_day() {
    let mut app = with_puzzle("2027-01-04");
    app.solve_puzzle();
    app.paste("2048 #5 ⭐");
    app.solve_puzzle();
    assert!(!app.mentions("streak"));
    app.deliver(Message::Command(Command::OwnGame));
    let mut app = on(app.restart(), || date(2027, 1, 5));
    assert!(app.puzzles().is_daily_waiting(date(2027, 1, 5)));
    app.shortcut('d');
    app.solve_puzzle();
    assert!(app.shows("The shortest way · 2-day streak"));
}
