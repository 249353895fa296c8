//! The places that a key, a menu or a screen can lead to.

use i18n::{Phrase, tr};
use library::record::{GameId, Record};

use crate::themes::studio::Opened;
use crate::ui::Icon;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Menu,
    Ways,
    /// Ways to play, at the games against the clock.
    Clock,
    Puzzles,
    Calendar,
    /// Review, setting up a puzzle of one's own.
    MakePuzzle,
    Review,
    /// Review, playing the game from its start.
    Replay,
    /// Review, on the saved analysis.
    Analysis,
    Learn,
    /// By its index in the course.
    Lesson(usize),
    Practice,
    /// Three minutes of practice.
    Run,
    /// The subject's drill, or else the first ready-made one.
    Drill,
    You,
    /// You, at all of its records.
    Records,
    Themes,
    Studio,
    Share,
    /// Share, with the game file marked.
    Export,
    Settings,
    Keys,
    Languages,
    Help,
}

impl Place {
    /// The places that the menu and a wide window list, in two groups.
    pub const LISTED: [&[(Icon, Self)]; 2] = [
        &[
            (Icon::WAYS, Self::Ways),
            (Icon::PUZZLE, Self::Puzzles),
            (Icon::LEARN, Self::Learn),
            (Icon::YOU, Self::You),
            (Icon::THEME, Self::Themes),
        ],
        &[(Icon::SETTINGS, Self::Settings), (Icon::HELP, Self::Help)],
    ];

    /// The listed place that this one is a part of. `None` for what belongs to the board.
    pub fn section(self) -> Option<Self> {
        Some(match self {
            Self::Ways | Self::Clock => Self::Ways,
            Self::Puzzles | Self::Calendar | Self::MakePuzzle => Self::Puzzles,
            Self::Learn | Self::Lesson(_) | Self::Practice | Self::Run | Self::Drill => Self::Learn,
            Self::You | Self::Records => Self::You,
            Self::Themes | Self::Studio => Self::Themes,
            Self::Settings | Self::Keys | Self::Languages => Self::Settings,
            Self::Help => Self::Help,
            _ => return None,
        })
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Menu => tr!("menu"),
            Self::Ways => tr!("ways"),
            Self::Clock => tr!("race-note"),
            Self::Puzzles => tr!("puzzles"),
            Self::Calendar => tr!("calendar"),
            Self::MakePuzzle => tr!("make-puzzle"),
            Self::Review => tr!("review"),
            Self::Replay => tr!("replay"),
            Self::Analysis => tr!("set-up"),
            Self::Learn => tr!("learn"),
            Self::Lesson(index) => tr!("lesson-number", number = index + 1),
            Self::Practice => tr!("practice"),
            Self::Run => tr!("run"),
            Self::Drill => tr!("drill"),
            Self::You => tr!("you"),
            Self::Records => tr!("records"),
            Self::Themes => tr!("themes"),
            Self::Studio => tr!("customise"),
            Self::Share => tr!("share"),
            Self::Export => tr!("export-game"),
            Self::Settings => tr!("settings"),
            Self::Keys => tr!("change-keys"),
            Self::Languages => tr!("language"),
            Self::Help => tr!("help"),
        }
    }
}

/// What a place is opened on.
#[derive(Debug, Clone)]
pub enum Subject {
    /// The game on the board, for a place that needs one.
    Current,
    /// The id is set for a game opened from You.
    Game(Box<Record>, Option<GameId>),
    Theme(Box<Opened>),
    Drill(Box<coach::Drill>),
}
