use crate::common::GNOME_SAVE;
use crate::desktop::{Desktop, EVERY_KEY_MOVES, Server};

on_both!(
    forty_fast_keys_are_forty_moves,
    a_click_on_new_game_keeps_the_old_one_and_the_keys_alive,
    a_win_a_theme_and_every_move_outlast_a_kill_and_a_close,
    an_idle_window_never_wakes,
    the_launchers_new_game_repeats_the_mode_and_keeps_the_old_game,
    a_first_launch_offers_the_gnome_game,
);

const DAYLIGHT_BUTTON: u32 = 0xc2452d;
const DAYLIGHT_2048: u32 = 0xffcf1f;
const MIDNIGHT_PAGE: u32 = 0x11131e;

fn forty_fast_keys_are_forty_moves(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&EVERY_KEY_MOVES);
    window.keys(&"Left Down Right Up w a s d h l ".repeat(4));
    desktop.expect("moves", 40);
    assert_eq!(desktop.played(), "LDRUULDRLR".repeat(4));
}

fn a_click_on_new_game_keeps_the_old_one_and_the_keys_alive(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&EVERY_KEY_MOVES);
    window.keys("Left Down Right");
    desktop.expect("moves", 3);
    // The lowest such pixel is at the button's corner.
    let (x, y) = window.find(DAYLIGHT_BUTTON).pop().unwrap();
    window.click((x - 40, y - 10));
    desktop.expect("moves", 0);
    window.keys("Escape Left");
    desktop.expect("moves", 1);
    window.keys("u u");
    desktop.expect("moves", 3);
}

fn a_win_a_theme_and_every_move_outlast_a_kill_and_a_close(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&["--board", "1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0", "--seed", "1"]);
    window.keys("Left");
    desktop.expect("status", "won");
    window.keys("Return");
    window.expect_color(DAYLIGHT_2048);
    window.keys("t");
    desktop.expect("theme", "midnight");
    window.signal("KILL");

    let window = desktop.open(&[]);
    window.expect_color(MIDNIGHT_PAGE);
    window.close_after("Down Right Up");
    let status = desktop.home.status();
    assert_eq!((&status["moves"], &status["status"]), (&4.into(), &"playing".into()));

    let window = desktop.open(&[]);
    window.keys("Left ctrl+q");
    assert!(window.wait());
    assert_eq!(desktop.home.status()["moves"], 5);
}

fn an_idle_window_never_wakes(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&EVERY_KEY_MOVES);
    window.keys("Left Down");
    window.expect_sleep();
}

fn the_launchers_new_game_repeats_the_mode_and_keeps_the_old_game(server: Server) {
    let desktop = Desktop::new(server);
    desktop.open(&EVERY_KEY_MOVES).close_after("Left");
    desktop.open(&["--new"]).close_after("Down Down");
    let status = desktop.home.status();
    assert_eq!([&status["size"], &status["moves"]], [8, 2]);
    assert_eq!(desktop.home.games().len(), 2);
}

fn a_first_launch_offers_the_gnome_game(server: Server) {
    let desktop = Desktop::new(server);
    desktop.home.write("data/gnome-2048/saved", GNOME_SAVE);
    let window = desktop.open(&[]);
    window.expect_notice(true);
    window.keys("Return");
    desktop.expect("score", 940);
}
