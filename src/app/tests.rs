//! The whole interface, with no window: events in, text and saved files out. Each feature's
//! tests use this [`App`] too.

mod desktop;
mod exact;
mod fit;
mod focus;
pub mod input;
mod navigation;
mod notices;
mod random_input;
mod reader;
mod tour;
mod waiting;
mod wide;

pub use std::sync::Arc;
pub use std::sync::mpsc::{self, Receiver};
pub use std::time::{Duration, Instant};

pub use game_core::{Direction, Game, Rules, Shape, Status};
pub use i18n::Language;
use iced::futures::StreamExt;
pub use iced::keyboard::key::Named;
pub use iced::{Event, Rectangle, Size, Task, keyboard};
pub use jiff::civil::Date;
pub use library::record::{GameId, Record};
pub use store::Paths;
pub use tempfile::TempDir;
pub use testing::{played, sandbox};
pub use theme::Theme;

pub use super::notices::{Notice, Topic};
pub use super::screen::Screen;
pub use super::screens::AnyMessage;
use super::{Launch, Model, Services, Start};
pub use super::{Message, Place, Subject};
pub(crate) use crate::app;
pub use crate::keys::Command;
pub use crate::platform::desktop::DesktopStyle;
use crate::play::Play;
pub use crate::play::{CurrentGame, Pace};
pub use crate::settings::{Setting, Settings, Speed};
pub(crate) use crate::share::{self, ExportFormat};
pub use crate::storage::{Archive, StorageEvent};
pub use crate::test_doubles::simulator::{self, Simulator, press_key};
pub use crate::test_doubles::{long_ago, storage_events};
use crate::themes::Themes;
use crate::ui::LoadedTheme;
pub use crate::ui::input::Input;

pub struct App {
    model: Model,
    events: Receiver<StorageEvent>,
    outbox: Receiver<app::Event>,
    pub size: Size,
    pub paths: Paths,
    pub home: TempDir,
}

impl App {
    pub fn launch((home, paths): (TempDir, Paths), game: Option<Game>) -> Self {
        let (notify, events) = storage_events();
        let start = game.map_or(Start::Resume, |game| Start::With(Box::new(game.into())));
        let launch = Launch {
            paths: paths.clone(),
            start,
            theme: None,
            system_language: Language::default(),
        };
        let (sender, outbox) = mpsc::channel();
        let send = Arc::new(move |event| drop(sender.send(event)));
        let (model, opening) = Model::load(launch, None, send, notify);
        let mut app = Self { model, events, outbox, size: Size::new(520.0, 712.0), paths, home };
        // No result may depend on the day, or on how long the machine takes.
        app.model.services.clock.read_now = long_ago;
        app.set_today(|| jiff::civil::date(2026, 12, 25));
        app.finish(opening);
        app
    }

    pub fn sized(self, size: Size) -> Self {
        Self { size, ..self }
    }

    pub fn with(game: Game) -> Self {
        Self::launch(sandbox(), Some(game))
    }

    pub fn with_board(board: &str) -> Self {
        Self::with(Game::from_board(Rules::CLASSIC, board.parse().unwrap(), 1).unwrap())
    }

    pub fn under_rules(rules: &str, board: &str) -> Self {
        let rules = rules.parse().unwrap();
        Self::with(
            Game::from_board(rules, game_core::Board::parse(board, rules).unwrap(), 1).unwrap(),
        )
    }

    pub fn close(self) -> (TempDir, Paths) {
        (self.home, self.paths)
    }

    pub fn restart(self) -> Self {
        Self::launch(self.close(), None)
    }

    pub fn set_today(&mut self, today: fn() -> Date) {
        self.model.services.clock.read_today = today;
        self.model.services.clock.advance(false);
    }

    pub fn set_now(&mut self, now: fn() -> Instant) {
        self.model.services.clock.read_now = now;
    }

    /// Reads the date as a real window does.
    #[cfg(unix)]
    pub fn use_system_date(&mut self) {
        self.set_today(super::services::today);
    }

    pub fn set_system_language(&mut self, language: Language) {
        self.model.services.system_language = language;
        crate::ui::font::load_for(self.model.services.language());
    }

    pub fn services(&self) -> &Services {
        &self.model.services
    }

    pub fn themes(&self) -> &Themes {
        &self.model.themes
    }

    pub fn puzzles(&self) -> &crate::puzzles::Puzzles {
        &self.model.puzzles
    }

    pub fn board(&mut self) -> &mut Play {
        &mut self.model.play
    }

    pub fn top_screen(&self) -> &impl Screen {
        &self.model.navigation.top().unwrap().screen
    }

    pub fn loaded(&self) -> &LoadedTheme {
        self.model.loaded()
    }

    pub fn speed(&self) -> Speed {
        self.model.speed()
    }

    /// Leaves the message's background work to the caller.
    pub fn update(&mut self, message: Message) -> Task<Message> {
        self.model.update(message)
    }

    pub fn current(&self) -> &CurrentGame {
        self.model.play.current()
    }

    pub fn game(&self) -> &Game {
        self.current().game()
    }

    /// `None` on the board.
    pub fn place(&self) -> Option<Place> {
        self.model.navigation.top().map(|top| top.place)
    }

    pub fn raise(&mut self, event: impl Into<app::Event>) {
        self.deliver(Message::Event(event.into()));
    }

    pub fn for_top_screen(&self, message: impl Into<AnyMessage>) -> Message {
        Message::Screen(self.model.navigation.top().unwrap().id, message.into())
    }

    pub fn tell_screen(&mut self, message: impl Into<AnyMessage>) {
        self.deliver(self.for_top_screen(message));
    }

    pub fn show_board(&mut self) {
        self.raise(app::Event::CloseAll);
        self.model.play.pause(&mut self.model.services);
    }

    pub fn start(&mut self, record: Record) {
        self.raise(crate::play::Message::Start(Box::new(record)));
    }

    /// Leaves the loading of the theme to the caller.
    pub fn begin_selecting(&mut self, name: &str) -> Task<Message> {
        let select =
            crate::themes::Message::Select { name: name.into(), loaded: None, closes: false };
        self.model.update(event(select))
    }

    pub fn select_theme(&mut self, name: &str) {
        let loading = self.begin_selecting(name);
        self.finish(loading);
    }

    pub fn screen(&self) -> Simulator<'_, Message> {
        Simulator::new(self.model.view(), self.size)
    }

    #[track_caller]
    pub fn bounds_of(&self, text: &str) -> Rectangle {
        self.screen().find(text).unwrap_or_else(|| panic!("{text:?} is not shown")).bounds()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.screen().find(text).is_some()
    }

    /// Every text on the screen, with its bounds.
    pub fn texts(&self) -> Vec<(String, Rectangle)> {
        let mut texts = Vec::new();
        let _ = self.screen().find(|candidate: iced_selector::Candidate<'_>| {
            if let iced_selector::Candidate::Text { content, bounds, .. } = candidate {
                texts.push((content.to_owned(), bounds));
            }
            None::<()>
        });
        texts
    }

    pub fn mentions(&self, words: &str) -> bool {
        self.texts().iter().any(|(text, _)| text.contains(words))
    }

    pub fn interact(&mut self, act: impl FnOnce(&mut Simulator<'_, Message>)) {
        let mut screen = self.screen();
        act(&mut screen);
        for message in screen.into_messages().collect::<Vec<_>>() {
            self.deliver(message);
        }
    }

    /// Runs a message and those that its background work sends back.
    pub fn deliver(&mut self, message: Message) {
        let task = self.model.update(message);
        self.finish(task);
    }

    pub fn finish(&mut self, task: Task<Message>) {
        outputs(task).for_each(|message| self.deliver(message));
        while let Ok(event) = self.outbox.try_recv() {
            self.raise(event);
        }
    }

    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.interact(|screen| screen.simulate(events));
    }

    pub fn click(&mut self, label: &str) {
        self.interact(|screen| screen.click(label));
    }

    pub fn press(&mut self, key: Named) {
        self.send([press_key(key, None)]);
    }

    pub fn type_keys(&mut self, letters: &str) {
        self.send(letters.chars().map(|letter| letter_key(letter, keyboard::Modifiers::empty())));
    }

    pub fn shortcut(&mut self, letter: char) {
        self.send([letter_key(letter, keyboard::Modifiers::COMMAND)]);
    }

    /// Saves a file in the themes folder, and brings the news as the watcher would.
    pub fn save_theme_file(&mut self, name: &str, contents: impl AsRef<[u8]>) {
        let file = self.paths.themes().join(name);
        store::write(&file, contents.as_ref()).unwrap();
        self.raise(crate::themes::Message::FilesChanged(vec![file]));
    }

    /// Opens a screen by its key, and lets it learn its size.
    pub fn open(&mut self, letter: char) {
        self.send([letter_key(letter, keyboard::Modifiers::empty())]);
        self.send([Event::Window(iced::window::Event::RedrawRequested(Instant::now()))]);
    }

    pub fn change_setting(&mut self, setting: Setting) {
        self.model.services.settings.apply(setting);
        crate::ui::font::load_for(self.model.services.language());
    }

    /// Calls `check` on every screen, for the game that is open.
    pub fn on_every_screen(&mut self, mut check: impl FnMut(&mut Self, Command)) {
        use Place::*;
        let pages = [
            Menu,
            Ways,
            Themes,
            You,
            Replay,
            Review,
            Records,
            Settings,
            Keys,
            Languages,
            Help,
            Share,
            Puzzles,
            Calendar,
            MakePuzzle,
            Analysis,
            Learn,
            Lesson(4),
            Lesson(7),
            Run,
            Drill,
        ];
        let on_board = [Command::Back, Command::Hint, Command::Autoplay];
        for command in on_board.into_iter().chain(pages.map(Command::Open)) {
            self.deliver(match command {
                Command::Autoplay => event(crate::play::Message::WarningAccepted(command)),
                _ => Message::Command(command),
            });
            check(self, command);
            self.show_board();
        }
    }

    /// Each control's label and bounds.
    pub fn controls(&self) -> Vec<(String, Rectangle)> {
        let mut controls = Vec::new();
        let _ = self.screen().find(|candidate: iced_selector::Candidate<'_>| {
            if let iced_selector::Candidate::Custom { state, bounds, .. } = candidate
                && let Some(control) = state.downcast_ref::<crate::ui::Control>()
            {
                controls.push((control.label.to_string(), bounds));
            }
            None::<()>
        });
        controls
    }

    /// Clicks the last control of this name, which is the uppermost.
    pub fn push(&mut self, label: &str) {
        let found = self.controls().into_iter().rfind(|(name, _)| name == label);
        let (_, bounds) = found.unwrap_or_else(|| panic!("no control is called {label}"));
        self.interact(|screen| {
            screen.point_at(bounds.center());
            screen.simulate(simulator::click());
        });
    }

    /// Clicks the first row of You's list.
    pub fn click_first_game(&mut self) {
        let (label, _) =
            self.controls().into_iter().find(|(label, _)| label.contains(" · ")).unwrap();
        self.push(&label);
    }

    pub fn play_to_the_end(&mut self) {
        while !self.current().record().is_finished() {
            for direction in Direction::ARROWS {
                self.deliver(Message::Command(Command::Move(direction)));
            }
        }
    }

    pub fn tick(&mut self, times: usize) {
        (0..times).for_each(|_| self.deliver(Message::Tick));
    }

    /// Has an exercise's answer shown, and plays it.
    pub fn follow_the_coach(&mut self) {
        self.press(Named::Space);
        let is_named = |&direction: &Direction| {
            self.shows(&format!("The coach would play {}", Command::Move(direction).name()))
        };
        let best = Direction::ARROWS.into_iter().find(is_named).unwrap();
        self.tell_screen(Command::Move(best));
    }

    pub fn paste(&mut self, text: &str) {
        self.raise(share::Message::Paste(text.into()));
    }

    pub fn theme_title(&self) -> &str {
        &self.model.loaded().theme.title
    }

    pub fn wait_until_written(&self) {
        let (writing, written) = mpsc::channel::<()>();
        self.model.services.storage.saver.after_write(|| drop(writing));
        written.recv().unwrap_err();
    }

    pub fn import(&mut self, contents: &str) {
        let file = self.home.path().join("dropped");
        std::fs::write(&file, contents).unwrap();
        self.send([Event::Window(iced::window::Event::FileDropped(file))]);
    }

    pub fn take_storage_event(&mut self) {
        let event = self.events.recv_timeout(Duration::from_secs(30)).unwrap();
        self.notify(event);
    }

    pub fn notify(&mut self, event: StorageEvent) {
        self.deliver(Message::Storage(event));
    }
}

pub fn lost_game() -> App {
    app_on_a_fixed_day(lost_by_corner_play(2))
}

/// A lost game whose story has three moments, each with a better move to find.
pub fn eventful_game() -> App {
    static GAME: std::sync::LazyLock<Game> = std::sync::LazyLock::new(|| {
        let is_eventful = |game: &Game| {
            let moments = coach::Findings::of(game, &|_, _| None, &|| true).unwrap().moments;
            moments.iter().filter(|moment| moment.is_fault && moment.reason.is_some()).count() == 3
        };
        (0..).map(lost_by_corner_play).find(is_eventful).unwrap()
    });
    app_on_a_fixed_day(GAME.clone())
}

fn lost_by_corner_play(seed: u64) -> Game {
    use Direction::*;
    let mut game = played(seed, 0);
    while [Left, Down, Right, Up].into_iter().any(|direction| game.append(direction)) {}
    game
}

fn app_on_a_fixed_day(game: Game) -> App {
    let mut app = App::with(game);
    app.set_today(|| jiff::civil::date(2026, 12, 29));
    app
}

pub fn event(event: impl Into<app::Event>) -> Message {
    Message::Event(event.into())
}

pub fn outputs<T>(task: Task<T>) -> impl Iterator<Item = T> {
    let mut stream = iced_runtime::task::into_stream(task);
    let actions = std::iter::from_fn(move || async_io::block_on(stream.as_mut()?.next()));
    actions.filter_map(|action| match action {
        iced_runtime::Action::Output(message) => Some(message),
        _ => None,
    })
}

pub fn letter_key(letter: char, held: keyboard::Modifiers) -> Event {
    let mut event = press_key(keyboard::Key::Character(letter.to_string().into()), None);
    if let Event::Keyboard(keyboard::Event::KeyPressed { modifiers, .. }) = &mut event {
        *modifiers = held;
    }
    event
}

pub const SMALLEST: Size = Size::new(320.0, 440.0);
pub const WIDE: Size = Size::new(1560.0, 880.0);
/// The smallest, the first, one with a column, and one with the list of places too.
pub const SIZES: [Size; 4] = [SMALLEST, Size::new(520.0, 712.0), Size::new(900.0, 560.0), WIDE];

pub const ALMOST_WON: &str = "1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0";
pub const ALMOST_LOST: &str = "0,8,16/32,64,128/8,16,32";
/// Right loses nine times in ten. Down is safe.
pub const PERIL: &str = "4,8,4,2/4,8,16,0/8,32,16,2/512,128,32,16";
