//! The window's Model, Message, update and view. Every effect runs from here.

mod appearance;
mod background;
mod banners;
mod clipboard;
mod coaching;
mod commands;
mod dialog;
mod display;
mod library;
mod playing;
mod screens;
mod settings;
#[cfg(unix)]
mod signals;
mod theming;
mod transfer;
mod waiting;
mod watch;
mod window;

#[cfg(test)]
mod tests;

use std::mem::discriminant;
use std::time::Instant;

use iced::futures::channel::mpsc;
use iced::widget::{column, responsive};
use iced::{Element, Subscription, Task, task};
use jiff::civil::Date;

pub use appearance::Appearance;
pub use playing::Start;
pub use transfer::{Export, export};
pub use window::{APPLICATION_ID, run};

use crate::format::record::GameId;
use crate::keys::Command;
use crate::language::Language;
use crate::screen::play::Play;
use crate::settings::{Settings, Speed};
use crate::storage::{Archive, Bests, Destination, Paths, SavedWindowState, Saver, StorageEvent};
use crate::ui::context::ViewContext;
use crate::ui::input::{self, Input};
use crate::ui::loaded_theme::LoadedTheme;
use crate::ui::{focus, phrases};
use banners::Banners;
use screens::Screen;

/// What the command line and the environment ask for.
#[derive(Debug, Clone)]
pub struct Launch {
    pub paths: Paths,
    pub start: Start,
    pub theme: Option<String>,
    pub system_language: Language,
}

struct Model {
    /// The board, score and status, which outlast a visit to another screen.
    play: Play,
    screen: Screen,
    /// The help lies over the open screen, which keeps its place.
    is_helping: bool,
    /// Loads the open screen's content, until it is dropped.
    loader: Option<task::Handle>,
    /// The coach at work, until it is dropped.
    engine: Option<task::Handle>,
    /// Counts the changes to screens that are repainted whole.
    repaints: u64,
    /// In the player's time zone.
    today: fn() -> Date,
    now: fn() -> Instant,
    appearance: Appearance,
    settings: Settings,
    system_language: Language,
    is_motion_reduced: bool,
    banners: Banners,
    desktop: SavedWindowState,
    paths: Paths,
    saver: Saver,
    waiting: waiting::Waiting,
    /// The stored game that a replay shows, if it came from the library.
    replayed: Option<GameId>,
    window: window::State,
}

#[derive(Debug, Clone)]
enum Message {
    Input(Input),
    /// A button on the play screen.
    Command(Command),
    AcceptBanner,
    DismissBanner,
    OpenGame(GameId),
    /// The player has read the warning.
    StartAutoplay,
    Screen(screens::Message),
    Coaching(Box<coaching::Message>),
    Transfer(transfer::Message),
    Theming(Box<theming::Message>),
    Dialog(dialog::Answer),
    Window(window::Message),
    Storage(StorageEvent),
    Answered(Box<waiting::Answer>),
    StillWaiting,
    /// What the stored games have achieved.
    Counted(Bests),
}

/// Short enough to read out, and exact as a JSON number.
pub fn fresh_seed() -> u64 {
    crate::chance::random().into()
}

impl Model {
    /// Opens the model and connects it to the desktop.
    fn boot(launch: Launch) -> (Self, Task<Message>) {
        let (events, inbox) = mpsc::unbounded();
        let (mut model, opening) =
            Self::open(launch, move |notify| drop(events.unbounded_send(notify)));
        model.saver.finish_at_exit();
        let tasks = [
            opening,
            #[cfg(unix)]
            signals::quit_on_signal(),
            Task::run(inbox, Message::Storage),
            theming::boot(&mut model),
            window::boot(&mut model),
        ];
        (model, Task::batch(tasks))
    }

    fn open(
        Launch { paths, start, theme, system_language }: Launch,
        notify: impl Fn(StorageEvent) + Send + Sync + 'static,
    ) -> (Self, Task<Message>) {
        let (mut archive, stored) = Archive::open(paths.clone());
        let play = start.apply(&mut archive, stored.current, stored.bests);
        // It is read from the disk, which a view must not be the first to do.
        phrases::time_zone();
        let (appearance, problem) =
            Appearance::restore(paths.themes(), &stored.theme_names, stored.desktop);
        let mut model = Self {
            play,
            screen: Screen::Play,
            is_helping: false,
            loader: None,
            engine: None,
            repaints: 0,
            today: || phrases::time_zone().to_datetime(jiff::Timestamp::now()).date(),
            now: Instant::now,
            appearance,
            settings: stored.settings,
            system_language,
            is_motion_reduced: false,
            banners: Banners::default(),
            desktop: stored.desktop,
            paths,
            saver: Saver::start(archive, notify),
            waiting: waiting::Waiting::default(),
            replayed: None,
            window: window::State::default(),
        };
        let theming = model.open_theme(theme, problem);
        let gnome_offer = model
            .play
            .is_first_launch()
            .then(|| transfer::look_for_gnome_game(model.paths.gnome_saves.clone()));
        let streak =
            model.play.bests().has_day_after((model.today)()).then(|| model.recount_bests());
        (model, Task::batch([theming].into_iter().chain(gnome_offer).chain(streak)))
    }

    fn update(&mut self, message: Message) -> Task<Message> {
        let Some(message) = self.waiting.hold(message) else {
            return Task::none();
        };
        match message {
            Message::Input(input) => return self.take_input(input),
            Message::Command(command) => return self.handle_command(command),
            Message::AcceptBanner => return self.accept_banner(),
            Message::DismissBanner => self.banners.dismiss(),
            Message::OpenGame(id) => return self.switch_game(Destination::Game(id)),
            Message::StartAutoplay => return self.start_autoplay(),
            Message::Screen(message) => return self.on_screen(message),
            Message::Coaching(message) => return self.coaching(*message),
            Message::Transfer(message) => return self.transfer(message),
            Message::Theming(message) => return self.theming(*message),
            Message::Dialog(answer) => return self.take_answer(answer),
            Message::Window(message) => return self.on_window(message),
            Message::Storage(notify) => self.on_storage_event(notify),
            Message::Answered(answer) => return self.take_stored_answer(*answer),
            Message::StillWaiting => self.note_long_wait(),
            Message::Counted(bests) => self.merge_bests(bests),
        }
        Task::none()
    }

    fn view(&self) -> Element<'_, Message> {
        responsive(|window| {
            let ui =
                ViewContext::new(&self.loaded().theme, &self.settings, self.language(), window)
                    .with_speed(self.speed());
            // The banner's place is always filled, so that the widgets after it keep their state.
            let banner = column![self.banners.view(ui, self.is_playing())];
            let screen = (discriminant(&self.screen), self.is_helping);
            let content =
                focus::root(column![banner, self.screen_view(ui)], screen, self.focus_keys(), ui);
            column![content, input::listener()].into()
        })
        .into()
    }

    fn subscription(&self) -> Subscription<Message> {
        let ticks = match self.waiting.is_waiting() {
            true => self.waiting.subscription(),
            false => Subscription::batch([self.autoplay_ticks(), self.replay_ticks()]),
        };
        Subscription::batch([theming::subscription(), ticks])
    }

    fn speed(&self) -> Speed {
        let of_system = if self.is_motion_reduced { Speed::Off } else { Speed::Normal };
        self.settings.animation.unwrap_or(of_system)
    }

    fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language)
    }

    /// What the window wears: the kept theme, or the one that the gallery previews.
    fn loaded(&self) -> &LoadedTheme {
        match &self.screen {
            Screen::Gallery(gallery) => gallery.preview().unwrap_or(self.appearance.loaded()),
            _ => self.appearance.loaded(),
        }
    }
}
