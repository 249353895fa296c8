//! Makes the coach's two evaluations.
//!
//!     cargo run --release --example train network   # writes assets/coach/network.bin
//!     cargo run --release --example train heuristic # prints weights for src/coach/heuristic.rs

#[allow(dead_code, unused_imports, reason = "the trainer needs only part of the engine")]
#[path = "../../../src"]
mod source {
    pub mod game;
    pub mod coach {
        pub mod heuristic;
        pub mod level;
        pub mod network;
        pub mod packed;
        pub mod patterns;
        pub mod search;
        pub mod space;
    }
}

mod learn;
mod store;
mod tune;

use std::{env, fs, io};

use source::{coach, game};

/// Each learning rate, and for how many rounds.
const SCHEDULE: [(f32, usize); 1] = [(1.0, 9)];

fn main() -> io::Result<()> {
    match env::args().nth(1).as_deref() {
        Some("network") => train_network(),
        Some("heuristic") => {
            tune::tune();
            Ok(())
        }
        _ => Err(io::Error::other("name what to train: network or heuristic")),
    }
}

fn train_network() -> io::Result<()> {
    let mut learner = learn::Learner::new(1);
    for (rate, rounds) in SCHEDULE {
        for _ in 0..rounds {
            println!("at rate {rate}, games last {} moves", learner.learn_round(rate));
        }
    }
    let file = store::pack(&learner.weights(), &learner.usage());
    fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/coach/network.bin"), file)
}
