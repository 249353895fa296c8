//! A lesson of the course, board by board.

use std::time::Duration;

use game_core::Rules;
use i18n::{Phrase, tr};
use iced::Task;

use crate::app::screen::{Context, News, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::learn::exercise::{Challenge, Exercise, Prompt};
use crate::learn::learning::Learning;
use crate::learn::series::{self, Series, Step};
use crate::learn::summary::{Offer, SummaryPage};
use crate::learn::{Learner, Lesson, course, learner};
use crate::ui::{Element, Icon, ViewContext, board};

pub struct LessonScreen {
    /// The lesson's index in the course.
    index: usize,
    step: Step,
    learner: Learner,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Series(series::Message),
    Learner(learner::Message),
}

takes_commands!(Message);

impl LessonScreen {
    pub fn new(index: usize) -> Self {
        Self { index, step: Step::default(), learner: Learner::default() }
    }

    fn lesson(&self) -> &'static Lesson {
        &course()[self.index]
    }

    fn summary_page(&self, context: Context<'_>) -> SummaryPage {
        let next = self.learner.next_lesson(self.index);
        let first_offer = match next {
            Some(next) => (tr!("next-lesson", title = course()[next].title()), Place::Lesson(next)),
            None => (Place::Practice.name(), Place::Practice),
        };
        SummaryPage {
            title: Place::Lesson(self.index).name(),
            icon: Icon::LEARN,
            headline: if next.is_some() { tr!("lesson-done") } else { tr!("course-done") },
            remark: if next.is_some() {
                tr!("lesson-done-remark")
            } else {
                tr!("course-done-remark")
            },
            rule: Some((tr!("remember"), self.lesson())),
            offers: vec![
                Offer::new(first_offer.0, Event::Replace(first_offer.1)),
                Offer::to_play(Some(self.lesson()), context),
            ],
        }
    }
}

impl Series for LessonScreen {
    fn step_mut(&mut self) -> &mut Step {
        &mut self.step
    }

    fn new_exercise(&mut self, _: Context<'_>) -> Option<Exercise> {
        let board = self.lesson().boards.get(self.step.index)?;
        let challenge = board.goal().map_or(Challenge::Move, Challenge::Make);
        Some(Exercise::new(board.board, Rules::CLASSIC, challenge))
    }

    /// Solving the last board completes the lesson.
    fn note_answer(&mut self, context: Context<'_>) {
        let lesson = self.lesson();
        if self.step.exercise.as_ref().is_some_and(Exercise::is_solved)
            && self.step.index + 1 == lesson.boards.len()
            && !self.learner.has_done(lesson)
        {
            let lessons = [lesson.name.clone()].into();
            self.learner.save(Learning { lessons, ..Learning::default() }, context);
        }
    }

    fn summary(&self, context: Context<'_>) -> Option<SummaryPage> {
        Some(self.summary_page(context))
    }
}

impl Screen for LessonScreen {
    type Message = Message;

    fn title(&self) -> Phrase {
        tr!("list", first = Place::Lesson(self.index).name(), next = self.lesson().title())
    }

    fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match message {
            Message::Command(command) => self.update(Message::Series(command.into()), context),
            Message::Series(message) => self.update_series(message, context).map(Message::Series),
            Message::Learner(message) => {
                self.learner.update(message, context).map(Message::Learner).into()
            }
        }
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        let Some(exercise) = &self.step.exercise else {
            return self
                .summary_page(context)
                .view(series::Message::Offer, ui)
                .map(Message::Series);
        };
        let lesson = self.lesson();
        let question = match lesson.boards[self.step.index].goal() {
            Some(tile) => tr!("make-tile", tile = board::number(tile)),
            None => tr!("your-move"),
        };
        let advice = lesson.boards[self.step.index].note().unwrap_or(lesson.rule());
        let (needed_help, count) = (&self.step.needed_help[..], lesson.boards.len());
        exercise
            .view(Prompt { title: lesson.title(), needed_help, count, question, advice }, ui)
            .map(Message::Command)
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        Task::batch([
            self.begin_exercise(context).map(Message::Series),
            Learner::load(learner::Study::Nothing, context).map(Message::Learner),
        ])
        .into()
    }

    fn message_for(&self, news: &News) -> Option<Message> {
        matches!(news, News::Tick).then_some(Message::Series(series::TICK))
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.step.tick_interval()
    }
}
