use coach::Hint;
use game_core::Board;
use store::merge::Change;

use crate::app::tests::*;
use crate::learn::exercise::chain;
use crate::learn::learning::Learning;
use crate::learn::{Learner, course};

fn play(app: &mut App, direction: Direction) {
    app.tell_screen(Command::Move(direction));
}

/// The 4×4 board of the exercise, from the numbers on the screen.
pub fn board_on_screen(app: &App) -> Vec<u64> {
    let is_tile = |bounds: &Rectangle| bounds.width == bounds.height && bounds.width > 40.0;
    let tiles = app.texts().into_iter().filter(|(_, bounds)| is_tile(bounds));
    tiles.filter_map(|(text, _)| text.parse().ok()).collect()
}

pub fn tiles(board: Board) -> Vec<u64> {
    board.values().filter(|&value| value > 0).collect()
}

#[test]
fn a_wrong_move_in_a_lesson_is_explained_played_out_and_taken_back() {
    let mut app = App::with(played(1, 5));
    app.deliver(Message::Command(Command::Open(Place::Lesson(2))));
    let start = board_on_screen(&app);
    assert_eq!(start, tiles(course()[2].boards[0].board));
    app.press(Named::ArrowLeft);
    assert!(app.mentions("After Left, a new tile on a + can leave you only Up"));
    assert!(app.mentions("18%"));
    app.tick(3);
    assert_eq!(board_on_screen(&app).len(), start.len() + 2);
    app.press(Named::Enter);
    assert_eq!(board_on_screen(&app), start);
    app.press(Named::ArrowUp);
    app.tick(1);
    app.press(Named::ArrowRight);
    assert!(app.shows("Yes, Right!"), "another move takes the wrong one back, and is played");
}

#[test]
fn the_whole_course_can_be_played_is_saved_and_leaves_the_game_alone() {
    let mut app = App::with(played(1, 30));
    let (record, bests) = (app.current().record().clone(), app.current().bests().clone());
    app.shortcut('l');
    for lesson in course() {
        app.press(Named::Enter);
        for _ in &lesson.boards {
            assert!(app.shows(&lesson.title().to_string()));
            let is_solved = |_| {
                app.follow_the_coach();
                app.shows("Next")
            };
            assert!((0..30).any(is_solved), "{}", lesson.name);
            app.press(Named::Enter);
        }
    }
    assert!(app.shows("You have done every lesson"));
    let mut app = app.restart();
    assert_eq!((app.current().record(), app.current().bests()), (&record, &bests));
    app.shortcut('l');
    assert!(app.shows("12 of 12 done"));
}

#[test]
fn every_line_that_a_lesson_draws_is_accepted_and_makes_its_tile() {
    for (index, lesson) in course().iter().enumerate() {
        for entry in lesson.boards.iter().filter(|entry| entry.goal().is_some()) {
            let mut app = App::with(played(1, 5));
            app.deliver(Message::Command(Command::Open(Place::Lesson(index))));
            while board_on_screen(&app) != tiles(entry.board) {
                app.follow_the_coach();
                app.press(Named::Enter);
            }
            // The exercise deals the same tiles at every try.
            let mut game = Game::from_board(Rules::CLASSIC, entry.board, 1).unwrap();
            while !app.shows("Next") {
                let drawn = chain::drawn_moves(&game).next();
                let hint = || Hint::in_game(&game, &|_, _| None, &|| true).best();
                let direction = drawn.or_else(hint).unwrap();
                play(&mut app, direction);
                game.append(direction);
                assert!(!app.shows("Take it back") && game.moves() < 30, "{}", game.board());
            }
            assert_eq!(game.board().top_tile(), entry.goal());
        }
    }
}

#[test]
fn a_player_with_a_big_tile_starts_at_its_lesson() {
    let next = |biggest_tile| {
        Learner { biggest_tile, ..Learner::default() }.next_place(jiff::civil::Date::ZERO)
    };
    assert_eq!([0, 1024, 2048, 4096, 32768].map(next), [0, 0, 7, 10, 11].map(Place::Lesson));
}

#[test]
fn a_move_that_comes_before_the_coach_is_ready_counts() {
    let mut app = App::with(played(1, 5));
    let preparing = app.update(Message::Command(Command::Open(Place::Lesson(0))));
    app.press(Named::ArrowDown);
    app.finish(preparing);
    assert!(app.shows("Yes, Down!"));
}

#[test]
fn practice_brings_back_the_players_mistakes_mirrored_and_again_the_next_day() {
    let mut app = eventful_game();
    app.type_keys("n");
    app.shortcut('l');
    assert!(app.shows("3 of your mistakes are waiting"));
    let stored = outputs(app.services().storage.load::<Learning>()).next().flatten();
    let own = *stored.unwrap().positions.last().unwrap();
    app.click("Practice");
    assert_eq!(board_on_screen(&app), tiles(own.board.oriented(1)));
    play(&mut app, Hint::new(&own.shown(), own.rules, &|_, _| None, &|| true).best().unwrap());
    for place in 1..=5 {
        app.tick(4);
        app.press(Named::Enter);
        if place < 5 {
            assert_eq!(app.mentions("One move is clearly the best"), place >= 3);
            app.follow_the_coach();
        }
    }
    assert!(app.shows("1 of 5 at the first try"));
    app.press(Named::Escape);
    assert!(!app.mentions("waiting"));

    let mut app = app.restart();
    app.set_today(|| jiff::civil::date(2026, 12, 30));
    app.shortcut('l');
    assert!(app.shows("5 of your mistakes are waiting"));
}

#[test]
fn games_are_studied_only_when_asked_for_and_only_once_they_are_over() {
    let mut app = lost_game();
    app.type_keys("nhjklhjklb");
    app.wait_until_written();
    assert!(!app.paths.data.join("learning.toml").exists());
    app.press(Named::Escape);
    app.size = WIDE;
    app.shortcut('l');
    assert!(app.mentions("Your last game had an accuracy of"));
    assert!(!app.current().record().conditions().had_advice);
    assert!(app.shows("For your last game"));
    app.press(Named::Enter);
    assert!(matches!(app.place(), Some(Place::Lesson(_))));
}

#[test]
fn two_windows_keep_each_others_lessons_and_a_damaged_file_comes_back_from_its_backup() {
    let (home, paths) = sandbox();
    let mut windows = [(); 2].map(|()| Archive::open(paths.clone()).0);
    for (archive, lesson) in windows.iter_mut().zip(["corner", "box"]) {
        archive.load::<Learning>().unwrap_or_default();
        archive.change(Change::adding(Learning {
            lessons: [lesson.into()].into(),
            ..Default::default()
        }));
    }
    windows.iter_mut().for_each(|archive| archive.write().unwrap());
    std::fs::write(paths.data.join("learning.toml"), "version = 1\nlessons = [").unwrap();
    let mut app = App::launch((home, paths), None);
    app.shortcut('l');
    assert!(app.shows("2 of 12 done"));
}

#[test]
fn a_newer_file_is_left_alone_and_holds_up_no_saving() {
    let (_home, paths) = sandbox();
    let files = ["learning.toml", "backup/learning.toml"].map(|name| paths.data.join(name));
    files.iter().for_each(|file| store::write(file, b"version = 3").unwrap());
    let mut archive = Archive::open(paths).0;
    archive
        .change(Change::adding(Learning { lessons: ["box".into()].into(), ..Learning::default() }));
    archive.write().unwrap();
    assert_eq!(archive.take_notices().len(), 3);
    assert_eq!(files.map(|file| std::fs::read(file).unwrap()), [b"version = 3"; 2]);
}

#[test]
fn the_moments_of_a_game_with_the_same_tiles_are_advice_for_the_one_on_the_board() {
    let (mut app, finished) = (App::with(played(2, 5)), lost_game().game().clone());
    app.raise(app::Event::Open(Place::Review, Subject::Game(Box::new(finished.into()), None)));
    assert!(app.restart().current().record().conditions().had_advice);
}

#[test]
fn an_enter_that_comes_before_the_file_is_read_opens_the_next_lesson() {
    let mut app = App::with(played(1, 5));
    let done = Learning { lessons: [course()[0].name.clone()].into(), ..Learning::default() };
    app.services().storage.change(Change::adding(done));
    let reading = app.update(Message::Command(Command::Open(Place::Learn)));
    app.press(Named::Enter);
    app.finish(reading);
    assert_eq!(app.place(), Some(Place::Lesson(1)));
}

#[test]
fn the_last_game_may_be_in_another_mode_or_from_outside() {
    let mut app = App::with_board(ALMOST_LOST);
    app.type_keys("h");
    app.start(played(1, 5).into());
    app.shortcut('l');
    app.push("Your last game");
    assert!(app.mentions("You made 128"));
}
