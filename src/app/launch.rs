//! Opening the window, and ending it.

use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use i18n::Language;
use iced::Task;
use iced::futures::channel::mpsc;
use library::record::Record;
use store::Paths;

use super::notices::Notices;
use super::services::{Clock, Outbox};
use super::{Event, Message, Model, Services, Storage, register_documents, solver};
use crate::platform::desktop::{self, DesktopStyle};
use crate::platform::display;
use crate::platform::window::{self, SavedWindowState, Window};
use crate::play::{Play, deal};
use crate::puzzles::{Attempt, Attempts, Puzzles};
use crate::share;
use crate::storage::{Archive, Saver, StorageEvent, Tables};
use crate::themes::{Appearance, Themes};
use crate::ui::{Element, font, repaint};

/// How long the first frame waits for the desktop's style, so that no other colours flash by. A
/// running portal answers in a few milliseconds. Later launches wait less, because they can fall
/// back on the saved style.
const FIRST_STYLE_TIMEOUT: Duration = Duration::from_secs(2);
const LATER_STYLE_TIMEOUT: Duration = Duration::from_millis(100);

/// Tells a quit from the loss of a Wayland compositor: iced returns `Ok` after both.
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
    /// A new game in the saved game's mode.
    Again,
    With(Box<Record>),
    /// A puzzle, over the saved game.
    Puzzle(Box<Attempt>),
}

impl Start {
    /// Puts this on the board in the archive. Returns the current game, and the attempts at puzzles.
    pub fn store(self, archive: &mut Archive, saved: Option<Record>) -> (Record, Attempts) {
        let attempts = match &self {
            Self::Resume => archive.load().unwrap_or_default(),
            Self::Again | Self::With(_) => Attempts::take_off_board(archive),
            Self::Puzzle(fresh) => Attempts::put_on_board(*fresh.clone(), super::today(), archive),
        };
        (self.record(archive, saved), attempts)
    }

    fn record(self, archive: &mut Archive, saved: Option<Record>) -> Record {
        archive.start(match (self, saved) {
            (Self::Resume | Self::Puzzle(_), Some(saved)) => return saved,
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
    crate::platform::installed_fonts::hide_from_iced();
    window::platform::prepare();
    let saved = SavedWindowState::peek(&launch.paths);
    let style_timeout = if saved.is_some() { LATER_STYLE_TIMEOUT } else { FIRST_STYLE_TIMEOUT };
    let boot = move || {
        // Warm up the time zone and the fonts, which read many files. Spawning the thread any
        // sooner would make Xlib take a lock for every byte of its compose table.
        std::thread::spawn(|| {
            (jiff::tz::TimeZone::system(), iced::advanced::graphics::text::font_system())
        });
        Model::boot(launch.clone(), style_timeout)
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

impl Model {
    /// Loads the model and connects it to the desktop, waiting up to `style_timeout` for the
    /// desktop's style.
    fn boot(launch: Launch, style_timeout: Duration) -> (Self, Task<Message>) {
        let (sender, messages) = mpsc::unbounded();
        let storage_sender = sender.clone();
        let outbox = Arc::new(move |event| drop(sender.unbounded_send(Message::Event(event))));
        let notify = move |event| drop(storage_sender.unbounded_send(Message::Storage(event)));
        let (style, styles) = desktop::follow(style_timeout);
        let (model, opening) = Self::load(launch, style, outbox, notify);
        model.services.storage.saver.finish_at_exit();
        let tasks = [
            opening,
            #[cfg(unix)]
            crate::platform::signals::requests_to_quit()
                .map(|()| Message::Command(crate::keys::Command::Quit)),
            Task::stream(messages),
            model.themes.watch().map(Message::Event),
            styles.map(Message::Desktop),
            window::opened().map(Message::Window),
        ];
        (model, Task::batch(tasks))
    }

    /// Reads what the first frame needs, and starts the saving thread, which reports to `notify`.
    pub(super) fn load(
        Launch { paths, start, theme, system_language }: Launch,
        style: Option<DesktopStyle>,
        outbox: Outbox,
        notify: impl Fn(StorageEvent) + Send + Sync + 'static,
    ) -> (Self, Task<Message>) {
        let (mut archive, stored) = Archive::open(paths.clone());
        register_documents(&mut archive);
        let (record, attempts) = start.store(&mut archive, stored.current);
        let report = outbox.clone();
        let tables = Tables::new(&paths)
            .reporting_to(move |fault| report(Event::Solver(solver::Message::Fault(fault))));
        tables.remove_unfinished();
        let mut services = Services {
            storage: Storage {
                saver: Saver::start(archive, notify),
                paths: paths.clone(),
                outbox: outbox.clone(),
            },
            tables,
            settings: stored.settings,
            notices: Notices::default(),
            held_input: Default::default(),
            clock: Clock::default(),
            outbox,
            window: Window::new(stored.desktop),
            speaker: Default::default(),
            system_language,
        };
        font::load_for(services.language());
        if let Some(style) = style {
            services.remember_window(|saved| style.saved_into(saved));
        }
        let appearance =
            Appearance::restore(paths.themes(), &stored.theme_names, services.window.saved.clone());
        let (themes, theming) = Themes::new(appearance, theme, &mut services);
        let (play, counting) = Play::new(record, stored.bests, &services);
        let (puzzles, solving) = Puzzles::new(attempts, &services);
        let gnome_offer = (play.current().is_first_launch() && puzzles.open().is_none())
            .then(|| share::offer_gnome_game(paths.gnome_saves));
        let (navigation, solver, reader, dropped) = Default::default();
        let desktop_style = style.unwrap_or_default();
        let model = Self {
            play,
            puzzles,
            navigation,
            themes,
            solver,
            reader,
            services,
            desktop_style,
            dropped,
        };
        (
            model,
            Task::batch([theming, counting, solving].into_iter().chain(gnome_offer))
                .map(Message::Event),
        )
    }
}

/// The window is repainted whole for a new theme, and for whatever changes many shapes at once:
/// a notice, a game's result, and any change to a screen other than the board.
fn view(model: &Model) -> Element<'_, Message> {
    let look = (&model.loaded().theme.style, model.loaded().theme.colors);
    let parts = (
        model.play.repaint_key(),
        model.puzzles.repaint_key(),
        model.services.notices.repaint_key(),
        model.navigation.repaint_key(),
    );
    repaint::window(model.view(), (look, parts))
}

fn settings() -> iced::Settings {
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
