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
mod theming;
mod transfer;
mod watch;
mod window;

#[cfg(test)]
mod tests;

use std::mem::discriminant;

use iced::futures::channel::mpsc;
use iced::widget::{column, responsive};
use iced::{Element, Subscription, Task, task};
use jiff::civil::Date;

pub use appearance::Appearance;
pub use playing::Start;
pub use transfer::export;
pub use window::{APPLICATION_ID, run};

use crate::format::record::GameId;
use crate::keys::Command;
use crate::language::Language;
use crate::preferences::Preferences;
use crate::screen::play::Play;
use crate::storage::{Archive, Desktop, Paths, Report, Saver, Wanted};
use crate::ui::focus;
use crate::ui::input::{self, Input};
use crate::ui::look::Look;
use crate::ui::skin::Skin;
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
    today: fn() -> Date,
    appearance: Appearance,
    preferences: Preferences,
    system_language: Language,
    banners: Banners,
    desktop: Desktop,
    paths: Paths,
    saver: Saver,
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
    Screen(screens::Message),
    Coaching(Box<coaching::Message>),
    Transfer(transfer::Message),
    Theming(Box<theming::Message>),
    Dialog(dialog::Answer),
    Window(window::Message),
    Storage(Report),
}

/// Short enough to read out, and exact as a JSON number.
pub fn fresh_seed() -> u64 {
    rand::random::<u32>().into()
}

impl Model {
    /// Opens the model and connects it to the desktop.
    fn boot(launch: Launch) -> (Self, Task<Message>) {
        let (reports, inbox) = mpsc::unbounded();
        let (mut model, opening) =
            Self::open(launch, move |report| drop(reports.unbounded_send(report)));
        model.saver.finish_at_exit();
        let tasks = [
            opening,
            Task::run(inbox, Message::Storage),
            theming::boot(&mut model),
            window::boot(&mut model),
        ];
        (model, Task::batch(tasks))
    }

    fn open(
        Launch { paths, start, theme, system_language }: Launch,
        report: impl Fn(Report) + Send + 'static,
    ) -> (Self, Task<Message>) {
        let (archive, stored) = Archive::open(paths.clone());
        let saved = start.after(stored.current);
        let (appearance, problem) =
            Appearance::restore(paths.themes(), &stored.settings, stored.desktop);
        let mut model = Self {
            play: Play::new(saved, stored.bests),
            screen: Screen::Play,
            is_helping: false,
            loader: None,
            engine: None,
            repaints: 0,
            today: || jiff::tz::TimeZone::UTC.to_datetime(jiff::Timestamp::now()).date(),
            appearance,
            preferences: stored.settings.preferences,
            system_language,
            banners: Banners::default(),
            desktop: stored.desktop,
            paths,
            saver: Saver::start(archive, report),
            window: window::State::default(),
        };
        model.save();
        let theming = model.open_theme(theme, problem);
        let gnome_offer = model
            .play
            .is_first_launch()
            .then(|| transfer::look_for_gnome_game(model.paths.gnome_save.clone()));
        (model, Task::batch([theming].into_iter().chain(gnome_offer)))
    }

    fn update(&mut self, message: Message) -> Task<Message> {
        match message {
            Message::Input(input) => return self.take_input(input),
            Message::Command(command) => return self.obey(command),
            Message::AcceptBanner => return self.accept_banner(),
            Message::DismissBanner => self.banners.dismiss(),
            Message::OpenGame(id) => self.switch_game(Wanted::File(id), Play::take_over),
            Message::Screen(message) => return self.on_screen(message),
            Message::Coaching(message) => return self.coaching(*message),
            Message::Transfer(message) => return self.transfer(message),
            Message::Theming(message) => return self.theming(*message),
            Message::Dialog(answer) => return self.take_answer(answer),
            Message::Window(message) => return self.on_window(message),
            Message::Storage(report) => self.hear(report),
        }
        Task::none()
    }

    fn view(&self) -> Element<'_, Message> {
        responsive(|window| {
            let look = Look::new(&self.skin().theme, &self.preferences, self.language(), window);
            // The banner's place is always filled, so that the widgets after it keep their state.
            let banner = column![self.banners.view(look, self.is_playing())];
            let screen = (discriminant(&self.screen), self.is_helping);
            let content =
                focus::root(column![banner, self.screen_view(look)], screen, self.reach(), look);
            column![content, input::listener().map(Message::Input)].into()
        })
        .into()
    }

    fn subscription(&self) -> Subscription<Message> {
        Subscription::batch([theming::subscription(), self.autoplay_ticks(), self.replay_ticks()])
    }

    fn language(&self) -> Language {
        self.preferences.language.unwrap_or(self.system_language)
    }

    /// What the window wears: the kept theme, or the one that the gallery previews.
    fn skin(&self) -> &Skin {
        match &self.screen {
            Screen::Gallery(gallery) => gallery.preview().unwrap_or(self.appearance.skin()),
            _ => self.appearance.skin(),
        }
    }
}
