//! What a long game and a large library cost, as ratios to a new game in the same run.

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use iced_2048::game::{Direction, Game, Rules};
use tempfile::TempDir;

const SEED: u64 = 1;
const ROUNDS: usize = 101;

/// An 8×8 game, the only size that lasts this long, and its moves as letters.
fn long_game(moves: usize) -> (Game, String) {
    let mut game = Game::new(Rules::CLASSIC, "8x8".parse().unwrap(), SEED);
    let mut letters = String::new();
    let turns = [
        (Direction::Left, 'L'),
        (Direction::Down, 'D'),
        (Direction::Right, 'R'),
        (Direction::Up, 'U'),
    ];
    for (direction, letter) in turns.into_iter().cycle().take(moves * 2) {
        if game.moves() < moves && game.play(direction) {
            letters.push(letter);
            game.keep_going();
        }
    }
    assert_eq!(game.moves(), moves);
    (game, letters)
}

fn median(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}

/// Seconds for a move and for an undo, each with the copy that goes to the saving thread.
fn move_and_undo(game: &Game) -> [f64; 2] {
    const COUNT: usize = 512;
    let time = |game: &mut Game, step: &dyn Fn(&mut Game, usize) -> bool| {
        let mut copy = game.clone();
        let start = Instant::now();
        for turn in 0..COUNT {
            assert!(step(game, turn));
            copy = black_box(game.clone());
        }
        drop(copy);
        start.elapsed().as_secs_f64() / COUNT as f64
    };
    let play = |game: &mut Game, turn| {
        Direction::ALL.into_iter().cycle().skip(turn).take(4).any(|direction| game.play(direction))
    };
    let mut game = game.clone();
    [time(&mut game, &play), time(&mut game, &|game, _| game.undo())]
}

fn run(home: &Path, arguments: &[&str]) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_iced-2048"));
    command
        .args(arguments)
        .current_dir(home)
        .env("XDG_DATA_HOME", home)
        .env("XDG_CONFIG_HOME", home);
    let start = Instant::now();
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert!(output.stderr.is_empty(), "{output:?}");
    start.elapsed().as_secs_f64()
}

/// A player's folders, with this game current among `others`.
fn store(game: &Game, letters: &str, others: usize) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    let record = format!(
        "version = 3\nrules = 'classic'\norigin = 'dealt'\nshape = '8x8'\nseed = '{SEED}'\nboard = '{}'\nscore = {}\n\
         undone = 0\nundos = 0\nkept_going = true\nmoves = '{letters}'\n",
        game.board(),
        game.score()
    );
    fs::write(home.path().join("game.toml"), &record).unwrap();
    run(home.path(), &["import", "game.toml"]);
    for other in 0..others {
        for folder in ["games", "backup"] {
            fs::write(
                home.path().join(format!("iced-2048/{folder}/{other}-00000000.toml")),
                &record,
            )
            .unwrap();
        }
    }
    home
}

fn main() {
    if !cfg!(target_os = "linux") {
        return println!("This benchmark needs Linux, where the save folders can be redirected.");
    }
    let cases = [(0, 0), (50_000, 0), (500_000, 0), (0, 10_000)];
    let players = cases.map(|(moves, others)| {
        let (game, letters) = long_game(moves);
        (store(&game, &letters, others), game)
    });
    let measure = |(home, game): &(TempDir, Game)| {
        let [play, undo] = move_and_undo(game);
        // `status` loads what the window loads. The first run only warms the caches.
        run(home.path(), &["status"]);
        [play * 1e6, undo * 1e6, run(home.path(), &["status"]) * 1e3]
    };
    // The cases take turns, so that a slow spell of the machine hits them alike.
    let rounds: Vec<_> = (0..ROUNDS).map(|_| players.each_ref().map(measure)).collect();
    let results = [0, 1, 2, 3].map(|case| {
        [0, 1, 2].map(|figure| median(rounds.iter().map(|round| round[case][figure]).collect()))
    });
    println!("{:>8} {:>7} {:>16} {:>16} {:>16}", "moves", "games", "move µs", "undo µs", "load ms");
    for ((moves, others), figures) in cases.into_iter().zip(results) {
        let cells = [0, 1, 2].map(|index| {
            format!(
                "{:>16}",
                format!("{:.2} ({:.2}×)", figures[index], figures[index] / results[0][index])
            )
        });
        println!("{moves:>8} {:>7} {}", others + 1, cells.join(" "));
    }
}
