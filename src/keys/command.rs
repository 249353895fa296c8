use game_core::Direction;

use super::{REBINDABLE, Reading};
use crate::language::{Phrase, tr};

/// What a key or a button asks for. Each screen gives it a meaning, or ignores it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Move(Direction),
    NewGame,
    Undo,
    Redo,
    Hint,
    Daily,
    Calendar,
    LeaveDaily,
    Mute,
    ShareMenu,
    StudyMenu,
    /// Starts racing, or stops it.
    Race,
    Analysis,
    Learn,
    /// By its place in the course.
    Lesson(usize),
    Practice,
    /// The moves that decided a game.
    Moments,
    /// How often each kind of fault occurs.
    Progress,
    StepBack,
    StepOn,
    PreviousBranch,
    NextBranch,
    RealPace,
    About,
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
    Languages,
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
    Read(Reading),
}

impl Command {
    /// Whether holding the key does it again and again.
    pub fn repeats(self) -> bool {
        use Command::*;
        matches!(self, Move(_) | Undo | Redo | PageUp | PageDown | NextControl | StepBack | StepOn)
    }

    /// The name of the setting that changes its key.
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
            Self::NewGame => tr!("new-game"),
            Self::Undo => tr!("undo"),
            Self::Redo => tr!("redo"),
            Self::Hint => tr!("hint"),
            Self::Daily => tr!("daily"),
            Self::Calendar => tr!("calendar"),
            Self::LeaveDaily => tr!("own-game"),
            Self::Mute => tr!("mute"),
            Self::ShareMenu => tr!("share-menu"),
            Self::StudyMenu => tr!("study-menu"),
            Self::Race => tr!("race"),
            Self::Analysis => tr!("analysis"),
            Self::Learn => tr!("learn"),
            Self::Lesson(index) => tr!("lesson-number", number = index + 1),
            Self::Practice => tr!("practice"),
            Self::Moments => tr!("what-decided"),
            Self::Progress => tr!("progress"),
            Self::StepBack => tr!("step-back"),
            Self::StepOn => tr!("step-on"),
            Self::PreviousBranch => tr!("previous-branch"),
            Self::NextBranch => tr!("next-branch"),
            Self::RealPace => tr!("real-pace"),
            Self::About => tr!("about"),
            Self::Autoplay => tr!("autoplay"),
            Self::NextTheme => tr!("next-theme"),
            Self::Gallery => tr!("themes"),
            Self::Menu => tr!("menu"),
            Self::Modes => tr!("modes"),
            Self::Library => tr!("library"),
            Self::Replay => tr!("replay"),
            Self::Review => tr!("review"),
            Self::Statistics => tr!("statistics"),
            Self::Settings => tr!("settings"),
            Self::Keys => tr!("change-keys"),
            Self::Languages => tr!("language"),
            Self::Help => tr!("help"),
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
            | Self::Read(_) => Phrase::default(),
        }
    }
}
