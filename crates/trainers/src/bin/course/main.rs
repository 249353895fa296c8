//! Simulates the course, and checks the reasons and stories that players get. `docs/dev/engine.md` has the
//! method.
//!
//!     cargo run --release -p trainers --bin course

mod beginner;
mod careful;

use beginner::Rule;
use coach::Grade;
use game_core::Direction::{Down, Left, Right, Up};
use game_core::{Game, Rules, Shape};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

const GAMES: u64 = 2_000;
const SLIP_CHANCE: f64 = 0.03;

fn main() {
    println!("no rule: {}", wins(&[]));
    for (taught, rule) in (1..).zip(Rule::COURSE) {
        println!("up to {rule:?}: {}", wins(&Rule::COURSE[..taught]));
    }
    for rule in Rule::COURSE {
        let others = Vec::from_iter(Rule::COURSE.into_iter().filter(|&other| other != rule));
        println!("all but {rule:?}: {}", wins(&others));
    }
    careful::report();
    explained("careless corner player", 100, careless);
    explained("beginner with no rule", 20, |seed| beginner::play(seed, &[]));
    explained("beginner with the first rule", 20, |seed| beginner::play(seed, &[Rule::Corner]));
}

fn wins(rules: &[Rule]) -> String {
    let is_won = |&seed: &u64| beginner::play(seed, rules).board().has_target();
    share((1..=GAMES).into_par_iter().filter(is_won).count(), GAMES as usize)
}

/// Presses Left or Down at random, Right when neither moves, and now and then any key.
fn careless(seed: u64) -> Game {
    let mut game = Game::new(Rules::CLASSIC, Shape::CLASSIC, seed);
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(!seed);
    while !game.board().is_locked() {
        let mut keys = [Left, Down, Right, Up];
        let shuffled = if generator.random_bool(SLIP_CHANCE) { keys.len() } else { 2 };
        keys[..shuffled].shuffle(&mut generator);
        keys.into_iter().any(|direction| game.append(direction));
    }
    game
}

fn explained(player: &str, games: u64, play: impl Fn(u64) -> Game + Sync) {
    let mistakes = |seed| {
        let moves = coach::graded_moves(play(seed), &|_, _| None);
        Vec::from_iter(
            moves.filter(|graded| graded.grade() >= Grade::Mistake).map(|graded| graded.reason()),
        )
    };
    let reasons: Vec<_> = (1..=games).into_par_iter().flat_map(mistakes).collect();
    let count = reasons.iter().flatten().count();
    println!("{player}: {} of {} explained", share(count, reasons.len()), reasons.len());
}

/// Formats a percentage with its standard error.
fn share(part: usize, whole: usize) -> String {
    let share = part as f64 / whole as f64;
    let error = (share * (1.0 - share) / whole as f64).sqrt();
    format!("{:.1} ± {:.1}%", 100.0 * share, 100.0 * error)
}
