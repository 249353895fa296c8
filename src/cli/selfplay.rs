//! `selfplay`: the engine's games, on every core.

use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use coach::Level;
use coach::exact::ExactSource;
use cpu_time::ProcessTime;
use game_core::{Game, Tile};
use serde::Serialize;
use serde_json::json;

use super::Outcome;
use super::arguments::{self, SelfPlay};

const MOVES_PER_REPORT: usize = 64;

#[derive(Debug, Serialize)]
struct Played {
    seed: u64,
    score: u64,
    max_tile: u64,
    moves: usize,
    /// False if the game was stopped by `--max-moves`.
    finished: bool,
}

enum Update {
    Moves(usize),
    Ended(u32, Played),
}

pub fn run(request: &SelfPlay) -> Outcome {
    request.rules.check(request.size).unwrap_or_else(|error| super::wrong_usage(error));
    let started = ProcessTime::try_now()?;
    let games = play_all(request, request.seed.unwrap_or_else(crate::play::deal::fresh_seed));
    let moves: usize = games.iter().map(|game| game.moves).sum();
    let ms_per_move = started.try_elapsed()?.as_secs_f64() * 1000.0 / moves.max(1) as f64;

    let count = games.len() as f64;
    let mean = games.iter().map(|game| game.score as f64).sum::<f64>() / count;
    let squares: f64 = games.iter().map(|game| (game.score as f64 - mean).powi(2)).sum();
    let error = (games.len() > 1).then(|| (squares / (count - 1.0) / count).sqrt());

    let mut output = io::stdout().lock();
    if request.json {
        let report = json!({
            "games": games,
            "mean_score": mean,
            "standard_error": error,
            "ms_per_move": ms_per_move,
        });
        return Ok(writeln!(output, "{report}")?);
    }
    for Played { seed, score, max_tile, moves, finished } in &games {
        let note = if *finished { "" } else { ", stopped by --max-moves" };
        writeln!(output, "seed {seed}: score {score}, max tile {max_tile}, {moves} moves{note}")?;
    }
    let error = error.map(|error| format!(" ± {error:.0}")).unwrap_or_default();
    Ok(writeln!(output, "mean score {mean:.0}{error}, {ms_per_move:.3} ms a move")?)
}

/// Returns the games in the order of their seeds, whichever thread played them.
fn play_all(request: &SelfPlay, first_seed: u64) -> Vec<Played> {
    let (next, (sender, updates)) = (AtomicU32::new(0), mpsc::channel());
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let (mut games, exact) = (Vec::new(), &super::solve::exact_values());
    thread::scope(|scope| {
        for sender in vec![sender; cores] {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            scope.spawn(move || {
                for number in numbers.take_while(|&number| number < request.games) {
                    let played =
                        play(request, first_seed.wrapping_add(number.into()), exact, &sender);
                    let _ = sender.send(Update::Ended(number, played));
                }
            });
        }
        let mut progress = ProgressLine::new(request.games);
        for update in updates {
            match update {
                Update::Moves(moves) => progress.moves += moves,
                Update::Ended(number, played) => games.push((number, played)),
            }
            progress.show(games.len());
        }
    });
    games.sort_by_key(|(number, _)| *number);
    games.into_iter().map(|(_, played)| played).collect()
}

fn play(request: &SelfPlay, seed: u64, exact: ExactSource<'_>, sender: &Sender<Update>) -> Played {
    let level = match request.level {
        arguments::Level::Quick => Level::Quick,
        arguments::Level::Normal => Level::Normal,
        arguments::Level::Deep => Level::Deep,
    };
    let mut game = Game::new(request.rules, request.size, seed);
    while game.moves() < request.max_moves as usize
        && let Some(best) = coach::next_action(&game, level, exact)
    {
        game.append(best);
        if game.moves().is_multiple_of(MOVES_PER_REPORT) {
            let _ = sender.send(Update::Moves(MOVES_PER_REPORT));
        }
    }
    let _ = sender.send(Update::Moves(game.moves() % MOVES_PER_REPORT));
    Played {
        seed,
        score: game.score(),
        max_tile: game.board().top_tile().map_or(0, Tile::value),
        moves: game.moves(),
        finished: game.is_finished() || game.moves() < request.max_moves as usize,
    }
}

/// Progress on standard error: one line that is rewritten in a terminal, and a line now and then in
/// a log.
struct ProgressLine {
    games: u32,
    moves: usize,
    is_terminal: bool,
    shown: Instant,
}

impl ProgressLine {
    fn new(games: u32) -> Self {
        Self { games, moves: 0, is_terminal: io::stderr().is_terminal(), shown: Instant::now() }
    }

    fn show(&mut self, ended: usize) {
        let is_last = ended == self.games as usize;
        let interval = Duration::from_millis(if self.is_terminal { 100 } else { 5_000 });
        if is_last || self.shown.elapsed() >= interval {
            self.shown = Instant::now();
            let end = if self.is_terminal && !is_last { '\r' } else { '\n' };
            // Standard error may be closed, which must not stop the games.
            let _ =
                write!(io::stderr(), "{ended} of {} games, {} moves{end}", self.games, self.moves);
        }
    }
}
