use std::thread::sleep;
use std::time::Duration;

use crate::desktop::{Desktop, EVERY_KEY_MOVES, Server};

on_both!(
    drags_move_and_a_slip_does_not,
    the_click_that_brings_the_focus_moves_nothing,
    a_drag_presses_nothing,
    a_two_finger_swipe_is_one_move,
);

/// Long enough to part one swipe from the next, or a drag from the coming of the focus.
const PAUSE: Duration = Duration::from_millis(400);

fn drags_move_and_a_slip_does_not(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&EVERY_KEY_MOVES);
    window.still_picture();
    sleep(PAUSE);
    window.drag((200, 400), (280, 375));
    window.drag((200, 400), (214, 400));
    window.drag((200, 400), (200, 424));
    window.drag((5, 600), (15, 450));
    window.close_after("");
    assert_eq!(desktop.played(), "RDU");
}

fn the_click_that_brings_the_focus_moves_nothing(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&EVERY_KEY_MOVES);
    desktop.expect("moves", 0);
    let other = desktop.open(&[]);
    other.resize([320, 440]);
    window.drag((40, 640), (80, 640));
    window.close_after("Up");
    assert_eq!(desktop.played(), "U");
}

fn a_drag_presses_nothing(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&["--seed", "1", "--board", "1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,2,8"]);
    window.keys("Left");
    window.still_picture();
    // Along the Keep going button.
    window.drag((90, 670), (150, 670));
    window.still_picture();
    assert_eq!(desktop.home.status()["status"], "won");
    window.drag((90, 670), (104, 670));
    desktop.expect("status", "playing");
}

fn a_two_finger_swipe_is_one_move(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&EVERY_KEY_MOVES);
    window.point_at((260, 400));
    // The tiles go the way that a page's text would.
    for (right, down) in [(300, 0), (0, -300), (0, 15), (-90, 0), (-90, 0)] {
        window.scroll(right, down);
        sleep(PAUSE);
    }
    window.close_after("");
    assert_eq!(desktop.played(), "LDRR");
}
