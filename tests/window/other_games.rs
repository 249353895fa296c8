//! Power-ups, Fibonacci, Triples and a time limit, in the real window.

use serde_json::json;

use crate::desktop::{Desktop, Server};

on_both!(
    choosing_tiles_for_a_power_up_leaves_no_stale_pixels,
    fibonaccis_links_leave_no_stale_pixels,
    a_drag_in_triples_moves_once_and_leaves_no_stale_pixels,
);

fn choosing_tiles_for_a_power_up_leaves_no_stale_pixels(server: Server) {
    let desktop = Desktop::new(server);
    let board = "256,256,0,0/2,4,0,0/8,2,0,0/0,0,0,0";
    let window = desktop.open(&["--rules", "power-ups", "--seed", "1", "--board", board]);
    for keys in ["Left", "3", "Down", "Return", "2 Return Up", "Return", "1"] {
        window.keys(keys);
        window.expect_no_stale_pixels(keys);
    }
    desktop.expect("power_ups", json!({ "undo": 1, "swap": 1, "clear": 0 }));
}

fn fibonaccis_links_leave_no_stale_pixels(server: Server) {
    for size in ["4", "hex"] {
        let desktop = Desktop::new(server);
        let window = desktop.open(&["--rules", "fibonacci", "--seed", "1", "--size", size]);
        for keys in ["Left", "Right Left Right Left", "Right", "u"] {
            window.keys(keys);
            window.expect_no_stale_pixels(keys);
        }
        window.expect_sleep();
    }
}

fn a_drag_in_triples_moves_once_and_leaves_no_stale_pixels(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&["--rules", "triples", "--seed", "1"]);
    // The click that gives a window the focus is no drag.
    window.click((260, 130));
    for (moves, to) in [(1, (100, 400)), (2, (260, 560))] {
        window.drag((260, 400), to);
        desktop.expect("moves", moves);
        window.expect_no_stale_pixels("a drag");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_whose_time_runs_out_ends_with_no_key() {
    let desktop = Desktop::new(Server::X11);
    let window = desktop.open(&["--minutes", "1"]);
    window.keys("Left Right");
    window.close_after("ctrl+q");
    let mut files = std::fs::read_dir(desktop.home.path("data/iced-2048/games")).unwrap();
    let file =
        files.find_map(|entry| Some(entry.ok()?.path()).filter(|file| file.is_file())).unwrap();
    let read = || std::fs::read_to_string(&file).unwrap();
    let text = read();
    let (before, after) = text.split_once("elapsed_ms = ").unwrap();
    let nearly_over =
        format!("{before}elapsed_ms = 57000{}", after.trim_start_matches(char::is_numeric));
    std::fs::write(&file, nearly_over).unwrap();

    let window = desktop.open(&[]);
    crate::desktop::eventually("the window ends the game", || read().contains("finished = true"));
    window.expect_no_stale_pixels("the end");
    window.expect_sleep();
}
