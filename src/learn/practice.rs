//! A round of practice: the positions that are due, and generated ones to make up the number.

use std::time::Duration;

use game_core::{Board, Rules, Shape};
use i18n::{Phrase, tr};
use iced::Task;

use crate::app::screen::{Context, News, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::learn::exercise::{self, Challenge, Exercise, Prompt};
use crate::learn::learning::{Learning, PracticePosition};
use crate::learn::schedule::{self, ROUND};
use crate::learn::summary::{self, Offer, SummaryPage};
use crate::learn::{Learner, learner};
use crate::platform::background::{self, Job};
use crate::play::deal;
use crate::ui::{Element, Icon, ViewContext};

#[derive(Default)]
pub struct Practice {
    /// The stored ones come first. The rest arrive as they are generated.
    positions: Vec<PracticePosition>,
    stored: usize,
    place: usize,
    /// `None` while its position is awaited, and after the last.
    exercise: Option<Exercise>,
    /// For each position that has been answered, whether the first try was right.
    results: Vec<bool>,
    learner: Learner,
    generating: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Exercise(exercise::Message),
    Learner(learner::Message),
    /// By its place on the last page.
    Offer(usize),
    Generated(Box<Board>),
}

takes_commands!(Message);

impl Practice {
    fn begin_round(&mut self, context: Context<'_>) -> Task<Message> {
        let due =
            self.learner.learning.as_ref().map(|learning| schedule::due(learning, context.today));
        self.positions = due.unwrap_or_default();
        self.positions.truncate(ROUND);
        self.stored = self.positions.len();
        let (seed, count) = (deal::fresh_seed(), ROUND - self.stored);
        let generating = self.generating.start(background::stream(move |sender| {
            coach::generated_boards(seed)
                .take(count)
                .all(|board| sender.send(Message::Generated(Box::new(board))));
        }));
        Task::batch([self.begin_exercise(context), generating])
    }

    fn begin_exercise(&mut self, context: Context<'_>) -> Task<Message> {
        self.exercise = self.positions.get(self.place).map(|position| {
            Exercise::new(position.shown(), position.rules, Challenge::BetterMove(None))
        });
        self.exercise
            .as_ref()
            .map_or_else(Task::none, |exercise| exercise.prepare(context).map(Message::Exercise))
    }

    /// The first try counts, also if the round is then left. A generated position is kept only if it was missed.
    fn note_answer(&mut self, context: Context<'_>) {
        let unanswered = self.exercise.as_ref().filter(|_| self.results.len() == self.place);
        let Some(exercise) =
            unanswered.filter(|exercise| exercise.is_solved() || exercise.needed_help())
        else {
            return;
        };
        let is_right = !exercise.needed_help();
        self.results.push(is_right);
        if self.place < self.stored || !is_right {
            let positions = vec![self.positions[self.place].answered(is_right, context.today)];
            self.learner.keep(Learning { positions, ..Learning::default() }, context);
        }
    }

    fn summary(&self, context: Context<'_>) -> Option<SummaryPage> {
        let right = self.results.iter().filter(|&&is_right| is_right).count();
        (self.place == ROUND).then(|| SummaryPage {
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
        match (message, &mut self.exercise) {
            (Message::Command(Command::Back), _) => Event::Close.into(),
            (Message::Command(Command::Confirm), None) => self.update(Message::Offer(0), context),
            (Message::Command(command), _) => {
                self.update(Message::Exercise(command.into()), context)
            }
            (Message::Offer(index), _) => {
                self.summary(context).and_then(|page| page.take_offer(index, context)).into()
            }
            (Message::Learner(loaded), _) => {
                let studying = self.learner.update(loaded, context).map(Message::Learner);
                Task::batch([studying, self.begin_round(context)]).into()
            }
            (Message::Generated(board), exercise) => {
                let is_awaited = exercise.is_none();
                self.positions.push(PracticePosition::new(*board, Rules::CLASSIC, context.today));
                if is_awaited { self.begin_exercise(context).into() } else { Response::none() }
            }
            (Message::Exercise(_), None) => Response::none(),
            (Message::Exercise(message), Some(exercise)) => {
                let response = exercise.update(message, context);
                self.note_answer(context);
                response.map(|response| response.map(Message::Exercise)).unwrap_or_else(|| {
                    self.place += 1;
                    self.begin_exercise(context).into()
                })
            }
        }
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        let title = Place::Practice.name();
        let Some(exercise) = &self.exercise else {
            let waiting = || summary::waiting(title, tr!("finding-position"), None, ui);
            return self
                .summary(context)
                .map_or_else(waiting, |summary| summary.view(Message::Offer, ui));
        };
        let advice = match self.positions[self.place].answers {
            _ if self.place >= self.stored => tr!("practice-generated"),
            0 => tr!("practice-own"),
            _ => tr!("practice-again"),
        };
        exercise
            .view(
                Prompt { title, place: (self.place, ROUND), question: tr!("your-move"), advice },
                ui,
            )
            .map(Message::Command)
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        Learner::load(None, context).map(Message::Learner).into()
    }

    fn message_for(&self, news: &News) -> Option<Message> {
        matches!(news, News::Tick).then_some(Message::Exercise(exercise::Message::Tick))
    }

    fn shape(&self) -> Shape {
        self.exercise.as_ref().map_or(Shape::default(), Exercise::shape)
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.exercise.as_ref()?.tick_interval()
    }
}
