//! Searches for puzzles, and measures those that ship. `docs/dev/puzzles.md` has the method.
//!
//!     cargo run --release -p trainers --bin puzzles -- candidates CHAPTER TRIES
//!     cargo run --release -p trainers --bin puzzles -- daily
//!     cargo run --release -p trainers --bin puzzles -- report

mod quality;
mod recipe;

use std::collections::BTreeSet;
use std::process::ExitCode;
use std::time::Instant;

use puzzle::campaign::{Chapter, Level};
use puzzle::daily::{self, DAYS_IN_FILE, Day};
use puzzle::{Puzzle, canonical, text};
use quality::Quality;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rayon::prelude::*;
use recipe::Recipe;

const SHOWN_OF_EACH_PAR: usize = 8;
const WEEKS: usize = DAYS_IN_FILE / 7;
/// The dailies are the best of at least this many times as many good puzzles.
const CHOICE: usize = 2;
const BATCH: u64 = 1000;

fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let chapter = |name: &str| Chapter::ALL.iter().find(|chapter| chapter.name() == name);
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["candidates", name, tries]
            if let (Some(&chapter), Ok(tries)) = (chapter(name), tries.parse()) =>
        {
            print_candidates(&Recipe::of_chapter(chapter), tries)
        }
        ["daily"] => print_dailies(),
        ["report"] => print_report(),
        _ => {
            eprintln!("usage: puzzles candidates CHAPTER TRIES | daily | report");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn search(recipe: &Recipe, seeds: std::ops::Range<u64>) -> Vec<Quality> {
    seeds.into_par_iter().filter_map(|seed| recipe.attempt(seed)).collect()
}

fn key(puzzle: &Puzzle) -> impl Ord + use<> {
    canonical(&puzzle.board, puzzle.goal)
}

fn best_first(found: &mut [Quality]) {
    found.sort_by(|one, other| other.score().total_cmp(&one.score()));
}

/// Each line is a chapter file's line, and after a tab what is known of the puzzle.
fn print_candidates(recipe: &Recipe, tries: u64) {
    let (mut found, mut seen) = (search(recipe, 0..tries), BTreeSet::new());
    best_first(&mut found);
    for par in recipe.pars.clone() {
        let of_par = found.iter().filter(|quality| quality.puzzle.par == par);
        for quality in
            of_par.filter(|quality| seen.insert(key(&quality.puzzle))).take(SHOWN_OF_EACH_PAR)
        {
            let Quality { puzzle, holds, traps, positions, .. } = quality;
            let moves = Vec::from_iter(quality.solution.iter().map(|way| way.name())).join(" ");
            println!(
                "{} par {par}\t{moves}; {holds} holds, {traps} traps, {positions} positions",
                text::write(&puzzle.board, puzzle.goal)
            );
        }
    }
}

fn print_dailies() {
    let mut seen = BTreeSet::from_iter(Level::all().map(|level| key(&level.puzzle())));
    let mut weekdays = [0, 1, 2, 3, 4, 5, 6].map(|weekday| {
        let (recipe, mut found) = (Recipe::of_weekday(weekday), Vec::new());
        // Seeds of their own keep the dailies apart from the chapters' candidates.
        let mut seed = (weekday as u64 + 1) << 32;
        while found.len() < CHOICE * WEEKS {
            let batch = search(&recipe, seed..seed + BATCH).into_iter();
            found.extend(batch.filter(|quality| seen.insert(key(&quality.puzzle))));
            seed += BATCH;
        }
        eprintln!("weekday {weekday}: {} good puzzles", found.len());
        best_first(&mut found);
        found.truncate(WEEKS);
        found.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        found.into_iter()
    });
    for day in Day::all().take(DAYS_IN_FILE) {
        let quality = weekdays[weekday(day)].next().expect("each weekday has one for every week");
        println!("{}", daily::encode(&quality.puzzle));
    }
}

fn weekday(day: Day) -> usize {
    day.date().weekday().to_monday_zero_offset() as usize
}

fn print_report() {
    println!("| Puzzles | Par | Random keys | Greedy | Slowest solve, ms |\n|---|---|---|---|---|");
    for chapter in Chapter::ALL {
        print_row(chapter.name(), chapter.levels().map(Level::puzzle));
    }
    for (index, name) in
        ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
            .iter()
            .enumerate()
    {
        print_row(
            name,
            Day::all().take(DAYS_IN_FILE).filter(|&day| weekday(day) == index).map(Day::puzzle),
        );
    }
}

fn print_row(name: &str, puzzles: impl Iterator<Item = Puzzle>) {
    let (mut all, mut slowest) = (Vec::new(), 0.0_f64);
    for Puzzle { board, goal, .. } in puzzles {
        let started = Instant::now();
        puzzle::solve(&board, goal, &|| true).expect("every puzzle has a solution");
        slowest = slowest.max(started.elapsed().as_secs_f64() * 1000.0);
        all.push(Quality::of(board, goal).expect("every puzzle is small enough to judge"));
    }
    let percent = |chance: fn(&Quality) -> f64| {
        100.0 * all.iter().map(chance).sum::<f64>() / all.len() as f64
    };
    let pars = || all.iter().map(|quality| quality.puzzle.par);
    println!(
        "| {name} | {}–{} | {:.3}% | {:.1}% | {slowest:.1} |",
        pars().min().unwrap_or(0),
        pars().max().unwrap_or(0),
        percent(|quality| quality.random_chance),
        percent(|quality| quality.greedy_chance),
    );
}
