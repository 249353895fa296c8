//! Opening the window, and ending it.

use std::error::Error;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use iced::Task;

use super::{Message, Model, display, window};
use crate::format::record::Record;
use crate::language::Language;
use crate::play::deal;
use crate::storage::{Archive, Paths, SavedWindowState};
use crate::ui::{Element, font, repaint};

pub const APPLICATION_ID: &str = "org.iced2048.Iced2048";

/// How long the first frame waits for the desktop's style, so that no other colours flash by.
/// A portal that is running answers in a few milliseconds. After the first launch, the last answer
/// can stand in.
const FIRST_PATIENCE: Duration = Duration::from_secs(2);
const LATER_PATIENCE: Duration = Duration::from_millis(100);

/// iced returns in the same way after a quit as after the loss of a Wayland compositor.
static HAS_QUIT: AtomicBool = AtomicBool::new(false);

/// What the command line and the environment ask for.
#[derive(Debug, Clone)]
pub struct Launch {
    pub paths: Paths,
    pub start: Start,
    pub theme: Option<String>,
    pub system_language: Language,
}

/// The game with which the window opens.
#[derive(Debug, Clone)]
pub enum Start {
    Resume,
    /// A new game like the saved one.
    Again,
    With(Box<Record>),
}

impl Start {
    pub(super) fn record(self, archive: &mut Archive, saved: Option<Record>) -> Record {
        archive.start(match (self, saved) {
            (Self::Resume, Some(saved)) => return saved,
            (Self::With(record), _) => *record,
            (_, Some(saved)) => deal::random(saved.game.mode()),
            (_, None) => deal::first_game(),
        })
    }
}

/// Opens the window, and returns once it has closed and everything is saved.
pub fn run(launch: Launch) -> Result<(), Box<dyn Error>> {
    display::explain_failures();
    #[cfg(target_os = "linux")]
    super::installed_fonts::start_without();
    window::platform::prepare();
    let saved = SavedWindowState::peek(&launch.paths);
    let patience = if saved.is_some() { LATER_PATIENCE } else { FIRST_PATIENCE };
    let boot = move || {
        // These read many files. A thread that started sooner would have Xlib take a lock for every
        // byte of its compose table.
        std::thread::spawn(|| {
            (jiff::tz::TimeZone::system(), iced::advanced::graphics::text::font_system())
        });
        Model::boot(launch.clone(), patience)
    };
    iced::application(boot, Model::update, view)
        .title("2048")
        .settings(settings())
        .window(window::settings(&saved.unwrap_or_default()))
        .subscription(Model::subscription)
        .theme(|model: &Model| model.loaded().theme.clone())
        .run()
        .map_err(|error| format!("cannot open a window: {error}"))?;
    if HAS_QUIT.load(Ordering::Relaxed) { Ok(()) } else { Err(display::LOST.into()) }
}

/// The window is repainted whole for a new theme, and for whatever changes many shapes at once:
/// a toast, a game's result, and any change to a screen other than the play screen.
fn view(model: &Model) -> Element<'_, Message> {
    let look = (&model.loaded().theme.style, model.loaded().theme.colors);
    let phase = (
        model.current.game().status() as u8,
        model.current.tutorial_step(),
        model.current.warning().is_some(),
    );
    repaint::window(
        model.view(),
        (look, phase, model.toasts.repaint_key(), model.navigation.repaint_key()),
    )
}

pub fn settings() -> iced::Settings {
    iced::Settings {
        fonts: font::FILES.map(Into::into).into(),
        default_font: font::TEXT,
        ..Default::default()
    }
}

pub fn exit() -> Task<Message> {
    HAS_QUIT.store(true, Ordering::Relaxed);
    iced::exit()
}
