use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use iced_2048::game::{Direction, Game, Rules};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::common::{GNOME_SAVE, PROGRAM};
use crate::desktop::{Desktop, EVERY_KEY_MOVES, Server};

on_both!(
    a_kill_in_fast_play_keeps_every_move_older_than_200_ms,
    a_damaged_or_newer_file_gets_a_notice_and_play_resumes,
    play_goes_on_while_saving_fails_and_is_saved_afterwards,
    two_windows_and_an_import_lose_no_game_and_no_best,
);

const PROMISE: Duration = Duration::from_millis(200);

/// `KILLS` sets the number of rounds.
fn a_kill_in_fast_play_keeps_every_move_older_than_200_ms(server: Server) {
    let kills = std::env::var("KILLS").map_or(6, |kills| kills.parse().unwrap());
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    // Roomy, and past the target already, so that play never stops.
    let board = format!("4096{}{}", ",0".repeat(7), "/0,0,0,0,0,0,0,0".repeat(7));
    let mut game = Game::from_board(Rules::CLASSIC, board.parse().unwrap(), 1).unwrap();
    let desktop = Desktop::new(server);
    desktop.open(&["--board", &board, "--seed", "1"]).close_after("");

    let mut oldest_lost = Duration::ZERO;
    for round in 0..kills {
        let window = desktop.open(&[]);
        let (earlier_moves, mut played_at) = (game.moves(), Vec::new());
        let end = Instant::now() + Duration::from_millis(chance.random_range(250..600));
        while Instant::now() < end {
            let key = chance.random_range(0..4);
            window.keys(["Left", "Right", "Up", "Down"][key]);
            if game.play(Direction::ALL[key]) {
                played_at.push(Instant::now());
            }
        }
        let killed_at = Instant::now();
        window.signal(["KILL", "TERM"][round % 2]);

        let status = desktop.home.status();
        let kept = status["moves"].as_u64().unwrap() as usize;
        if let Some(&lost) = played_at.get(kept - earlier_moves) {
            oldest_lost = oldest_lost.max(killed_at - lost);
        }
        assert!(oldest_lost < PROMISE, "round {round} lost a move {oldest_lost:?} old");
        while game.moves() > kept {
            game.undo();
        }
        assert_eq!(status["board"], game.board().to_string());
    }
    println!(
        "{kills} kills in {} moves; the oldest move lost was {oldest_lost:?} old",
        game.moves()
    );
}

fn a_damaged_or_newer_file_gets_a_notice_and_play_resumes(server: Server) {
    let desktop = Desktop::new(server);
    desktop.open(&EVERY_KEY_MOVES).close_after("Left Down Right");
    let game = fs::read_dir(desktop.home.path("data/iced-2048/games"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let progress = desktop.home.path("data/iced-2048/progress.toml");
    let cases = [
        (&game, "", true),
        (&progress, "version = 1\nbest = [", true),
        (&game, "version = 99\n", false),
    ];

    for (round, (file, contents, is_moved)) in cases.into_iter().enumerate() {
        fs::write(file, contents).unwrap();
        let window = desktop.open(&[]);
        window.expect_notice(true);
        window.close_after("Up");
        assert_eq!(desktop.home.status()["moves"], 4 + round);
        let kept = if is_moved { file.with_added_extension("damaged-1") } else { file.clone() };
        assert_eq!(fs::read_to_string(kept).unwrap(), contents);
    }
}

fn play_goes_on_while_saving_fails_and_is_saved_afterwards(server: Server) {
    let desktop = Desktop::new(server);
    // A file size limit fails writes as a full disk does, and needs no privileges.
    let mut command = desktop.command("sh");
    let window = desktop.open_with(
        command.args(["-c", "trap '' XFSZ; exec \"$@\"", "sh", PROGRAM]).args(EVERY_KEY_MOVES),
    );
    desktop.expect("moves", 0);
    let (data, moved) = (desktop.home.path("data"), desktop.home.path("moved"));
    let full_disk = |is_on| {
        drop(desktop.tool(&format!(
            "prlimit --pid {} --fsize={}:",
            window.pid(),
            if is_on { "20" } else { "unlimited" }
        )))
    };
    let no_folder = |is_on| match is_on {
        true => fs::rename(&data, &moved).and_then(|()| fs::write(&data, "")).unwrap(),
        false => fs::remove_file(&data).unwrap(),
    };

    for (round, fault) in [&full_disk as &dyn Fn(bool), &no_folder].into_iter().enumerate() {
        sleep(PROMISE);
        fault(true);
        window.keys("Left Down");
        window.expect_notice(true);
        fault(false);
        desktop.expect("moves", 2 * (round + 1));
        window.expect_notice(false);
    }
}

fn two_windows_and_an_import_lose_no_game_and_no_best(server: Server) {
    let desktop = Desktop::new(server);
    let first = desktop.open(&EVERY_KEY_MOVES);
    desktop.expect("moves", 0);
    let second = desktop.open(&[]);
    first.focus();
    first.keys(&"Left Down ".repeat(10));
    desktop.expect("moves", 20);
    let best = desktop.home.status()["best"].clone();

    desktop.home.write("saved", GNOME_SAVE);
    desktop.home.ask(&["import", "saved"]);
    desktop.expect("score", 940);
    second.focus();
    second.keys("Up");
    second.expect_notice(true);
    second.close_after("");
    first.focus();
    first.close_after("");

    assert_eq!(
        [&desktop.home.status()["moves"], &desktop.home.status()["best"]],
        [&1.into(), &best]
    );
    let games = desktop.home.games();
    for mark in [&"LD".repeat(10), "\nU\n", "score = 940"] {
        assert_eq!(games.iter().filter(|game| game.contains(mark)).count(), 1, "{mark}");
    }
}
