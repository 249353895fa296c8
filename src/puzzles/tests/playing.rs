//! The campaign, played in the window.

use puzzle::campaign::Level;

use super::*;

#[test]
fn a_puzzle_is_found_solved_and_followed_by_the_next_and_the_game_waits_untouched() {
    for size in SIZES {
        let mut app = App::with(played(1, 12)).sized(size);
        let (record, bests) = (app.current().record().clone(), app.current().bests().clone());
        app.open('m');
        app.push("Puzzles");
        app.push("Joining · 1");
        assert!(app.shows("Make 8") && app.mentions("No new tiles come"), "{size:?}");
        app.press(Named::ArrowLeft);
        assert_eq!(app.attempt().board().to_string(), "4,0,0/0,0,0/4,0,0");
        app.press(Named::ArrowUp);
        assert!(app.shows("Solved!") && app.stars_of("joining-1") == 3);
        app.type_keys("jlp");
        assert_eq!(app.attempt().moves(), 2);
        app.press(Named::Enter);
        assert!(app.shows("Joining · 2"));
        app.type_keys("hunvr");
        app.open('m');
        app.push("Classic");
        assert!(app.puzzles().open().is_none());
        assert_eq!((app.current().record(), app.current().bests()), (&record, &bests));
    }
}

#[test]
fn stars_fall_with_extra_moves_or_a_hint_and_the_best_are_kept() {
    let mut app = with_puzzle("joining-1");
    for (keys, stars, kept) in [("lhlhk", 1, 1), ("lhlk", 2, 2), ("lhlhlk", 1, 2), ("hkuuhk", 3, 3)]
    {
        app.type_keys(&format!("n{keys}"));
        assert!(app.attempt().is_solved(), "{keys}");
        assert_eq!((app.attempt().stars(), app.stars_of("joining-1")), (stars, kept), "{keys}");
    }

    app.open_puzzle("pins-1");
    app.press(Named::Space);
    assert!(app.shows("Best move: Down. A hint costs the third star."));
    app.type_keys("ju");
    assert!(!app.mentions("Best move"));
    let mut app = app.restart();
    app.solve_puzzle();
    assert_eq!(app.stars_of("pins-1"), 2);
    app.push("Try again");
    app.solve_puzzle();
    assert_eq!(app.stars_of("pins-1"), 3);
}

#[test]
fn a_position_that_cannot_be_solved_says_so_until_it_is_undone() {
    let mut app = with_puzzle("joining-1");
    app.paste("2,2,0/0,2,2/0,0,0 make 8");
    app.type_keys("k");
    assert!(app.shows("No way from here"));
    app.press(Named::Space);
    app.type_keys("j");
    assert!(app.mentions("Undo 2 moves") && !app.attempt().is_hinted);
    let mut app = app.restart();
    assert!(app.mentions("Undo 2 moves"));
    app.type_keys("uu");
    assert!(app.shows("Make 8"));
}

#[test]
fn a_late_answer_about_another_position_is_dropped() {
    let mut app = with_puzzle("joining-1");
    let position = Box::new((app.attempt().board(), app.attempt().puzzle.goal));
    app.type_keys("h");
    app.raise(crate::puzzles::Message::Searched(position, crate::puzzles::Outlook::Lost(1)));
    assert!(app.shows("Make 8"));
}

#[test]
fn three_unsolved_puzzles_of_each_chapter_are_open() {
    let mut app = with_puzzle("walls-2");
    let open = |app: &App| {
        let stars = app.puzzles().stars();
        Level::all().filter(|&level| stars.is_unlocked(level) && !stars.is_solved(level)).count()
    };
    assert_eq!(open(&app), 30);
    app.solve_puzzle();
    assert_eq!(open(&app), 30);
    app.shortcut('p');
    app.push("Walls · 5");
    assert_eq!(app.place(), Some(Place::Puzzles));
    app.push("Walls · 4");
    assert_eq!(app.attempt().id(), Some(id("walls-4")));
}

#[test]
fn enter_leads_through_the_whole_campaign() {
    let mut app = with_puzzle("joining-1");
    for level in Level::all() {
        assert_eq!(app.attempt().id(), Some(PuzzleId::Campaign(level)));
        app.solve_puzzle();
        assert_eq!(app.mentions("Chapter done · 36 of 36 stars"), level.number() == 12);
        app.deliver(Message::Command(Command::Confirm));
    }
    assert!(app.shows("36 of 36 stars"));
    app.open('m');
    assert!(app.shows("120 of 120 solved"));
}

#[test]
fn the_keys_are_those_of_the_puzzles_shape() {
    let mut app = with_puzzle("hexagon-1");
    app.push("Down right");
    app.press(Named::ArrowLeft);
    assert!(app.attempt().is_solved());
    app.open_puzzle("cube-1");
    app.press(Named::PageUp);
    app.press(Named::ArrowLeft);
    assert!(app.attempt().is_solved());
}

#[test]
fn a_held_undo_stops_at_the_puzzles_start_and_a_try_has_a_limit() {
    let mut app = with_puzzle("walls-1");
    app.type_keys("juuu");
    assert_eq!((app.attempt().moves(), app.game()), (0, &played(1, 12)));
    app.open_puzzle("pins-1");
    for way in [Direction::Down, Direction::Up].repeat(600) {
        app.deliver(Message::Command(Command::Move(way)));
    }
    assert!(app.attempt().moves() == 999 && app.mentions("at most 999 moves"));
}

#[test]
fn any_game_that_is_asked_for_takes_the_board_back() {
    let ways: [fn(&mut App); 4] = [
        |app| app.deliver(Message::Command(Command::OwnGame)),
        |app| {
            app.shortcut('r');
            app.press(Named::Enter);
        },
        |app| app.paste("1020-0EXR"),
        |app| {
            app.open('b');
            app.press(Named::Enter);
        },
    ];
    for way in ways {
        let mut app = with_puzzle("walls-1");
        way(&mut app);
        assert!(app.puzzles().open().is_none() && app.restart().puzzles().open().is_none());
    }
}
