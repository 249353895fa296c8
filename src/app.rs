//! The window's Model, Message, update and view.
//!
//! The Model is made of parts, each in a file of its own, with private state and its own `update`.
//! Only this file, `commands`, `actions`, `events`, `daily`, `race`, `analysis`, `guard`, `learning` and
//! `view` see the whole, and they only pass things between parts.

mod actions;
mod analysis;
mod appearance;
mod background;
mod commands;
mod daily;
mod desktop;
mod display;
mod engine;
mod events;
mod file_dialog;
mod guard;
#[cfg(target_os = "linux")]
mod installed_fonts;
mod launch;
mod learning;
mod navigation;
mod race;
mod reader;
#[cfg(unix)]
mod signals;
mod solver;
mod storage_client;
mod themes;
mod toasts;
mod transfer;
mod view;
mod watch;
mod window;

#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use coach::Hint;
use game_core::{Direction, Game, Tile};
use iced::futures::channel::mpsc;
use iced::{Subscription, Task};
use jiff::civil::Date;

pub use appearance::Appearance;
pub use launch::{APPLICATION_ID, Launch, Start, run};
pub use transfer::export;

pub use crate::screen::export::ExportFormat;

use crate::format::record::{GameId, Record};
use crate::keys::{Command, KeyboardLayout};
use crate::language::{Language, Phrase};
use crate::play::{CurrentGame, Effect, TimeRecords};
use crate::screen::play::PlayScreen;
use crate::screen::{self, GameAction, gallery::Gallery, studio::Studio};
use crate::settings::{Settings, Speed};
use crate::sound::Speaker;
use crate::storage::{Archive, Bests, StorageEvent};
use crate::ui::LoadedTheme;
use crate::ui::input::Input;
use desktop::DesktopStyle;
use engine::Engine;
use guard::Guard;
use learning::Tutor;
use navigation::Navigation;
use reader::Reader;
use solver::Solver;
use storage_client::StorageClient;
use themes::{Neighbours, Themes};
use toasts::Toasts;
use window::Window;

struct Model {
    current: CurrentGame,
    play_screen: PlayScreen,
    navigation: Navigation,
    toasts: Toasts,
    speaker: Speaker,
    reader: Reader,
    engine: Engine,
    guard: Guard,
    tutor: Tutor,
    solver: Solver,
    themes: Themes,
    storage: StorageClient,
    window: Window,
    settings: Settings,
    system_language: Language,
    desktop_style: DesktopStyle,
    /// In the player's time zone.
    today: fn() -> Date,
    now: fn() -> Instant,
}

#[derive(Debug, Clone)]
enum Message {
    Input(Input),
    /// Does what it does on the play screen.
    Command(Command),
    /// The same, from a button of the play screen while a panel is open beside it.
    BesidePanel(Command),
    Stored(GameId, GameAction),
    /// Goes back to the game that this one replaced.
    EarlierGame,
    /// The game of a code that was pasted.
    Challenge(Box<Game>),
    /// A game from outside, and the news of it.
    StartGame(Box<Record>, Phrase),
    /// The player has read the warning.
    StartAutoplay,
    /// The same for a command that ends a run.
    EndRun(Command),
    /// What the coach makes of the position in which this move waits.
    Judged(Direction, Box<Hint>),
    TimeRecords(TimeRecords),
    /// What the stored games have achieved.
    Counted(Bests),
    /// No other game has made this tile.
    FirstEver(Tile),
    /// Something that the view reads for itself has changed: the time until the next puzzle, or the fonts.
    RefreshView,
    Desktop(DesktopStyle),
    KeyboardLayout(Box<KeyboardLayout>),
    Screen(screen::Message),
    Toasts(toasts::Message),
    Engine(Box<engine::Message>),
    Learning(learning::Message),
    Reader(reader::Message),
    Solver(solver::Message),
    Themes(Box<themes::Message>),
    Storage(storage_client::Message),
    Transfer(transfer::Message),
    Window(window::Message),
}

impl From<Input> for Message {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

impl Model {
    /// Opens the model and connects it to the desktop, whose style it waits up to `patience` for.
    fn boot(launch: Launch, patience: Duration) -> (Self, Task<Message>) {
        let (sender, events) = mpsc::unbounded();
        let (style, styles) = desktop::follow(patience);
        let (model, opening) =
            Self::open(launch, style, move |event| drop(sender.unbounded_send(event)));
        model.storage.saver().finish_at_exit();
        let tasks = [
            opening,
            #[cfg(unix)]
            signals::quit_on_signal(),
            Task::run(events, |event| storage_client::Message::Event(event).into()),
            model.themes.watch(),
            styles.map(Message::Desktop),
            window::opened(),
        ];
        (model, Task::batch(tasks))
    }

    fn open(
        Launch { paths, start, theme, system_language }: Launch,
        style: Option<DesktopStyle>,
        notify: impl Fn(StorageEvent) + Send + Sync + 'static,
    ) -> (Self, Task<Message>) {
        let (mut archive, stored) = Archive::open(paths.clone());
        let current = CurrentGame::new(start.record(&mut archive, stored.current), stored.bests);
        let mut window = Window::new(stored.desktop);
        let storage = StorageClient::start(archive, paths.clone(), notify);
        if let Some(style) = style {
            window.note_style(style, storage.saver());
        }
        let (appearance, problem) =
            Appearance::restore(paths.themes(), &stored.theme_names, window.saved().clone());
        let gnome_offer = current
            .is_first_launch()
            .then(|| transfer::offer_gnome_game(paths.gnome_saves.clone()));
        let mut model = Self {
            current,
            play_screen: PlayScreen::default(),
            navigation: Navigation::default(),
            toasts: Toasts::default(),
            speaker: Speaker::default(),
            reader: Reader::default(),
            engine: Engine::default(),
            guard: Guard::default(),
            tutor: Tutor::default(),
            solver: Solver::new(&paths),
            themes: Themes::new(paths.clone(), appearance),
            storage,
            window,
            settings: stored.settings,
            system_language,
            desktop_style: style.unwrap_or_default(),
            today: daily::today,
            now: Instant::now,
        };
        let theming = model.with_themes(|themes, parts| themes.open(theme, problem, parts));
        let times = model.read_time_records();
        // This also reads the time zone from the disk, which a view must not be the first to do.
        let is_streak_wrong = model.current.bests().has_day_after((model.today)());
        let recount = is_streak_wrong.then(|| model.storage.list_games(|_| None));
        (model, Task::batch([theming, times].into_iter().chain(gnome_offer).chain(recount)))
    }

    fn update(&mut self, message: Message) -> Task<Message> {
        let message = self.guard.hold(message).and_then(|it| self.storage.hold(it));
        let task = message.map_or_else(Task::none, |it| self.route(it));
        if self.navigation.is_playing() {
            self.tutor.stop_studying();
        }
        let solving = self.solver.follow(&mut self.toasts);
        Task::batch([
            task,
            solving,
            self.follow_events(),
            self.with_themes(Themes::follow_navigation),
        ])
    }

    fn route(&mut self, message: Message) -> Task<Message> {
        if daily::may_show_the_date(&message) {
            // The library would go on for minutes with the time zone that it last found.
            jiff::tz::reset_system_time_zone_cache();
        }
        match message {
            Message::Input(input) => self.handle_input(input),
            Message::Command(command) => self.handle_command(command),
            Message::BesidePanel(command) => self.handle_beside_panel(command),
            Message::Stored(id, action) => {
                self.storage.act_on(id, action, self.current.game().mode())
            }
            Message::EarlierGame => self.run_effect(Effect::Return),
            Message::Challenge(game) => self.take_challenge(*game),
            Message::FirstEver(tile) => {
                self.celebrate_first(tile);
                Task::none()
            }
            Message::RefreshView => Task::none(),
            Message::StartGame(record, news) => self.start_from_outside(*record, news),
            Message::StartAutoplay => self.play(Command::Autoplay).unwrap_or_else(Task::none),
            Message::EndRun(command) => self.carry_out(command),
            Message::Judged(direction, hint) => self.on_judged(direction, *hint),
            Message::Learning(message) => self.update_learning(message),
            Message::TimeRecords(records) => {
                self.current.merge_time_records(&records);
                Task::none()
            }
            Message::Counted(bests) => {
                self.current.merge_bests(&bests);
                self.storage.saver().run(move |archive| archive.merge_bests(&bests));
                Task::none()
            }
            Message::Desktop(style) => {
                self.desktop_style = style;
                self.navigation.repaint();
                match self.window.note_style(style, self.storage.saver()) {
                    Some(saved) => self.with_themes(|it, parts| it.follow_desktop(saved, parts)),
                    None => Task::none(),
                }
            }
            Message::KeyboardLayout(layout) => {
                self.settings.keys.layout = *layout;
                self.navigation.repaint();
                Task::none()
            }
            Message::Screen(message) => self.update_screens(message),
            Message::Toasts(message) => {
                self.toasts.update(message).map_or_else(Task::none, |offer| self.update(offer))
            }
            Message::Engine(message) => {
                let (task, effect) =
                    self.engine.update(*message, &mut self.current, self.solver.tables());
                effect.map_or(task, |effect| self.run_effect(effect))
            }
            Message::Reader(message) => self.reader.update(message, self.navigation.title()),
            Message::Solver(message) => {
                let is_hint_outdated = message.is_success() && self.current.hint().is_some();
                let task = self.solver.update(message, &mut self.toasts);
                if is_hint_outdated { task.chain(self.run_effect(Effect::Hint)) } else { task }
            }
            Message::Themes(message) => self.with_themes(|it, parts| it.update(*message, parts)),
            Message::Storage(message) => self.on_storage_message(message),
            Message::Transfer(message) => {
                transfer::update(message, &self.themes.active().theme, self.language())
            }
            Message::Window(message) => self.window.update(message, self.storage.saver()),
        }
    }

    fn subscription(&self) -> Subscription<Message> {
        let ticks = self.storage.subscription().unwrap_or_else(|| {
            let record = self.current.record();
            let minutes = match record.daily.is_some()
                && record.is_finished()
                && self.navigation.top_layer() != Some(screen::Layer::Page)
            {
                true => iced::time::every(Duration::from_secs(60)).map(|_| Message::RefreshView),
                false => Subscription::none(),
            };
            Subscription::batch([
                engine::ticks(&self.current),
                self.navigation.ticks(),
                self.toasts.timer(),
                minutes,
            ])
        });
        Subscription::batch([
            desktop::changes().map(Message::Desktop),
            self.reader.subscription(),
            ticks,
        ])
    }

    fn with_themes(
        &mut self,
        run: impl FnOnce(&mut Themes, &mut Neighbours<'_>) -> Task<Message>,
    ) -> Task<Message> {
        let language = self.language();
        let Self { themes, toasts, navigation, storage, .. } = self;
        let mut parts =
            Neighbours { toasts, navigation, saver: storage.saver(), language, question: None };
        let task = run(themes, &mut parts);
        match parts.question {
            Some(question) => Task::batch([task, self.ask_for_file(question)]),
            None => task,
        }
    }

    fn speed(&self) -> Speed {
        let of_system =
            if self.desktop_style.is_motion_reduced { Speed::Off } else { Speed::Normal };
        self.settings.animation.unwrap_or(of_system)
    }

    fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language).in_region_of(self.system_language)
    }

    /// The active theme, the one that the gallery previews, or the studio's own.
    fn loaded(&self) -> &LoadedTheme {
        let of_studio = self.navigation.find().map(Studio::own_theme);
        // The active theme has better images than its card.
        let active = self.themes.active();
        let preview = self.navigation.find().and_then(Gallery::preview);
        of_studio.or(preview.filter(|it| it.theme != active.theme)).unwrap_or(active)
    }
}

impl Drop for Model {
    fn drop(&mut self) {
        drop(self.themes.close_session(self.storage.saver()));
        self.themes.save_pending_choice(self.storage.saver());
    }
}
