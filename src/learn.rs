//! The course, the schedule of practice, and the player's progress. It knows nothing of the window.

mod course;
pub mod practice;
pub mod progress;
pub mod study;

#[cfg(test)]
mod tests;

pub use course::{Habit, Lesson, LessonBoard, course, lesson_for};

use crate::format::learning::Learning;
use crate::format::record::GameId;

/// What is known of the player's learning. It is read when a screen first needs it.
#[derive(Debug, Default)]
pub struct Learner {
    /// `None` until it is read.
    pub learning: Option<Learning>,
    /// The latest finished games in one mode, newest first. `None` until they are listed.
    pub recent_games: Option<Vec<GameId>>,
    /// How many of those have yet to be studied.
    pub games_to_study: usize,
}

impl Learner {
    pub fn has_done(&self, lesson: &Lesson) -> bool {
        self.learning.as_ref().is_some_and(|it| it.lessons.contains(&lesson.name))
    }

    /// The first one that is not done, starting from this one and going round.
    pub fn next_lesson(&self, from: usize) -> Option<usize> {
        (from..course().len()).chain(0..from).find(|&index| !self.has_done(&course()[index]))
    }
}
