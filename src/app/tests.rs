//! The whole interface through `iced_test`: events in, text and saved files out.

mod analysis;
mod coaching;
mod daily;
mod desktop;
mod exact;
mod export;
mod feel;
mod fit;
mod focus;
mod gallery;
mod guard;
mod input;
mod layout;
mod learning;
mod library;
mod modes;
mod navigation;
mod notices;
mod play;
mod race;
mod random_input;
mod reader;
mod records;
mod replay;
mod settings;
mod shapes;
mod studio;
mod themes;
mod tour;
mod tutorial;
mod undo;
mod waiting;
mod wide;

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use game_core::{Direction, Game, Rules, Shape, Status};
use iced::keyboard::key::Named;
use iced::{Event, Rectangle, Size, keyboard};
use iced_test::Simulator;
use iced_test::simulator::press_key;
use tempfile::TempDir;

use super::*;
use crate::app;
use crate::play::Pace;
use crate::settings::Setting;
use crate::storage::Paths;
use crate::testing::{long_ago, played, sandbox, storage_events};
use crate::theme::Theme;

struct App {
    model: Model,
    events: Receiver<StorageEvent>,
    size: Size,
    paths: Paths,
    home: TempDir,
}

impl App {
    fn launch((home, paths): (TempDir, Paths), game: Option<Game>) -> Self {
        let (notify, events) = storage_events();
        let start = game.map_or(Start::Resume, |game| Start::With(Box::new(game.into())));
        let launch = Launch {
            paths: paths.clone(),
            start,
            theme: None,
            system_language: Language::default(),
        };
        let (mut model, opening) = Model::open(launch, None, notify);
        // No result may depend on the day, or on how long the machine takes.
        (model.now, model.today) = (long_ago, || jiff::civil::date(2026, 12, 25));
        let mut app = Self { model, events, size: Size::new(520.0, 712.0), paths, home };
        app.finish(opening);
        app
    }

    fn with(game: Game) -> Self {
        Self::launch(sandbox(), Some(game))
    }

    fn with_board(board: &str) -> Self {
        Self::with(Game::from_board(Rules::CLASSIC, board.parse().unwrap(), 1).unwrap())
    }

    fn close(self) -> (TempDir, Paths) {
        (self.home, self.paths)
    }

    fn restart(self) -> Self {
        Self::launch(self.close(), None)
    }

    fn game(&self) -> &Game {
        self.model.current.game()
    }

    fn screen(&self) -> Simulator<'_, Message, Theme, crate::ui::Renderer> {
        Simulator::with_size(launch::settings(), self.size, self.model.view())
    }

    fn bounds_of(&self, text: &str) -> Option<Rectangle> {
        self.screen().find(text).ok().map(|target| target.bounds())
    }

    fn shows(&self, text: &str) -> bool {
        self.bounds_of(text).is_some()
    }

    /// Every text on the screen, with its bounds.
    fn texts(&self) -> Vec<(String, Rectangle)> {
        let mut texts = Vec::new();
        let _ = self.screen().find(|candidate: iced_test::selector::Candidate<'_>| {
            if let iced_test::selector::Candidate::Text { content, bounds, .. } = candidate {
                texts.push((content.to_owned(), bounds));
            }
            None::<()>
        });
        texts
    }

    fn mentions(&self, words: &str) -> bool {
        self.texts().iter().any(|(text, _)| text.contains(words))
    }

    fn interact(
        &mut self,
        act: impl FnOnce(&mut Simulator<'_, Message, Theme, crate::ui::Renderer>),
    ) {
        let mut screen = self.screen();
        act(&mut screen);
        for message in screen.into_messages().collect::<Vec<_>>() {
            self.deliver(message);
        }
    }

    /// Runs a message and those that its background work sends back.
    fn deliver(&mut self, message: Message) {
        let task = self.model.update(message);
        self.finish(task);
    }

    fn finish(&mut self, task: Task<Message>) {
        outputs(task).for_each(|message| self.deliver(message));
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.interact(|screen| drop(screen.simulate(events)));
    }

    fn click(&mut self, label: &str) {
        self.interact(|screen| drop(screen.click(label).unwrap()));
    }

    fn press(&mut self, key: Named) {
        self.send([press_key(key, None)]);
    }

    fn type_keys(&mut self, letters: &str) {
        self.send(letters.chars().map(|letter| letter_key(letter, keyboard::Modifiers::empty())));
    }

    fn shortcut(&mut self, letter: char) {
        self.send([letter_key(letter, keyboard::Modifiers::COMMAND)]);
    }

    /// Saves a file in the themes folder, and brings the news as the watcher would.
    fn save_theme_file(&mut self, name: &str, contents: impl AsRef<[u8]>) {
        let file = self.paths.themes().join(name);
        crate::storage::write(&file, contents.as_ref()).unwrap();
        self.deliver(app::themes::Message::FilesChanged(vec![file]).into());
    }

    /// Opens a screen by its key, and lets it learn its size.
    fn open(&mut self, letter: char) {
        self.send([letter_key(letter, keyboard::Modifiers::empty())]);
        self.send([Event::Window(iced::window::Event::RedrawRequested(Instant::now()))]);
    }

    fn change_setting(&mut self, setting: Setting) {
        self.model.settings.apply(setting);
    }

    /// Calls `check` on every screen, for the game that is open.
    fn on_every_screen(&mut self, mut check: impl FnMut(&mut Self, Command)) {
        use Command::*;
        for command in [
            Back,
            Hint,
            Autoplay,
            Menu,
            Modes,
            Gallery,
            Library,
            Replay,
            Review,
            Statistics,
            Settings,
            Keys,
            Languages,
            Help,
            ShareMenu,
            About,
            Export,
            Calendar,
            StudyMenu,
            Analysis,
            Learn,
            Lesson(4),
            Progress,
        ] {
            self.deliver(if command == Autoplay {
                Message::StartAutoplay
            } else {
                Message::Command(command)
            });
            check(self, command);
            self.model.show_board();
        }
    }

    /// Each control's label and bounds.
    fn controls(&self) -> Vec<(String, Rectangle)> {
        let mut controls = Vec::new();
        let _ = self.screen().find(|candidate: iced_test::selector::Candidate<'_>| {
            if let iced_test::selector::Candidate::Custom { state, bounds, .. } = candidate
                && let Some(control) = state.downcast_ref::<crate::ui::Control>()
            {
                controls.push((control.label.to_string(), bounds));
            }
            None::<()>
        });
        controls
    }

    /// Clicks the last control of this name, which is the uppermost.
    fn push(&mut self, label: &str) {
        let found = self.controls().into_iter().rfind(|(name, _)| name == label);
        let (_, bounds) = found.unwrap_or_else(|| panic!("no control is called {label}"));
        self.interact(|screen| {
            screen.point_at(bounds.center());
            screen.simulate(iced_test::simulator::click());
        });
    }

    fn play_to_the_end(&mut self) {
        while !self.model.current.record().is_finished() {
            for direction in Direction::ARROWS {
                self.deliver(Message::Command(Command::Move(direction)));
            }
        }
    }

    fn tick(&mut self, times: usize) {
        (0..times).for_each(|_| self.deliver(Message::Screen(screen::Message::Tick)));
    }

    /// Has an exercise's answer shown, and plays it.
    fn follow_the_coach(&mut self) {
        self.press(Named::Space);
        let is_named = |&it: &Direction| {
            self.shows(&format!("The coach would play {}", Command::Move(it).name()))
        };
        let best = Direction::ARROWS.into_iter().find(is_named).unwrap();
        self.deliver(Message::Screen(Command::Move(best).into()));
    }

    fn paste(&mut self, text: &str) {
        self.deliver(transfer::Message::Paste(text.into()).into());
    }

    fn theme_title(&self) -> &str {
        &self.model.loaded().theme.title
    }

    fn wait_until_written(&self) {
        let (writing, written) = mpsc::channel::<()>();
        self.model.storage.saver().after_write(|| drop(writing));
        written.recv().unwrap_err();
    }

    fn import(&mut self, contents: &str) {
        let file = self.home.path().join("dropped");
        std::fs::write(&file, contents).unwrap();
        self.send([Event::Window(iced::window::Event::FileDropped(file))]);
    }

    fn take_storage_event(&mut self) {
        let event = self.events.recv_timeout(Duration::from_secs(30)).unwrap();
        self.notify(event);
    }

    fn notify(&mut self, event: StorageEvent) {
        self.deliver(storage_client::Message::Event(event).into());
    }
}

fn lost_game() -> App {
    use Direction::*;
    let mut game = played(2, 0);
    while [Left, Down, Right, Up].into_iter().any(|direction| game.append(direction)) {}
    let mut app = App::with(game);
    app.model.today = || jiff::civil::date(2026, 12, 29);
    app
}

fn outputs(task: Task<Message>) -> impl Iterator<Item = Message> {
    let actions = iced_test::runtime::task::into_stream(task).into_iter();
    actions.flat_map(iced_test::futures::futures::executor::block_on_stream).filter_map(|action| {
        match action {
            iced_test::runtime::Action::Output(message) => Some(message),
            _ => None,
        }
    })
}

fn letter_key(letter: char, held: keyboard::Modifiers) -> Event {
    let mut event = press_key(keyboard::Key::Character(letter.to_string().into()), None);
    if let Event::Keyboard(keyboard::Event::KeyPressed { modifiers, .. }) = &mut event {
        *modifiers = held;
    }
    event
}

const SMALLEST: Size = Size::new(320.0, 440.0);
const WIDE: Size = Size::new(1560.0, 880.0);
/// One for each arrangement of the play screen.
const SIZES: [Size; 4] = [SMALLEST, Size::new(520.0, 712.0), Size::new(900.0, 560.0), WIDE];

const ALMOST_WON: &str = "1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0";
const ALMOST_LOST: &str = "0,8,16/32,64,128/8,16,32";
/// Right loses nine times in ten. Down is safe.
const PERIL: &str = "4,8,4,2/4,8,16,0/8,32,16,2/512,128,32,16";
