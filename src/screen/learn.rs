//! Learn: the one entry to the last game's moments, the lessons, practice, progress and the guard.

mod exercise;
mod lesson;
mod moments;
mod practice;
mod progress;
mod summary;
mod view;

use coach::{Findings, Puzzle};
use game_core::{Board, Game, Mode};

pub use lesson::LessonScreen;
pub use moments::Moments;
pub use practice::Practice;
pub use progress::ProgressScreen;

use super::{Action, Context, Message, Screen};
use crate::format::learning::Learning;
use crate::keys::Command;
use crate::language::Phrase;
use crate::play::GameEvent;
use crate::ui::{Element, FocusKeys, ViewContext};

/// With the mode whose games it learns from.
pub struct Learn(pub Mode);

#[derive(Debug, Clone)]
pub enum LearnMessage {
    Prepared(Box<Puzzle>),
    Generated(Box<Board>),
    /// The share of a game that has been looked at.
    Finding(f32),
    Found(Box<Findings>),
}

#[derive(Debug, Clone)]
pub enum LearnAction {
    /// Reads what has been learned, and then studies the recent games of this mode.
    Load(Option<Mode>),
    Keep(Box<Learning>),
    /// Makes a puzzle of the game's position, with so many moves to follow a right one.
    Prepare(Box<Game>, usize),
    Generate(usize),
    Find(Box<Game>),
    /// Of a lesson, by its place in the course.
    Remind(usize),
    Sound(Box<GameEvent>),
}

impl From<LearnMessage> for Message {
    fn from(message: LearnMessage) -> Self {
        Self::Learn(message)
    }
}

impl From<LearnAction> for Action {
    fn from(action: LearnAction) -> Self {
        Self::Learn(action)
    }
}

impl Screen for Learn {
    fn title(&self) -> Phrase {
        Command::Learn.name()
    }

    fn update(&mut self, message: Message, context: &Context<'_>) -> Option<Action> {
        match message {
            Message::Command(Command::Back | Command::Learn) => Some(Action::Close),
            Message::Command(Command::Confirm) => {
                let lesson = context.learner.next_lesson(0);
                Some(Action::RunHere(lesson.map_or(Command::Practice, Command::Lesson)))
            }
            _ => None,
        }
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        view::page(context, ui)
    }

    fn on_open(&self) -> Option<Action> {
        Some(LearnAction::Load(Some(self.0)).into())
    }

    fn focus_keys(&self) -> FocusKeys {
        FocusKeys::TabAndArrows
    }
}
