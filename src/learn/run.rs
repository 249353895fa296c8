//! A run: as many right moves as three minutes allow, on positions that get harder.

use std::time::{Duration, Instant};

use game_core::{Board, Rules};
use i18n::{Phrase, tr};

use crate::app::screen::{Context, News, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::learn::exercise::{Challenge, Exercise, Prompt};
use crate::learn::learning::Learning;
use crate::learn::series::{self, Series, Step};
use crate::learn::summary::{Offer, SummaryPage};
use crate::learn::{Learner, bank, learner};
use crate::play::deal;
use crate::ui::{Element, Icon, ViewContext, phrases};

const LENGTH: Duration = Duration::from_secs(180);
/// Without it, guessing would pay.
const MISS_COSTS: Duration = Duration::from_secs(10);
const TICK: Duration = Duration::from_millis(200);
/// How long a miss, and a right move, stay in view.
const PAUSES: [Duration; 2] = [Duration::from_millis(3_000), Duration::from_millis(400)];
/// The first position's difficulty, and what each right answer adds.
const DIFFICULTY: [u16; 2] = [400, 40];

#[derive(Default)]
pub struct Run {
    step: Step,
    learner: Learner,
    seen: Vec<Board>,
    right: u32,
    /// The best run before this one.
    to_beat: u32,
    /// `None` until the first answer.
    ends: Option<Instant>,
    /// When the answered position gives way to the next.
    moves_on: Option<Instant>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Series(series::Message),
    Learner(learner::Message),
    Tick,
}

takes_commands!(Message);

impl Run {
    fn time_left(&self, now: Instant) -> Duration {
        self.ends.map_or(LENGTH, |ends| ends.saturating_duration_since(now))
    }

    fn move_on(&mut self, context: Context<'_>) -> Response<Message> {
        self.moves_on = None;
        self.begin_exercise(context).map(Message::Series).into()
    }
}

impl Series for Run {
    fn step_mut(&mut self) -> &mut Step {
        &mut self.step
    }

    fn new_exercise(&mut self, context: Context<'_>) -> Option<Exercise> {
        if self.time_left(context.now).is_zero() {
            return None;
        }
        let aim = DIFFICULTY[0] + DIFFICULTY[1] * self.right.min(100) as u16;
        let board =
            bank::pick(aim, self.learner.biggest_tile, &self.seen, deal::fresh_seed()).board;
        self.seen.push(board);
        Some(Exercise::new(
            board.oriented(self.seen.len() as u8 % 8),
            Rules::CLASSIC,
            Challenge::OneTry,
        ))
    }

    /// Saves at each answer, so that a run that is left early still counts.
    fn note_answer(&mut self, context: Context<'_>) {
        let Some(exercise) = self.step.exercise.as_ref().filter(|_| self.moves_on.is_none()) else {
            return;
        };
        if !exercise.is_solved() && !exercise.needed_help() {
            return;
        }
        let is_right = !exercise.needed_help();
        let ends = self.ends.unwrap_or(context.now + LENGTH);
        self.ends =
            Some(if is_right { ends } else { ends.checked_sub(MISS_COSTS).unwrap_or(context.now) });
        self.moves_on = Some(context.now + PAUSES[usize::from(is_right)]);
        if is_right {
            self.right += 1;
            self.learner.save(Learning { best_run: self.right, ..Learning::default() }, context);
        }
    }

    fn summary(&self, context: Context<'_>) -> Option<SummaryPage> {
        self.ends.map(|_| SummaryPage {
            title: Place::Run.name(),
            icon: Icon::TIMER,
            headline: tr!("run-score", count = self.right),
            remark: match self.right > self.to_beat {
                true => tr!("run-record"),
                false => tr!("run-best", count = self.to_beat),
            },
            rule: None,
            offers: vec![
                Offer::new(tr!("run-again"), Event::Replace(Place::Run)),
                Offer::to_play(None, context),
            ],
        })
    }
}

impl Screen for Run {
    type Message = Message;

    fn title(&self) -> Phrase {
        Place::Run.name()
    }

    fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        let is_time_up = self.time_left(context.now).is_zero();
        match message {
            Message::Command(Command::Back) => Event::Close.into(),
            Message::Command(Command::Confirm) if self.moves_on.is_some() => self.move_on(context),
            // Each position has one try.
            Message::Command(_) if self.moves_on.is_some() => Response::none(),
            Message::Command(_) | Message::Tick if is_time_up && self.step.exercise.is_some() => {
                self.move_on(context)
            }
            Message::Command(command) => self.update(Message::Series(command.into()), context),
            Message::Tick if self.moves_on.is_some_and(|at| at <= context.now) => {
                self.move_on(context)
            }
            Message::Tick => Response::none(),
            Message::Series(message) => self.update_series(message, context).map(Message::Series),
            Message::Learner(message) => {
                let is_loaded = matches!(message, learner::Message::Loaded(..));
                let task = self.learner.update(message, context).map(Message::Learner);
                self.to_beat =
                    self.learner.learning.as_ref().map_or(0, |learning| learning.best_run);
                if is_loaded { self.move_on(context).and(task) } else { task.into() }
            }
        }
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        let Some(exercise) = &self.step.exercise else {
            return self.page_without_exercise(Place::Run, ui, context).map(Message::Series);
        };
        let seconds = self.time_left(context.now).as_secs_f32().ceil() as u64;
        let clock = phrases::stopwatch(1000 * seconds, 0);
        let title = phrases::dotted([Some(clock), Some(tr!("run-score", count = self.right))]);
        let advice = if self.ends.is_none() { tr!("run-rules") } else { tr!("practice-generated") };
        let prompt =
            Prompt { title, needed_help: &[], count: 0, question: tr!("your-move"), advice };
        exercise.view(prompt, ui).map(Message::Command)
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        Learner::load(learner::Study::Nothing, context).map(Message::Learner).into()
    }

    fn message_for(&self, news: &News) -> Option<Message> {
        matches!(news, News::Tick).then_some(Message::Tick)
    }

    fn tick_interval(&self) -> Option<Duration> {
        (self.ends.is_some() && self.step.exercise.is_some()).then_some(TICK)
    }
}
