//! The clock of a run, its splits, and the time records.

use std::cell::Cell;

use game_core::Tile;
use library::record::{Moment, Record};
use store::versioned::Versioned;

use crate::app::tests::*;

const DAY: u64 = 86_400_000;

thread_local! {
    static NOW: Cell<Moment> = const { Cell::new(Moment { wall_ms: 20_000 * DAY, uptime_ms: DAY, boot: Some(1) }) };
}

fn pass(ms: u64) {
    NOW.set(Moment {
        wall_ms: NOW.get().wall_ms + ms,
        uptime_ms: NOW.get().uptime_ms + ms,
        ..NOW.get()
    });
}

impl App {
    fn racing() -> Self {
        let mut app = Self::launch(sandbox(), None).on_test_time();
        app.shortcut('r');
        app
    }

    fn on_test_time(mut self) -> Self {
        self.board().current.read_time_from(|| NOW.get());
        self
    }

    fn record(&self) -> &Record {
        self.current().record()
    }

    /// Makes any move, so long after the last.
    fn move_after(&mut self, ms: u64) {
        pass(ms);
        let moves = self.game().moves();
        for direction in Direction::ARROWS {
            if self.game().moves() == moves {
                self.deliver(Message::Command(Command::Move(direction)));
            }
        }
    }

    /// Returns the split.
    fn reach(&mut self, tile: Tile, ms_per_move: u64) -> u64 {
        while self.game().board().top_tile() < Some(tile) {
            self.move_after(ms_per_move);
        }
        (self.game().moves() as u64 - 1) * ms_per_move
    }

    fn time_to_beat(&mut self, tile: Tile) -> Option<u64> {
        self.start(Record::from(Game::new(Rules::CLASSIC, self.game().shape(), 77)));
        self.current().times_to_beat().get(&tile).copied()
    }
}

const SIXTEEN: Tile = Tile::from_rank(4);

#[test]
fn nothing_of_it_is_shown_to_a_player_who_has_not_asked() {
    let mut app = App::launch(sandbox(), None);
    app.size = WIDE;
    assert!(!app.mentions("first move"));
    app.shortcut('r');
    assert!(app.shows("Starts at your first move"));
    app.deliver(Message::Command(Command::OwnGame));
    assert!(!app.mentions("first move"));
}

#[test]
fn a_run_starts_at_its_first_move_and_goes_on_without_focus_and_across_a_restart() {
    let mut app = App::racing();
    app.move_after(50_000);
    app.move_after(200);
    assert_eq!(app.record().time_ms(), 200);
    app.send([Event::Window(iced::window::Event::Unfocused)]);
    app.move_after(65_536);
    let mut app = app.restart().on_test_time();
    app.move_after(16_384);
    assert!(app.record().is_run());
    assert_eq!(app.record().time_ms(), 200 + 65_536 + 16_384);
}

#[test]
fn setting_the_systems_clock_back_does_not_shorten_a_run() {
    let mut app = App::racing();
    app.move_after(0);
    let mut app = app.restart().on_test_time();
    NOW.set(Moment { wall_ms: NOW.get().wall_ms - DAY, ..NOW.get() });
    app.move_after(4096);
    assert_eq!((app.record().is_run(), app.record().time_ms()), (true, 4096));

    // After the machine has been off, nothing can tell for how long.
    NOW.set(Moment { wall_ms: NOW.get().wall_ms - DAY, uptime_ms: 30_000, boot: Some(2) });
    app.move_after(0);
    assert!(!app.record().is_run());
}

#[test]
fn a_clock_that_is_set_and_corrected_does_not_lengthen_a_run() {
    let mut app = App::racing();
    app.move_after(0);
    for wall_ms in [NOW.get().wall_ms - DAY, NOW.get().wall_ms, NOW.get().wall_ms + DAY] {
        app = app.restart().on_test_time();
        NOW.set(Moment { wall_ms, ..NOW.get() });
        app.move_after(3001);
    }
    assert_eq!((app.record().is_run(), app.record().time_ms()), (true, 9003));
}

#[test]
fn each_split_and_the_play_time_are_what_the_clock_showed_also_after_a_long_pause() {
    let mut app = App::racing();
    app.move_after(0);
    let (start, mut shown) = (NOW.get().uptime_ms, Vec::new());
    pass(262_001);
    for tile in [3, 4, 5].map(Tile::from_rank) {
        app.reach(tile, 47);
        shown.push((tile, NOW.get().uptime_ms - start));
    }
    app.move_after(1301);
    let (app, end) = (app.restart(), NOW.get().uptime_ms - start);
    assert!(app.record().clock.splits.ends_with(&shown) && app.record().splits().ends_with(&shown));
    assert_eq!([app.record().time_ms(), app.record().clock.times.played_ms], [end; 2]);
}

#[test]
fn a_race_and_the_classic_game_each_keep_their_own_game_in_progress() {
    let mut app = App::with(played(1, 30)).on_test_time();
    app.shortcut('r');
    app.move_after(10);
    let race = app.game().clone();
    let mut app = app.restart().on_test_time();
    for (card, game) in [("Classic", played(1, 30)), ("Race", race)] {
        app.open('m');
        app.push(card);
        assert_eq!(*app.game(), game);
    }
    assert!(app.record().is_race && app.record().is_run());
}

#[test]
fn both_keys_for_a_new_game_start_a_new_race_with_a_way_back() {
    let restarts: [fn(&mut App); 2] = [|app| app.shortcut('r'), |app| app.type_keys("n")];
    for restart in restarts {
        let mut app = App::racing();
        app.move_after(10);
        let race = app.game().clone();
        restart(&mut app);
        assert!(app.record().is_race && app.game().moves() == 0);
        app.click("Undo");
        assert!(*app.game() == race && app.record().is_run());
    }
}

#[test]
fn going_to_another_game_ends_an_ordinary_games_time_records() {
    let mut app = App::launch(sandbox(), None).on_test_time();
    app.move_after(10);
    app.type_keys("nu");
    assert!(app.game().moves() == 1 && !app.record().is_run());
}

#[test]
fn a_time_record_is_shown_without_a_clock() {
    let mut app = App::launch(sandbox(), None).on_test_time();
    let time = app.reach(SIXTEEN, 250);
    app.open('i');
    assert!(app.shows(&crate::ui::phrases::stopwatch(time, 2).to_string()));
}

#[test]
fn the_race_setting_of_version_0_2_shows_the_clock() {
    let (home, paths) = sandbox();
    store::write(&paths.settings().main, b"version = 1\nclock = \"race\"").unwrap();
    assert!(App::launch((home, paths), None).services().settings.clock.0);
}

#[test]
fn splits_are_compared_with_the_best_run_also_after_a_restart() {
    let mut app = App::racing();
    let best = app.reach(SIXTEEN, 250);
    assert_eq!(app.record().clock.splits.last(), Some(&(SIXTEEN, best)));
    app.push("New race");
    app.wait_until_written();
    let mut app = app.restart().on_test_time();
    app.size = WIDE;
    assert!(app.shows("best"));
    let own = app.reach(SIXTEEN, 1);
    assert!(app.shows(&format!("−{}.{:02}", (best - own) / 1000, (best - own) % 1000 / 10)));
    assert_eq!(app.time_to_beat(SIXTEEN), Some(own));
}

#[test]
fn a_slip_of_the_finger_does_not_end_a_race() {
    let mut app = App::racing();
    (0..3).for_each(|_| app.move_after(10));
    for key in ["u", " "] {
        if key == " " {
            app.press(Named::Space)
        } else {
            app.type_keys(key)
        }
        assert!(app.mentions("set no more records") && app.record().is_run());
    }
    app.type_keys("u");
    app.press(Named::Enter);
    assert_eq!((app.game().moves(), app.record().is_run()), (2, false));
}

#[test]
fn no_way_of_getting_help_sets_a_record() {
    type Way = fn(&mut App);
    let ways: [(&str, Way); 6] = [
        ("undo", |app| app.raise(crate::play::Message::WarningAccepted(Command::Undo))),
        ("hint", |app| app.raise(crate::play::Message::WarningAccepted(Command::Hint))),
        ("review", |app| app.type_keys("vv")),
        ("analysis", |app| {
            app.size = WIDE;
            app.shortcut('e');
            app.push("From my game");
        }),
        ("its own code", |app| app.paste(&library::challenge::code(app.game()).unwrap())),
        ("its own export", |app| app.paste(&app.record().to_text())),
    ];
    for (name, way) in ways {
        let mut app = App::racing();
        app.move_after(10);
        way(&mut app);
        app.show_board();
        app.reach(SIXTEEN, 10);
        assert!(!app.record().is_run(), "{name}");
        assert_eq!(app.time_to_beat(SIXTEEN), None, "{name}");
    }
}

#[test]
fn a_race_from_a_daily_game_still_leads_back_to_the_players_own_game() {
    for is_finished in [false, true] {
        let mut app = App::with(played(1, 30));
        crate::puzzles::tests::daily::start_daily_game(&mut app, || {
            jiff::civil::date(2026, 12, 25)
        });
        if is_finished {
            app.play_to_the_end()
        } else {
            app.move_after(10)
        }
        app.shortcut('r');
        app.move_after(10);

        app.deliver(Message::Command(Command::OwnGame));
        assert_eq!(app.game(), &played(1, 30));
    }
}

#[test]
fn going_from_race_to_race_still_leads_back_to_the_players_own_game() {
    let mut app = App::with(played(1, 30));
    for _ in 0..2 {
        app.shortcut('r');
        app.move_after(10);
    }
    let second = app.game().clone();
    app.open('b');
    app.press(Named::ArrowDown);
    app.press(Named::Enter);
    assert!(app.record().is_race && *app.game() != second);
    app.deliver(Message::Command(Command::OwnGame));
    assert_eq!(app.game(), &played(1, 30));
}
