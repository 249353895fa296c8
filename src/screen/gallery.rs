//! The theme gallery: which card is previewed, and how keys and the pointer move between them.

mod card;
mod cards;
mod layout;
mod view;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use game_core::Direction;
use iced::Point;

use crate::keys::Command;
use crate::ui::list::{self, List, Scroll};
use crate::ui::loaded_theme::LoadedTheme;
use cards::Cards;
use layout::CardLayout;

pub use card::Card;
pub use cards::{CardBatch, CardRequest, ThemeList};

#[derive(Debug)]
pub struct Gallery {
    cards: Cards,
    /// The name that the settings hold.
    selected: String,
    previewed: usize,
    /// The keys' card, to which the preview returns when the pointer leaves the cards.
    cursor: usize,
    /// A card that was chosen before it had been read.
    awaited: Option<usize>,
    /// Whether to go to the kept theme when the themes are next listed.
    is_starting: bool,
    /// Where the pointer last was. Cards that pass under a still pointer are not previewed.
    pointer: Option<Point>,
    list: List,
}

#[derive(Debug, Clone, Copy)]
pub enum Message {
    Command(Command),
    Clicked(usize),
    PointerAt(Point),
    PointerLeft,
    List(list::Event),
}

#[derive(Debug, Clone)]
pub enum Action {
    Select(Box<Card>),
    Customise(String),
    Import,
    OpenFolder,
    Scroll(Scroll),
    Close,
}

impl Gallery {
    pub const LOCAL: &[Command] = &[Command::Customise, Command::OpenFolder];

    pub fn new(selected: &str) -> Self {
        Self {
            cards: Cards::new(),
            selected: selected.to_owned(),
            previewed: 0,
            cursor: 0,
            awaited: None,
            is_starting: true,
            pointer: None,
            list: List::default(),
        }
    }

    pub fn expect_listing(&mut self) {
        self.cards.expect_listing();
    }

    /// Takes a fresh list, and stays on the same themes.
    pub fn show(&mut self, listing: Arc<ThemeList>) -> Option<Action> {
        let is_starting = std::mem::take(&mut self.is_starting);
        let name = |index| self.cards.name(index).filter(|_| !is_starting).map(str::to_owned);
        let names = [name(self.cursor), name(self.previewed), self.awaited.and_then(name)];
        self.cards.relist(listing);
        let [cursor, previewed, awaited] = names.map(|name| self.cards.position(&name?));
        self.cursor = cursor.or(self.cards.position(&self.selected)).unwrap_or(0);
        self.previewed = previewed.unwrap_or(self.cursor);
        self.awaited = awaited;
        is_starting.then(|| self.scroll_to_cursor()).flatten()
    }

    /// The cards to read, if the list or the view has changed since this was last asked.
    pub fn take_request(&mut self) -> Option<CardRequest> {
        let layout = self.layout();
        let [first, last] = [self.scroll(), self.scroll() + self.list.area.height]
            .map(|y| (y / layout.row_height()) as usize);
        let visible = first * layout.columns..(last + 1) * layout.columns;
        self.cards.request(visible, [self.cursor, self.previewed])
    }

    pub fn receive(&mut self, batch: CardBatch) -> Option<Action> {
        self.cards.receive(batch);
        self.select(self.awaited?)
    }

    /// Marks a theme as kept, and goes to it when the themes are next listed.
    pub fn restart_at(&mut self, selected: &str) {
        (self.selected, self.is_starting) = (selected.to_owned(), true);
    }

    pub fn scroll(&self) -> f32 {
        self.list.offset(self.layout().rows(self.cards.len()))
    }

    /// What the whole window wears, unless that theme is broken.
    pub fn preview(&self) -> Option<&LoadedTheme> {
        self.cards.get(self.previewed)?.loaded.as_ref().ok()
    }

    pub fn update(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::Command(Command::Move(direction)) => return self.step(direction),
            Message::Command(Command::Confirm) => return self.select(self.previewed),
            Message::Command(Command::Customise) => {
                return self.cards.name(self.previewed).map(|name| Action::Customise(name.into()));
            }
            Message::Command(Command::Import) => return Some(Action::Import),
            Message::Command(Command::OpenFolder) => return Some(Action::OpenFolder),
            Message::Command(Command::Back | Command::Gallery) => return Some(Action::Close),
            Message::Command(_) => {}
            Message::Clicked(index) => return self.select(index),
            Message::PointerAt(point) => {
                if self.pointer.replace(point).is_some_and(|last| last != point) {
                    let index =
                        self.layout().index_at(Point::new(point.x, point.y + self.scroll()));
                    self.previewed =
                        index.filter(|&index| index < self.cards.len()).unwrap_or(self.previewed);
                }
            }
            Message::PointerLeft => self.previewed = self.cursor,
            Message::List(event) => {
                return self.list.follow(event).then(|| self.scroll_to_cursor()).flatten();
            }
        }
        None
    }

    fn select(&mut self, index: usize) -> Option<Action> {
        let card = self.cards.get(index).cloned();
        self.awaited = card.is_none().then_some(index);
        card.map(|card| Action::Select(Box::new(card)))
    }

    fn step(&mut self, direction: Direction) -> Option<Action> {
        let (from, columns) = (self.previewed, self.layout().columns);
        let last = self.cards.len().checked_sub(1)?;
        self.cursor = match direction {
            Direction::Left => from.saturating_sub(1),
            Direction::Right => (from + 1).min(last),
            Direction::Up => from.checked_sub(columns).unwrap_or(from),
            Direction::Down if from / columns == last / columns => from,
            Direction::Down => (from + columns).min(last),
        };
        (self.previewed, self.awaited) = (self.cursor, None);
        self.scroll_to_cursor()
    }

    fn layout(&self) -> CardLayout {
        CardLayout::fit(self.list.area)
    }

    fn scroll_to_cursor(&mut self) -> Option<Action> {
        let layout = self.layout();
        self.list
            .scroll_to_row(self.cursor / layout.columns, layout.rows(self.cards.len()))
            .map(Action::Scroll)
    }
}
