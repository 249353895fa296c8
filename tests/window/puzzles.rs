use serde_json::json;

use crate::desktop::{Desktop, EVERY_KEY_MOVES, Server};

on_both!(a_puzzle_is_played_over_a_game_and_leaves_no_stale_pixels);

fn a_puzzle_is_played_over_a_game_and_leaves_no_stale_pixels(server: Server) {
    let desktop = Desktop::new(server);
    desktop.open(&EVERY_KEY_MOVES).close_after("Left Down Right");
    let game = desktop.home.status();

    let window = desktop.open(&["--puzzle", "pins-1"]);
    for keys in ["space", "Left", "u", "n", "Down", "Left"] {
        window.keys(keys);
        window.expect_no_stale_pixels(keys);
    }
    window.close_after("Up");
    let status = desktop.home.status();
    assert_eq!(status["puzzle"], json!({ "id": "pins-1", "par": 2, "stars": 3 }));
    assert_eq!((&status["status"], &status["moves"]), (&json!("won"), &json!(2)));

    // A marked cell, with walls and a pin, on the hexagon.
    let window = desktop.open(&["--puzzle", "finale-2"]);
    for keys in ["z", "Left", "t", "ctrl+p F9", "Escape"] {
        window.keys(keys);
        window.expect_no_stale_pixels(keys);
    }
    window.expect_sleep();
    window.close_after("ctrl+shift+d");
    assert_eq!(desktop.home.status()["board"], game["board"]);
}
