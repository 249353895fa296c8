//! The player's games, and what they add up to.

mod games;
mod statistics;
pub mod tabs;

#[cfg(test)]
mod tests;

pub use games::Games;
pub use statistics::Statistics;
