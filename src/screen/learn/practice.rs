//! A round of practice: the positions that are due, and generated ones to make up the number.

use std::time::Duration;

use game_core::{Rules, Shape};

use super::exercise::{Event, Exercise, Prompt, Task};
use super::summary::{self, SummaryPage};
use super::{Action, Context, LearnAction, LearnMessage, Message, Screen};
use crate::format::learning::{Learning, PracticePosition};
use crate::keys::Command;
use crate::language::{Phrase, tr};
use crate::learn::practice::{self, ROUND};
use crate::ui::{Element, Icon, ViewContext};

pub struct Practice {
    /// The stored ones come first. The rest arrive as they are generated.
    positions: Vec<PracticePosition>,
    stored: usize,
    place: usize,
    /// `None` while its position is awaited, and after the last.
    exercise: Option<Exercise>,
    /// For each position that has been answered, whether the first try was right.
    results: Vec<bool>,
}

impl Practice {
    pub fn new(context: &Context<'_>) -> Self {
        let learning = context.learner.learning.as_ref();
        let mut positions = learning.map(|it| practice::due(it, context.today)).unwrap_or_default();
        positions.truncate(ROUND);
        let mut round = Self {
            stored: positions.len(),
            positions,
            place: 0,
            exercise: None,
            results: Vec::new(),
        };
        round.begin_position();
        round
    }

    fn begin_position(&mut self) -> Option<Action> {
        let exercise =
            |it: &PracticePosition| Exercise::new(it.shown(), it.rules, Task::BetterMove(None));
        self.exercise = self.positions.get(self.place).map(exercise);
        self.exercise.as_ref().map(Exercise::prepare)
    }

    /// The first try counts, also if the round is then left. A generated position is kept only if it was missed.
    fn note_answer(&mut self, context: &Context<'_>) -> Option<Action> {
        let exercise = self.exercise.as_ref().filter(|_| self.results.len() == self.place)?;
        let is_right =
            (exercise.is_solved() || exercise.needed_help()).then(|| !exercise.needed_help())?;
        self.results.push(is_right);
        let positions = vec![self.positions[self.place].answered(is_right, context.today)];
        let change = Learning { positions, ..Learning::default() };
        (self.place < self.stored || !is_right).then(|| LearnAction::Keep(Box::new(change)).into())
    }

    fn summary(&self, context: &Context<'_>) -> Option<SummaryPage> {
        let right = self.results.iter().filter(|&&is_right| is_right).count();
        (self.place == ROUND).then(|| SummaryPage {
            title: Command::Practice.name(),
            icon: Icon::PRACTICE,
            headline: tr!("round-done", right = right, count = ROUND),
            remark: if right == ROUND { tr!("round-all-right") } else { tr!("round-missed") },
            rule: None,
            offers: vec![
                (tr!("another-round"), Action::Replace(Command::Practice)),
                summary::play_offer(None, context),
            ],
        })
    }
}

impl Screen for Practice {
    fn title(&self) -> Phrase {
        Command::Practice.name()
    }

    fn update(&mut self, message: Message, context: &Context<'_>) -> Option<Action> {
        let event = match (&message, &mut self.exercise) {
            (Message::Command(Command::Back), _) => return Some(Action::Close),
            (Message::Learn(LearnMessage::Generated(board)), exercise)
                if self.positions.len() < ROUND =>
            {
                let is_awaited = exercise.is_none();
                self.positions.push(PracticePosition::new(**board, Rules::CLASSIC, context.today));
                return is_awaited.then(|| self.begin_position())?;
            }
            (Message::Command(Command::Confirm), None) => {
                return self.summary(context)?.first_offer();
            }
            (_, exercise) => exercise.as_mut()?.update(&message, context.now),
        };
        let keep = self.note_answer(context);
        let action = event.and_then(|event| match event {
            Event::Do(action) => Some(action),
            Event::Next => {
                self.place += 1;
                self.begin_position()
            }
        });
        Some(Action::All(keep.into_iter().chain(action).collect()))
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        let title = Command::Practice.name();
        let Some(exercise) = &self.exercise else {
            let waiting = || summary::waiting(title, tr!("finding-position"), None, ui);
            return self.summary(&context).map_or_else(waiting, |summary| summary.view(ui));
        };
        let advice = match self.positions[self.place].answers {
            _ if self.place >= self.stored => tr!("practice-generated"),
            0 => tr!("practice-own"),
            _ => tr!("practice-again"),
        };
        exercise.view(
            Prompt { title, place: (self.place, ROUND), question: tr!("your-move"), advice },
            ui,
        )
    }

    fn on_open(&self) -> Option<Action> {
        let generate = LearnAction::Generate(ROUND - self.stored).into();
        Some(Action::All(self.exercise.iter().map(Exercise::prepare).chain([generate]).collect()))
    }

    fn shape(&self) -> Shape {
        self.exercise.as_ref().map_or(Shape::default(), Exercise::shape)
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.exercise.as_ref()?.tick_interval()
    }
}
