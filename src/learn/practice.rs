//! A round of practice: the positions that are due, topped up with generated positions.

use std::time::Duration;

use game_core::{Board, Rules, Shape};
use i18n::{Phrase, tr};
use iced::Task;

use crate::app::screen::{Context, News, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::learn::exercise::{Challenge, Exercise, Prompt};
use crate::learn::learning::{Learning, PracticePosition};
use crate::learn::schedule::{self, ROUND};
use crate::learn::series::{self, Series, Step};
use crate::learn::summary::{self, Offer, SummaryPage};
use crate::learn::{Learner, learner};
use crate::platform::background::{self, Job};
use crate::play::deal;
use crate::ui::{Element, Icon, ViewContext};

#[derive(Default)]
pub struct Practice {
    /// Stored positions come first. The rest arrive as they are generated.
    positions: Vec<PracticePosition>,
    stored_count: usize,
    step: Step,
    /// For each position that has been answered, whether the first try was right.
    results: Vec<bool>,
    learner: Learner,
    generating: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Series(series::Message),
    Learner(learner::Message),
    Generated(Box<Board>),
}

takes_commands!(Message);

impl Practice {
    fn begin_round(&mut self, context: Context<'_>) -> Task<Message> {
        let due =
            self.learner.learning.as_ref().map(|learning| schedule::due(learning, context.today));
        self.positions = due.unwrap_or_default();
        self.positions.truncate(ROUND);
        self.stored_count = self.positions.len();
        let (seed, count) = (deal::fresh_seed(), ROUND - self.stored_count);
        let generating = self.generating.start(background::stream(move |sender| {
            coach::generated_boards(seed)
                .take(count)
                .all(|board| sender.send(Message::Generated(Box::new(board))));
        }));
        Task::batch([self.begin_exercise(context).map(Message::Series), generating])
    }
}

impl Series for Practice {
    fn step_mut(&mut self) -> &mut Step {
        &mut self.step
    }

    fn new_exercise(&self) -> Option<Exercise> {
        let position = self.positions.get(self.step.index)?;
        Some(Exercise::new(position.shown(), position.rules, Challenge::BetterMove(None)))
    }

    /// Records the first try, even if the round is then abandoned. A generated position is stored
    /// only if it was missed.
    fn note_answer(&mut self, context: Context<'_>) {
        let unanswered =
            self.step.exercise.as_ref().filter(|_| self.results.len() == self.step.index);
        let Some(exercise) =
            unanswered.filter(|exercise| exercise.is_solved() || exercise.needed_help())
        else {
            return;
        };
        let is_right = !exercise.needed_help();
        self.results.push(is_right);
        if self.step.index < self.stored_count || !is_right {
            let positions = vec![self.positions[self.step.index].answered(is_right, context.today)];
            self.learner.save(Learning { positions, ..Learning::default() }, context);
        }
    }

    fn summary(&self, context: Context<'_>) -> Option<SummaryPage> {
        let right = self.results.iter().filter(|&&is_right| is_right).count();
        (self.step.index == ROUND).then(|| SummaryPage {
            title: Place::Practice.name(),
            icon: Icon::PRACTICE,
            headline: tr!("round-done", right = right, count = ROUND),
            remark: if right == ROUND { tr!("round-all-right") } else { tr!("round-missed") },
            rule: None,
            offers: vec![
                Offer::new(tr!("another-round"), Event::Replace(Place::Practice)),
                Offer::to_play(None, context),
            ],
        })
    }
}

impl Screen for Practice {
    type Message = Message;

    fn title(&self) -> Phrase {
        Place::Practice.name()
    }

    fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match message {
            Message::Command(command) => self.update(Message::Series(command.into()), context),
            Message::Series(message) => self.update_series(message, context).map(Message::Series),
            Message::Learner(loaded) => {
                let studying = self.learner.update(loaded, context).map(Message::Learner);
                Task::batch([studying, self.begin_round(context)]).into()
            }
            Message::Generated(board) => {
                self.positions.push(PracticePosition::new(*board, Rules::CLASSIC, context.today));
                match self.step.exercise {
                    None => self.begin_exercise(context).map(Message::Series).into(),
                    Some(_) => Response::none(),
                }
            }
        }
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        let title = Place::Practice.name();
        let Some(exercise) = &self.step.exercise else {
            let waiting = || summary::waiting(title, tr!("finding-position"), ui);
            return self
                .summary(context)
                .map_or_else(waiting, |summary| summary.view(series::Message::Offer, ui))
                .map(Message::Series);
        };
        let advice = match self.positions[self.step.index].answers {
            _ if self.step.index >= self.stored_count => tr!("practice-generated"),
            0 => tr!("practice-own"),
            _ => tr!("practice-again"),
        };
        exercise
            .view(
                Prompt {
                    title,
                    were_shown: &self.step.were_shown,
                    count: ROUND,
                    question: tr!("your-move"),
                    advice,
                },
                ui,
            )
            .map(Message::Command)
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        Learner::load(learner::Study::Nothing, context).map(Message::Learner).into()
    }

    fn message_for(&self, news: &News) -> Option<Message> {
        matches!(news, News::Tick).then_some(Message::Series(series::TICK))
    }

    fn shape(&self) -> Shape {
        self.step.exercise.as_ref().map_or(Shape::default(), Exercise::shape)
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.step.tick_interval()
    }
}
