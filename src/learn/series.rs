//! The flow that lessons and practice share: exercises one after another, and
//! then a summary page.

use std::time::Duration;

use iced::Task;
use iced::widget::space;

use super::exercise::{self, Exercise};
use super::summary::SummaryPage;
use crate::app::screen::{Context, Response, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::ui::{Element, ViewContext};

/// How far the player has got in a series.
#[derive(Default)]
pub struct Step {
    pub index: usize,
    /// `None` while the exercise's board is awaited, and after the last exercise.
    pub exercise: Option<Exercise>,
    /// For each earlier exercise, whether it was missed, or its answer shown.
    pub needed_help: Vec<bool>,
}

impl Step {
    pub fn tick_interval(&self) -> Option<Duration> {
        self.exercise.as_ref()?.tick_interval()
    }
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Exercise(exercise::Message),
    /// Takes the summary page's offer with this index.
    Offer(usize),
}

takes_commands!(Message);

pub const TICK: Message = Message::Exercise(exercise::Message::Tick);

pub trait Series {
    fn step_mut(&mut self) -> &mut Step;

    /// The exercise for the current step, if its board is known.
    fn new_exercise(&mut self, context: Context<'_>) -> Option<Exercise>;

    /// `None` until there is a summary to show.
    fn summary(&self, context: Context<'_>) -> Option<SummaryPage>;

    /// Called after each message to the exercise, before the series moves on.
    fn note_answer(&mut self, _context: Context<'_>) {}

    /// The summary, or a bare page while the player's learning is read.
    fn page_without_exercise<'a>(
        &self,
        place: Place,
        ui: ViewContext<'a>,
        context: Context<'_>,
    ) -> Element<'a, Message> {
        match self.summary(context) {
            Some(summary) => summary.view(Message::Offer, ui),
            None => ui.page(place.name(), space()),
        }
    }

    fn begin_exercise(&mut self, context: Context<'_>) -> Task<Message> {
        let exercise = self.new_exercise(context);
        let task = exercise.as_ref().map_or_else(Task::none, |exercise| exercise.prepare(context));
        self.step_mut().exercise = exercise;
        task.map(Message::Exercise)
    }

    fn update_series(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match (message, &mut self.step_mut().exercise) {
            (Message::Command(Command::Back), _) => Event::Close.into(),
            (Message::Command(Command::Confirm), None) => {
                self.update_series(Message::Offer(0), context)
            }
            (Message::Command(command), _) => {
                self.update_series(Message::Exercise(command.into()), context)
            }
            (Message::Offer(index), _) => {
                self.summary(context).and_then(|page| page.take_offer(index, context)).into()
            }
            (Message::Exercise(_), None) => Response::none(),
            (Message::Exercise(message), Some(exercise)) => {
                let response = exercise.update(message, context);
                let needed_help = exercise.needed_help();
                self.note_answer(context);
                if let Some(response) = response {
                    return response.map(Message::Exercise);
                }
                self.step_mut().index += 1;
                self.step_mut().needed_help.push(needed_help);
                self.begin_exercise(context).into()
            }
        }
    }
}
