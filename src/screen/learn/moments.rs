//! What decided a game: a few of its moves to try again, and then one habit to work on.

use std::time::Duration;

use coach::{Findings, Moment};
use game_core::{Game, Shape};

use super::exercise::{Event, Exercise, Prompt, Task};
use super::summary::{self, SummaryPage};
use super::{Action, Context, LearnAction, LearnMessage, Message, Screen};
use crate::format::record::GameId;
use crate::keys::Command;
use crate::language::{Phrase, tr};
use crate::learn::{Habit, course};
use crate::screen::GameAction;
use crate::ui::{Element, Icon, ViewContext, phrases, reasons};

pub struct Moments {
    game: Game,
    /// Its name, unless it is the game on the board.
    stored: Option<GameId>,
    share_done: f32,
    findings: Option<Box<Findings>>,
    place: usize,
    /// `None` before the first moment, and after the last.
    exercise: Option<Exercise>,
}

impl Moments {
    pub fn new(game: Game, stored: Option<GameId>) -> Self {
        Self { game, stored, share_done: 0.0, findings: None, place: 0, exercise: None }
    }

    fn moment(&self) -> Option<&Moment> {
        self.findings.as_ref()?.moments.get(self.place)
    }

    fn begin_moment(&mut self) -> Option<Action> {
        let exercise = |it: &Moment| {
            Exercise::new(it.board, self.game.rules(), Task::BetterMove(Some(it.played)))
        };
        self.exercise = self.moment().map(exercise);
        self.exercise.as_ref().map(Exercise::prepare)
    }

    fn summary(&self, context: &Context<'_>) -> Option<SummaryPage> {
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
        let decisive = findings.decisive.filter(|it| it.reason.is_some()).map(|moment| {
            tr!("decisive-move", number = moment.number, kind = reasons::name(moment.reason))
        });
        let remark =
            decisive.map_or(remark.clone(), |it| tr!("two-lines", first = it, next = remark));
        let lesson = habit.map(Habit::lesson);
        let review = match self.stored {
            Some(id) => Action::Stored(id, GameAction::Review),
            None => Action::RunHere(Command::Review),
        };
        let is_done = lesson.is_some_and(|it| context.learner.has_done(&course()[it]));
        let take = |label| lesson.map(|it| (label, Action::RunHere(Command::Lesson(it))));
        let (play, review) =
            (Some(summary::play_offer(lesson, context)), Some((tr!("full-review"), review)));
        let offers = match is_done {
            true => [play, take(tr!("retake-lesson")), review],
            false => [take(tr!("take-lesson")), play, review],
        };
        Some(SummaryPage {
            title: Command::Moments.name(),
            icon: Icon::HINT,
            headline,
            remark,
            rule: lesson.map(|it| (Command::Lesson(it).name(), &course()[it])),
            offers: offers.into_iter().flatten().collect(),
        })
    }
}

impl Screen for Moments {
    fn title(&self) -> Phrase {
        Command::Moments.name()
    }

    fn update(&mut self, message: Message, context: &Context<'_>) -> Option<Action> {
        match (message, &mut self.exercise) {
            (Message::Command(Command::Back), _) => Some(Action::Close),
            (Message::Learn(LearnMessage::Finding(share)), _) => {
                self.share_done = share;
                None
            }
            (Message::Learn(LearnMessage::Found(findings)), _) if self.findings.is_none() => {
                self.findings = Some(findings);
                self.begin_moment()
            }
            (Message::Command(Command::Confirm), None) => self.summary(context)?.first_offer(),
            (message, exercise) => match exercise.as_mut()?.update(&message, context.now)? {
                Event::Do(action) => Some(action),
                Event::Next => {
                    self.place += 1;
                    self.begin_moment()
                }
            },
        }
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        let title = Command::Moments.name();
        let Some((exercise, moment)) = self.exercise.as_ref().zip(self.moment()) else {
            let waiting =
                || summary::waiting(title, tr!("looking-at-game"), Some(self.share_done), ui);
            return self.summary(&context).map_or_else(waiting, |summary| summary.view(ui));
        };
        let played = Command::Move(moment.played).name();
        let prompt = Prompt {
            title,
            place: (self.place, self.findings.as_ref().map_or(0, |it| it.moments.len())),
            question: tr!("find-better", played = played.clone()),
            advice: tr!(
                "moment-advice",
                place = moment.number,
                count = self.game.moves(),
                played = played
            ),
        };
        exercise.view(prompt, ui)
    }

    fn on_open(&self) -> Option<Action> {
        let find = LearnAction::Find(Box::new(self.game.clone()));
        Some(Action::All(vec![find.into(), LearnAction::Load(None).into()]))
    }

    fn shape(&self) -> Shape {
        self.game.shape()
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.exercise.as_ref()?.tick_interval()
    }
}
