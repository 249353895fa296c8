//! The randomness behind new games and their names. In tests it is seeded, so that each repeats.

#[cfg(test)]
pub use crate::testing::{random, start_time};

#[cfg(not(test))]
pub fn random() -> u32 {
    rand::random()
}

#[cfg(not(test))]
pub fn start_time() -> jiff::Timestamp {
    jiff::Timestamp::now()
}
