//! Puzzles of one's own: making them, and passing them on.

use super::*;
use crate::puzzles::sharing;
use crate::review::line::{self, making};
use crate::ui::board_pointer::PointerEvent;

const PUZZLE: &str = "2,#,2/0,0,0/4*,0,0 make 8 at 1,1";

fn maker() -> App {
    let mut app = App::with(played(1, 12));
    app.shortcut('p');
    app.push("Make a puzzle");
    app
}

fn tell_line(app: &mut App, message: line::Message) {
    app.tell_screen(AnyMessage::Review(Box::new(crate::review::Message::Line(message))));
}

fn click_cell(app: &mut App, cell: usize) {
    tell_line(app, line::Message::PointerEvent(PointerEvent::Cell(cell)));
}

fn text_of(app: &App) -> String {
    puzzle::text::write(&app.attempt().puzzle.board, app.attempt().puzzle.goal)
}

#[test]
fn a_puzzle_is_made_by_mouse_with_its_par_told_at_once_and_is_kept() {
    let mut app = maker();
    assert!(app.shows("Place some tiles to begin"));
    app.push("3×3");
    [0, 2].into_iter().for_each(|cell| click_cell(&mut app, cell));
    assert!(app.shows("Make 4 in 1 move"));
    app.push("Wall");
    click_cell(&mut app, 1);
    assert!(app.shows("Make 4 in 2 moves"));
    app.push("Pin");
    click_cell(&mut app, 4);
    app.push("Mark");
    click_cell(&mut app, 1);
    assert!(app.shows("The marked cell is a wall"));
    click_cell(&mut app, 8);
    app.push("Bigger goal");
    assert!(app.shows("These tiles cannot add up to 8"));
    app.push("Smaller goal");
    app.push("5×5");
    assert!(app.shows("Place some tiles to begin"));
    app.push("Undo");

    let mut app = app.restart();
    app.deliver(Message::Command(Command::Open(Place::MakePuzzle)));
    app.push("Play");
    assert_eq!(text_of(&app), "2,#,2/0,2*,0/0,0,0 make 4 at 3,3");
    app.solve_puzzle();
    assert!(app.shows("Solved!") && *app.game() == played(1, 12));
    app.shortcut('e');
    assert!(app.shows("Set up any position"));
}

#[test]
fn a_puzzle_is_made_by_keys_from_set_up() {
    let mut app = App::with(played(1, 12));
    app.shortcut('e');
    app.push("3×3");
    app.push("Puzzle");
    app.type_keys("!2l#l2ljl");
    app.type_keys("hj4*");
    app.press(Named::Enter);
    assert_eq!(text_of(&app), PUZZLE);
}

#[test]
fn a_puzzle_with_no_solution_is_not_played_copied_or_opened() {
    const WALLED: &str = "2,#,2/0,#,0/0,#,0 make 4";
    let mut app = maker();
    tell_line(&mut app, line::Message::Pasted(WALLED.into()));
    for message in [making::Message::Play, making::Message::Copy] {
        tell_line(&mut app, line::Message::Making(message));
        assert!(app.shows("No moves lead to the goal") && !app.mentions("is copied"));
    }
    app.show_board();
    app.paste(WALLED);
    assert!(app.mentions("no moves lead to the goal") && app.puzzles().open().is_none());
    app.import("2,#,2/0,#,0/0,#,0 make 5");
    assert!(app.mentions("annot import") && *app.game() == played(1, 12));
}

#[test]
fn a_saved_puzzle_opens_for_a_friend_with_its_true_par_and_outlasts_a_restart() {
    let mut app = App::with(played(1, 12));
    app.paste(&format!("{PUZZLE} par 1"));
    let (file, par) = (app.home.path().join("puzzle.txt"), app.attempt().puzzle.par);
    assert!(par > 1);
    sharing::export(app.attempt(), &app.loaded().theme, Language::default(), &file).unwrap();

    let mut friend = App::with(played(2, 3));
    friend.import(&format!(
        "\u{feff}{}",
        std::fs::read_to_string(file).unwrap().replace('\n', "\r\n")
    ));
    friend.type_keys("j");
    let friend = friend.restart();
    assert_eq!(
        (text_of(&friend), friend.attempt().puzzle.par, friend.attempt().moves()),
        (PUZZLE.into(), par, 1)
    );
}

#[test]
fn a_game_with_walls_and_pins_is_played_advised_stored_and_reviewed() {
    for board in ["2,#,0,0/0,4*,0,0/0,0,#,0/0,0,0,2", "2,#,0/0,4*,0/0,0,2", "2,#,0,0/0,4*,0,0"] {
        let mut app = App::with_board(board);
        app.press(Named::Space);
        let hint = *app.current().hint().unwrap();
        assert!(hint.exact().is_none() && hint.goal().is_none(), "{board}");
        app.play_to_the_end();
        let game = app.game().clone();
        let mut app = app.restart();
        assert!(*app.game() == game && game.board().to_string().contains('#'));
        app.open('v');
        assert_eq!(app.place(), Some(Place::Review));
    }
}
