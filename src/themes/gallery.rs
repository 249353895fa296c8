//! The theme gallery: which card is previewed, and how keys and the pointer move between them.

mod card;
mod cards;
mod layout;
mod new_theme;
mod view;

#[cfg(test)]
mod tests;

use std::fs;
use std::ops::Range;
use std::sync::Arc;

use card::Card;
use cards::{CardBatch, CardRequest, Cards, ThemeList};
use game_core::Direction;
use i18n::{Phrase, tr};
use iced::{Point, Task};
use layout::CardLayout;
use theme::{Group, SYSTEM};

use super::studio::{OpenRequest, Start, pictures_request};
use crate::app::screen::{Context, Layer, News, Response, Screen, takes_commands};
use crate::app::{Event, Place};
use crate::keys::Command;
use crate::platform::background::{self, Job};
use crate::platform::file_dialog::Wanted;
use crate::themes;
use crate::ui::list::{self, List, Scroll};
use crate::ui::{Element, FocusKeys, LoadedTheme, ViewContext};

#[derive(Debug)]
pub struct Gallery {
    cards: Cards,
    /// The theme that the player's choice stands for.
    selected: String,
    /// Only this group's cards are shown. The arrow keys move on into the next group.
    group: Group,
    previewed: usize,
    /// The keyboard's card, to which the preview returns when the pointer leaves the cards.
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
    /// Counts the card batches and selections, each of which needs a repaint.
    changes: u32,
    /// Lists the themes, or reads their cards.
    reading: Job,
    /// Whether the ways to start a theme are shown in place of the cards.
    is_making_new: bool,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    /// Lists the themes again. A name is a theme that was selected outside the gallery, to move to.
    Relist(Option<String>),
    Listed(Arc<ThemeList>),
    Cards(CardBatch),
    List(list::Event),
    PointerAt(Point),
    PointerLeft,
    Group(Group),
    /// Selects a theme, and leaves the gallery open.
    Clicked(usize),
    /// Selects the player's light or dark theme, or with `None` follows the desktop between them.
    SetDark(Option<bool>),
    /// Shows the ways to start a theme.
    New,
    ChoosePictures(Wanted),
    Start(Start),
    FilesDropped(Vec<std::path::PathBuf>),
    NoFileManager,
}

takes_commands!(Message);

impl Screen for Gallery {
    type Message = Message;

    fn title(&self) -> Phrase {
        Place::Themes.name()
    }

    fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        let response = self.handle(message, context).unwrap_or_default();
        let Some(request) = self.take_request() else { return response };
        response.and(self.reading.start(background::stream(move |sender| {
            request.run(|| sender.is_wanted(), |batch| _ = sender.send(Message::Cards(batch)));
        })))
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        if self.is_making_new { self.new_theme_page(ui) } else { self.page(ui, context) }
    }

    fn part(&self) -> u8 {
        self.is_making_new.into()
    }

    fn focus_keys(&self) -> FocusKeys {
        if self.is_making_new { FocusKeys::TabAndArrows } else { FocusKeys::Tab }
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        self.list_themes(context).into()
    }

    fn message_for(&self, news: &News) -> Option<Message> {
        match news {
            News::ThemesChanged { selected } => Some(Message::Relist(selected.clone())),
            News::ThemeDeleted(_) => Some(Message::Relist(None)),
            News::FilesDropped(files) => Some(Message::FilesDropped(files.clone())),
            _ => None,
        }
    }

    fn layer(&self) -> Layer {
        Layer::Panel
    }

    /// `None` when previewing the active theme, which has better images than its card.
    fn theme<'a>(&'a self, active: &'a LoadedTheme) -> Option<&'a LoadedTheme> {
        self.preview().filter(|preview| preview.theme != active.theme)
    }

    fn local_commands(&self) -> &'static [Command] {
        &[Command::Customise, Command::OpenFolder, Command::Delete]
    }

    /// Every move of the pointer is a message, and most change nothing.
    fn repaint_key(&self) -> Option<u32> {
        let picture = (
            self.scroll().to_bits(),
            self.cursor,
            self.previewed,
            self.group as u8,
            self.changes,
            self.is_making_new,
        );
        Some(render::hash_of(picture) as u32)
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
            changes: 0,
            reading: Job::default(),
            is_making_new: false,
        }
    }

    fn handle(&mut self, message: Message, context: Context<'_>) -> Option<Response<Message>> {
        match message {
            Message::Command(command) => return self.on_command(command, context),
            Message::Relist(selected) => {
                if let Some(selected) = selected {
                    (self.selected, self.is_starting) = (selected, true);
                }
                return Some(self.list_themes(context).into());
            }
            Message::Listed(list) => return self.show(list),
            Message::Cards(batch) => {
                self.cards.receive(batch);
                self.changes += 1;
                return self.select(self.awaited?);
            }
            Message::List(event) => {
                return self.list.follow(event).then(|| self.scroll_to_cursor())?;
            }
            Message::PointerAt(point) => self.point_at(point),
            Message::PointerLeft => self.previewed = self.cursor,
            Message::Group(group) => return Some(self.show_group(group)),
            Message::Clicked(index) => return self.choose(index, false),
            Message::SetDark(is_dark) => {
                let (appearance, pair) =
                    (&context.themes.appearance, context.themes.appearance.pair());
                let name = is_dark
                    .map_or(appearance.resolve(SYSTEM), |is_dark| &pair[usize::from(is_dark)]);
                let scroll = self
                    .cards
                    .position(name)
                    .and_then(|index| self.go_to(index))
                    .unwrap_or_default();
                self.changes += 1;
                return Some(
                    Response::from(Event::from(themes::Message::SetDark(is_dark))).and(scroll.task),
                );
            }
            Message::New => self.is_making_new = true,
            Message::ChoosePictures(wanted) => {
                let files = context.services.choose_files(pictures_request(wanted));
                return Some(files.map(|files| Message::Start(Start::Pictures(files))).into());
            }
            Message::Start(Start::Copy) => {
                let name = self.cards.name(self.previewed)?.to_owned();
                return ask(themes::Message::Edit(OpenRequest::New(name, Start::Copy)));
            }
            Message::Start(start) => return ask(themes::Message::New(start)),
            Message::FilesDropped(files) => return ask(themes::Message::Import(files)),
            Message::NoFileManager => {
                let advice = tr!("no-file-manager", folder = &context.themes.folder);
                return Some(super::warning_that(advice).into());
            }
        }
        None
    }

    fn list_themes(&mut self, Context { themes, .. }: Context<'_>) -> Task<Message> {
        self.cards.expect_listing();
        let (catalog, pair) = (themes.catalog_reader(), themes.appearance.pair());

        self.reading.start(background::run(move || {
            Message::Listed(Arc::new(ThemeList::new(catalog.scan(), pair)))
        }))
    }

    /// Takes a new list, keeping the cursor and the preview on the themes that they were on.
    fn show(&mut self, listing: Arc<ThemeList>) -> Option<Response<Message>> {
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

    /// The indices of the current group's cards.
    fn shown(&self) -> Range<usize> {
        self.cards.range(self.group)
    }

    fn show_group(&mut self, group: Group) -> Response<Message> {
        self.group = group;
        self.list.follow(list::Event::Scrolled(0.0));
        Scroll::To(0.0).into()
    }

    fn go_to(&mut self, index: usize) -> Option<Response<Message>> {
        (self.cursor, self.previewed, self.awaited) = (index, index, None);
        self.group = Group::at(index);
        self.scroll_to_cursor()
    }

    /// The cards to read, if the list or the view has changed since this was last asked.
    fn take_request(&mut self) -> Option<CardRequest> {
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

    fn scroll(&self) -> f32 {
        self.list.offset(self.layout().rows(self.shown().len()))
    }

    /// The previewed theme, for the whole window. `None` if it is broken or not read yet.
    fn preview(&self) -> Option<&LoadedTheme> {
        self.cards.preview(self.previewed)
    }

    fn on_command(&mut self, command: Command, context: Context<'_>) -> Option<Response<Message>> {
        ask(match command {
            Command::Paste => themes::Message::New(Start::Paste),
            Command::Back if self.is_making_new => {
                self.is_making_new = false;
                return self.scroll_to_cursor();
            }
            _ if self.is_making_new => return None,
            Command::NewGame => return self.handle(Message::New, context),
            Command::Move(direction) => return self.step(direction),
            Command::Confirm => return self.choose(self.previewed, true),
            Command::Back => return Some(Event::Close.into()),
            Command::Customise => {
                let name = self.cards.name(self.previewed)?;
                themes::Message::Edit(OpenRequest::Edit(name.to_owned()))
            }
            Command::Export => {
                let Card { name, loaded } = self.cards.get(self.previewed)?;
                let title = loaded.as_ref().map_or(name, |loaded| &loaded.theme.title);
                themes::Message::Share { name: name.clone(), title: title.clone() }
            }
            Command::Delete => {
                themes::Message::Delete { name: self.deletable()?.into(), then_edit: None }
            }
            Command::Undo => themes::Message::Restore,
            Command::Import => themes::Message::ChooseImport,
            Command::PageDown => return self.go_to(self.first_after_shown()?),
            Command::PageUp => {
                let before = Group::at(self.shown().start.checked_sub(1)?);
                return self.go_to(self.cards.range(before).start);
            }
            Command::OpenFolder => {
                let folder = context.themes.folder.clone();
                let open =
                    move || fs::create_dir_all(&folder).and_then(|()| open::that(&folder)).err();
                return Some(
                    background::run(open).and_then(|_| Task::done(Message::NoFileManager)).into(),
                );
            }
            _ => return None,
        })
    }

    fn point_at(&mut self, point: Point) {
        if self.pointer.replace(point).is_some_and(|last| last != point) {
            let index = self.layout().index_at(Point::new(point.x, point.y + self.scroll()));
            self.previewed =
                index.and_then(|index| self.shown().nth(index)).unwrap_or(self.previewed);
        }
    }

    fn choose(&mut self, index: usize, closes: bool) -> Option<Response<Message>> {
        (self.cursor, self.previewed, self.closes) = (index, index, closes);
        self.select(index)
    }

    fn select(&mut self, index: usize) -> Option<Response<Message>> {
        let card = self.cards.get(index).cloned();
        self.awaited = card.is_none().then_some(index);
        let Card { name, loaded } = card?;
        self.changes += 1;
        let loaded = match self.cards.preview(index).cloned().map_or(loaded, Ok) {
            Ok(loaded) => Some(Box::new(loaded)),
            Err(problem) => return Some(super::warning(problem).into()),
        };
        if let Some(loaded) = &loaded {
            self.cards.pair_up(&loaded.theme);
        }
        ask(themes::Message::Select { name, loaded, closes: self.closes })
    }

    fn step(&mut self, direction: Direction) -> Option<Response<Message>> {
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

    fn scroll_to_cursor(&mut self) -> Option<Response<Message>> {
        let (layout, shown) = (self.layout(), self.shown());
        let row = shown.clone().position(|index| index == self.cursor)? / layout.columns;
        self.list.scroll_to_row(row, layout.rows(shown.len())).map(Response::from)
    }
}

fn ask(message: themes::Message) -> Option<Response<Message>> {
    Some(Event::from(message).into())
}
