//! A lesson of the course, board by board.

use std::time::Duration;

use game_core::Rules;
use i18n::{Phrase, tr};
use iced::Task;

use crate::app::screen::{Context, News, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::learn::exercise::{self, Challenge, Exercise, Prompt};
use crate::learn::learning::Learning;
use crate::learn::summary::{Offer, SummaryPage};
use crate::learn::{Learner, Lesson, course, learner};
use crate::ui::{Element, Icon, ViewContext, board};

pub struct LessonScreen {
    /// In the course.
    index: usize,
    /// Of the board.
    place: usize,
    /// `None` after the last board.
    exercise: Option<Exercise>,
    learner: Learner,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Exercise(exercise::Message),
    Learner(learner::Message),
    /// By its place on the last page.
    Offer(usize),
}

takes_commands!(Message);

impl LessonScreen {
    pub fn new(index: usize) -> Self {
        Self { index, place: 0, exercise: None, learner: Learner::default() }
    }

    fn begin_exercise(&mut self, context: Context<'_>) -> Task<Message> {
        self.exercise = self.lesson().boards.get(self.place).map(|board| {
            Exercise::new(
                board.board,
                Rules::CLASSIC,
                board.goal().map_or(Challenge::Move, Challenge::Make),
            )
        });
        self.exercise
            .as_ref()
            .map_or_else(Task::none, |exercise| exercise.prepare(context).map(Message::Exercise))
    }

    fn lesson(&self) -> &'static Lesson {
        &course()[self.index]
    }

    fn summary(&self, context: Context<'_>) -> SummaryPage {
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

impl Screen for LessonScreen {
    type Message = Message;

    fn title(&self) -> Phrase {
        tr!("list", first = Place::Lesson(self.index).name(), next = self.lesson().title())
    }

    fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match (message, &mut self.exercise) {
            (Message::Command(Command::Back), _) => Event::Close.into(),
            (Message::Command(Command::Confirm), None) => self.update(Message::Offer(0), context),
            (Message::Command(command), _) => {
                self.update(Message::Exercise(command.into()), context)
            }
            (Message::Offer(index), _) => self.summary(context).take_offer(index, context).into(),
            (Message::Learner(message), _) => {
                self.learner.update(message, context).map(Message::Learner).into()
            }
            (Message::Exercise(_), None) => Response::none(),
            (Message::Exercise(message), Some(exercise)) => {
                let response = exercise.update(message, context);
                let lesson = &course()[self.index];
                if exercise.is_solved()
                    && self.place + 1 == lesson.boards.len()
                    && !self.learner.has_done(lesson)
                {
                    self.learner.keep(
                        Learning { lessons: [lesson.name.clone()].into(), ..Learning::default() },
                        context,
                    );
                }
                response.map(|response| response.map(Message::Exercise)).unwrap_or_else(|| {
                    self.place += 1;
                    self.begin_exercise(context).into()
                })
            }
        }
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        let Some(exercise) = &self.exercise else {
            return self.summary(context).view(Message::Offer, ui);
        };
        let lesson = self.lesson();
        let question = match lesson.boards[self.place].goal() {
            Some(tile) => tr!("make-tile", tile = board::number(tile)),
            None => tr!("your-move"),
        };
        let advice = lesson.boards[self.place].note().unwrap_or(lesson.rule());
        let place = (self.place, lesson.boards.len());
        exercise
            .view(Prompt { title: lesson.title(), place, question, advice }, ui)
            .map(Message::Command)
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        Task::batch([
            self.begin_exercise(context),
            Learner::load(None, context).map(Message::Learner),
        ])
        .into()
    }

    fn message_for(&self, news: &News) -> Option<Message> {
        matches!(news, News::Tick).then_some(Message::Exercise(exercise::Message::Tick))
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.exercise.as_ref()?.tick_interval()
    }
}
