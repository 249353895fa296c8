//! The theme gallery: which card is previewed, and how keys and the pointer move between them.

mod card;
mod layout;
mod view;

use iced::Point;

use crate::game::Direction;
use crate::keys::Command;
use crate::theme::{SYSTEM, same_name};
use crate::ui::list::{self, List, Scroll};
use crate::ui::skin::Skin;
use layout::Layout;

pub use card::{Card, sample_tiles};

#[derive(Debug)]
pub struct Gallery {
    /// The first is "Follow system", once they have loaded.
    cards: Vec<Card>,
    /// The name that the settings hold.
    kept: String,
    previewed: usize,
    /// The keys' card, to which the preview returns when the pointer leaves the cards.
    selected: usize,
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

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Keep(String),
    Customise(String),
    Import,
    OpenFolder,
    Scroll(Scroll),
    Close,
}

impl Gallery {
    pub const LOCAL: &[Command] = &[Command::Customise, Command::OpenFolder];

    pub fn new(kept: &str) -> Self {
        Self {
            cards: Vec::new(),
            kept: kept.to_owned(),
            previewed: 0,
            selected: 0,
            pointer: None,
            list: List::default(),
        }
    }

    /// Takes a fresh list, and stays on the same themes.
    pub fn show(&mut self, cards: Vec<Card>) -> Option<Action> {
        let old = std::mem::replace(&mut self.cards, cards);
        let follow =
            |index: usize| self.position(old.get(index).map_or(&self.kept, |card| &card.name));
        let (selected, previewed) = (follow(self.selected), follow(self.previewed));
        self.selected = selected.or(self.position(&self.kept)).unwrap_or(0);
        self.previewed = previewed.unwrap_or(self.selected);
        old.is_empty().then(|| self.scroll_to_selected()).flatten()
    }

    /// Swaps in a card whose pictures have been decoded.
    pub fn refresh(&mut self, card: Card) {
        if let Some(index) = self.position(&card.name) {
            self.cards[index] = card;
        }
    }

    /// Marks a theme as kept, and goes to it when the cards are next shown.
    pub fn restart_at(&mut self, kept: &str) {
        *self = Self { list: self.list, ..Self::new(kept) };
    }

    pub fn scroll(&self) -> f32 {
        self.list.offset(self.layout().rows(self.cards.len()))
    }

    /// What the whole window wears, unless that theme is broken.
    pub fn preview(&self) -> Option<&Skin> {
        self.cards.get(self.previewed)?.skin.as_ref().ok()
    }

    pub fn update(&mut self, message: Message) -> Option<Action> {
        let name = |index: usize| self.cards.get(index).map(|card| card.name.clone());
        match message {
            Message::Command(Command::Move(direction)) => return self.step(direction),
            Message::Command(Command::Confirm) => return name(self.previewed).map(Action::Keep),
            Message::Command(Command::Customise) => {
                return name(self.previewed).map(Action::Customise);
            }
            Message::Command(Command::Import) => return Some(Action::Import),
            Message::Command(Command::OpenFolder) => return Some(Action::OpenFolder),
            Message::Command(Command::Back | Command::Gallery) => return Some(Action::Close),
            Message::Command(_) => {}
            Message::Clicked(index) => return name(index).map(Action::Keep),
            Message::PointerAt(point) => {
                if self.pointer.replace(point).is_some_and(|last| last != point) {
                    let index =
                        self.layout().index_at(Point::new(point.x, point.y + self.scroll()));
                    self.previewed =
                        index.filter(|&index| index < self.cards.len()).unwrap_or(self.previewed);
                }
            }
            Message::PointerLeft => self.previewed = self.selected,
            Message::List(event) => {
                return self.list.follow(event).then(|| self.scroll_to_selected()).flatten();
            }
        }
        None
    }

    fn position(&self, name: &str) -> Option<usize> {
        let exact = self.cards.iter().position(|card| card.name == name);
        exact.or_else(|| self.cards.iter().position(|card| same_name(&card.name, name)))
    }

    fn previews_system(&self) -> bool {
        self.previewed == 0 && self.cards.first().is_some_and(|card| card.name == SYSTEM)
    }

    fn step(&mut self, direction: Direction) -> Option<Action> {
        let (from, columns) = (self.previewed, self.layout().columns);
        let last = self.cards.len().checked_sub(1)?;
        self.selected = match direction {
            Direction::Left => from.saturating_sub(1),
            Direction::Right => (from + 1).min(last),
            Direction::Up => from.checked_sub(columns).unwrap_or(from),
            Direction::Down if from / columns == last / columns => from,
            Direction::Down => (from + columns).min(last),
        };
        self.previewed = self.selected;
        self.scroll_to_selected()
    }

    fn layout(&self) -> Layout {
        Layout::fit(self.list.area)
    }

    fn scroll_to_selected(&mut self) -> Option<Action> {
        let layout = self.layout();
        self.list
            .reveal(self.selected / layout.columns, layout.rows(self.cards.len()))
            .map(Action::Scroll)
    }
}
