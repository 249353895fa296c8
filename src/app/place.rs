//! The places that a key, a menu or a screen can lead to.

use i18n::{Phrase, tr};
use library::record::{GameId, Record};

use crate::themes::studio::Opened;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Menu,
    ShareMenu,
    StudyMenu,
    Ways,
    Calendar,
    Replay,
    /// A replay with the coach's grades.
    Review,
    /// The moves that decided a game.
    Moments,
    Analysis,
    Learn,
    /// By its index in the course.
    Lesson(usize),
    Practice,
    /// How often each kind of fault occurs.
    Progress,
    Games,
    Statistics,
    Themes,
    Studio,
    Export,
    Settings,
    Keys,
    Languages,
    Help,
    About,
}

impl Place {
    pub fn name(self) -> Phrase {
        match self {
            Self::Menu => tr!("menu"),
            Self::ShareMenu => tr!("share-menu"),
            Self::StudyMenu => tr!("study-menu"),
            Self::Ways => tr!("modes"),
            Self::Calendar => tr!("calendar"),
            Self::Replay => tr!("replay"),
            Self::Review => tr!("review"),
            Self::Moments => tr!("what-decided"),
            Self::Analysis => tr!("analysis"),
            Self::Learn => tr!("learn"),
            Self::Lesson(index) => tr!("lesson-number", number = index + 1),
            Self::Practice => tr!("practice"),
            Self::Progress => tr!("progress"),
            Self::Games => tr!("library"),
            Self::Statistics => tr!("statistics"),
            Self::Themes => tr!("themes"),
            Self::Studio => tr!("customise"),
            Self::Export => tr!("export-game"),
            Self::Settings => tr!("settings"),
            Self::Keys => tr!("change-keys"),
            Self::Languages => tr!("language"),
            Self::Help => tr!("help"),
            Self::About => tr!("about"),
        }
    }
}

/// What a place is opened on.
#[derive(Debug, Clone)]
pub enum Subject {
    /// The game on the board, for a place that needs one.
    Current,
    /// The id is set for a game opened from Your games.
    Game(Box<Record>, Option<GameId>),
    Theme(Box<Opened>),
}
