//! Real keyboard layouts. A number is X's code for a place on the keyboard.

use crate::desktop::{Desktop, EVERY_KEY_MOVES, Server, differences, eventually};

on_both!(
    the_keys_in_the_places_of_wasd_move_with_or_without_caps_lock,
    a_letters_own_command_comes_before_its_place,
    an_arrow_on_a_layer_of_the_layout_moves,
    ctrl_q_quits_on_a_layout_without_a_q,
    the_help_shows_the_layout_from_the_first_key_and_follows_it,
);

const WASD: &str = "25 38 39 40";
const CAPS_LOCK: u8 = 66;

fn the_keys_in_the_places_of_wasd_move_with_or_without_caps_lock(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&EVERY_KEY_MOVES);
    for (round, layout) in ["fr", "ru", "gr", "il", "us dvorak"].into_iter().enumerate() {
        desktop.set_layout(layout);
        window.expect_pause();
        window.keys(&format!("{WASD} {CAPS_LOCK} {WASD} {CAPS_LOCK}"));
        desktop.expect("moves", 8 * (round + 1));
    }
    assert_eq!(desktop.played().replace('\n', ""), "ULDR".repeat(10));
}

fn a_letters_own_command_comes_before_its_place(server: Server) {
    let desktop = Desktop::new(server);
    desktop.set_layout("fr bepo");
    let window = desktop.open(&EVERY_KEY_MOVES);
    // É, A, A, and then U in the place of S.
    window.keys("25 38 38 39");
    desktop.expect("undos", 1);
    desktop.set_layout("us workman");
    window.expect_pause();
    // H in the place of D.
    window.close_after("40");
    assert_eq!(desktop.played(), "ULL");
}

fn an_arrow_on_a_layer_of_the_layout_moves(server: Server) {
    let desktop = Desktop::new(server);
    desktop.set_layout("de neo_qwertz");
    let window = desktop.open(&EVERY_KEY_MOVES);
    // Right Alt with S and with E, and then S alone.
    window.keys("108+39 108+26 39");
    desktop.expect("moves", 3);
    assert_eq!(desktop.played(), "LUD");
}

fn ctrl_q_quits_on_a_layout_without_a_q(server: Server) {
    let desktop = Desktop::new(server);
    for layout in ["gr", "il"] {
        desktop.set_layout("us dvorak");
        let window = desktop.open(&EVERY_KEY_MOVES);
        // Dvorak has its Q elsewhere.
        window.keys("37+24 Left");
        desktop.expect("moves", 1);
        desktop.set_layout(layout);
        window.expect_pause();
        window.keys("37+24");
        assert!(window.wait(), "{layout}");
    }
}

fn the_help_shows_the_layout_from_the_first_key_and_follows_it(server: Server) {
    let desktop = Desktop::new(server);
    let help = |layout, group| {
        desktop.set_layout(layout);
        desktop.choose_layout(group);
        let window = desktop.open(&["--size", "hex"]);
        window.keys("F1");
        (window.still_picture(), window)
    };
    let (us, _) = help("us", 0);
    let (azerty, _) = help("fr", 0);
    assert_ne!(differences(&azerty, &us), 0);

    let (second, window) = help("ru,fr", 1);
    assert_eq!(differences(&second, &azerty), 0);
    desktop.choose_layout(0);
    eventually("Russian has the US letters", || differences(&window.picture(), &us) == 0);
}
