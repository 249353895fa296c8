//! The screens. Each has its state, `update` and view, and asks the app for effects with an [`Action`].

mod about;
pub mod analysis;
pub mod calendar;
pub mod export;
pub mod gallery;
mod games;
pub mod help;
mod keys;
mod languages;
pub mod learn;
mod library;
mod menu;
mod modes;
pub mod play;
pub mod replay;
mod settings;
mod statistics;
pub mod studio;

use std::any::Any;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use game_core::{Board, Game, Mode, Shape};
use jiff::civil::Date;

use crate::format::analysis::Analysis;
use crate::format::merge::Change;
use crate::format::record::{GameId, Record, Summary};
use crate::keys::{Command, Press};
use crate::language::Phrase;
use crate::learn::Learner;
use crate::play::CurrentGame;
use crate::settings::{Setting, Settings};
use crate::storage::GameBatch;
use crate::ui::list::{self, Scroll};
use crate::ui::{Element, FocusKeys, ViewContext};

/// The screen that a command opens, if it opens one.
pub fn open(command: Command, context: &Context<'_>) -> Option<(Layer, Box<dyn Screen>)> {
    use Layer::{Floating, Page, Panel};

    let (record, bests) = (context.current.record(), context.current.bests());
    Some(match command {
        Command::Modes => (Page, Box::new(modes::Modes::new(record))),
        Command::Library => (Page, Box::new(library::Library::default())),
        Command::Replay => (Page, Box::new(replay::Replay::new(record.clone(), None))),
        Command::Statistics => {
            (Page, Box::new(statistics::Statistics::new(record.game.mode(), bests.clone())))
        }
        Command::Analysis => {
            (Page, Box::new(analysis::AnalysisScreen::new(None, record.game.mode())))
        }
        Command::Learn => (Page, Box::new(learn::Learn(record.game.mode()))),
        Command::Lesson(index) => (Page, Box::new(learn::LessonScreen::new(index))),
        Command::Practice => (Page, Box::new(learn::Practice::new(context))),
        Command::Moments if record.is_finished() => {
            (Page, Box::new(learn::Moments::new(record.game.clone(), None)))
        }
        Command::Progress => (Page, Box::new(learn::ProgressScreen(record.game.mode()))),
        Command::Help => (Page, Box::new(help::Help)),
        Command::Gallery => (Panel, Box::new(gallery::Gallery::new(context.selected_theme))),
        Command::Settings => (Panel, Box::new(settings::SettingsScreen)),
        Command::Languages => (Panel, Box::new(languages::Languages)),
        Command::Keys => (Panel, Box::new(keys::KeysScreen::new(record.game.shape()))),
        Command::Calendar => {
            (Panel, Box::new(calendar::Calendar::new(record.daily, context.today)))
        }
        Command::Menu => (Floating, Box::new(menu::Menu::Main)),
        Command::ShareMenu => (Floating, Box::new(menu::Menu::Share)),
        Command::StudyMenu => (Floating, Box::new(menu::Menu::Study)),
        Command::Export => (Floating, Box::new(export::ExportChoice::new(record.clone()))),
        Command::About => (Floating, Box::new(about::About)),
        _ => return None,
    })
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    /// It fills the window.
    Page,
    /// It lies beside the board if there is room, and is otherwise a page.
    Panel,
    /// A menu or a dialog, over the play screen. A click beside it closes it.
    Floating,
}

pub trait Screen: Any {
    fn title(&self) -> Phrase;

    fn update(&mut self, message: Message, context: &Context<'_>) -> Option<Action>;

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message>;

    /// What it needs as soon as it is open.
    fn on_open(&self) -> Option<Action> {
        None
    }

    /// The commands that only this screen has, whose keys come first on it.
    fn local_commands(&self) -> &'static [Command] {
        &[]
    }

    /// That of the board which its keys play, if it has one.
    fn shape(&self) -> Shape {
        Shape::default()
    }

    fn focus_keys(&self) -> FocusKeys {
        FocusKeys::Tab
    }

    /// How often it needs a [`Message::Tick`], if it does.
    fn tick_interval(&self) -> Option<Duration> {
        None
    }

    /// A number that changes whenever the window must be repainted whole. Without one, it is
    /// after every message.
    fn repaint_key(&self) -> Option<u32> {
        None
    }
}

/// What a screen may read.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub current: &'a CurrentGame,
    pub learner: &'a Learner,
    pub settings: &'a Settings,
    pub selected_theme: &'a str,
    /// In the player's time zone.
    pub today: Date,
    pub now: Instant,
}

/// Input goes to the top screen. The results of background work go to all that are open.
#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    /// A key that gives no command, or with [`FocusKeys::None`] any key.
    Key(Press),
    Tick,
    List(list::Event),
    /// A click on a list's row or card.
    Clicked(usize),
    /// What [`Action::Paste`] asked for.
    Pasted(String),
    FileDropped(PathBuf),
    /// Some of the games that [`Action::ListGames`] asked for.
    Games(GameBatch),
    /// A game has gone to the deleted ones, or come back.
    GameMoved {
        id: GameId,
        is_deleted: bool,
        is_current: bool,
    },
    /// The games that [`Action::ListWaitingGames`] asked for.
    WaitingGames(Vec<Summary>),
    /// For a control that needs nothing of its screen.
    Act(Box<Action>),
    Analysis(analysis::AnalysisMessage),
    Calendar(calendar::CalendarMessage),
    Gallery(gallery::GalleryMessage),
    Keys(keys::KeysMessage),
    Learn(learn::LearnMessage),
    Modes(modes::ModesMessage),
    Replay(replay::ReplayMessage),
    Studio(studio::StudioMessage),
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl From<Action> for Message {
    fn from(action: Action) -> Self {
        Self::Act(Box::new(action))
    }
}

#[derive(Debug, Clone)]
pub enum Action {
    /// Goes back to where the player came from.
    Close,
    CloseAll,
    /// Closes every screen, and does what the command does on the play screen.
    Run(Command),
    /// The same, but closes none. A screen that it opens leads back to this one.
    RunHere(Command),
    /// Opens a screen in place of this one.
    Replace(Command),
    Scroll(Scroll),
    Change(Vec<Setting>),
    /// Resumes the game in progress there, or starts one.
    Play(Mode),
    /// Goes to a day's puzzle as it stands, also if it is over.
    PlayDaily(Date),
    RetryDaily(Date),
    ShareDaily(Box<Summary>),
    Start(Box<Record>),
    ListGames,
    ListWaitingGames,
    Stored(GameId, GameAction),
    /// With the name of the game, if it came from the library.
    Review(replay::ReviewId, Box<Game>, Option<GameId>),
    /// Chooses the player's dark or light theme, or with `None` the one that the system asks for.
    SetDark(Option<bool>),
    Paste,
    /// Asks where to save a game.
    Export(Box<Record>, export::ExportFormat),
    /// One after another.
    All(Vec<Action>),
    LoadAnalysis,
    /// Saves it, and asks the coach about its current position.
    Analyse(Change<Analysis>),
    /// Opens the game's position on the analysis board. With its name, if it came from the library.
    AnalyseGame(Box<Game>, Option<GameId>),
    CopyPosition(Box<Board>),
    /// For the analysis board, from a text or a file.
    ReadPosition(String),
    OpenPosition(PathBuf),
    Learn(learn::LearnAction),
    Gallery(gallery::GalleryAction),
    Studio(studio::StudioAction),
}

/// What to do with a stored game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameAction {
    Resume,
    Replay,
    Review,
    /// Looks at what decided it.
    Moments,
    Export,
    Delete,
    Restore,
    /// Restores it, and makes it the current game again.
    Reopen,
}
