use std::time::Duration;

use coach::Hint;

use crate::app::tests::*;
use crate::learn::learning::Learning;
use crate::learn::{bank, drill};

fn open(app: &mut App, index: usize) {
    let drill = Subject::Drill(Box::new(drill::ready_made()[index].1));
    app.raise(app::Event::Open(Place::Drill, drill));
}

#[test]
fn an_exact_drill_tells_the_chances_keeps_a_tally_and_leaves_the_game_alone() {
    let mut app = App::with(played(1, 30));
    let (record, bests) = (app.current().record().clone(), app.current().bests().clone());
    open(&mut app, 5);
    assert!(app.mentions("Make another 128, and keep") && app.mentions("Your chance: 80%"));
    app.press(Named::ArrowUp);
    assert!(app.shows("One of the big tiles moved") && app.mentions("Up leaves 0%"));
    assert!(app.shows("Tries won: 0 of 1"));
    app.push("See that move");
    assert!(app.mentions("Up 0%") && app.mentions("Left 80%"));
    app.press(Named::ArrowUp);
    assert!(app.shows("Tries won: 0 of 1"), "a try that is gone over again counts once");
    app.press(Named::Enter);
    app.press(Named::ArrowLeft);
    app.type_keys("n");
    assert!(app.shows("Tries won: 0 of 2"), "a try that is given up counts");
    let app = app.restart();
    assert_eq!((app.current().record(), app.current().bests()), (&record, &bests));
}

#[test]
fn a_move_made_before_the_drill_is_solved_gets_its_exact_grade() {
    let mut app = App::with(played(1, 5));
    let drill = Subject::Drill(Box::new(drill::ready_made()[5].1));
    let solving = app.update(event(app::Event::Open(Place::Drill, drill)));
    app.press(Named::ArrowUp);
    app.finish(solving);
    assert!(app.mentions("Up leaves 0%"));
}

#[test]
fn a_large_drill_is_graded_by_search() {
    let mut app = App::with(played(1, 5));
    open(&mut app, 0);
    app.press(Named::ArrowUp);
    assert!(app.mentions("out of its corner") && !app.mentions("%"));
}

#[test]
fn a_position_that_was_set_up_can_be_drilled_to_its_goal() {
    let mut app = App::with_board("0,0,0,0/0,0,0,0/0,0,32,32/512,256,128,64");
    app.shortcut('e');
    app.push("From my game");
    for _ in 0..2 {
        app.shortcut('e');
        assert_eq!(app.place(), Some(Place::Analysis), "its key only switches the editing");
    }
    app.push("Drill this position: play it again and again");
    assert_eq!(app.place(), Some(Place::Drill));
    for key in
        [Named::ArrowRight, Named::ArrowDown, Named::ArrowLeft, Named::ArrowLeft, Named::ArrowLeft]
    {
        app.press(key);
    }
    assert!(app.shows("Tries won: 1 of 1"));
}

#[test]
fn the_game_in_progress_cannot_be_drilled_while_the_coach_is_withheld() {
    let mut app = App::with(played(1, 40));
    app.type_keys("v");
    app.shortcut('e');
    app.push("Drill this position: play it again and again");
    assert_eq!(app.place(), Some(Place::Review));
}

#[test]
fn the_ready_made_drills_with_two_rows_or_six_big_tiles_are_exact() {
    let goals = drill::ready_made().map(|(_, drill)| (drill.tile.value(), drill.endgame.is_some()));
    assert_eq!(
        goals,
        [
            (2048, false),
            (512, false),
            (64, true),
            (8192, false),
            (64, true),
            (128, true),
            (256, true)
        ]
    );
}

#[test]
fn a_run_counts_right_moves_ends_by_itself_and_keeps_its_best() {
    let mut app = App::with(played(1, 5));
    app.deliver(Message::Command(Command::Open(Place::Run)));
    for _ in 0..2 {
        let shown = super::screens::board_on_screen(&app);
        let boards =
            bank::all().iter().flat_map(|rated| (0..8).map(|way| rated.board.oriented(way)));
        let board =
            boards.into_iter().find(|&board| super::screens::tiles(board) == shown).unwrap();
        let best = Hint::new(&board, Rules::CLASSIC, &|_, _| None, &|| true).best().unwrap();
        app.tell_screen(Command::Move(best));
        app.press(Named::Enter);
    }
    app.press(Named::Space);
    assert!(app.mentions("2:50"), "asking for the answer is a miss");
    app.set_now(|| long_ago() + Duration::from_secs(171));
    app.tick(1);
    assert!(app.shows("2 right") && app.shows("That is your best run."));
    let stored = outputs(app.services().storage.load::<Learning>()).next().flatten();
    assert_eq!(stored.unwrap().best_run, 2);
}
