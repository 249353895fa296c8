use game_core::Direction;

use crate::language::{Phrase, say};

/// What a key or a button asks for. Each screen gives it a meaning, or ignores it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Move(Direction),
    NewGame,
    Undo,
    Redo,
    Hint,
    Autoplay,
    NextTheme,
    Gallery,
    Menu,
    Modes,
    Library,
    Replay,
    Review,
    Statistics,
    Settings,
    Keys,
    Help,
    Copy,
    Paste,
    SavePicture,
    Import,
    Export,
    Pause,
    Faster,
    Slower,
    NextOrder,
    NextFilter,
    Delete,
    Customise,
    OpenFolder,
    First,
    Last,
    PageUp,
    PageDown,
    NextControl,
    Confirm,
    Back,
    FullScreen,
    Minimize,
    Quit,
}

impl Command {
    /// Whether holding the key does it again and again.
    pub fn repeats(self) -> bool {
        use Command::*;
        matches!(self, Move(_) | Undo | Redo | PageUp | PageDown | NextControl)
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Move(Direction::Left) => say!("move-left"),
            Self::Move(Direction::Right) => say!("move-right"),
            Self::Move(Direction::Up) => say!("move-up"),
            Self::Move(Direction::Down) => say!("move-down"),
            Self::NewGame => say!("new-game"),
            Self::Undo => say!("undo"),
            Self::Redo => say!("redo"),
            Self::Hint => say!("hint"),
            Self::Autoplay => say!("autoplay"),
            Self::NextTheme => say!("next-theme"),
            Self::Gallery => say!("themes"),
            Self::Menu => say!("menu"),
            Self::Modes => say!("modes"),
            Self::Library => say!("library"),
            Self::Replay => say!("replay"),
            Self::Review => say!("review"),
            Self::Statistics => say!("statistics"),
            Self::Settings => say!("settings"),
            Self::Keys => say!("change-keys"),
            Self::Help => say!("help"),
            Self::Copy => say!("copy-code"),
            Self::Paste => say!("paste-code"),
            Self::SavePicture => say!("save-picture"),
            Self::Import => say!("import-game"),
            Self::Export => say!("export-game"),
            Self::Pause => say!("pause"),
            Self::Faster => say!("faster"),
            Self::Slower => say!("slower"),
            Self::NextOrder => say!("next-order"),
            Self::NextFilter => say!("next-filter"),
            Self::Delete => say!("delete"),
            Self::Customise => say!("customise"),
            Self::OpenFolder => say!("open-folder"),
            Self::NextControl => say!("next-control"),
            Self::Confirm => say!("confirm"),
            Self::Back => say!("back"),
            Self::FullScreen => say!("full-screen"),
            Self::Quit => say!("quit"),
            // These have no button, and no line in the help.
            Self::First | Self::Last | Self::PageUp | Self::PageDown | Self::Minimize => {
                Phrase::default()
            }
        }
    }
}
