//! A lesson of the course, board by board.

use std::time::Duration;

use game_core::Rules;

use super::exercise::{Event, Exercise, Prompt, Task};
use super::summary::{self, SummaryPage};
use super::{Action, Context, LearnAction, Message, Screen};
use crate::format::learning::Learning;
use crate::keys::Command;
use crate::language::{Phrase, tr};
use crate::learn::{Lesson, LessonBoard, course};
use crate::ui::{Element, Icon, ViewContext, board};

pub struct LessonScreen {
    /// In the course.
    index: usize,
    /// Of the board.
    place: usize,
    /// `None` after the last board.
    exercise: Option<Exercise>,
}

fn exercise(board: &LessonBoard) -> Exercise {
    Exercise::new(board.board, Rules::CLASSIC, board.goal().map_or(Task::Move, Task::Make))
}

impl LessonScreen {
    pub fn new(index: usize) -> Self {
        Self { index, place: 0, exercise: course()[index].boards.first().map(exercise) }
    }

    fn lesson(&self) -> &'static Lesson {
        &course()[self.index]
    }

    fn summary(&self, context: &Context<'_>) -> SummaryPage {
        let next = context.learner.next_lesson(self.index);
        let first_offer = match next {
            Some(next) => {
                (tr!("next-lesson", title = course()[next].title()), Command::Lesson(next))
            }
            None => (Command::Practice.name(), Command::Practice),
        };
        SummaryPage {
            title: Command::Lesson(self.index).name(),
            icon: Icon::LEARN,
            headline: if next.is_some() { tr!("lesson-done") } else { tr!("course-done") },
            remark: if next.is_some() {
                tr!("lesson-done-remark")
            } else {
                tr!("course-done-remark")
            },
            rule: Some((tr!("remember"), self.lesson())),
            offers: vec![
                (first_offer.0, Action::Replace(first_offer.1)),
                summary::play_offer(Some(self.index), context),
            ],
        }
    }
}

impl Screen for LessonScreen {
    fn title(&self) -> Phrase {
        tr!("list", first = Command::Lesson(self.index).name(), next = self.lesson().title())
    }

    fn update(&mut self, message: Message, context: &Context<'_>) -> Option<Action> {
        let lesson = self.lesson();
        let current = match (&message, &mut self.exercise) {
            (Message::Command(Command::Back), _) => return Some(Action::Close),
            (Message::Command(Command::Confirm), None) => {
                return self.summary(context).first_offer();
            }
            (_, exercise) => exercise.as_mut()?,
        };
        match current.update(&message, context.now)? {
            Event::Do(action) if current.is_solved() && self.place + 1 == lesson.boards.len() => {
                let done =
                    Learning { lessons: [lesson.name.clone()].into(), ..Learning::default() };
                Some(Action::All(vec![action, LearnAction::Keep(Box::new(done)).into()]))
            }
            Event::Do(action) => Some(action),
            Event::Next => {
                self.place += 1;
                self.exercise = lesson.boards.get(self.place).map(exercise);
                self.exercise.as_ref().map(Exercise::prepare)
            }
        }
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        let Some(exercise) = &self.exercise else { return self.summary(&context).view(ui) };
        let lesson = self.lesson();
        let question = match lesson.boards[self.place].goal() {
            Some(tile) => tr!("make-tile", tile = board::number(tile)),
            None => tr!("your-move"),
        };
        let advice = lesson.boards[self.place].note().unwrap_or(lesson.rule());
        let place = (self.place, lesson.boards.len());
        exercise.view(Prompt { title: lesson.title(), place, question, advice }, ui)
    }

    fn on_open(&self) -> Option<Action> {
        Some(Action::All(vec![self.exercise.as_ref()?.prepare(), LearnAction::Load(None).into()]))
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.exercise.as_ref()?.tick_interval()
    }
}
