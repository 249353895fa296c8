use game_core::{Aid, Direction};
use i18n::{Phrase, tr};

use super::{REBINDABLE, Reading};
use crate::app::Place;

/// What a key or a button asks for. Each screen gives it a meaning, or ignores it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Move(Direction),
    Open(Place),
    NewGame,
    Undo,
    Redo,
    Hint,
    /// Uses a power-up, or starts choosing the tiles for it.
    Use(Aid),
    /// The pointer acts on a cell, while tiles are chosen.
    OnCell(CellInput, u8),
    /// Ends a locked game that a power-up could still save.
    GiveUp,
    Daily,
    /// Leaves a puzzle or a race.
    OwnGame,
    /// Plays a puzzle or a set position from its start.
    TryAgain,
    Mute,
    StepBack,
    StepOn,
    PreviousBranch,
    NextBranch,
    RealPace,
    Autoplay,
    NextTheme,
    Review,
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
    Read(Reading),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CellInput {
    Hover,
    Press,
    Release,
}

impl Command {
    /// Whether holding the key repeats the command.
    pub fn repeats(self) -> bool {
        use Command::*;
        matches!(self, Move(_) | Undo | Redo | PageUp | PageDown | NextControl | StepBack | StepOn)
    }

    pub fn works_on_every_screen(self) -> bool {
        use Command::*;
        matches!(self, Quit | FullScreen | Minimize | Mute | Open(Place::Help))
    }

    /// The name of the setting that rebinds the command.
    pub fn setting_name(self) -> &'static str {
        REBINDABLE.iter().find(|(known, ..)| *known == self).map_or("key", |(_, name, _)| name)
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Move(Direction::Left) => tr!("move-left"),
            Self::Move(Direction::Right) => tr!("move-right"),
            Self::Move(Direction::Up) => tr!("move-up"),
            Self::Move(Direction::Down) => tr!("move-down"),
            Self::Move(Direction::UpLeft) => tr!("move-up-left"),
            Self::Move(Direction::UpRight) => tr!("move-up-right"),
            Self::Move(Direction::DownLeft) => tr!("move-down-left"),
            Self::Move(Direction::DownRight) => tr!("move-down-right"),
            Self::Move(Direction::Front) => tr!("move-front"),
            Self::Move(Direction::Back) => tr!("move-back"),
            Self::Open(place) => place.name(),
            Self::NewGame => tr!("new-game"),
            Self::Undo | Self::Use(Aid::Undo) => tr!("undo"),
            Self::Use(Aid::Swap) => tr!("aid-swap"),
            Self::Use(Aid::Clear) => tr!("aid-clear"),
            Self::GiveUp => tr!("give-up"),
            Self::Redo => tr!("redo"),
            Self::Hint => tr!("hint"),
            Self::Daily => tr!("todays-puzzle"),
            Self::OwnGame => tr!("own-game"),
            Self::TryAgain => tr!("try-again"),
            Self::Mute => tr!("mute"),
            Self::StepBack => tr!("step-back"),
            Self::StepOn => tr!("step-on"),
            Self::PreviousBranch => tr!("previous-branch"),
            Self::NextBranch => tr!("next-branch"),
            Self::RealPace => tr!("real-pace"),
            Self::Autoplay => tr!("autoplay"),
            Self::NextTheme => tr!("next-theme"),
            Self::Review => tr!("review"),
            Self::Copy => tr!("copy-code"),
            Self::Paste => tr!("paste-code"),
            Self::SavePicture => tr!("save-picture"),
            Self::Import => tr!("import-game"),
            Self::Export => tr!("export-game"),
            Self::Pause => tr!("pause"),
            Self::Faster => tr!("faster"),
            Self::Slower => tr!("slower"),
            Self::NextOrder => tr!("next-order"),
            Self::NextFilter => tr!("next-filter"),
            Self::Delete => tr!("delete"),
            Self::Customise => tr!("customise"),
            Self::OpenFolder => tr!("open-folder"),
            Self::NextControl => tr!("next-control"),
            Self::Confirm => tr!("confirm"),
            Self::Back => tr!("back"),
            Self::FullScreen => tr!("full-screen"),
            Self::Quit => tr!("quit"),
            // These have no button, and no line in the help.
            Self::First
            | Self::Last
            | Self::PageUp
            | Self::PageDown
            | Self::Minimize
            | Self::OnCell(..)
            | Self::Read(_) => Phrase::default(),
        }
    }
}
