use std::thread::sleep;
use std::time::Duration;

use crate::desktop::{Desktop, EVERY_KEY_MOVES, Server};

on_both!(
    a_code_goes_through_the_clipboard_and_the_command_line,
    shift_and_insert_paste_a_code_from_a_message,
    play_goes_on_while_the_clipboards_owner_is_stopped,
);

const MESSAGE: &str = "Beat my 20480 points: 1KAA-B9NC-E!\n";
const ITS_SEED: u64 = 20261225;

fn a_code_goes_through_the_clipboard_and_the_command_line(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&["--rules", "even", "--size", "5", "--seed", "77"]);
    desktop.expect("seed", 77);
    let dealt = desktop.home.status();
    window.keys("ctrl+c m Down Return");
    desktop.expect("rules", "cascade");
    window.keys("ctrl+v");
    desktop.expect("seed", 77);
    window.close_after("Left Down");
    desktop.open(&["--code", dealt["code"].as_str().unwrap()]).close_after("");
    assert_eq!(desktop.home.status()["board"], dealt["board"]);
}

fn shift_and_insert_paste_a_code_from_a_message(server: Server) {
    let desktop = Desktop::new(server);
    let _owner = desktop.copy(MESSAGE);
    let window = desktop.open(&[]);
    window.keys("shift+Insert");
    desktop.expect("seed", ITS_SEED);
}

fn play_goes_on_while_the_clipboards_owner_is_stopped(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&EVERY_KEY_MOVES);
    let stopped = desktop.copy("1020-0EXR");
    stopped.signal("STOP");
    window.keys("ctrl+v");
    sleep(Duration::from_millis(200));
    window.keys("Left Down");
    desktop.expect("moves", 2);
    // The moves came while the paste still waited, and only then does it give up.
    assert!(!window.shows_toast());
    window.expect_toast(true);

    let _owner = desktop.copy(MESSAGE);
    window.keys("ctrl+v");
    desktop.expect("seed", ITS_SEED);
}
