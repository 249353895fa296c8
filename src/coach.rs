//! The engine, and what it makes of a position or a whole game. It has no clock, file or thread, so
//! the same question always gets the same answer.

mod grade;
mod heuristic;
mod level;
mod network;
mod options;
mod packed;
mod patterns;
mod review;
mod risk;
mod search;
mod space;

#[cfg(test)]
mod tests;

pub use grade::Grade;
pub use level::Level;
pub use options::{Hint, Options};
pub use review::{Report, Verdict, verdicts};
pub use risk::RISK_HORIZON;
