use std::thread::sleep;
use std::time::Duration;

use crate::common::PROGRAM;
use crate::desktop::{Desktop, EVERY_KEY_MOVES, Server, eventually};

on_both!(
    a_replay_from_the_library_plays_to_its_end_and_then_sleeps,
    autoplay_runs_flat_out_until_a_key_takes_over_and_a_review_follows,
    every_screen_sleeps_while_it_is_left_alone,
    the_locale_chooses_the_language_and_needs_no_system_font,
);

fn a_replay_from_the_library_plays_to_its_end_and_then_sleeps(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&EVERY_KEY_MOVES);
    window.keys("Left Down Right Up Left n b");
    sleep(Duration::from_secs(1));
    window.keys("r");
    window.expect_sleep();
    window.keys("comma Return");
    desktop.expect("moves", 4);
    assert_eq!(desktop.home.games().len(), 3);
}

fn autoplay_runs_flat_out_until_a_key_takes_over_and_a_review_follows(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&["--seed", "3"]);
    desktop.expect("seed", 3);
    window.keys("p plus plus plus plus");
    eventually("it has played", || desktop.home.status()["moves"].as_u64() > Some(40));
    window.keys("Left space");
    window.expect_sleep();
    assert_eq!(desktop.home.status()["best"].as_u64(), Some(0));
    window.keys("r space Home Return");
    desktop.expect("moves", 0);
}

fn every_screen_sleeps_while_it_is_left_alone(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&EVERY_KEY_MOVES);
    window.keys("Left Down Right");
    let openers = "space F10 F1 m b i g v ctrl+comma ctrl+l ctrl+e ctrl+p ctrl+d ctrl+d";
    for key in openers.split(' ') {
        let before = window.still_picture();
        window.keys(key);
        eventually(&format!("{key} changes the window"), || window.picture() != before);
        window.expect_rest(Duration::from_secs(1));
        window.keys("Escape");
    }
}

fn the_locale_chooses_the_language_and_needs_no_system_font(server: Server) {
    let desktop = Desktop::new(server);
    desktop.home.write("no-fonts.conf", "<fontconfig><dir>/nonexistent</dir></fontconfig>");
    let settings = |locale: &str, has_fonts: bool| {
        let mut command = desktop.command(PROGRAM);
        command.env("LANG", locale);
        command.envs((!has_fonts).then(|| ("FONTCONFIG_FILE", desktop.home.path("no-fonts.conf"))));
        let window = desktop.open_with(&mut command);
        window.keys("ctrl+comma");
        window.still_picture()
    };
    let japanese = settings("ja_JP.UTF-8", false);
    assert!(japanese == settings("ja_JP.UTF-8", true));
    assert!(japanese != settings("C", false));
}
