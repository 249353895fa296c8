use Direction::{Down, Left, Right, Up};
use iced::keyboard::Modifiers;
use iced::keyboard::key::{Code, Physical};
use iced::{Point, Vector, mouse, touch};

use super::*;

fn moves_from(events: impl IntoIterator<Item = Event>) -> Vec<Direction> {
    let mut app = App::with_board("0,0,0,0/0,64,0,0/0,0,0,0/0,0,0,0");
    app.send(events);
    app.game().line().collect()
}

pub fn key_at(code: Code, letter: char, held: Modifiers) -> Event {
    let mut event = letter_key(letter, held);
    if let Event::Keyboard(keyboard::Event::KeyPressed { physical_key, .. }) = &mut event {
        *physical_key = Physical::Code(code);
    }
    event
}

pub fn drag(from: Point, by: Vector) -> Vec<Event> {
    let to = |share: f32| mouse::Event::CursorMoved { position: from + by * share };
    let left = mouse::Button::Left;
    [
        to(0.0),
        mouse::Event::ButtonPressed(left),
        to(0.5),
        to(1.0),
        mouse::Event::ButtonReleased(left),
    ]
    .map(Event::Mouse)
    .into()
}

#[test]
fn arrows_and_hjkl_move() {
    let arrows = [Named::ArrowLeft, Named::ArrowDown, Named::ArrowUp, Named::ArrowRight];
    assert_eq!(moves_from(arrows.map(|key| press_key(key, None))), [Left, Down, Up, Right]);
    let codes = [Code::KeyH, Code::KeyJ, Code::KeyK, Code::KeyL];
    for letters in ["hjkl", "HJKL", "ролд"] {
        let keys = codes
            .into_iter()
            .zip(letters.chars())
            .map(|(code, letter)| key_at(code, letter, Modifiers::empty()));
        assert_eq!(moves_from(keys), [Left, Down, Up, Right], "{letters}");
    }
}

#[test]
fn the_keys_in_the_wasd_position_move_on_any_layout() {
    let codes = [Code::KeyW, Code::KeyA, Code::KeyS, Code::KeyD];
    for letters in ["wasd", "WASD", "zqsd", "цфыв", ",aoe"] {
        let keys = codes
            .into_iter()
            .zip(letters.chars())
            .map(|(code, letter)| key_at(code, letter, Modifiers::empty()));
        assert_eq!(moves_from(keys), [Up, Left, Down, Right], "{letters}");
    }
    assert_eq!(moves_from([key_at(Code::KeyZ, 'w', Modifiers::empty())]), []);
}

#[test]
fn the_desktops_shortcuts_move_nothing() {
    let keys = [Modifiers::ALT, Modifiers::CTRL, Modifiers::LOGO]
        .map(|held| key_at(Code::KeyD, 'd', held));
    assert_eq!(moves_from(keys), []);
}

#[test]
fn a_drag_is_one_move_and_a_twitch_is_none() {
    let (middle, margin) = (Point::new(260.0, 400.0), Point::new(4.0, 680.0));
    assert_eq!(moves_from(drag(middle, Vector::new(80.0, -25.0))), [Right]);
    assert_eq!(moves_from(drag(middle, Vector::new(0.0, 20.0))), [Down]);
    assert_eq!(moves_from(drag(middle, Vector::new(14.0, 0.0))), []);
    assert_eq!(moves_from(drag(margin, Vector::new(10.0, -200.0))), [Up]);
}

#[test]
fn the_click_that_brings_the_focus_may_slip_further() {
    let unfocused = |by| {
        let drag = drag(Point::new(260.0, 400.0), Vector::new(by, 0.0));
        [Event::Window(iced::window::Event::Unfocused)].into_iter().chain(drag)
    };
    assert_eq!(moves_from(unfocused(50.0)), []);
    assert_eq!(moves_from(unfocused(100.0)), [Right]);
}

#[test]
fn a_drag_by_mouse_or_finger_presses_no_button() {
    let mut app = App::with(played(1, 12));
    let (id, from) = (touch::Finger(1), app.bounds_of("New Game").center());
    let swipe = [
        touch::Event::FingerPressed { id, position: from },
        touch::Event::FingerMoved { id, position: from + Vector::new(0.0, 90.0) },
        touch::Event::FingerLifted { id, position: from },
    ];
    for events in [drag(from, Vector::new(30.0, 0.0)), swipe.map(Event::Touch).into()] {
        app.interact(|screen| {
            screen.point_at(from);
            screen.simulate(events);
        });
        assert_eq!(app.game().moves(), 12);
    }
    app.send(drag(from, Vector::new(14.0, 0.0)));
    assert_eq!(app.game().moves(), 0);
}

#[test]
fn a_modifier_that_changes_what_a_key_types_changes_its_command() {
    let typing = |typed: keyboard::Key| {
        let mut event = key_at(Code::KeyS, 's', Modifiers::empty());
        if let Event::Keyboard(keyboard::Event::KeyPressed { modified_key, .. }) = &mut event {
            *modified_key = typed;
        }
        moves_from([event])
    };
    assert_eq!(typing(Named::ArrowLeft.into()), [Left]);
    assert_eq!(typing(keyboard::Key::Character("/".into())), []);
    assert_eq!(typing(keyboard::Key::Character("S".into())), [Down]);
}

#[test]
fn a_swipe_follows_its_own_finger() {
    let (id, other) = (touch::Finger(1), touch::Finger(2));
    let swipe = [
        touch::Event::FingerPressed { id, position: Point::new(300.0, 400.0) },
        touch::Event::FingerMoved { id: other, position: Point::new(300.0, 600.0) },
        touch::Event::FingerMoved { id, position: Point::new(220.0, 410.0) },
        touch::Event::FingerLifted { id, position: Point::new(100.0, 410.0) },
    ];
    assert_eq!(moves_from(swipe.map(Event::Touch)), [Left]);
}

#[test]
fn forty_keys_within_one_frame_are_forty_moves() {
    let mut app =
        App::with(Game::new("tally".parse().unwrap(), Shape::rectangle(8, 8).unwrap(), 1));
    app.type_keys(&"hjkl".repeat(10));
    assert_eq!(app.game().moves(), 40);
}

#[test]
fn arrows_still_move_after_escape_and_a_click() {
    let mut app = App::with(Game::new("tally".parse().unwrap(), Shape::CLASSIC, 1));
    app.click("New Game");
    app.press(Named::ArrowLeft);
    app.press(Named::Escape);
    app.press(Named::ArrowDown);
    assert_eq!(app.game().moves(), 2);
}
