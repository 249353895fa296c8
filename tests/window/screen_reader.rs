//! The window as AT-SPI shows it.

use std::time::Duration;

use crate::desktop::atspi::{CHECKED, FOCUSED, Reader};
use crate::desktop::{Desktop, Server, eventually};

on_both!(
    the_bus_alone_reads_the_board_starts_a_game_and_changes_a_setting,
    keys_are_answered_in_words,
    the_window_sleeps_with_a_reader_and_without,
);

const BOARD: [&str; 2] = ["--board", "2,2,0/0,8,0/0,0,16"];

fn rows(reader: &Reader) -> Vec<String> {
    let row =
        |row| Vec::from_iter(reader.children(row).iter().map(|cell| reader.name(cell))).join(" ");
    reader.children(&reader.find("table", "Board, 3×3")).iter().map(row).collect()
}

fn the_bus_alone_reads_the_board_starts_a_game_and_changes_a_setting(server: Server) {
    let desktop = Desktop::new(server);
    let reader = Reader::start(&desktop);
    reader.switch(true);
    let _window = reader.open(&desktop, &BOARD);
    assert_eq!(rows(&reader), ["2 2 empty", "empty 8 empty", "empty empty 16"]);

    let new_game = reader.find("button", "New Game");
    reader.focus(&new_game);
    eventually("it has the focus", || reader.has_state(&new_game, FOCUSED));
    reader.press(&new_game);
    eventually("two tiles are dealt", || rows(&reader).join(" ").matches("empty").count() == 7);

    reader.press(&reader.find("button", "Menu"));
    reader.press(&reader.find("button", "Settings"));
    let fast = reader.find("radio button", "Fast");
    assert!(!reader.has_state(&fast, CHECKED));
    reader.press(&fast);
    eventually("it is chosen", || reader.has_state(&fast, CHECKED));
    eventually("it is saved", || {
        let settings = std::fs::read_to_string(desktop.home.path("config/iced-2048/settings.toml"));
        settings.is_ok_and(|text| text.contains("animation = \"fast\""))
    });
}

fn keys_are_answered_in_words(server: Server) {
    let desktop = Desktop::new(server);
    let reader = Reader::start(&desktop);
    let window = reader.open(&desktop, &BOARD);
    // A reader may start at any time.
    reader.switch(true);
    reader.hear("Classic 3×3. Row 1: 2, 2, empty.");
    window.keys("ctrl+shift+2");
    assert_eq!(reader.hear("Column"), "Column 2: 2, 8, empty.");
    window.keys("ctrl+Right");
    let cell = reader.children(&reader.children(&reader.find("table", "Board, 3×3"))[0]).remove(0);
    eventually("the first cell has the focus", || reader.has_state(&cell, FOCUSED));
    window.keys("Left");
    reader.hear("Left. Made 4. New ");
}

fn the_window_sleeps_with_a_reader_and_without(server: Server) {
    let desktop = Desktop::new(server);
    let reader = Reader::start(&desktop);
    let window = reader.open(&desktop, &BOARD);
    window.expect_rest(Duration::from_secs(2));
    assert!(reader.all().is_empty());
    reader.switch(true);
    reader.hear("Classic 3×3");
    window.keys("Left");
    reader.hear("Left");
    window.expect_rest(Duration::from_secs(2));
    reader.switch(false);
    window.keys("Right");
    desktop.expect("moves", 2);
}
