//! The window's Model, Message, update and view. Every effect runs from here.

mod appearance;
mod background;
mod banners;
mod coaching;
mod dialog;
mod display;
mod playing;
mod screens;
mod theming;
mod transfer;
mod watch;
mod window;

#[cfg(test)]
mod tests;

use std::time::Instant;

use iced::futures::channel::mpsc;
use iced::widget::{column, responsive};
use iced::{Element, Subscription, Task, task};
use jiff::civil::Date;

pub use appearance::Appearance;
pub use playing::Start;
pub use transfer::export;
pub use window::{APPLICATION_ID, run};

use crate::format::record::GameId;
use crate::screen::play::{self, Play};
use crate::storage::{Archive, Desktop, Paths, Report, Saver, Wanted};
use crate::ui::input::{self, Input};
use crate::ui::keys::Command;
use crate::ui::skin::Skin;
use banners::Banners;
use screens::Screen;

/// What the command line asked for.
#[derive(Debug, Clone)]
pub struct Launch {
    pub paths: Paths,
    pub start: Start,
    pub theme: Option<String>,
}

struct Model {
    /// The board, score and status, which outlast a visit to another screen.
    play: Play,
    screen: Screen,
    /// Loads the open screen's content, until it is dropped.
    loader: Option<task::Handle>,
    /// The coach at work, until it is dropped.
    engine: Option<task::Handle>,
    /// Counts the changes to screens that are repainted whole.
    repaints: u64,
    today: fn() -> Date,
    appearance: Appearance,
    banners: Banners,
    desktop: Desktop,
    paths: Paths,
    saver: Saver,
    is_choosing_file: bool,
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
    Shaped(window::Shape),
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
        let (model, opening) =
            Self::open(launch, move |report| drop(reports.unbounded_send(report)));
        model.saver.finish_at_exit();
        let tasks = [
            opening,
            Task::run(inbox, Message::Storage),
            watch::themes(model.paths.themes())
                .map(|files| theming::Message::FilesChanged(files).into()),
            watch::desktop_is_dark().map(|is_dark| theming::Message::DesktopIsDark(is_dark).into()),
            window::fit_screen(model.desktop),
        ];
        (model, Task::batch(tasks))
    }

    fn open(
        Launch { paths, start, theme }: Launch,
        report: impl Fn(Report) + Send + 'static,
    ) -> (Self, Task<Message>) {
        let (archive, stored) = Archive::open(paths.clone());
        let saved = start.after(stored.current);
        let (appearance, problem) =
            Appearance::restore(paths.themes(), &stored.settings, stored.desktop.is_dark);
        let mut model = Self {
            play: Play::new(saved, stored.bests),
            screen: Screen::Play,
            loader: None,
            engine: None,
            repaints: 0,
            today: || jiff::tz::TimeZone::UTC.to_datetime(jiff::Timestamp::now()).date(),
            appearance,
            banners: Banners::default(),
            desktop: stored.desktop,
            paths,
            saver: Saver::start(archive, report),
            is_choosing_file: false,
        };
        model.save();
        let dressing = match (theme, problem) {
            (Some(name), _) => model.keep_theme(&name),
            (None, Some(problem)) => {
                model.warn_of_theme(problem);
                None
            }
            (None, None) => model.skin().theme.has_pictures().then(|| model.reload_theme()),
        };
        let gnome_offer = model
            .play
            .is_first_launch()
            .then(|| transfer::look_for_gnome_game(model.paths.gnome_save.clone()));
        (model, Task::batch(dressing.into_iter().chain(gnome_offer)))
    }

    fn update(&mut self, message: Message) -> Task<Message> {
        match message {
            Message::Input(input) => return self.take_input(input),
            Message::Command(command) => return self.obey(command),
            Message::AcceptBanner => {
                return self.banners.accept().map_or_else(Task::none, |offer| self.update(offer));
            }
            Message::DismissBanner => self.banners.dismiss(),
            Message::OpenGame(id) => self.switch_game(Wanted::File(id), Play::take_over),
            Message::Screen(message) => return self.on_screen(message),
            Message::Coaching(message) => return self.coaching(*message),
            Message::Transfer(message) => return self.transfer(message),
            Message::Theming(message) => return self.theming(*message),
            Message::Dialog(answer) => return self.take_answer(answer),
            Message::Shaped(shape) => self.remember_shape(shape),
            Message::Storage(report) => self.hear(report),
        }
        Task::none()
    }

    fn view(&self) -> Element<'_, Message> {
        responsive(|window| {
            // The banner's place is always filled, so that the widgets after it keep their state.
            let banner = column![self.banners.view(&self.skin().theme, window)];
            column![banner, self.screen_view(window), input::listener().map(Message::Input)].into()
        })
        .into()
    }

    fn subscription(&self) -> Subscription<Message> {
        let desktop =
            watch::desktop_changes().map(|is_dark| theming::Message::DesktopIsDark(is_dark).into());
        let autoplay = self.play.tick_interval().map_or_else(Subscription::none, iced::time::every);
        let autoplay = autoplay.map(|_| coaching::Message::Tick.into());
        Subscription::batch([desktop, autoplay, self.screen.subscription()])
    }

    /// What the window wears: the kept theme, or the one that the gallery previews.
    fn skin(&self) -> &Skin {
        match &self.screen {
            Screen::Gallery(gallery) => gallery.preview().unwrap_or(self.appearance.skin()),
            _ => self.appearance.skin(),
        }
    }

    fn take_input(&mut self, input: Input) -> Task<Message> {
        match (input, &self.screen) {
            (Input::CloseRequested | Input::Key(Command::Quit), _) => iced::exit(),
            (Input::Resized(size), _) => window::shape_at(size).map(Message::Shaped),
            (Input::Key(Command::FullScreen), _) => window::toggle_full_screen(),
            (Input::HeldKey(command), Screen::Play) if self.play.would_leave(command) => {
                Task::none()
            }
            (Input::Key(command) | Input::HeldKey(command), screen) => {
                self.update(screen.message_for(command))
            }
            (Input::Swipe(direction), Screen::Play) => self.obey(Command::Move(direction)),
            (Input::Swipe(_), _) => Task::none(),
            (Input::FileDropped(file), Screen::Gallery(_)) => {
                self.theming(theming::Message::Import(file))
            }
            (Input::FileDropped(file), _) => self.transfer(transfer::Message::Import(file)),
            (Input::Unfocused, _) => {
                self.play.stop_clock();
                Task::none()
            }
        }
    }

    /// The play screen has the first say; what it does not take falls to the app.
    fn obey(&mut self, command: Command) -> Task<Message> {
        if let Some(action) = self.play.update(command, Instant::now()) {
            if action != play::Action::Nothing {
                self.engine = None;
            }
            return self.perform(action);
        }
        let record = || self.play.saved().record.clone();
        match command {
            Command::NextTheme => {
                self.keep_theme(&self.appearance.next_name()).unwrap_or_else(Task::none)
            }
            Command::Review => {
                let opening = self.obey(Command::Replay);
                Task::batch([opening, self.begin_review()])
            }
            Command::Import => self.ask_for_import(),
            Command::Export => self.ask_for_export(record(), "2048-game.toml"),
            Command::SavePicture => self.ask_for_export(record(), "2048-board.png"),
            Command::Copy => self.copy_code(),
            Command::Paste => iced::clipboard::read()
                .map(|text| transfer::Message::Pasted(text.unwrap_or_default()).into()),
            Command::Confirm => self.update(Message::AcceptBanner),
            Command::Back if self.banners.is_empty() => window::leave_full_screen(),
            Command::Back => self.update(Message::DismissBanner),
            _ => self.screen_for(command).map_or_else(Task::none, |screen| self.go(screen)),
        }
    }
}
