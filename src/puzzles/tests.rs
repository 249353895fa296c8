use jiff::civil::date;
use library::challenge;
use library::record::Conditions;

use crate::app::tests::*;
use crate::puzzles::daily;

const TODAY: Date = date(2026, 12, 27);

fn on(mut app: App, today: fn() -> Date) -> App {
    app.set_today(today);
    app
}

fn start() -> App {
    on(App::with(played(1, 12)), || TODAY)
}

fn streak(app: &App) -> u32 {
    app.current().bests().streak_on(app.services().clock.today)
}

#[test]
fn the_daily_has_an_ending_and_leads_back() {
    for size in SIZES {
        let mut app = start();
        app.size = size;
        app.open('m');
        app.push("Today’s puzzle");
        assert_eq!(app.game().seed(), 20261227);
        app.play_to_the_end();
        for words in ["Daily done", "You made", "Next puzzle in", "Share", "What decided it?"] {
            assert!(app.mentions(words), "{words} in {size:?}");
        }
        let last = app.game().clone();
        app.push("Back to my game");
        assert_eq!(*app.game(), played(1, 12));
        app.open('m');
        app.push("Today’s puzzle");
        assert_eq!(*app.game(), last);
    }
}

#[test]
fn the_first_try_is_the_one_that_counts() {
    let mut app = start();
    app.shortcut('d');
    app.play_to_the_end();
    let first = points(app.game().score());
    app.press(Named::Enter);
    assert!(app.mentions("Your result is copied") && app.current().is_first_try());
    app.shortcut('d');
    app.push("Try again");
    app.type_keys("kjkj");
    app.play_to_the_end();
    assert_ne!(points(app.game().score()), first);
    app.shortcut('d');
    assert!(app.shows(&first));
    assert!(app.mentions("First try"));
}

#[test]
fn a_past_day_can_be_played_but_mends_no_streak() {
    let mut app = start();
    app.shortcut('d');
    app.type_keys("hjkl");
    app.shortcut('d');
    app.push("Dec 26");
    app.push("Play");
    assert_eq!(app.game().seed(), 20261226);
    app.type_keys("hjkl");
    let yesterday = app.game().clone();
    let mut app = on(app.restart(), || TODAY);
    app.open('b');
    app.press(Named::Escape);
    assert_eq!(streak(&app), 1);

    for day in ["Dec 27", "Dec 26", "Dec 27", "Dec 26"] {
        app.deliver(Message::Command(Command::Open(Place::Calendar)));
        app.push(day);
        app.push("Resume");
    }
    assert_eq!(*app.game(), yesterday);
    app.deliver(Message::Command(Command::OwnGame));
    assert_eq!(*app.game(), played(1, 12));
}

#[test]
fn the_calendar_stops_at_today_and_at_its_first_day() {
    let mut app = start();
    app.deliver(Message::Command(Command::Open(Place::Calendar)));
    app.push("Dec 28");
    app.press(Named::ArrowDown);
    assert!(app.shows("Today · Dec 27, 2026"));
    (0..14).for_each(|_| app.press(Named::PageUp));
    assert!(app.shows("Jan 1, 2026"));
}

#[test]
fn a_shared_result_shows_the_board_and_opens_that_puzzle_for_a_friend() {
    let board = "2,8,32,128/512,1024,2048,4096/0,4,16,64/256,2,4,8".parse().unwrap();
    let conditions = Conditions { had_undo: true, ..Conditions::default() };
    let text =
        crate::puzzles::sharing::message(TODAY, &board, 5120, conditions, 3, Language::default());
    let code = challenge::code(&daily::puzzle(TODAY, TODAY).game).unwrap();
    let expected = "2048 daily puzzle, Dec 27, 2026\n5,120 points · biggest tile 4096 · 3-day streak\n\
        ⬜🟧🟥🟪\n🟦🟩🟨🟫\n⬛⬜🟧🟥\n🟪⬜⬜🟧\nPaste this into 2048 to play it: ";
    assert_eq!(text, format!("{expected}{code}"));

    let mut friend = start();
    friend.paste(&format!("[09:12] ann: {}", text.replace('\n', "\r\n")));
    friend.type_keys("hjkl");
    assert_eq!(friend.current().record().daily, Some(TODAY));
    assert_eq!(streak(&friend), 1);
}

#[test]
fn every_days_message_gives_its_own_game_in_every_language() {
    for (day, score) in
        daily::FIRST_DAY.series(jiff::Span::new().days(3)).take(400).zip((0..).step_by(52))
    {
        let game = daily::puzzle(day, day).game;
        for language in Language::all() {
            let text = crate::puzzles::sharing::message(
                day,
                &game.board(),
                score,
                Conditions::default(),
                12,
                language,
            );
            assert_eq!(challenge::game(&text).as_ref(), Ok(&game), "{text}");
        }
    }
}

#[test]
fn a_puzzle_that_is_dealt_on_its_day_but_begun_later_mends_no_streak() {
    let mut app = on(start(), || date(2026, 12, 26));
    app.shortcut('d');
    let mut app = on(app.restart(), || TODAY);
    app.type_keys("hjkl");
    assert_eq!(app.game().seed(), 20261226);
    assert_eq!(streak(&app), 0);
}

#[test]
fn neither_undo_nor_deleting_changes_a_first_try_that_is_over() {
    let mut app = start();
    app.shortcut('d');
    app.play_to_the_end();
    let (first, moves) = (points(app.game().score()), app.game().moves());
    app.type_keys(&"u".repeat(20));
    assert_eq!(app.game().moves(), moves - 20);
    app.open('b');
    app.press(Named::ArrowDown);
    app.press(Named::Delete);
    app.press(Named::Escape);
    app.shortcut('d');
    assert!(app.shows(&first));
    assert!(!app.mentions("with undo"));
}

#[test]
fn autoplay_warns_before_it_spends_the_first_try() {
    let mut app = start();
    app.shortcut('d');
    app.type_keys("p");
    assert!(app.mentions("counts toward your records"));
}

#[test]
fn a_stray_new_game_on_the_daily_does_not_hide_the_players_own() {
    let mut app = start();
    app.shortcut('d');
    app.type_keys("hjkln");
    app.shortcut('d');
    app.deliver(Message::Command(Command::OwnGame));
    assert_eq!(*app.game(), played(1, 12));
}

#[test]
fn the_end_of_an_earlier_days_puzzle_says_that_todays_is_waiting() {
    for is_finished_today in [false, true] {
        let mut app = on(start(), || date(2026, 12, 26));
        app.shortcut('d');
        app.type_keys("hjkl");
        if !is_finished_today {
            app.play_to_the_end();
        }
        let mut app = on(app.restart(), || TODAY);
        app.play_to_the_end();
        assert!(app.mentions("Dec 26 done") && app.mentions("Today’s puzzle is waiting"));
        assert!(!app.mentions("Next puzzle"));
        app.push("Play today’s");
        app.type_keys("hjkl");
        assert_eq!((app.game().seed(), streak(&app)), (20261227, 2));
    }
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
            app.current().record().daily
        });
        return assert!(west.is_some() && west < east);
    }
    let home = tempfile::tempdir().unwrap();
    let mut this_test = std::process::Command::new(std::env::current_exe().unwrap());
    let variables = [ZONE_FILE, "TZ"].map(|name| (name, home.path().join("zone")));
    let run = this_test.arg("follows_a_change_of_time_zone").envs(variables).output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stdout));
}

fn points(score: u64) -> String {
    i18n::tr!("points", count = score).to_string()
}

#[test]
fn removing_a_first_try_for_good_gives_no_second_one() {
    let mut app = start();
    app.shortcut('d');
    app.type_keys("hjkl");
    app.open('b');
    app.press(Named::Delete);
    app.type_keys("fffff");
    app.press(Named::Delete);
    app.push("Remove");
    app.show_board();
    app.shortcut('d');
    assert!(app.current().record().daily.is_some() && !app.current().is_first_try());
}
