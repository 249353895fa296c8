//! A round of practice: the positions that are due, topped up with rated ones.

use std::time::Duration;

use game_core::{Rules, Shape};
use i18n::{Phrase, tr};
use iced::Task;

use crate::app::screen::{Context, News, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::learn::exercise::{Challenge, Exercise, Prompt};
use crate::learn::learning::{Learning, PracticePosition};
use crate::learn::schedule::{self, ROUND};
use crate::learn::series::{self, Series, Step};
use crate::learn::summary::{Offer, SummaryPage};
use crate::learn::{Learner, bank, learner};
use crate::play::deal;
use crate::ui::{Element, Icon, ViewContext, phrases};

/// Positions are rated this much below the player, who then gets about two in three right.
const HEAD_START: u16 = 120;

#[derive(Default)]
pub struct Practice {
    /// Stored positions come first. Each of the rest is picked when it is reached, by the rating then.
    positions: Vec<PracticePosition>,
    /// The difficulty of the last position, if it is from the bank.
    difficulty: Option<u16>,
    /// The rating's points when the round began.
    first_points: u16,
    step: Step,
    /// For each position that has been answered, whether the first try was right.
    results: Vec<bool>,
    learner: Learner,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Series(series::Message),
    Learner(learner::Message),
}

takes_commands!(Message);

impl Practice {
    fn begin_round(&mut self, context: Context<'_>) -> Task<Message> {
        let due =
            self.learner.learning.as_ref().map(|learning| schedule::due(learning, context.today));
        self.positions = due.unwrap_or_default();
        self.positions.truncate(ROUND);
        self.first_points = self.learner.rating().points;
        self.begin_exercise(context).map(Message::Series)
    }
}

impl Series for Practice {
    fn step_mut(&mut self) -> &mut Step {
        &mut self.step
    }

    fn new_exercise(&mut self, context: Context<'_>) -> Option<Exercise> {
        if self.step.index == self.positions.len() && self.step.index < ROUND {
            let stored = self.learner.learning.iter().flat_map(|learning| &learning.positions);
            let seen = Vec::from_iter(stored.chain(&self.positions).map(|position| position.board));
            let aim = self.learner.rating().points.saturating_sub(HEAD_START);
            let rated = bank::pick(aim, self.learner.biggest_tile, &seen, deal::fresh_seed());
            self.positions.push(PracticePosition::new(rated.board, Rules::CLASSIC, context.today));
            self.difficulty = Some(rated.difficulty);
        }
        let position = self.positions.get(self.step.index)?;
        Some(Exercise::new(
            position.shown(),
            position.rules,
            Challenge::BetterMove(position.played_as_shown()),
        ))
    }

    /// Records the first try, even if the round is then abandoned. A rated position is stored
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
        if let Some(difficulty) = self.difficulty {
            let rating = Some(self.learner.rating().answered(difficulty, is_right));
            self.learner.save(Learning { rating, ..Learning::default() }, context);
        }
        if self.difficulty.is_none() || !is_right {
            let positions = vec![self.positions[self.step.index].answered(is_right, context.today)];
            self.learner.save(Learning { positions, ..Learning::default() }, context);
        }
    }

    fn summary(&self, context: Context<'_>) -> Option<SummaryPage> {
        let right = self.results.iter().filter(|&&is_right| is_right).count();
        let outlook = if right == ROUND { tr!("round-all-right") } else { tr!("round-missed") };
        let [from, to] =
            [self.first_points, self.learner.rating().points].map(|points| points.to_string());
        let change = self.difficulty.map(|_| tr!("rating-change", from = from, to = to));
        (self.step.index == ROUND).then(|| SummaryPage {
            title: Place::Practice.name(),
            icon: Icon::PRACTICE,
            headline: tr!("round-done", right = right, count = ROUND),
            remark: phrases::sentences(change.into_iter().chain([outlook])),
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
            Message::Learner(message) => {
                let is_loaded = matches!(message, learner::Message::Loaded(..));
                let task = self.learner.update(message, context).map(Message::Learner);
                Response::from(task).and(if is_loaded {
                    self.begin_round(context)
                } else {
                    Task::none()
                })
            }
        }
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        let Some(exercise) = &self.step.exercise else {
            return self.page_without_exercise(Place::Practice, ui, context).map(Message::Series);
        };
        let rating = self.learner.rating().points.to_string();
        let title = match self.difficulty {
            Some(_) => tr!("practice-rated", rating = rating),
            None => Place::Practice.name(),
        };
        let advice = match self.positions[self.step.index].answers {
            _ if self.difficulty.is_some() => tr!("practice-generated"),
            0 => tr!("practice-own"),
            _ => tr!("practice-again"),
        };
        exercise
            .view(
                Prompt {
                    title,
                    needed_help: &self.step.needed_help,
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
