//! Makes the coach's evaluations. A network is written to `crates/coach/networks`.
//!
//!     cargo run --release -p trainers --bin train early     # 4×4, until a 2048 is made
//!     cargo run --release -p trainers --bin train late      # from there
//!     cargo run --release -p trainers --bin train crowded   # with five large tiles; after `late`
//!     cargo run --release -p trainers --bin train 3x3
//!     cargo run --release -p trainers --bin train heuristic # prints weights for heuristic.rs

mod coherence;
mod dense;
mod fit;
mod learn;
mod player;
mod shared_table;
mod store;
mod tune;

use std::{env, fs, io};

use coach::hashed::CROWDED;
use coach::packed::Packed;
use coach::patterns;
use coach::search::SearchSpace;
use coach::space::PackedSpace;
use coach::stage::{Cycle, Stage};
use dense::Dense;
use game_core::Rules;
use learn::{Course, Learner, Round, Weights};
use shared_table::SharedTable;

/// Each kind of round, and how many times it is run. Disorder costs more at first, so that order
/// becomes a habit.
type Schedule = [(Round, usize)];

const fn round(rate: f32, disorder: f32) -> Round {
    Round { rate, disorder }
}

const EARLY: &Schedule = &[
    (round(1.0, 0.004), 2),
    (round(0.4, 0.002), 2),
    (round(0.1, 0.002), 3),
    (round(0.02, 0.002), 3),
];
const LATE: &Schedule = &[
    (round(1.0, 0.002), 4),
    (round(1.0, 0.0005), 6),
    (round(0.4, 0.0005), 8),
    (round(0.15, 0.0005), 6),
    (round(0.04, 0.0005), 3),
];
const CROWDED_ROUNDS: &Schedule = &[
    (round(1.0, 0.001), 3),
    (round(1.0, 0.0005), 7),
    (round(0.5, 0.0005), 10),
    (round(0.2, 0.0005), 9),
    (round(0.05, 0.0005), 5),
];

fn main() -> io::Result<()> {
    let name = env::args().nth(1).unwrap_or_default();
    let file = match name.as_str() {
        "early" => early(),
        "late" => late(),
        "crowded" => crowded(),
        "3x3" => fit::fit(),
        "heuristic" => {
            tune::tune();
            return Ok(());
        }
        _ => return Err(io::Error::other("name early, late, crowded, 3x3 or heuristic")),
    };
    fs::write(format!("{}/../coach/networks/{name}.bin", env!("CARGO_MANIFEST_DIR")), file)
}

/// Trains one cycle past the early stage, since a search looks that far.
fn early() -> Vec<u8> {
    let cycles = [2, 3, 3, 4, 1]
        .into_iter()
        .zip(0..)
        .map(|(count, number)| (Cycle(number), count))
        .collect();
    let course =
        Course { cycles, slips: 150.0, detours: 4, longest_detour_log2: 7, neighbour: None };
    dense(course, EARLY, 1)
}

/// Trains only up to 16384. Past that, the network sees the largest tiles at half their value.
fn late() -> Vec<u8> {
    let cycles =
        (4..=32).map(Cycle).map(|cycle| (cycle, cycle.large_tiles().min(4) as usize)).collect();
    let course =
        Course { cycles, slips: 15.0, detours: 1, longest_detour_log2: 3, neighbour: None };
    dense(course, LATE, 2)
}

fn crowded() -> Vec<u8> {
    let cycles = (0..64).map(Cycle).filter(|cycle| cycle.stage() == Stage::Crowded);
    let cycles =
        cycles.map(|cycle| (cycle, [1, 2, 10][cycle.large_tiles() as usize - 4])).collect();
    let late = |board| PackedSpace::without_crowded_network(Rules::CLASSIC, board).evaluate(board);
    let course =
        Course { cycles, slips: 0.0, detours: 1, longest_detour_log2: 0, neighbour: Some(late) };
    let table = SharedTable::new(CROWDED, |board: Packed| CROWDED.slots(board.upright()));
    let mut learner = Learner::new(table, course, 4);
    train(&mut learner, CROWDED_ROUNDS);
    learner.weights.file()
}

fn dense(course: Course, schedule: &Schedule, seed: u64) -> Vec<u8> {
    let mut learner = Learner::new(Dense::new(), course, seed);
    train(&mut learner, schedule);
    let mut usage = vec![0; patterns::COUNT];
    learner.round(round(0.0, 0.0), |board| {
        patterns::on(board).as_flattened().iter().for_each(|&index| usage[index as usize] += 1);
    });
    store::pack(&learner.weights.weights(), &usage)
}

fn train(learner: &mut Learner<impl Weights>, schedule: &Schedule) {
    for &(round, count) in schedule {
        for _ in 0..count {
            let losses = learner.round(round, |_| {});
            println!("rate {}, % lost in each cycle: {losses:.1?}", round.rate);
        }
    }
}
