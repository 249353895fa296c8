use crate::app::tests::*;

#[test]
fn undo_and_redo_reach_both_ends_across_restarts() {
    let mut app = App::with(played(1, 40));
    app.type_keys(&"u".repeat(20));
    let mut app = app.restart();
    (0..25).for_each(|_| app.shortcut('z'));
    assert_eq!(app.game().board(), played(1, 0).board());

    let mut app = app.restart();
    (0..39).for_each(|_| app.shortcut('y'));
    app.send([letter_key('z', keyboard::Modifiers::COMMAND | keyboard::Modifiers::SHIFT)]);
    assert_eq!(app.game().board(), played(1, 40).board());
    assert_eq!(app.game().undos(), 40);
}

#[test]
fn undo_leaves_a_win_or_a_loss() {
    let mut app = App::with_board(ALMOST_WON);
    app.type_keys("hu");
    let app = app.restart();
    assert!(!app.mentions("You made 2048!"));
    assert_eq!(app.game().score(), 0);

    let mut app = App::with_board(ALMOST_LOST);
    app.type_keys("h");
    app.push("Undo");
    assert!(!app.mentions("No moves left"));
    app.shortcut('y');
    assert!(app.mentions("No moves left"));
}

#[test]
fn a_stray_new_game_is_undone_with_one_key_and_can_be_redone() {
    let mut app = App::with(played(1, 40));
    app.type_keys("n");
    let new = app.game().clone();
    let mut app = app.restart();
    app.type_keys("u");
    assert_eq!(*app.game(), played(1, 40));

    let mut app = app.restart();
    app.type_keys("u");
    app.shortcut('y');
    assert_eq!(app.game().moves(), 40);
    app.shortcut('y');
    assert_eq!(*app.game(), new);
}

#[test]
fn keys_straight_after_an_undone_new_game_reach_the_old_one() {
    let mut app = App::with_board("64,64,0/0,0,0/0,0,0");
    app.type_keys("nuh");
    app.shortcut('y');
    assert_eq!(app.game().score(), 128);
}

#[test]
fn a_held_undo_stops_at_the_start_of_its_game() {
    let mut app = App::with(played(1, 40));
    app.start(played(2, 3).into());
    let mut held = letter_key('u', keyboard::Modifiers::empty());
    if let Event::Keyboard(keyboard::Event::KeyPressed { repeat, .. }) = &mut held {
        *repeat = true;
    }
    app.send(vec![held; 10]);
    assert_eq!((app.game().seed(), app.game().moves()), (2, 0));
}

#[test]
fn undone_moves_can_be_redone_after_an_undone_new_game() {
    let mut app = App::with(played(1, 40));
    app.type_keys(&"u".repeat(15));
    app.type_keys("n");
    let new = app.game().clone();
    app.type_keys("u");
    (0..15).for_each(|_| app.shortcut('y'));
    assert_eq!(app.game().board(), played(1, 40).board());
    app.shortcut('y');
    assert_eq!(*app.game(), new);
}

#[test]
fn undo_does_not_bring_back_a_deleted_game() {
    let mut app = App::with(played(1, 40));
    app.type_keys("n");
    app.open('b');
    app.press(Named::Delete);
    app.press(Named::Escape);
    app.type_keys("u");
    assert_eq!(app.game().moves(), 0);
    assert!(app.mentions("That game was deleted"));
    app.open('b');
    assert!(app.mentions("No such games"));
}
