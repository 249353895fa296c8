//! Lessons, practice from the player's own mistakes, and how often the mistakes occur.

mod course;
pub mod exercise;
mod fault_rates;
pub mod learner;
pub mod learning;
mod lesson;
mod overview;
mod practice;

mod schedule;
pub mod series;
mod study;
pub mod summary;

#[cfg(test)]
mod tests;

pub use course::{Habit, Lesson, course, lesson_for};
pub use learner::Learner;
pub use lesson::LessonScreen;
pub use overview::Overview;
pub use practice::Practice;
