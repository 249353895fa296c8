//! How the player has done, one mode at a time.

mod charts;
mod figures;
mod view;

use std::collections::BTreeSet;

use figures::Figures;
use game_core::{Direction, Mode};
use i18n::Phrase;
use library::{Bests, GameBatch, GameEntry};

use crate::app::screen::{Context, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::platform::background::Job;
use crate::ui::{Element, ViewContext};

#[derive(Debug)]
pub struct Statistics {
    entries: Vec<GameEntry>,
    /// A cache of the modes in `entries`, which every view needs.
    played: BTreeSet<Mode>,
    bests: Bests,
    mode: Mode,
    /// `None` until every game has been read.
    figures: Option<Figures>,
    listing: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Games(GameBatch),
}

takes_commands!(Message);

impl Statistics {
    pub fn new(mode: Mode, bests: Bests) -> Self {
        Self {
            entries: Vec::new(),
            played: BTreeSet::new(),
            bests,
            mode,
            figures: None,
            listing: Job::default(),
        }
    }

    fn recount(&mut self) {
        self.figures = Some(Figures::of(self.mode, &self.entries, self.bests.in_mode(self.mode)));
    }

    fn other_modes(&self) -> BTreeSet<Mode> {
        self.played.iter().copied().filter(|&mode| mode != self.mode).collect()
    }

    fn step_mode(&mut self, is_forward: bool) {
        let others = self.other_modes();
        let next = match is_forward {
            true => others.range(self.mode..).next().or(others.first()),
            false => others.range(..self.mode).next_back().or(others.last()),
        };
        self.mode = next.copied().unwrap_or(self.mode);
        if self.figures.is_some() {
            self.recount();
        }
    }
}

impl Screen for Statistics {
    type Message = Message;

    fn title(&self) -> Phrase {
        Place::Statistics.name()
    }

    fn update(&mut self, message: Message, _: Context<'_>) -> Response<Message> {
        match message {
            Message::Games(batch) => {
                self.played.extend(batch.entries.iter().map(|entry| entry.summary.mode));
                self.entries.extend(batch.entries);
                if batch.is_last {
                    self.recount();
                }
            }
            Message::Command(Command::Move(Direction::Left)) => self.step_mode(false),
            Message::Command(Command::Move(Direction::Right) | Command::Open(Place::Ways)) => {
                self.step_mode(true)
            }
            Message::Command(Command::Open(tab @ (Place::Games | Place::Progress))) => {
                return Event::Replace(tab).into();
            }
            Message::Command(Command::Back) => return Event::Close.into(),
            Message::Command(_) => {}
        }
        Response::none()
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, _: Context<'a>) -> Element<'a, Message> {
        self.page(ui)
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        self.listing.start(context.services.storage.list_games()).map(Message::Games).into()
    }
}
