//! A visit to every screen and to each of its states, for the checks that must hold on all of them.

use game_core::Direction::{Down, Left, Right, Up};

use super::*;
use crate::learn::course;
use crate::settings::{ClockMode, Scale};

/// `check` is given the state's name. It may change the window's size, the language and the scale.
pub fn visit_every_state(check: impl FnMut(&mut App, &str)) {
    let mut tour = Tour(check);
    tour.screens();
    tour.play();
    tour.choosing();
    tour.course();
    tour.own_games();
    tour.themes();
}

struct Tour<Check>(Check);

impl<Check: FnMut(&mut App, &str)> Tour<Check> {
    fn check(&mut self, app: &mut App, state: &str) {
        // Whatever it covers is checked too.
        app.model.services.notices = Default::default();
        (self.0)(app, state);
        app.change_setting(Setting::Language(None));
        app.change_setting(Setting::InterfaceScale(Scale(100)));
        app.size = WIDE;
    }

    fn screens(&mut self) {
        let mut hexagon = Game::new("quarter".parse().unwrap(), "hex".parse().unwrap(), 1);
        hexagon.play(Direction::UpLeft);
        hexagon.play(Direction::DownRight);
        let mut daily = App::with(played(1, 0));
        daily.set_today(|| jiff::civil::date(2026, 12, 29));
        daily.shortcut('d');
        daily.play_to_the_end();
        let games = [("new", played(1, 0)), ("begun", played(1, 12)), ("hexagon", hexagon)];
        for (game, mut app) in
            games.map(|(name, game)| (name, App::with(game))).into_iter().chain([("daily", daily)])
        {
            app.on_every_screen(|app, screen| self.check(app, &format!("{game} {screen:?}")));
        }
    }

    fn play(&mut self) {
        let mut app = App::launch(sandbox(), None);
        for direction in [Left, Down, Right] {
            self.check(&mut app, &format!("tutorial before {direction:?}"));
            app.deliver(Message::Command(Command::Move(direction)));
        }
        let mut app = App::with_board(ALMOST_WON);
        app.press(Named::ArrowLeft);
        self.check(&mut app, "won");
        self.check(&mut lost_game(), "lost");
        self.check(&mut App::with(Game::new(Rules::CLASSIC, "cube".parse().unwrap(), 1)), "cube");

        let mut app = App::with_board(PERIL);
        app.change_setting(Setting::Guard(true));
        app.press(Named::ArrowRight);
        self.check(&mut app, "guard");
        app.press(Named::Space);
        self.check(&mut app, "risky hint");

        let mut app = App::with(played(1, 0));
        app.change_setting(Setting::Clock(ClockMode::Race));
        self.check(&mut app, "race");
        app.play_to_the_end();
        self.check(&mut app, "race over");
    }

    fn choosing(&mut self) {
        let mut app = App::with(played(1, 12));
        app.open('m');
        app.push("More sizes and rules");
        self.check(&mut app, "more modes");
        app.show_board();
        app.deliver(Message::Command(Command::Open(Place::Keys)));
        app.push("Boards and rules");
        self.check(&mut app, "waiting for a key");
        app.show_board();
        app.shortcut('e');
        app.push("From my game");
        self.check(&mut app, "analysis of a game");
    }

    fn course(&mut self) {
        let mut app = App::with(played(1, 5)).sized(WIDE);
        app.shortcut('l');
        for lesson in course() {
            app.press(Named::Enter);
            for place in 1..=lesson.boards.len() {
                let state = format!("lesson {} {place}", lesson.name);
                self.check(&mut app, &state);
                for direction in [Up, Right] {
                    if !app.shows("Next") {
                        app.tell_screen(Command::Move(direction));
                        app.tick(3);
                        self.check(&mut app, &format!("{state} after {direction:?}"));
                    }
                }
                for _ in 0..30 {
                    if !app.shows("Next") {
                        app.follow_the_coach();
                    }
                }
                app.press(Named::Enter);
            }
            self.check(&mut app, &format!("lesson {} done", lesson.name));
        }
    }

    fn own_games(&mut self) {
        let mut app = lost_game();
        app.push("What decided it?");
        for place in 1..=3 {
            self.check(&mut app, &format!("moment {place}"));
            app.follow_the_coach();
            app.tick(4);
            self.check(&mut app, &format!("moment {place} solved"));
            app.press(Named::Enter);
        }
        self.check(&mut app, "habit");
        app.show_board();
        app.type_keys("v");
        for place in 1..=3 {
            app.type_keys("v");
            self.check(&mut app, &format!("review of fault {place}"));
        }
        app.show_board();
        app.type_keys("n");
        for screen in [
            Command::Open(Place::Learn),
            Command::Open(Place::Progress),
            Command::Open(Place::Statistics),
            Command::Open(Place::Games),
            Command::Open(Place::Practice),
        ] {
            app.deliver(Message::Command(screen));
            self.check(&mut app, &format!("{screen:?} after a game"));
            app.show_board();
        }
    }

    fn themes(&mut self) {
        let mut app = App::with(played(1, 5)).sized(WIDE);
        app.open('g');
        for group in ["More", "Accessible", "Yours"] {
            app.push(group);
            self.check(&mut app, &format!("themes {group}"));
        }
        app.show_board();
        app.save_theme_file(
            "mine.toml",
            "extends = 'arcade'\nname = 'Mine'\ntiles.2 = { color = 'white', text = '#ddd' }",
        );
        app.select_theme("mine");
        app.open('g');
        self.check(&mut app, "own theme");
        app.push("Edit");
        for tab in ["Palette", "Details", "Style", "Check", "Share"] {
            app.push(tab);
            self.check(&mut app, &format!("studio {tab}"));
        }
    }
}
