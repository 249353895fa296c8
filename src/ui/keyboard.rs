//! Converts iced's key events to [`Press`]es.

use iced::keyboard::key::{Code, Named, Physical};
use iced::keyboard::{self, Event, Modifiers};

use crate::keys::{Key, Press};

/// `None` for the desktop's own shortcuts, and for keys that the program has no name for.
pub fn press(event: &Event) -> Option<Press> {
    let Event::KeyPressed { key, modified_key, physical_key, modifiers, repeat, .. } = event else {
        return None;
    };
    let (character, place) = character(key, modified_key, *physical_key, *modifiers);
    let is_control_and_command = modifiers.macos_command() && modifiers.control();
    // A layer of a layout such as Neo's turns letter keys into arrows.
    let name = [modified_key, key].into_iter().find_map(|key| match key {
        keyboard::Key::Named(name) => Some(*name),
        _ => None,
    });
    let character = name
        .and_then(arrow)
        .or(top_row_digit(*physical_key))
        .filter(|_| modifiers.command())
        .or(character);
    let (key, place) = match name {
        _ if modifiers.alt() => return None,
        _ if is_control_and_command => (Key::ControlShortcut(character?), place),
        _ if modifiers.command() && modifiers.shift() => (Key::ShiftShortcut(character?), place),
        _ if modifiers.command() => (Key::Shortcut(character?), place),
        _ if modifiers.control() || modifiers.logo() => return None,
        Some(Named::Insert) if modifiers.shift() => (Key::ShiftInsert, None),
        Some(name) => (Key::parse(&format!("{name:?}"))?, None),
        // A dead key has no character.
        None => (character.map(Key::Character).or_else(|| Key::position(place?))?, place),
    };
    Some(Press { key, place, is_repeat: *repeat })
}

/// What a key types, and its place unless a modifier has given it another meaning.
fn character(
    key: &keyboard::Key,
    modified: &keyboard::Key,
    physical: Physical,
    modifiers: Modifiers,
) -> (Option<char>, Option<char>) {
    let latin = |key: &keyboard::Key| {
        let comma = (physical == Physical::Code(Code::Comma)).then_some(',');
        key.to_latin(physical).or(comma)
    };
    let plain = latin(key).and_then(|letter| letter.to_lowercase().next());
    match latin(modified) {
        // Layouts differ in which of these signs need Shift.
        Some(sign @ ('?' | '+' | '#' | '*' | '!')) => (Some(sign), None),
        Some(digit @ '0'..='9') if modifiers.shift() && !modifiers.command() => (Some(digit), None),
        // AltGr or the like. Caps Lock makes only capitals.
        Some(other)
            if modifiers.is_empty()
                && matches!(modified, keyboard::Key::Character(_))
                && Some(other) != plain
                && !other.is_uppercase() =>
        {
            (Some(other), None)
        }
        _ => (plain, place(physical)),
    }
}

fn arrow(name: Named) -> Option<char> {
    match name {
        Named::ArrowLeft => Some('←'),
        Named::ArrowRight => Some('→'),
        Named::ArrowUp => Some('↑'),
        Named::ArrowDown => Some('↓'),
        _ => None,
    }
}

/// In a shortcut a digit goes by position, since layouts such as AZERTY need Shift to type digits.
fn top_row_digit(key: Physical) -> Option<char> {
    let Physical::Code(code) = key else { return None };
    format!("{code:?}").strip_prefix("Digit")?.parse().ok()
}

/// The letter that a US keyboard has at a position, or the digit on the number pad.
fn place(key: Physical) -> Option<char> {
    let Physical::Code(code) = key else { return None };
    let name = format!("{code:?}");
    name.strip_prefix("Key").or(name.strip_prefix("Numpad"))?.to_lowercase().parse().ok()
}
