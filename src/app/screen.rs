//! The contract between a screen and the app.
//!
//! A screen owns its state, its messages and its tasks. It reads the rest of the app through a
//! [`Context`], and answers each message with a task of its own and at most one [`Event`].

use std::fmt::Debug;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use game_core::Shape;
use i18n::Phrase;
use iced::Task;
use jiff::civil::Date;
use library::record::GameId;

use super::{Event, Services};
use crate::keys::{Command, KeyScope, Press};
use crate::play::{CurrentGame, Play};
use crate::puzzles::Puzzles;
use crate::themes::Themes;
use crate::ui::board_page::PlayLayout;
use crate::ui::list::Scroll;
use crate::ui::{Element, FocusKeys, LoadedTheme, ViewContext};

pub trait Screen {
    /// The command that a key gives reaches the screen as a `Message`.
    type Message: Debug + Clone + Send + From<Command> + 'static;

    fn title(&self) -> Phrase;

    fn update(&mut self, message: Self::Message, context: Context<'_>) -> Response<Self::Message>;

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Self::Message>;

    /// Called once, after the screen opens.
    fn on_open(&mut self, _context: Context<'_>) -> Response<Self::Message> {
        Response::none()
    }

    /// Called once, however the screen closes. Messages that arrive for it later are dropped.
    fn on_close(&mut self) -> Option<Event> {
        None
    }

    /// Turns news into this screen's message, or `None` to ignore the news.
    fn message_for(&self, _news: &News) -> Option<Self::Message> {
        None
    }

    fn layer(&self) -> Layer {
        Layer::Page
    }

    /// A number for the part of the screen that is shown. The focus starts afresh when it changes.
    fn part(&self) -> u8 {
        0
    }

    /// Commands that only this screen has. Their keys take precedence while it is on top.
    fn local_commands(&self) -> &'static [Command] {
        &[]
    }

    /// The shape of this screen's board, which decides the keys that move tiles.
    fn shape(&self) -> Shape {
        Shape::default()
    }

    fn focus_keys(&self) -> FocusKeys {
        FocusKeys::Tab
    }

    /// How often the screen needs a [`News::Tick`], if at all.
    fn tick_interval(&self) -> Option<Duration> {
        None
    }

    /// A theme for the whole window, in place of the player's.
    fn theme<'a>(&'a self, _active: &'a LoadedTheme) -> Option<&'a LoadedTheme> {
        None
    }

    /// A number that changes whenever the window must be repainted whole. Without one, the window
    /// is repainted after every message, which is what scrolling needs.
    fn repaint_key(&self) -> Option<u32> {
        None
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    /// Fills the window.
    Page,
    /// Lies beside the board, which can still be played, if there is room. Otherwise a page.
    Panel,
    /// A menu or a dialog over the board, which a click outside closes.
    Floating,
}

/// What a screen may read, and the services that it may use.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub current: &'a CurrentGame,
    pub puzzles: &'a Puzzles,
    pub themes: &'a Themes,
    pub services: &'a Services,
    /// In the player's time zone, at the last message.
    pub today: Date,
    pub now: Instant,
}

impl<'a> Context<'a> {
    pub(super) fn new(
        play: &'a Play,
        puzzles: &'a Puzzles,
        themes: &'a Themes,
        services: &'a Services,
    ) -> Self {
        let (today, now) = (services.clock.today, services.clock.now);
        Self { current: play.current(), puzzles, themes, services, today, now }
    }

    /// The keys of the puzzle or the game that is on the board.
    pub fn board_keys(self) -> KeyScope {
        match self.puzzles.open() {
            Some(_) => KeyScope::of_board(self.board_shape()),
            None => KeyScope::of_game(self.current.game().mode()),
        }
    }

    pub fn board_layout(self, ui: ViewContext<'a>) -> PlayLayout<'a> {
        let has_strip = self.puzzles.open().is_none() && self.current.has_strip();
        PlayLayout::fit(self.board_shape(), has_strip, ui.with_key_scope(self.board_keys()))
    }

    /// The shape of the puzzle or the game that is on the board.
    pub fn board_shape(self) -> Shape {
        self.puzzles.open().map_or(self.current.game().shape(), |open| open.puzzle.board.shape())
    }
}

/// What the app tells screens. `Key`, `FilesDropped`, `Tick` and `Uncovered` go to the top screen,
/// and the rest to every open screen.
#[derive(Debug, Clone)]
pub enum News {
    /// A key that gives no command, or with [`FocusKeys::None`] any key.
    Key(Press),
    /// At least one file.
    FilesDropped(Vec<PathBuf>),
    Tick,
    /// The screen above this one has closed.
    Uncovered,
    /// A game was deleted or restored.
    GameMoved {
        id: GameId,
        is_deleted: bool,
        is_current: bool,
    },
    /// A deleted game was removed for good.
    GameErased(GameId),
    /// The solver's table for a board is ready, so the coach's answers may now be exact.
    BoardSolved,
    /// The list of themes or the active theme may have changed. `selected` names a theme that the
    /// player has just chosen.
    ThemesChanged {
        selected: Option<String>,
    },
    ThemeDeleted(String),
}

/// The answer to a message.
#[must_use]
pub struct Response<Message> {
    pub task: Task<Message>,
    pub event: Option<Event>,
}

impl<Message: Send + 'static> Response<Message> {
    pub fn none() -> Self {
        Task::none().into()
    }

    /// Adds a task that runs alongside the response's own.
    pub fn and(self, task: Task<Message>) -> Self {
        Self { task: Task::batch([self.task, task]), ..self }
    }

    pub fn map<Outer: Send + 'static>(self, wrap: fn(Message) -> Outer) -> Response<Outer> {
        Response { task: self.task.map(wrap), event: self.event }
    }
}

impl<Message: Send + 'static> Default for Response<Message> {
    fn default() -> Self {
        Self::none()
    }
}

impl<Message> From<Task<Message>> for Response<Message> {
    fn from(task: Task<Message>) -> Self {
        Self { task, event: None }
    }
}

impl<Message> From<Event> for Response<Message> {
    fn from(event: Event) -> Self {
        Some(event).into()
    }
}

impl<Message> From<Option<Event>> for Response<Message> {
    fn from(event: Option<Event>) -> Self {
        Self { task: Task::none(), event }
    }
}

impl<Message> From<Scroll> for Response<Message> {
    fn from(scroll: Scroll) -> Self {
        scroll.perform().into()
    }
}

/// Implements `From<Command>` for a screen's message, which has a `Command` variant.
macro_rules! takes_commands {
    ($message:ty) => {
        impl From<$crate::keys::Command> for $message {
            fn from(command: $crate::keys::Command) -> Self {
                Self::Command(command)
            }
        }
    };
}
pub(crate) use takes_commands;
