//! Looking at a game again: its replay and grades, the moves that decided it, and any other line.

pub mod analysis;
mod moments;
pub mod positions;
pub mod replay;

#[cfg(test)]
mod tests;

pub use analysis::AnalysisBoard;
pub use moments::Moments;
pub use replay::Replay;
