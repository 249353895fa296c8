//! The daily puzzles: the streak, each day's first try, and the way to any of them.

mod view;

use std::collections::BTreeMap;
use std::time::Duration;

use game_core::Direction;
use jiff::ToSpan;
use jiff::civil::Date;

use super::{Action, Context, Message, Screen};
use crate::format::record::{Origin, Summary};
use crate::keys::Command;
use crate::language::{Phrase, tr};
use crate::play::daily::FIRST_DAY;
use crate::storage::GameEntry;
use crate::ui::{Element, ViewContext};

#[derive(Debug)]
pub struct Calendar {
    /// Its month is the one shown.
    selected: Date,
    /// Also if they were played late, or deleted since.
    first_tries: BTreeMap<Date, GameEntry>,
}

#[derive(Debug, Clone, Copy)]
pub enum CalendarMessage {
    Select(Date),
}

impl Calendar {
    pub fn new(day: Option<Date>, today: Date) -> Self {
        Self { selected: day.unwrap_or(today).min(today), first_tries: BTreeMap::new() }
    }

    fn first_try(&self, day: Date) -> Option<&Summary> {
        self.first_tries.get(&day).map(|entry| &entry.summary)
    }

    /// Whether the day's first try cannot go on.
    fn is_closed(&self, day: Date) -> bool {
        self.first_tries.get(&day).is_some_and(|it| it.is_deleted || it.summary.is_finished())
    }

    fn note(&mut self, entry: GameEntry) {
        let day = entry.summary.daily.filter(|_| entry.summary.moves > 0);
        if let Some(day) = day.filter(|day| {
            self.first_tries.get(day).is_none_or(|other| order(&entry) < order(other))
        }) {
            self.first_tries.insert(day, entry);
        }
    }

    fn handle_command(&mut self, command: Command, today: Date) -> Option<Action> {
        let (day, summary) = (self.selected, self.first_try(self.selected));
        let step = match command {
            Command::Back | Command::Daily | Command::Calendar => return Some(Action::Close),
            Command::LeaveDaily => return Some(Action::Run(command)),
            Command::Copy => {
                return summary.map(|it| Action::ShareDaily(Box::new(it.clone())));
            }
            Command::Confirm if self.is_closed(day) => {
                return Some(Action::RetryDaily(day));
            }
            Command::Confirm => return Some(Action::PlayDaily(day)),
            Command::Move(Direction::Left) => (-1).days(),
            Command::Move(Direction::Right) => 1.days(),
            Command::Move(Direction::Up) => (-7).days(),
            Command::Move(Direction::Down) => 7.days(),
            Command::PageUp => (-1).months(),
            Command::PageDown => 1.months(),
            _ => return None,
        };
        self.selected = day.saturating_add(step).max(FIRST_DAY).min(today);
        None
    }
}

/// A retry is never the first, though it may have begun within the same second.
fn order(entry: &GameEntry) -> impl Ord + use<> {
    (entry.summary.conditions.origin != Origin::Dealt, entry.id)
}

impl Screen for Calendar {
    fn title(&self) -> Phrase {
        tr!("daily-puzzle")
    }

    fn update(&mut self, message: Message, context: &Context<'_>) -> Option<Action> {
        match message {
            Message::Command(command) => return self.handle_command(command, context.today),
            Message::Calendar(CalendarMessage::Select(day)) => self.selected = day,
            Message::Games(batch) => batch.entries.into_iter().for_each(|entry| self.note(entry)),
            _ => {}
        }
        None
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        self.page(ui, context)
    }

    fn on_open(&self) -> Option<Action> {
        Some(Action::ListGames)
    }

    /// For the time until the next puzzle.
    fn tick_interval(&self) -> Option<Duration> {
        Some(Duration::from_secs(60))
    }
}
