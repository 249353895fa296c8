//! The theme gallery: which card is previewed, and how keys and the pointer move between them.

mod card;
mod cards;
mod layout;
mod view;

#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::Arc;

use game_core::Direction;
use iced::Point;

use super::{Action, Context, Message, Screen};
use crate::keys::Command;
use crate::language::Phrase;
use crate::theme::Group;
use crate::ui::list::{List, Scroll};
use crate::ui::{Element, LoadedTheme, ViewContext, repaint};
use cards::Cards;
use layout::CardLayout;

pub use card::Card;
pub use cards::{CardBatch, CardRequest, ThemeList};

#[derive(Debug)]
pub struct Gallery {
    cards: Cards,
    /// The name that the settings hold.
    selected: String,
    /// Only its cards are shown. The arrows go on into the next.
    group: Group,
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
    /// Of cards, since it opened.
    batches: u32,
}

#[derive(Debug, Clone)]
pub enum GalleryMessage {
    Listed(Arc<ThemeList>),
    Cards(CardBatch),
    PointerAt(Point),
    PointerLeft,
    Group(Group),
    /// A click beside the board, which selects a theme and leaves the gallery open.
    Tried(usize),
}

#[derive(Debug, Clone)]
pub enum GalleryAction {
    ListThemes,
    Select {
        card: Box<Card>,
        closes: bool,
    },
    Customise(String),
    /// A theme that starts as a copy of this one.
    New(String),
    Restore,
    Share {
        name: String,
        title: String,
    },
    Delete(String),
    Import,
    OpenFolder,
}

impl Screen for Gallery {
    fn title(&self) -> Phrase {
        Command::Gallery.name()
    }

    fn update(&mut self, message: Message, _: &Context<'_>) -> Option<Action> {
        match message {
            Message::Command(command) => return self.handle_command(command),
            Message::Clicked(index) => return self.choose(index, true),
            Message::Gallery(GalleryMessage::Tried(index)) => return self.choose(index, false),
            Message::List(event) if self.list.follow(event) => return self.scroll_to_cursor(),
            Message::Gallery(GalleryMessage::Listed(list)) => return self.show(list),
            Message::Gallery(GalleryMessage::Cards(batch)) => {
                self.cards.receive(batch);
                self.batches += 1;
                return self.select(self.awaited?);
            }
            Message::Gallery(GalleryMessage::PointerAt(point)) => self.point_at(point),
            Message::Gallery(GalleryMessage::PointerLeft) => self.previewed = self.cursor,
            Message::Gallery(GalleryMessage::Group(group)) => return Some(self.turn_to(group)),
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
        &[Command::Customise, Command::OpenFolder, Command::Delete]
    }

    /// Every move of the pointer is a message, and most change nothing.
    fn repaint_key(&self) -> Option<u32> {
        let picture = (self.scroll().to_bits(), self.cursor, self.group as u8, self.batches);
        Some(repaint::hash_of(picture) as u32)
    }
}

impl Gallery {
    pub fn new(selected: &str) -> Self {
        Self {
            cards: Cards::new(),
            selected: selected.to_owned(),
            group: Group::Featured,
            previewed: 0,
            cursor: 0,
            awaited: None,
            closes: true,
            is_starting: true,
            pointer: None,
            list: List::default(),
            batches: 0,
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
        is_starting.then(|| self.go_to(self.cursor)).flatten()
    }

    /// The indices of the cards that are shown.
    fn shown(&self) -> Range<usize> {
        self.cards.range(self.group)
    }

    fn turn_to(&mut self, group: Group) -> Action {
        self.group = group;
        self.list.follow(crate::ui::list::Event::Scrolled(0.0));
        Action::Scroll(Scroll::To(0.0))
    }

    fn go_to(&mut self, index: usize) -> Option<Action> {
        (self.cursor, self.previewed, self.awaited) = (index, index, None);
        self.group = cards::group_of(index);
        self.scroll_to_cursor()
    }

    /// The cards to read, if the list or the view has changed since this was last asked.
    pub fn take_request(&mut self) -> Option<CardRequest> {
        self.cards.request(self.in_view(), [self.cursor, self.previewed])
    }

    /// The shown cards that are not scrolled away.
    fn in_view(&self) -> Range<usize> {
        let layout = self.layout();
        let [first, last] = [self.scroll(), self.scroll() + self.list.area.height]
            .map(|y| (y / layout.row_height()) as usize);
        let Range { start, end } = self.shown();
        start + first * layout.columns..end.min(start + (last + 1) * layout.columns)
    }

    /// The previewed theme, if it is the player's own and its card can be seen.
    fn deletable(&self) -> Option<&str> {
        self.cards.own_name(self.previewed).filter(|_| self.in_view().contains(&self.previewed))
    }

    /// Marks a theme as selected, and goes to it when the themes are next listed.
    pub fn restart_at(&mut self, selected: &str) {
        (self.selected, self.is_starting) = (selected.to_owned(), true);
    }

    fn scroll(&self) -> f32 {
        self.list.offset(self.layout().rows(self.shown().len()))
    }

    /// The theme for the whole window, unless it is broken.
    pub fn preview(&self) -> Option<&LoadedTheme> {
        self.cards.preview(self.previewed)
    }

    fn handle_command(&mut self, command: Command) -> Option<Action> {
        Some(Action::Gallery(match command {
            Command::Move(direction) => return self.step(direction),
            Command::Confirm => return self.choose(self.previewed, true),
            Command::Back | Command::Gallery => return Some(Action::Close),
            Command::Customise => GalleryAction::Customise(self.cards.name(self.previewed)?.into()),
            Command::Export => {
                let Card { name, loaded } = self.cards.get(self.previewed)?;
                let title = loaded.as_ref().map_or(name, |loaded| &loaded.theme.title);
                GalleryAction::Share { name: name.clone(), title: title.clone() }
            }
            Command::Delete => GalleryAction::Delete(self.deletable()?.into()),
            Command::Undo => GalleryAction::Restore,
            Command::Import => GalleryAction::Import,
            Command::PageDown => return self.go_to(self.first_after_shown()?),
            Command::PageUp => {
                let before = cards::group_of(self.shown().start.checked_sub(1)?);
                return self.go_to(self.cards.range(before).start);
            }
            Command::OpenFolder => GalleryAction::OpenFolder,
            _ => return None,
        }))
    }

    fn point_at(&mut self, point: Point) {
        if self.pointer.replace(point).is_some_and(|last| last != point) {
            let index = self.layout().index_at(Point::new(point.x, point.y + self.scroll()));
            self.previewed = index.and_then(|it| self.shown().nth(it)).unwrap_or(self.previewed);
        }
    }

    fn choose(&mut self, index: usize, closes: bool) -> Option<Action> {
        (self.cursor, self.previewed, self.closes) = (index, index, closes);
        self.select(index)
    }

    fn select(&mut self, index: usize) -> Option<Action> {
        let best = self.cards.preview(index).cloned();
        let card = self.cards.get(index).cloned();
        let card = card.map(|card| Card { loaded: best.map_or(card.loaded, Ok), ..card });
        self.awaited = card.is_none().then_some(index);
        card.map(|card| {
            Action::Gallery(GalleryAction::Select { card: Box::new(card), closes: self.closes })
        })
    }

    fn step(&mut self, direction: Direction) -> Option<Action> {
        let (from, columns, shown) = (self.previewed, self.layout().columns, self.shown());
        let last = self.cards.len().checked_sub(1)?;
        let row = |index: usize| (index - shown.start) / columns;
        self.go_to(match direction {
            _ if !shown.contains(&from) => shown.start.min(last),
            Direction::Left => from.saturating_sub(1),
            Direction::Right => (from + 1).min(last),
            Direction::Up if row(from) == 0 => shown.start.checked_sub(1).unwrap_or(from),
            Direction::Up => from - columns,
            Direction::Down if row(from) == row(shown.end - 1) => {
                self.first_after_shown().unwrap_or(from)
            }
            Direction::Down => (from + columns).min(shown.end - 1),
            _ => from,
        })
    }

    fn first_after_shown(&self) -> Option<usize> {
        Some(self.shown().end).filter(|&next| next < self.cards.len())
    }

    fn layout(&self) -> CardLayout {
        CardLayout::fit(self.list.area)
    }

    fn scroll_to_cursor(&mut self) -> Option<Action> {
        let (layout, shown) = (self.layout(), self.shown());
        let row = shown.clone().position(|index| index == self.cursor)? / layout.columns;
        self.list.scroll_to_row(row, layout.rows(shown.len())).map(Action::Scroll)
    }
}
