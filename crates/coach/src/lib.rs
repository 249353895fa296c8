//! The engine, and what it makes of a position or a whole game. It has no clock, file or thread, so
//! the same question always gets the same answer.

mod grade;
mod level;
mod network;
mod options;
mod review;
mod risk;

// Public for the trainers in `bin`.
pub mod heuristic;
pub mod packed;
pub mod patterns;
pub mod search;
pub mod space;

#[cfg(test)]
mod tests;

pub use grade::Grade;
pub use level::{Budget, Level};
pub use options::{Hint, Options};
pub use review::{Report, Verdict, verdicts};
pub use risk::RISK_HORIZON;
