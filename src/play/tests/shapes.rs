use game_core::Direction::{Back, DownLeft, DownRight, Front, Left, Right, UpLeft, UpRight};
use iced::keyboard::Modifiers;
use iced::keyboard::key::Code;
use iced::{Point, Vector, mouse};

use crate::app::tests::input::{drag, key_at};
use crate::app::tests::*;

/// In tally every key is a move.
fn tally(shape: &str) -> App {
    App::with(Game::new("tally".parse().unwrap(), shape.parse().unwrap(), 1))
}

fn moves_from(shape: &str, events: impl IntoIterator<Item = Event>) -> Vec<Direction> {
    let mut app = tally(shape);
    app.send(events);
    app.game().line().collect()
}

fn keys(codes: &[Code], typed: &str) -> Vec<Event> {
    codes
        .iter()
        .zip(typed.chars())
        .map(|(&code, typed)| key_at(code, typed, Modifiers::empty()))
        .collect()
}

#[test]
fn the_hexagon_moves_by_six_keys_the_number_pad_and_swipes() {
    use Code::*;
    let round = [UpLeft, UpRight, Right, DownRight, DownLeft, Left];
    let letters = [KeyW, KeyE, KeyD, KeyX, KeyZ, KeyA];
    assert_eq!(moves_from("hex", keys(&letters, "wedxza")), round);
    assert_eq!(moves_from("hex", keys(&letters, "zedxwq")), round, "on AZERTY");
    let digits = [Numpad7, Numpad9, Numpad6, Numpad3, Numpad1, Numpad4];
    assert_eq!(moves_from("hex", keys(&digits, "796314")), round);
    let named = [
        Named::Home,
        Named::PageUp,
        Named::ArrowRight,
        Named::PageDown,
        Named::End,
        Named::ArrowLeft,
        Named::ArrowUp,
    ];
    assert_eq!(moves_from("hex", named.map(|key| press_key(key, None))), round);
    let swipes =
        [(-20.0, -60.0), (45.0, -45.0), (60.0, 25.0), (30.0, 50.0), (-5.0, 60.0), (-60.0, 0.0)];
    let swipes = swipes.map(|(x, y)| drag(Point::new(260.0, 400.0), Vector::new(x, y)));
    assert_eq!(moves_from("hex", swipes.concat()), round);
}

#[test]
fn the_cube_moves_in_depth_by_two_keys_and_the_wheel() {
    assert_eq!(
        moves_from("cube", keys(&[Code::KeyE, Code::KeyZ, Code::KeyW], "ezw")),
        [Back, Front, Direction::Up]
    );
    for (y, direction) in [(1.0, Back), (-1.0, Front)] {
        let delta = mouse::ScrollDelta::Lines { x: 0.0, y };
        assert_eq!(
            moves_from("cube", [Event::Mouse(mouse::Event::WheelScrolled { delta })]),
            [direction]
        );
    }
}

#[test]
fn those_keys_do_nothing_on_a_rectangle() {
    let events = keys(&[Code::KeyE, Code::KeyZ, Code::KeyX, Code::Numpad7], "ezx7");
    assert_eq!(moves_from("3x4", events.into_iter().chain([press_key(Named::End, None)])), []);
}

#[test]
fn the_keys_are_drawn_until_a_game_has_got_somewhere() {
    for shape in ["hex", "cube"] {
        let mut app = App::with(Game::new(Rules::CLASSIC, shape.parse().unwrap(), 1));
        app.type_keys(&"hl".repeat(10));
        assert!(app.game().score() > 0);
        let mut app = app.restart();
        assert!(app.shows("E"), "{shape}");
        app.type_keys("n");
        assert!(app.shows("E"), "{shape}");
        for &direction in app.game().shape().directions().iter().cycle().take(150) {
            app.deliver(Message::Command(Command::Move(direction)));
        }
        app.type_keys("n");
        assert!(!app.shows("E"), "{shape}");
    }
    assert!(!tally("3x4").shows("W"));
}

#[test]
fn every_feature_works_on_every_kind_of_shape() {
    let rectangles = ["2x4", "8x3"].map(|shape| shape.parse().unwrap());
    for shape in rectangles.into_iter().chain(Shape::named()) {
        let mut app = App::with(Game::new(Rules::CLASSIC, shape, 1));
        app.deliver(Message::Command(Command::Hint));
        assert!(app.mentions("Best move: ") || app.mentions("Exact"), "{shape}");
        for &direction in app.game().shape().directions() {
            app.deliver(Message::Command(Command::Move(direction)));
        }
        app.raise(crate::play::Message::WarningAccepted(Command::Autoplay));
        app.raise(crate::play::Message::AutoplayTick);
        app.type_keys("u");
        let game = app.game().clone();
        assert!(game.can_redo(), "{shape}");

        let mut app = app.restart();
        assert_eq!(*app.game(), game);
        for (key, expected) in
            [('b', "Your tiles"), ('i', "Time records"), ('v', "Grade the moves")]
        {
            app.open(key);
            assert!(app.shows(expected), "{shape}: {expected}");
            app.press(Named::Escape);
        }
        let (record, file) = (app.current().record().clone(), app.home.path().join("board.png"));
        app.deliver(event(share::Message::Export(
            Box::new(record),
            ExportFormat::Picture,
            file.clone(),
        )));
        assert!(image::open(file).unwrap().width() > 700, "{shape}");
        app.paste(&library::challenge::code(&game).unwrap());
        assert_eq!(*app.game(), Game::new(game.rules(), game.shape(), 1));
    }
}
