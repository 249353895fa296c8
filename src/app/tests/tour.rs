//! A visit to every screen and to each of its states, for the checks that must hold on all of them.

use game_core::Direction::{Down, Left, Right, Up};

use super::*;
use crate::learn::course;
use crate::puzzles::tests::daily::start_daily_game;
use crate::settings::Scale;

/// `check` is given the state's name. It may change the window's size, the language and the scale.
pub fn visit_every_state(check: impl FnMut(&mut App, &str)) {
    let mut tour = Tour(check);
    tour.screens();
    tour.play();
    tour.against_clock();
    tour.rules_with_cards();
    tour.puzzles();
    tour.choosing();
    tour.course();
    tour.own_games();
    tour.drills();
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
        start_daily_game(&mut daily, || jiff::civil::date(2026, 12, 31));
        daily.play_to_the_end();
        daily.set_today(|| jiff::civil::date(2027, 1, 1));
        daily.shortcut('d');
        daily.solve_puzzle();
        let games = [("new", played(1, 0)), ("begun", played(1, 12)), ("hexagon", hexagon)];
        for (game, mut app) in
            games.map(|(name, game)| (name, App::with(game))).into_iter().chain([("daily", daily)])
        {
            app.on_every_screen(|app, screen| self.check(app, &format!("{game} {screen:?}")));
        }
    }

    fn puzzles(&mut self) {
        let mut app = App::with(played(1, 0));
        for chapter in puzzle::campaign::Chapter::ALL {
            app.open_puzzle(&format!("{}-1", chapter.name()));
            self.check(&mut app, &format!("{chapter:?}"));
        }
        app.press(Named::Space);
        self.check(&mut app, "puzzle's hint");
        app.solve_puzzle();
        self.check(&mut app, "puzzle solved");
        for number in 2..=12 {
            app.open_puzzle(&format!("finale-{number}"));
            app.solve_puzzle();
        }
        self.check(&mut app, "chapter done");
        app.shortcut('p');
        self.check(&mut app, "last chapter");
        app.paste("2,2,0/0,2,2/0,0,0 make 8");
        app.press(Named::ArrowUp);
        self.check(&mut app, "dead end");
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
        let mut app = App::with_board(ALMOST_LOST);
        app.press(Named::ArrowLeft);
        self.check(&mut app, "set position lost");
        app.paste("1020-0EXR/20264");
        self.check(&mut app, "challenge");
        self.check(&mut App::with(Game::new(Rules::CLASSIC, "cube".parse().unwrap(), 1)), "cube");

        let mut app = App::with_board(PERIL);
        app.change_setting(Setting::Guard(true));
        app.press(Named::ArrowRight);
        self.check(&mut app, "guard");
        app.press(Named::Space);
        self.check(&mut app, "risky hint");
    }

    fn against_clock(&mut self) {
        let mut app = App::with(played(1, 0));
        app.shortcut('r');
        self.check(&mut app, "no top ten");
        app.push("3 minutes");
        self.check(&mut app, "minutes offered");
        app.push("Play");
        for direction in [Left, Down, Right, Up] {
            self.check(&mut app, &format!("minutes before {direction:?}"));
            app.deliver(Message::Command(Command::Move(direction)));
        }
        app.play_to_the_end();
        self.check(&mut app, "minutes over");
        let race = game_core::Timed::Race("64".parse().unwrap());
        for seed in 0..11 {
            app.start(
                Game::new(Rules::CLASSIC, Default::default(), seed)
                    .against_clock(Some(race))
                    .into(),
            );
            app.play_to_the_end();
        }
        self.check(&mut app, "race won");
        app.wait_until_written();
        for place in [Place::Clock, Place::Records] {
            app.show_board();
            app.deliver(Message::Command(Command::Open(place)));
            self.check(&mut app, &format!("top ten in {place:?}"));
        }
    }

    fn rules_with_cards(&mut self) {
        for rules in Rules::ALL.into_iter().filter(|&rules| crate::ui::rules::card(rules).is_some())
        {
            let mut app = App::with(Game::new(rules, Default::default(), 1));
            for direction in [Left, Down, Right, Up] {
                self.check(&mut app, &format!("{rules} before {direction:?}"));
                app.deliver(Message::Command(Command::Move(direction)));
            }
            app.press(Named::Space);
            self.check(&mut app, &format!("{rules} hint"));
            while !app.game().board().is_locked() {
                app.type_keys("hjlk");
            }
            self.check(&mut app, &format!("{rules} locked"));
            app.wait_until_written();
            for place in [Place::Review, Place::Records, Place::Help] {
                app.show_board();
                app.deliver(Message::Command(Command::Open(place)));
                self.check(&mut app, &format!("{rules} {place:?}"));
            }
        }
        let mut app = App::under_rules("power-ups", "256,256,1024,0/2,4,0,0/8,2,0,0/0,0,0,0");
        app.type_keys("h3");
        self.check(&mut app, "clearing");
        app.type_keys("2");
        self.check(&mut app, "swapping");
        [Named::Enter, Named::ArrowUp].into_iter().for_each(|key| app.press(key));
        self.check(&mut app, "swap shown");
    }

    fn choosing(&mut self) {
        let mut app = App::with(played(1, 12));
        app.open('m');
        for choice in ["Your own", "Chain reaction", "Cube"] {
            app.push(choice);
            self.check(&mut app, choice);
        }
        for part in ["All rules", "All keys", "About"] {
            app.show_board();
            app.press(Named::F1);
            app.push(part);
            self.check(&mut app, part);
        }
        app.show_board();
        app.deliver(Message::Command(Command::Open(Place::Keys)));
        app.push("Ways to play");
        self.check(&mut app, "waiting for a key");
        app.show_board();
        app.shortcut('e');
        app.push("From my game");
        self.check(&mut app, "saved analysis");
        app.show_board();
        app.open('v');
        app.push("Set up");
        app.push("Done");
        self.check(&mut app, "line without the coach");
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

    fn drills(&mut self) {
        let mut app = App::with(played(1, 5));
        app.deliver(Message::Command(Command::Open(Place::Learn)));
        for (name, drill) in crate::learn::ready_made().into_iter().step_by(5) {
            app.raise(app::Event::Open(Place::Drill, Subject::Drill(Box::new(drill))));
            for key in [Named::ArrowLeft, Named::ArrowUp] {
                app.press(key);
                self.check(&mut app, &format!("drill {name} after {key:?}"));
            }
            app.press(Named::Escape);
        }
    }

    fn own_games(&mut self) {
        let mut app = eventful_game();
        app.push("What decided it?");
        app.type_keys("1");

        for place in 1..=3 {
            self.check(&mut app, &format!("moment {place}"));
            app.push("Show me");
            self.check(&mut app, &format!("moment {place} shown"));
            app.push("Back");
            app.push("Find a better move");
            app.follow_the_coach();
            app.tick(4);
            self.check(&mut app, &format!("moment {place} solved"));
            app.press(Named::Enter);
        }
        self.check(&mut app, "habit");
        app.press(Named::PageUp);
        app.push("All moves");
        self.check(&mut app, "all moves");
        app.press(Named::Escape);
        app.push("Set up");
        self.check(&mut app, "set up");
        app.push("Done");
        self.check(&mut app, "line");
        for seed in 3..6 {
            app.start(played(seed, 0).into());
            app.play_to_the_end();
        }
        for place in [Place::Learn, Place::Records, Place::Practice, Place::You] {
            app.show_board();
            app.deliver(Message::Command(Command::Open(place)));
            self.check(&mut app, &format!("{place:?} after some games"));
        }
        app.push("Your games");
        self.check(&mut app, "all games");
        app.size = SMALLEST;
        app.click_first_game();
        self.check(&mut app, "a game's details");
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
        app.push("New");
        self.check(&mut app, "new theme");
        app.press(Named::Escape);
        app.push("Edit");
        for step in ["Colours", "One by one", "Style", "Pictures", "Try it"] {
            app.push(step);
            self.check(&mut app, &format!("studio {step}"));
        }
        app.push("Done");
        app.select_theme("cosmos");
        app.open('g');
        app.type_keys("c");
        self.check(&mut app, "studio with pictures");
    }
}
