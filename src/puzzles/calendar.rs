//! The daily puzzles: the streak, each day's result, and the way to any of them.

mod view;

use std::collections::BTreeMap;
use std::time::Duration;

use game_core::Direction;
use i18n::Phrase;
use jiff::ToSpan;
use jiff::civil::Date;
use library::record::{Origin, Summary};
use library::{GameBatch, GameEntry};
use puzzle::PuzzleId;
use puzzle::daily::Day;

use super::{Attempt, open_shipped, sharing};
use crate::app::screen::{Context, News, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::platform::background::Job;
use crate::play::{self, GameAction};
use crate::ui::{Element, ViewContext};

#[derive(Debug)]
pub struct Calendar {
    /// The calendar shows this day's month.
    selected: Date,
    /// Each day's first try, for the days on which the daily was a whole game. Deleted ones too.
    games: BTreeMap<Date, GameEntry>,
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
    pub fn new(Context { puzzles, today, .. }: Context<'_>) -> Self {
        let day = match puzzles.open().and_then(Attempt::id) {
            Some(PuzzleId::Daily(day)) => day.date(),
            _ => today,
        };
        Self { selected: day.min(last_day(today)), games: BTreeMap::new(), listing: Job::default() }
    }

    fn first_day(&self, today: Date) -> Date {
        let first_game = self.games.keys().next().copied().unwrap_or(today);
        first_game.min(today).min(Day::FIRST.date())
    }

    fn game_of(&self, day: Date) -> Option<&Summary> {
        self.games.get(&day).map(|entry| &entry.summary)
    }

    /// Opens the selected day's puzzle, or else its stored game.
    fn play(&self) -> Option<Event> {
        let game = self.games.get(&self.selected).filter(|entry| !entry.is_deleted);
        let resume = game.map(|entry| play::Message::Stored(entry.id, GameAction::Resume).into());
        Day::of(self.selected).map(PuzzleId::Daily).map(open_shipped).or(resume)
    }

    fn note(&mut self, entry: GameEntry) {
        let day = entry.summary.daily.filter(|_| entry.summary.moves > 0);
        if let Some(day) =
            day.filter(|day| self.games.get(day).is_none_or(|other| order(&entry) < order(other)))
        {
            self.games.insert(day, entry);
        }
    }

    fn on_command(&mut self, command: Command, context: Context<'_>) -> Response<Message> {
        let (day, today) = (self.selected, context.today);
        let step = match command {
            Command::Back | Command::Daily => return Event::Close.into(),
            Command::OwnGame => return Event::on_board(command).into(),
            Command::Copy if let Some(day) = Day::of(day) => {
                return sharing::copy_result(PuzzleId::Daily(day), context);
            }
            Command::Confirm => return self.play().into(),
            Command::Move(Direction::Left) => (-1).days(),
            Command::Move(Direction::Right) => 1.days(),
            Command::Move(Direction::Up) => (-7).days(),
            Command::Move(Direction::Down) => 7.days(),
            Command::PageUp => (-1).months(),
            Command::PageDown => 1.months(),
            _ => return Response::none(),
        };
        self.selected = day.saturating_add(step).max(self.first_day(today)).min(last_day(today));
        Response::none()
    }
}

fn last_day(today: Date) -> Date {
    Day::nearest(today).date()
}

/// Orders a day's tries. A retry never comes first, even if it began within the same second.
fn order(entry: &GameEntry) -> impl Ord + use<> {
    (entry.summary.conditions.origin != Origin::Dealt, entry.id)
}

impl Screen for Calendar {
    type Message = Message;

    fn title(&self) -> Phrase {
        Place::Calendar.name()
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
