//! The renderer repaints only what it thinks has changed, and must leave nothing behind.

use std::time::Duration;

use crate::desktop::{Desktop, EVERY_KEY_MOVES, Screen, Server, differences, eventually};

on_both!(
    a_change_of_theme_leaves_no_stale_pixels,
    a_change_of_screen_leaves_no_stale_pixels,
    a_change_of_size_leaves_no_stale_pixels,
    animation_leaves_no_stale_pixels,
    frames_that_change_nothing_do_not_stop_the_window,
    the_focus_ring_shows_and_leaves_no_trace,
    celebrations_results_and_panels_leave_no_stale_pixels,
);

fn a_change_of_theme_leaves_no_stale_pixels(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&EVERY_KEY_MOVES);
    // The renderer repaints the first frames whole.
    let warm_up = || {
        window.keys("Left");
        window.still_picture();
    };
    for keys in ["t", "t Left", "t t", "g Right", "Down", "Escape"] {
        warm_up();
        window.keys(keys);
        window.expect_no_stale_pixels(keys);
    }

    let file = "config/iced-2048/themes/mine.toml";
    desktop.home.write(file, "colors.background = '#112233'");
    window.close_after("");
    let window = desktop.open(&["--theme", "mine"]);
    window.keys("Left");
    window.still_picture();
    desktop.home.write(file, "colors.background = '#445566'");
    window.expect_color(0x445566);
    window.expect_no_stale_pixels("saving the theme's file");
}

fn a_change_of_screen_leaves_no_stale_pixels(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&["--seed", "1"]);
    window.keys("Left Down Right");
    // Space stops the replay, and F9 puts the focus ring away.
    for keys in [
        "F10 F9",
        "m F9",
        "g",
        "b",
        "r space",
        "i",
        "ctrl+comma F9",
        "F1 Next",
        "ctrl+c",
        "v",
        "ctrl+l F9",
    ] {
        for keys in [keys, "Escape"] {
            // Both of Wayland's buffers now hold the screen that is about to go.
            for _ in 0..2 {
                window.keys("F9");
                window.expect_pause();
            }
            window.keys(keys);
            window.expect_no_stale_pixels(keys);
        }
    }
}

fn a_change_of_size_leaves_no_stale_pixels(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&EVERY_KEY_MOVES);
    for size in [[900, 560], [341, 777], [520, 712]] {
        window.keys("Left");
        window.resize(size);
        // If a frame of the animation crosses its request, sway holds the next one back for 200 ms.
        window.expect_rest(Duration::from_millis(300));
        window.expect_no_stale_pixels(&format!("resizing to {size:?}"));
    }
    window.keys("F11");
    eventually("it fills the screen", || window.size() == [1280, 1024]);
    window.keys("Down F11");
    eventually("it is a window again", || window.size() == [520, 712]);
    window.expect_no_stale_pixels("full screen");
}

fn animation_leaves_no_stale_pixels(server: Server) {
    for scale in [1.0, 1.5, 2.0] {
        let desktop = Desktop::with_screen(server, Screen { width: 1200, height: 1620, scale });
        let window = desktop.open(&["--seed", "1"]);
        window.keys(&"Left Down Right Down ".repeat(8));
        window.keys("u");
        desktop.expect("undos", 1);
        let animated = window.still_picture();
        window.close_after("");
        assert!(animated == desktop.open(&[]).still_picture(), "at scale {scale}");
    }
}

/// The points that rise from the score stand still for some frames, once the tiles have come to
/// rest.
fn frames_that_change_nothing_do_not_stop_the_window(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&["--seed", "1", "--board", "2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0"]);
    window.keys("Left");
    window.expect_rest(Duration::from_millis(600));
    window.keys("Down");
    desktop.expect("moves", 2);
}

fn the_focus_ring_shows_and_leaves_no_trace(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&EVERY_KEY_MOVES);
    window.keys("Left Down");
    desktop.expect("moves", 2);
    let plain = window.still_picture();
    let is_plain = || differences(&window.picture(), &plain) == 0;
    window.keys("Tab");
    eventually("a ring is drawn", || !is_plain());
    window.expect_sleep();
    window.keys("Tab Tab Escape");
    eventually("it is gone", is_plain);
    window.keys("Tab Tab Return");
    desktop.expect("moves", 1);
}

fn celebrations_results_and_panels_leave_no_stale_pixels(server: Server) {
    let desktop = Desktop::new(server);
    let first = desktop.open(&[]);
    for keys in ["Left", "Up", "Right Down"] {
        first.keys(keys);
        first.expect_no_stale_pixels(&format!("{keys} in the tutorial"));
    }
    first.close_after("");

    let window =
        desktop.open(&["--seed", "1", "--board", "1024,1024,0,0/64,64,0,0/0,0,0,0/0,0,2,8"]);
    window.resize([1200, 700]);
    window.expect_rest(Duration::from_millis(300));
    window.keys("Left");
    // No tile on this board has the colour of a 512.
    eventually("confetti flies", || !window.find(0x2c6bd2).is_empty());
    window.expect_no_stale_pixels("a win");
    for keys in [
        "Return",
        "Left Left",
        "g",
        "Escape ctrl+comma F9",
        "Escape v v",
        "f",
        "Escape Escape i",
        "Escape ctrl+d ctrl+d",
    ] {
        window.keys(keys);
        window.expect_no_stale_pixels(keys);
    }
    window.expect_sleep();
}
