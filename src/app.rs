//! The window's Model, Message, update and view. Every effect runs from here.

mod appearance;
mod background;
mod banners;
mod dialog;
mod display;
mod transfer;
mod window;

#[cfg(test)]
mod tests;

use std::time::Instant;

use iced::futures::channel::mpsc;
use iced::widget::{column, responsive};
use iced::{Element, Task};

pub use appearance::Appearance;
pub use transfer::export;
pub use window::run;

use crate::format::record::GameId;
use crate::game::{Game, Rules, Side};
use crate::screen::play::{self, Play};
use crate::storage::{Archive, Paths, Report, SavedGame, Saver, Setting};
use crate::ui::banner::Banner;
use crate::ui::input::{self, Input};
use crate::ui::keys::Command;
use banners::{Banners, Topic};

/// What the command line asked for.
#[derive(Debug, Clone)]
pub struct Launch {
    pub paths: Paths,
    pub game: Option<Game>,
    pub theme: Option<String>,
}

#[derive(Debug)]
struct Model {
    /// The board, score and status.
    play: Play,
    appearance: Appearance,
    banners: Banners,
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
    Transfer(transfer::Message),
    Dialog(dialog::Answer),
    Storage(Report),
}

/// Short enough to read out, and exact as a JSON number.
pub fn fresh_seed() -> u64 {
    rand::random::<u32>().into()
}

impl Model {
    fn boot(launch: Launch) -> (Self, Task<Message>) {
        let (reports, inbox) = mpsc::unbounded();
        let gnome_save = launch.paths.gnome_save.clone();
        let model = Self::open(launch, move |report| drop(reports.unbounded_send(report)));
        let gnome_offer =
            model.play.is_first_launch().then(|| transfer::look_for_gnome_game(gnome_save));
        let tasks = [Task::run(inbox, Message::Storage), window::fit_screen()];
        (model, Task::batch(tasks.into_iter().chain(gnome_offer)))
    }

    fn open(launch: Launch, report: impl Fn(Report) + Send + 'static) -> Self {
        let (archive, stored) = Archive::open(launch.paths);
        let saved = match (launch.game, stored.current) {
            (Some(game), current) => SavedGame::new(game, current.map(|old| old.id)),
            (None, Some(current)) => current,
            (None, None) => {
                SavedGame::new(Game::new(Rules::default(), Side::default(), fresh_seed()), None)
            }
        };
        let (appearance, problem) = Appearance::restore(&stored.settings);
        let mut model = Self {
            play: Play::new(saved, stored.bests),
            appearance,
            banners: Banners::default(),
            saver: Saver::start(archive, report),
            is_choosing_file: false,
        };
        model.save();
        match (launch.theme, problem) {
            (Some(name), _) => model.choose_theme(&name),
            (None, Some(problem)) => model.banners.show(Topic::Theme, Banner::warning(problem)),
            (None, None) => {}
        }
        model
    }

    fn update(&mut self, message: Message) -> Task<Message> {
        match message {
            Message::Input(Input::HeldKey(command)) if self.play.would_leave(command) => {}
            Message::Input(Input::Key(command) | Input::HeldKey(command))
            | Message::Command(command) => return self.obey(command),
            Message::Input(Input::Swipe(direction)) => return self.obey(Command::Move(direction)),
            Message::Input(Input::CloseRequested) => return self.obey(Command::Quit),
            Message::Input(Input::FileDropped(file)) => {
                return self.transfer(transfer::Message::Import(file));
            }
            Message::AcceptBanner => {
                if let Some(offer) = self.banners.accept() {
                    return self.update(offer);
                }
            }
            Message::DismissBanner => self.banners.dismiss(),
            Message::OpenGame(id) => self.switch_game(id, Play::take_over),
            Message::Transfer(message) => return self.transfer(message),
            Message::Dialog(answer) => return self.take_answer(answer),
            Message::Storage(report) => self.hear(report),
        }
        Task::none()
    }

    fn view(&self) -> Element<'_, Message> {
        responsive(|window| {
            let theme = self.appearance.theme();
            // The banner's place is always filled, so that the widgets after it keep their state.
            let banner = column![self.banners.view(theme, window)];
            column![
                banner,
                self.play.view(theme).map(Message::Command),
                input::listener().map(Message::Input)
            ]
            .into()
        })
        .into()
    }

    /// The screen has the first say; what it does not take falls to the app.
    fn obey(&mut self, command: Command) -> Task<Message> {
        if let Some(action) = self.play.update(command, Instant::now()) {
            self.perform(action);
            return Task::none();
        }
        match command {
            Command::NextTheme => self.choose_theme(&self.appearance.next_name()),
            Command::Import => return self.ask_for_import(),
            Command::Export => return self.ask_for_export(),
            Command::Confirm => return self.update(Message::AcceptBanner),
            Command::Back if self.banners.is_empty() => return window::leave_full_screen(),
            Command::Back => self.banners.dismiss(),
            Command::FullScreen => return window::toggle_full_screen(),
            Command::Quit => return iced::exit(),
            Command::Move(_) | Command::NewGame | Command::Undo | Command::Redo => {}
        }
        Task::none()
    }

    fn perform(&mut self, action: play::Action) {
        match action {
            play::Action::Save => self.save(),
            play::Action::NewGame => {
                let old = self.play.game();
                self.start(Game::new(old.rules(), old.side(), fresh_seed()));
            }
            play::Action::Return(id) => self.switch_game(id, Play::return_to),
            play::Action::Advance(id) => self.switch_game(id, Play::open),
        }
    }

    fn start(&mut self, game: Game) {
        self.play.start(game, Instant::now());
        self.save();
    }

    fn switch_game(&mut self, id: GameId, switch: fn(&mut Play, SavedGame, Instant)) {
        if let Some(saved) = self.saver.load(id) {
            switch(&mut self.play, saved, Instant::now());
            self.save();
        }
    }

    fn save(&self) {
        self.saver.save(self.play.saved());
    }

    fn choose_theme(&mut self, name: &str) {
        match self.appearance.choose(name) {
            Ok(()) => {
                self.banners.withdraw(Topic::Theme);
                self.saver.change(Setting::Theme(self.appearance.name().to_owned()));
            }
            Err(problem) => self.banners.show(Topic::Theme, Banner::warning(problem)),
        }
    }

    fn hear(&mut self, report: Report) {
        match report {
            Report::Notice(notice) => self.banners.show(Topic::File, Banner::warning(notice)),
            Report::Failure(Some(reason)) => {
                let text = format!(
                    "Progress is not being saved: {reason}. You can play on, and saving resumes when it can."
                );
                self.banners.show(Topic::Saving, Banner::warning(text));
            }
            Report::Failure(None) => self.banners.withdraw(Topic::Saving),
            Report::Bests(bests) => self.play.merge_bests(&bests),
            Report::OtherGame(id) => {
                let banner = Banner::info(
                    "Another game was imported or played in another window. Both games are kept.",
                );
                self.banners
                    .show(Topic::OtherGame, banner.offering("Open it", Message::OpenGame(id)));
            }
        }
    }
}
