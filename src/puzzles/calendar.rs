//! The daily puzzles: the streak, each day's first try, and the way to any of them.

mod view;

use std::collections::BTreeMap;
use std::time::Duration;

use game_core::Direction;
use i18n::{Phrase, tr};
use jiff::ToSpan;
use jiff::civil::Date;
use library::record::{Origin, Summary};
use library::{GameBatch, GameEntry};

use super::{play_daily, retry_daily, sharing};
use crate::app::Event;
use crate::app::screen::{Context, News, Response, Screen, takes_commands};
use crate::keys::Command;
use crate::platform::background::Job;
use crate::puzzles::daily::FIRST_DAY;
use crate::ui::{Element, ViewContext};

#[derive(Debug)]
pub struct Calendar {
    /// The calendar shows this day's month.
    selected: Date,
    /// Includes first tries that were played late, or have been deleted.
    first_tries: BTreeMap<Date, GameEntry>,
    listing: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Select(Date),
    Games(GameBatch),
    MinutePassed,
}

takes_commands!(Message);

impl Calendar {
    pub fn new(day: Option<Date>, today: Date) -> Self {
        Self {
            selected: day.unwrap_or(today).min(today),
            first_tries: BTreeMap::new(),
            listing: Job::default(),
        }
    }

    fn first_try(&self, day: Date) -> Option<&Summary> {
        self.first_tries.get(&day).map(|entry| &entry.summary)
    }

    /// Whether the day's first try cannot go on.
    fn is_closed(&self, day: Date) -> bool {
        self.first_tries
            .get(&day)
            .is_some_and(|entry| entry.is_deleted || entry.summary.is_finished())
    }

    fn note(&mut self, entry: GameEntry) {
        let day = entry.summary.daily.filter(|_| entry.summary.moves > 0);
        if let Some(day) = day.filter(|day| {
            self.first_tries.get(day).is_none_or(|other| order(&entry) < order(other))
        }) {
            self.first_tries.insert(day, entry);
        }
    }

    fn on_command(&mut self, command: Command, context: Context<'_>) -> Response<Message> {
        let (day, today) = (self.selected, context.today);
        let step = match command {
            Command::Back | Command::Daily => return Event::Close.into(),
            Command::OwnGame => return Event::on_board(command).into(),
            Command::Copy if let Some(game) = self.first_try(day) => {
                return sharing::copy_result(
                    day,
                    &game.board,
                    game.score,
                    game.conditions,
                    context,
                );
            }
            Command::Confirm if self.is_closed(day) => return retry_daily(day, today).into(),
            Command::Confirm => return play_daily(day, today).into(),
            Command::Move(Direction::Left) => (-1).days(),
            Command::Move(Direction::Right) => 1.days(),
            Command::Move(Direction::Up) => (-7).days(),
            Command::Move(Direction::Down) => 7.days(),
            Command::PageUp => (-1).months(),
            Command::PageDown => 1.months(),
            _ => return Response::none(),
        };
        self.selected = day.saturating_add(step).max(FIRST_DAY).min(today);
        Response::none()
    }
}

/// Orders a day's tries. A retry never comes first, even if it began within the same second.
fn order(entry: &GameEntry) -> impl Ord + use<> {
    (entry.summary.conditions.origin != Origin::Dealt, entry.id)
}

impl Screen for Calendar {
    type Message = Message;

    fn title(&self) -> Phrase {
        tr!("daily-puzzle")
    }

    fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match message {
            Message::Command(command) => return self.on_command(command, context),
            Message::Select(day) => self.selected = day,
            Message::Games(batch) => batch.entries.into_iter().for_each(|entry| self.note(entry)),
            Message::MinutePassed => {}
        }
        Response::none()
    }

    fn message_for(&self, news: &News) -> Option<Message> {
        matches!(news, News::Tick).then_some(Message::MinutePassed)
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        self.page(ui.in_column(620.0), context)
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        self.listing.start(context.services.storage.list_games()).map(Message::Games).into()
    }

    /// For the time until the next puzzle.
    fn tick_interval(&self) -> Option<Duration> {
        Some(Duration::from_secs(60))
    }
}
