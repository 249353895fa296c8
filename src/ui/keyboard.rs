//! iced's key events, as presses that mean the same on every layout.

use iced::keyboard::key::{Code, Physical};
use iced::keyboard::{self, Event};

use crate::keys::{Key, Press};

/// `None` for the desktop's own shortcuts, and for keys that the program has no name for.
pub fn press(event: &Event) -> Option<Press> {
    let Event::KeyPressed { key, modified_key, physical_key, modifiers, repeat, .. } = event else {
        return None;
    };
    let letter = match (modified_key.as_ref(), physical_key) {
        // Layouts differ in which of these need Shift.
        (keyboard::Key::Character(sign @ ("?" | "+")), _) => sign.chars().next(),
        (_, Physical::Code(Code::Comma)) => key.to_latin(*physical_key).or(Some(',')),
        _ => key.to_latin(*physical_key).and_then(|letter| letter.to_lowercase().next()),
    };
    let (key, position) = match key {
        _ if modifiers.alt() => return None,
        _ if modifiers.command() && modifiers.shift() => (Key::ShiftShortcut(letter?), None),
        _ if modifiers.command() => (Key::Shortcut(letter?), None),
        _ if modifiers.control() || modifiers.logo() => return None,
        keyboard::Key::Named(name) => (Key::parse(&format!("{name:?}"))?, None),
        _ => {
            let position = position(*physical_key);
            (letter.map(Key::Character).or(position)?, position)
        }
    };
    Some(Press { key, position, is_held: *repeat })
}

fn position(key: Physical) -> Option<Key> {
    Some(Key::Position(match key {
        Physical::Code(Code::KeyW) => 'w',
        Physical::Code(Code::KeyA) => 'a',
        Physical::Code(Code::KeyS) => 's',
        Physical::Code(Code::KeyD) => 'd',
        _ => return None,
    }))
}
