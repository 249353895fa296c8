use std::fs;

use crate::desktop::{Desktop, Server, eventually};

on_both!(
    a_lesson_is_played_and_saved_and_leaves_no_stale_pixels,
    the_guard_holds_a_blunder_back_until_its_key_is_pressed_again,
);

fn a_lesson_is_played_and_saved_and_leaves_no_stale_pixels(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&["--seed", "1"]);
    window.keys("Left ctrl+l Down Down Down Down Down Down Return");
    window.expect_no_stale_pixels("opening a lesson");
    window.keys("Left");
    window.expect_sleep();
    window.expect_no_stale_pixels("a wrong move");
    for keys in ["Return", "Right", "Return Down", "Return Left", "Return"] {
        window.keys(keys);
        window.expect_no_stale_pixels(keys);
    }
    let file = desktop.home.path("data/iced-2048/learning.toml");
    eventually("the lesson is saved", || {
        fs::read_to_string(&file).is_ok_and(|text| text.contains("box"))
    });
    desktop.expect("moves", 1);
}

fn the_guard_holds_a_blunder_back_until_its_key_is_pressed_again(server: Server) {
    let desktop = Desktop::new(server);
    desktop.home.write("config/iced-2048/settings.toml", "version = 1\nguard = true");
    let window = desktop.open(&["--board", "4,8,4,2/4,8,16,0/8,32,16,2/512,128,32,16"]);
    window.keys("Right");
    window.expect_sleep();
    window.expect_no_stale_pixels("a warning");
    desktop.expect("moves", 0);
    window.keys("Right");
    desktop.expect("moves", 1);
    window.expect_no_stale_pixels("the move");
}
