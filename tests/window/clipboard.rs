use crate::desktop::{Desktop, EVERY_KEY_MOVES, Server};

on_both!(
    a_code_goes_through_the_clipboard_and_the_command_line,
    shift_and_insert_paste_a_code_from_a_message,
    a_paste_from_a_program_that_hangs_and_ends_costs_no_move,
);

const MESSAGE: &str = "Beat my 20480 points: 1KAA-B9NC-E!\n";
const ITS_SEED: u64 = 20261225;

fn a_code_goes_through_the_clipboard_and_the_command_line(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&["--rules", "even", "--size", "5", "--seed", "77"]);
    desktop.expect("seed", 77);
    let dealt = desktop.home.status();
    window.keys("ctrl+c ctrl+d");
    desktop.expect("rules", "classic");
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

fn a_paste_from_a_program_that_hangs_and_ends_costs_no_move(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&EVERY_KEY_MOVES);
    let stopped = desktop.copy("1020-0EXR");
    stopped.signal("STOP");
    window.keys("ctrl+v Left Down");
    drop(stopped);
    desktop.expect("moves", 2);

    let _owner = desktop.copy(MESSAGE);
    window.keys("ctrl+v");
    desktop.expect("seed", ITS_SEED);
}
