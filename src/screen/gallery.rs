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

use super::{Action, Context, Message, Screen};
use crate::keys::Command;
use crate::ui::list::List;
use crate::ui::{Element, LoadedTheme, ViewContext};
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
    /// Whether the last choice is to close the gallery.
    closes: bool,
    /// Whether to go to the selected theme when the themes are next listed.
    is_starting: bool,
    /// Where the pointer last was. Cards that pass under a still pointer are not previewed.
    pointer: Option<Point>,
    list: List,
}

#[derive(Debug, Clone)]
pub enum GalleryMessage {
    Listed(Arc<ThemeList>),
    Cards(CardBatch),
    PointerAt(Point),
    PointerLeft,
    /// A click beside the board, which selects a theme and leaves the gallery open.
    Tried(usize),
}

#[derive(Debug, Clone)]
pub enum GalleryAction {
    ListThemes,
    Select { card: Box<Card>, closes: bool },
    Customise(String),
    OpenFolder,
}

impl Screen for Gallery {
    fn update(&mut self, message: Message, _: &Context<'_>) -> Option<Action> {
        match message {
            Message::Command(command) => return self.handle_command(command),
            Message::Clicked(index) => return self.choose(index, true),
            Message::Gallery(GalleryMessage::Tried(index)) => return self.choose(index, false),
            Message::List(event) if self.list.follow(event) => return self.scroll_to_cursor(),
            Message::Gallery(GalleryMessage::Listed(list)) => return self.show(list),
            Message::Gallery(GalleryMessage::Cards(batch)) => {
                self.cards.receive(batch);
                return self.select(self.awaited?);
            }
            Message::Gallery(GalleryMessage::PointerAt(point)) => self.point_at(point),
            Message::Gallery(GalleryMessage::PointerLeft) => self.previewed = self.cursor,
            _ => {}
        }
        None
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        self.page(ui, context.selected_theme)
    }

    fn on_open(&self) -> Option<Action> {
        Some(Action::Gallery(GalleryAction::ListThemes))
    }

    fn local_commands(&self) -> &'static [Command] {
        &[Command::Customise, Command::OpenFolder]
    }

    /// Every move of the pointer is a message, and most change nothing.
    fn repaint_key(&self) -> Option<u32> {
        Some(self.scroll().to_bits() ^ self.cursor as u32)
    }
}

impl Gallery {
    pub fn new(selected: &str) -> Self {
        Self {
            cards: Cards::new(),
            selected: selected.to_owned(),
            previewed: 0,
            cursor: 0,
            awaited: None,
            closes: true,
            is_starting: true,
            pointer: None,
            list: List::default(),
        }
    }

    pub fn expect_listing(&mut self) {
        self.cards.expect_listing();
    }

    /// Takes a fresh list, and stays on the same themes.
    fn show(&mut self, listing: Arc<ThemeList>) -> Option<Action> {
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

    /// Marks a theme as selected, and goes to it when the themes are next listed.
    pub fn restart_at(&mut self, selected: &str) {
        (self.selected, self.is_starting) = (selected.to_owned(), true);
    }

    fn scroll(&self) -> f32 {
        self.list.offset(self.layout().rows(self.cards.len()))
    }

    /// The theme for the whole window, unless it is broken.
    pub fn preview(&self) -> Option<&LoadedTheme> {
        self.cards.get(self.previewed)?.loaded.as_ref().ok()
    }

    fn handle_command(&mut self, command: Command) -> Option<Action> {
        Some(Action::Gallery(match command {
            Command::Move(direction) => return self.step(direction),
            Command::Confirm => return self.choose(self.previewed, true),
            Command::Back | Command::Gallery => return Some(Action::Close),
            Command::Customise => GalleryAction::Customise(self.cards.name(self.previewed)?.into()),
            Command::Import => return Some(Action::ImportTheme),
            Command::OpenFolder => GalleryAction::OpenFolder,
            _ => return None,
        }))
    }

    fn point_at(&mut self, point: Point) {
        if self.pointer.replace(point).is_some_and(|last| last != point) {
            let index = self.layout().index_at(Point::new(point.x, point.y + self.scroll()));
            self.previewed = index.filter(|&it| it < self.cards.len()).unwrap_or(self.previewed);
        }
    }

    fn choose(&mut self, index: usize, closes: bool) -> Option<Action> {
        (self.cursor, self.previewed, self.closes) = (index, index, closes);
        self.select(index)
    }

    fn select(&mut self, index: usize) -> Option<Action> {
        let card = self.cards.get(index).cloned();
        self.awaited = card.is_none().then_some(index);
        card.map(|card| {
            Action::Gallery(GalleryAction::Select { card: Box::new(card), closes: self.closes })
        })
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
            _ => from,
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
