//! Random keys, clicks, swipes, ticks and sizes.

use iced::advanced::renderer::Headless;
use iced::advanced::{clipboard, renderer};
use iced::{Point, mouse};
use iced_runtime::user_interface::{Cache, UserInterface};
use library::chance::reseed;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use testing::run_length;

use super::*;

/// Between two restarts.
const MESSAGES_PER_RUN: u32 = 500;
/// So many follow each way into a screen, wherever they lead.
const MESSAGES_PER_VISIT: u32 = 25;

/// A way from the board into every screen, so that none is left to chance.
const WAYS_IN: &[&[Command]] = {
    use Command::{Confirm, Customise, Daily, Open};
    use Place::*;
    &[
        &[],
        &[Open(Menu)],
        &[Open(Ways)],
        &[Open(Themes)],
        &[Open(Themes), Customise],
        &[Open(You)],
        &[Open(Replay)],
        &[Open(Records)],
        &[Open(Settings)],
        &[Open(Keys)],
        &[Open(Languages)],
        &[Open(Help)],
        &[Open(Export)],
        &[Open(Puzzles)],
        &[Open(Puzzles), Confirm],
        &[Open(MakePuzzle)],
        &[Open(Calendar)],
        &[Daily],
        &[Open(Analysis)],
        &[Open(Learn)],
        &[Open(Learn), Open(Practice)],
        &[Open(Lesson(6))],
        &[Open(Run)],
        &[Open(Drill)],
        &[Open(Clock)],
        &[Open(Clock), Confirm],
        &[Open(Review)],
    ]
};

#[test]
fn random_messages_never_panic_or_lose_a_game_under_rules_with_a_card() {
    for rules in Rules::ALL.into_iter().filter(|&rules| crate::ui::rules::card(rules).is_some()) {
        reseed(3);
        let (mut app, mut player) = (App::with(played(1, 0)), RandomPlayer::new(3));
        for seed in 0..run_length("MESSAGES", 3_000) / 200 {
            player.enter(&mut app, &[]);
            app.start(Game::new(rules, Default::default(), seed.into()).into());
            for turn in 0..40 {
                let aid =
                    (turn == 5).then_some(Message::Command(Command::Use(game_core::Aid::Swap)));
                let messages = player.act(&mut app).into_iter().chain(aid);
                messages.for_each(|message| player.deliver(&mut app, message));
            }
        }
    }
}

/// `MESSAGES` sets their number.
#[test]
fn random_messages_never_panic_or_lose_the_game() {
    let (_, visited) = random_input(1, run_length("MESSAGES", 3_000));
    assert_eq!(visited, 19, "every screen is visited");
}

#[test]
fn the_same_seed_gives_the_same_games() {
    assert_eq!(random_input(2, MESSAGES_PER_RUN), random_input(2, MESSAGES_PER_RUN));
}

/// Returns each game as it was shown, and the number of screens visited.
fn random_input(seed: u64, messages: u32) -> (Vec<Game>, usize) {
    reseed(seed);
    let mut app = App::with(played(seed, 30));
    drop(app.screen());
    let mut player = RandomPlayer::new(seed);
    let (mut visited, mut ways_in) = (std::collections::HashSet::new(), WAYS_IN.iter().cycle());
    for _ in 0..messages / MESSAGES_PER_RUN {
        for way_in in ways_in.by_ref().take((MESSAGES_PER_RUN / MESSAGES_PER_VISIT) as usize) {
            player.enter(&mut app, way_in);
            visited
                .insert(app.model.navigation.top().map(|top| std::mem::discriminant(&top.screen)));
            let mut sent = 0;
            while sent < MESSAGES_PER_VISIT as usize {
                let messages = player.act(&mut app);
                sent += messages.len();
                messages.into_iter().for_each(|message| player.deliver(&mut app, message));
            }
        }
        let (shown, settings) = (app.game().clone(), app.model.services.settings.clone());
        let attempt = app.puzzles().open().cloned();
        app = app.restart();
        assert_eq!(app.puzzles().open(), attempt.as_ref());
        assert_eq!((app.game(), &app.model.services.settings), (&shown, &settings));
    }
    (player.games, visited.len())
}

struct RandomPlayer {
    chance: Xoshiro256PlusPlus,
    renderer: crate::ui::Renderer,
    cache: Cache,
    games: Vec<Game>,
}

impl RandomPlayer {
    fn new(seed: u64) -> Self {
        let chance = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { chance, renderer: crate::ui::renderer(), cache: Cache::default(), games: Vec::new() }
    }

    fn enter(&mut self, app: &mut App, way_in: &[Command]) {
        app.show_board();
        app.model.puzzles.leave(&app.model.services);
        if way_in == [Command::Open(Place::Review)] {
            let mut lost = played(self.chance.random(), 0);
            while Direction::ARROWS.into_iter().any(|direction| lost.append(direction)) {}
            app.start(lost.into());
        }
        for &command in way_in {
            let message = match command {
                Command::Confirm | Command::Customise => app.for_top_screen(command),
                _ => Message::Command(command),
            };
            self.deliver(app, message);
        }
    }

    /// Lays the window out, does one thing to it, and now and then paints it.
    fn act(&mut self, app: &mut App) -> Vec<Message> {
        let Self { chance, renderer, cache, .. } = self;
        if chance.random_ratio(1, 200) {
            app.size =
                Size::new(chance.random_range(40.0..1200.0), chance.random_range(40.0..900.0));
        }
        let point = Point::new(
            app.size.width * chance.random::<f32>(),
            app.size.height * chance.random::<f32>(),
        );
        let (cursor, mut messages) = (mouse::Cursor::Available(point), Vec::new());
        let events = random_events(chance, point);
        // Widgets time the pointer by the real clock, to tell a double click or one long scroll. So
        // they start afresh for each use of it.
        if matches!(events[0], Event::Mouse(_)) {
            *cache = Cache::default();
        }
        let mut window =
            UserInterface::build(app.model.view(), app.size, std::mem::take(cache), renderer);
        let _ = window.update(&events, cursor, renderer, &mut clipboard::Null, &mut messages);
        if chance.random_ratio(1, 200) {
            window.draw(renderer, &app.model.loaded().theme, &renderer::Style::default(), cursor);
            let size = Size::new(app.size.width as u32, app.size.height as u32);
            renderer.screenshot(size, 1.0, iced::Color::WHITE);
        }
        *cache = window.into_cache();
        match chance.random_range(0..100) {
            0 => messages.push(event(crate::play::Message::AutoplayTick)),
            1..5 => messages.push(Message::Tick),
            5..10 => messages
                .push(Message::Input(Input::Swipe(*Direction::ARROWS.choose(chance).unwrap()))),
            _ => {}
        }
        messages
    }

    fn deliver(&mut self, app: &mut App, message: Message) {
        if opens_file_manager(app, &message) || races_the_clock(app, &message) {
            return;
        }
        let before = app.current().record().clone();
        app.deliver(message);
        let shown = app.current().record();
        if *shown != before {
            self.games.push(shown.game.clone());
            app.wait_until_written();
            let saved = Archive::peek(app.paths.clone()).0.current.unwrap();
            assert_eq!(
                (&saved.game, saved.help, &saved.clock),
                (&shown.game, shown.help, &shown.clock)
            );
        }
    }
}

/// Past its slowest paces, autoplay makes as many moves as it has time for.
fn races_the_clock(app: &App, message: &Message) -> bool {
    let is_fast = app.current().autoplay_pace().is_some_and(|pace| pace.tick().as_millis() < 100);
    is_fast && matches!(message, Message::Event(app::Event::Play(_)))
}

fn opens_file_manager(app: &App, message: &Message) -> bool {
    match message {
        Message::Input(Input::Key(press)) => {
            app.place() == Some(Place::Themes) && press.key == crate::keys::Key::Character('f')
        }
        Message::Screen(_, AnyMessage::Gallery(message)) => {
            matches!(**message, crate::themes::gallery::Message::Command(Command::OpenFolder))
        }
        _ => false,
    }
}

fn random_events(chance: &mut Xoshiro256PlusPlus, position: Point) -> Vec<Event> {
    use Named::*;
    let named = [
        Enter, Escape, Escape, Escape, Escape, Tab, Tab, Space, Delete, Home, End, PageUp,
        PageDown, F1, F10,
    ];
    let letter = |letters: &str, held, chance: &mut Xoshiro256PlusPlus| {
        vec![letter_key(char::from(*letters.as_bytes().choose(chance).unwrap()), held)]
    };
    match chance.random_range(0..100) {
        0..50 => vec![press_key(
            *[ArrowLeft, ArrowRight, ArrowUp, ArrowDown].choose(chance).unwrap(),
            None,
        )],
        50..75 => vec![press_key(*named.choose(chance).unwrap(), None)],
        75..83 => letter("nuuuutgmbrivpofz+-", keyboard::Modifiers::empty(), chance),
        83..86 => letter("zyyyncos,", keyboard::Modifiers::COMMAND, chance),
        86..94 => [Event::Mouse(mouse::Event::CursorMoved { position })]
            .into_iter()
            .chain(simulator::click())
            .collect(),
        94..96 => {
            let delta = mouse::ScrollDelta::Lines { x: 0.0, y: chance.random_range(-9.0..9.0) };
            vec![Event::Mouse(mouse::Event::WheelScrolled { delta })]
        }
        _ => vec![Event::Window(iced::window::Event::RedrawRequested(Instant::now()))],
    }
}
