//! The engine, and its verdicts on a position or a whole game. It uses no clock or file, so results
//! are deterministic.

mod corner;
mod drill;
pub mod exact;
mod findings;
mod grade;
mod hint;
mod level;
mod line;
mod merit;
mod network;
mod other_tiles;
mod player;
mod puzzle;
mod rating;
mod reason;
mod review;
mod risk;
mod story;
mod values;

// Public for the `trainers` crate.
pub mod chains;
pub mod hashed;
pub mod heuristic;
pub mod home;
pub mod packed;
pub mod patterns;
pub mod search;
pub mod space;
pub mod stage;
pub mod three_by_three;

#[cfg(test)]
mod tests;

pub use drill::Drill;
pub use findings::Findings;
pub use grade::Grade;
pub use hint::Hint;
pub use level::{Budget, Level};
pub use line::{LineStep, best_line};
pub use merit::Merit;
pub use player::{can_grade, next_action};
pub use puzzle::{Outcome, Puzzle};
pub use rating::expected_score;
pub use reason::{Detail, Explanation, Marks, Reason};
pub use review::{Comparison, GradedMove, Review, graded_moves};
pub use risk::RISK_HORIZON;
pub use story::{Cause, Damage, Moment, Praise};
pub use values::MoveValues;
