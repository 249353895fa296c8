//! Makes the coach's evaluations.
//!
//!     cargo run --release --bin train networks  # writes crates/coach/networks
//!     cargo run --release --bin train heuristic # prints weights for heuristic.rs

mod learn;
mod store;
mod tune;

use std::{env, fs, io};

use learn::Learner;

/// Each learning rate, and for how many rounds.
type Schedule = [(f32, usize)];

const LATE: &Schedule = &[(1.0, 8), (0.3, 16), (0.1, 12), (0.03, 4)];
const EARLY: &Schedule = &[(0.3, 2), (0.1, 3), (0.02, 3)];

fn main() -> io::Result<()> {
    match env::args().nth(1).as_deref() {
        Some("networks") => train_networks(),
        Some("heuristic") => {
            tune::tune();
            Ok(())
        }
        _ => Err(io::Error::other("name what to train: networks or heuristic")),
    }
}

fn train_networks() -> io::Result<()> {
    let mut late = Learner::new(1);
    train(&mut late, LATE, "late.bin")?;
    train(&mut late.early(2), EARLY, "early.bin")
}

fn train(learner: &mut Learner, schedule: &Schedule, name: &str) -> io::Result<()> {
    for &(rate, rounds) in schedule {
        for _ in 0..rounds {
            println!("{name}: at rate {rate}, games last {} moves", learner.learn_round(rate));
        }
    }
    let file = store::pack(&learner.weights(), &learner.usage());
    fs::write(format!("{}/networks/{name}", env!("CARGO_MANIFEST_DIR")), file)
}
