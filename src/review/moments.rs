//! What decided a game: a few of its moves to try again, and then one habit to work on.

use std::time::Duration;

use coach::{Findings, Moment};
use game_core::{Game, Shape};
use i18n::{Phrase, tr};
use iced::Task;
use library::record::{GameId, Record};

use crate::app::screen::{Context, News, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::learn::exercise::{Challenge, Exercise, Prompt};
use crate::learn::series::{self, Series, Step};
use crate::learn::summary::{self, Offer, SummaryPage};
use crate::learn::{Habit, Learner, course, learner};
use crate::platform::background::{self, Job};
use crate::play;
use crate::ui::{Element, Icon, ViewContext, phrases, reasons};

/// The coach's progress is reported in this many steps, each of which repaints the window.
const PROGRESS_STEPS: f32 = 20.0;

pub struct Moments {
    game: Game,
    /// The game's id, unless it is the game on the board.
    stored: Option<GameId>,
    share_done: f32,
    findings: Option<Box<Findings>>,
    step: Step,
    learner: Learner,
    finding: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Series(series::Message),
    Learner(learner::Message),
    /// The share of the game that has been evaluated.
    Finding(f32),
    Found(Box<Findings>),
    /// Reloads the player's learning, because a lesson may have been taken.
    Reload,
}

takes_commands!(Message);

impl Moments {
    /// `None` for a game that is not over.
    pub fn new(record: &Record, stored: Option<GameId>) -> Option<Self> {
        let (game, (learner, finding)) = (record.game.clone(), Default::default());
        record.is_finished().then_some(Self {
            game,
            stored,
            share_done: 0.0,
            findings: None,
            step: Step::default(),
            learner,
            finding,
        })
    }

    fn find_moments(&mut self, context: Context<'_>) -> Task<Message> {
        let (game, tables) = (self.game.clone(), context.services.tables.without_fault_reports());
        self.finding.start(background::stream(move |sender| {
            let mut reported = 0.0;
            let findings =
                Findings::of(&game, &|board, rules| tables.exact(board, rules), &mut |share| {
                    if share - reported >= 1.0 / PROGRESS_STEPS {
                        reported = share;
                        sender.send(Message::Finding(share));
                    }
                    sender.is_wanted()
                });
            findings.map(|findings| sender.send(Message::Found(Box::new(findings))));
        }))
    }

    fn moment(&self) -> Option<&Moment> {
        self.findings.as_ref()?.moments.get(self.step.index)
    }
}

impl Series for Moments {
    fn step_mut(&mut self) -> &mut Step {
        &mut self.step
    }

    fn new_exercise(&self) -> Option<Exercise> {
        let moment = self.moment()?;
        let challenge = Challenge::BetterMove(Some(moment.played));
        Some(Exercise::new(moment.board, self.game.rules(), challenge))
    }

    fn summary(&self, context: Context<'_>) -> Option<SummaryPage> {
        let findings = self.findings.as_ref()?;
        let habit = Habit::of(findings);
        let (headline, remark) = match habit {
            Some(Habit::NoCorner(share)) => {
                (tr!("one-habit"), tr!("habit-corner", percent = phrases::whole_percent(share)))
            }
            Some(Habit::Faults(_, count)) => (tr!("one-habit"), tr!("habit-faults", count = count)),
            None if findings.faults.is_empty() => (tr!("no-faults"), tr!("no-faults-remark")),
            None => (tr!("no-habit"), tr!("no-habit-remark")),
        };
        let decisive = findings.decisive.filter(|moment| moment.reason.is_some()).map(|moment| {
            tr!("decisive-move", number = moment.number, kind = reasons::name(moment.reason))
        });
        let remark = decisive
            .map_or(remark.clone(), |decisive| tr!("two-lines", first = decisive, next = remark));
        let lesson = habit.map(Habit::lesson);
        let review = match self.stored {
            Some(id) => play::Message::Stored(id, play::GameAction::Show(Place::Review)).into(),
            None => Event::open(Place::Review),
        };
        let is_done = lesson.is_some_and(|index| self.learner.has_done(&course()[index]));
        let take = |label| lesson.map(|index| Offer::new(label, Event::open(Place::Lesson(index))));
        let play = Some(Offer::to_play(lesson.map(|index| &course()[index]), context));
        let review = Some(Offer::new(tr!("full-review"), review));
        let offers = match is_done {
            true => [play, take(tr!("retake-lesson")), review],
            false => [take(tr!("take-lesson")), play, review],
        };
        Some(SummaryPage {
            title: Place::Moments.name(),
            icon: Icon::HINT,
            headline,
            remark,
            rule: lesson.map(|index| (Place::Lesson(index).name(), &course()[index])),
            offers: offers.into_iter().flatten().collect(),
        })
    }
}

impl Screen for Moments {
    type Message = Message;

    fn title(&self) -> Phrase {
        Place::Moments.name()
    }

    fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match message {
            Message::Command(command) => self.update(Message::Series(command.into()), context),
            Message::Series(message) => self.update_series(message, context).map(Message::Series),
            Message::Learner(message) => {
                self.learner.update(message, context).map(Message::Learner).into()
            }
            Message::Reload => Learner::load(None, context).map(Message::Learner).into(),
            Message::Finding(share) => {
                self.share_done = share;
                Response::none()
            }
            Message::Found(findings) => {
                self.findings = Some(findings);
                self.begin_exercise(context).map(Message::Series).into()
            }
        }
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        let title = Place::Moments.name();
        let Some((exercise, moment)) = self.step.exercise.as_ref().zip(self.moment()) else {
            let waiting =
                || summary::waiting(title, tr!("looking-at-game"), Some(self.share_done), ui);
            return self
                .summary(context)
                .map_or_else(waiting, |summary| summary.view(series::Message::Offer, ui))
                .map(Message::Series);
        };
        let played = Command::Move(moment.played).name();
        let prompt = Prompt {
            title,
            place: (
                self.step.index,
                self.findings.as_ref().map_or(0, |findings| findings.moments.len()),
            ),
            question: tr!("find-better", played = played.clone()),
            advice: tr!(
                "moment-advice",
                place = moment.number,
                count = self.game.moves(),
                played = played
            ),
        };
        exercise.view(prompt, ui).map(Message::Command)
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        let advice = Event::from(play::Message::Graded(Box::new(self.game.clone()), None));
        let learning = Learner::load(None, context).map(Message::Learner);
        Response::from(advice).and(self.find_moments(context)).and(learning)
    }

    fn message_for(&self, news: &News) -> Option<Message> {
        match news {
            News::Tick => Some(Message::Series(series::TICK)),
            News::Uncovered => Some(Message::Reload),
            _ => None,
        }
    }

    fn shape(&self) -> Shape {
        self.game.shape()
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.step.tick_interval()
    }
}
