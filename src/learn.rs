//! Lessons, practice, drills, and how the player is getting on.

mod bank;
mod course;
mod drill;
pub mod exercise;
pub mod learner;
pub mod learning;
mod lesson;
mod overview;
mod practice;
mod progress;
mod rating;
mod run;
mod schedule;
pub mod series;
mod study;
pub mod summary;

#[cfg(test)]
mod tests;

pub use course::{Lesson, course, lesson_after};
pub use drill::DrillScreen;
#[cfg(test)]
pub use drill::ready_made;
pub use learner::Learner;
pub use lesson::LessonScreen;
pub use overview::Overview;
pub use practice::Practice;
pub use run::Run;
