//! The clock of a run, games against the clock, and their top tens.

use std::cell::Cell;

use game_core::{Mode, Shape, Tile, Timed};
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
        app.start_race();
        app
    }

    fn start_race(&mut self) {
        self.shortcut('r');
        self.press(Named::Enter);
    }

    fn against_clock(timed: Timed) -> Self {
        let mut app = Self::launch(sandbox(), None).on_test_time();
        app.start(Game::in_mode(Mode::against_clock(timed, Shape::CLASSIC), 1).into());
        app
    }

    fn clock_ticks_after(&mut self, ms: u64) {
        pass(ms);
        self.raise(crate::play::Message::ClockTick);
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
}

const SIXTEEN: Tile = Tile::from_rank(4);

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
    let mut app = App::launch(sandbox(), None).on_test_time();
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
    app.start_race();
    app.move_after(10);
    let race = app.game().clone();
    let mut app = app.restart().on_test_time();
    app.open('m');
    app.push("Classic");
    assert_eq!(*app.game(), played(1, 30));
    pass(5_000);
    app.start_race();
    assert_eq!(*app.game(), race);
    app.move_after(0);
    assert_eq!(app.record().time_ms(), 5_000);
}

#[test]
fn one_key_starts_again_with_a_way_back() {
    let mut app = App::racing();
    app.move_after(10);
    let race = app.game().clone();
    app.type_keys("n");
    assert_eq!((app.game().mode(), app.game().moves()), (race.mode(), 0));
    app.click("Undo");
    assert_eq!(*app.game(), race);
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
fn a_race_ends_at_its_tile_and_is_compared_with_the_best_also_after_a_restart() {
    let mut app = App::against_clock(Timed::Race(SIXTEEN));
    let best = app.reach(SIXTEEN, 250);
    assert!(app.record().is_finished() && app.mentions("Your best time"));
    app.press(Named::Enter);
    app.wait_until_written();
    let mut app = app.restart().on_test_time().sized(WIDE);
    let own = app.reach(SIXTEEN, 1);
    assert!(app.shows(&format!("−{}.{:02}", (best - own) / 1000, (best - own) % 1000 / 10)));
    app.type_keys("n");
    app.reach(SIXTEEN, 10_000);
    assert!(app.mentions("Top ten: number 3"));

    app.wait_until_written();
    app.push("Top ten");
    let [first, second] =
        [own, best].map(|ms| app.bounds_of(&crate::ui::phrases::stopwatch(ms, 2).to_string()));
    assert!(first.y < second.y);
}

#[test]
fn a_top_ten_has_ten_places() {
    let mut app = App::against_clock(Timed::Race(SIXTEEN));
    for round in 0..12 {
        app.reach(SIXTEEN, 1 << (2 * round));
        assert_eq!(app.current().place().is_some(), round < 10);
        app.type_keys("n");
    }
    assert_eq!(app.current().top_ten().len(), 10);
}

#[test]
fn three_minutes_warn_and_then_end_by_themselves() {
    let mut app = App::against_clock(Timed::Minutes(3));
    app.clock_ticks_after(DAY);
    app.move_after(0);
    app.clock_ticks_after(169_999);
    assert_eq!(app.current().seconds_left(), None);
    pass(1);
    app.board().current.watch_clock();
    let sound = crate::platform::sound::Sound::of(&app.board().current.take_events());
    assert_eq!(
        (app.current().seconds_left(), sound),
        (Some(10), Some(crate::platform::sound::Sound::Countdown))
    );
    app.move_after(9_999);
    app.clock_ticks_after(1);
    assert!(app.shows("Time’s up!") && app.current().place() == Some(1));
    let app = app.restart();
    assert_eq!(
        (app.game().status(), app.game().moves(), app.record().time_ms()),
        (Status::Over, 2, 180_000)
    );
}

#[test]
fn no_move_is_made_after_the_time_also_if_it_ran_out_with_the_window_closed() {
    let mut app = App::against_clock(Timed::Minutes(1));
    app.move_after(0);
    let mut app = app.restart().on_test_time();
    app.move_after(60_000);
    assert_eq!((app.game().status(), app.game().moves()), (Status::Over, 1));
}

#[test]
fn there_is_no_help_against_the_clock() {
    let mut app = App::racing();
    app.change_setting(Setting::Guard(true));
    (0..3).for_each(|_| app.move_after(10));
    for command in [Command::Undo, Command::Hint, Command::Autoplay] {
        app.deliver(Message::Command(command));
        assert!(app.mentions("no undo and no hint"), "{command:?}");
    }
    app.type_keys("vv,");
    assert!(!app.mentions("Play from here"));
    app.show_board();
    app.size = WIDE;
    app.shortcut('e');
    app.push("From my game");
    assert!(app.mentions("can only be replayed"));
    assert!(app.game().moves() == 3 && app.record().conditions().are_dealt_and_unaided());
}

#[test]
fn a_friend_gets_the_time_to_beat() {
    let mut app = App::against_clock(Timed::Race(SIXTEEN));
    let time = app.reach(SIXTEEN, 250);
    let code = library::challenge::with_score(&library::challenge::code(app.game()).unwrap(), time);
    let time = crate::ui::phrases::stopwatch(time, 2);
    for (ms_per_move, words) in [(249, format!("You beat {time}")), (251, "on your friend".into())]
    {
        app.paste(&code);
        assert!(app.mentions(&format!("Can you beat {time}")));
        app.reach(SIXTEEN, ms_per_move);
        assert!(app.mentions(&words) && app.mentions("You beat") == (ms_per_move < 250));
    }
}

#[test]
fn minutes_that_are_left_early_keep_their_score_as_their_result() {
    let mut app = App::against_clock(Timed::Minutes(1));
    app.reach(SIXTEEN, 1);
    let left = app.game().score();
    app.type_keys("n");
    app.move_after(0);
    app.clock_ticks_after(60_000);
    assert!(app.mentions("Top ten: number 2"));

    // The test's clock is years behind the one that a list of games reads.
    app.wait_until_written();
    app.push("Top ten");
    assert!(app.shows(&left.to_string()));
}

#[test]
fn an_idle_window_whose_time_runs_out_leaves_the_game_to_the_window_that_played_on() {
    let mut idle = App::against_clock(Timed::Minutes(1));
    idle.move_after(0);
    idle.wait_until_written();
    let mut other =
        App::launch((tempfile::tempdir().unwrap(), idle.paths.clone()), None).on_test_time();
    (0..5).for_each(|_| other.move_after(10));
    other.wait_until_written();
    idle.clock_ticks_after(60_000);
    assert_eq!(idle.restart().game().moves(), other.game().moves());
}

#[test]
fn known_tiles_stay_out_of_the_top_ten() {
    type Way = fn(&mut App);
    let ways: [(&str, Way); 2] = [
        ("its own code", |app| app.paste(&library::challenge::code(app.game()).unwrap())),
        ("its own export", |app| app.paste(&app.record().to_text())),
    ];
    for (name, way) in ways {
        let mut app = App::against_clock(Timed::Race(SIXTEEN));
        app.move_after(10);
        way(&mut app);
        app.show_board();
        app.reach(SIXTEEN, 10);
        assert!(app.record().is_finished() && app.current().top_ten().is_empty(), "{name}");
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
        app.start_race();
        app.move_after(10);

        app.deliver(Message::Command(Command::OwnGame));
        assert_eq!(app.game(), &played(1, 30));
    }
}

#[test]
fn going_from_race_to_race_still_leads_back_to_the_players_own_game() {
    let mut app = App::with(played(1, 30));
    app.start_race();
    app.move_after(10);
    app.type_keys("n");
    app.move_after(10);
    let second = app.game().clone();
    app.open('b');
    app.press(Named::ArrowDown);
    app.press(Named::Enter);
    assert!(app.game().timed().is_some() && *app.game() != second);
    app.deliver(Message::Command(Command::OwnGame));
    assert_eq!(app.game(), &played(1, 30));
}
