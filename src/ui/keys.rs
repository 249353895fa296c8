//! What each key means.

use iced::keyboard::key::{Code, Named, Physical};
use iced::keyboard::{Event, Key};

use crate::game::Direction;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Move(Direction),
    NewGame,
    Undo,
    Redo,
    NextTheme,
    Gallery,
    Menu,
    Modes,
    Library,
    Replay,
    Statistics,
    Copy,
    Paste,
    SavePicture,
    Hint,
    Autoplay,
    Review,
    Faster,
    Slower,
    Delete,
    First,
    Last,
    PageUp,
    PageDown,
    /// Any other character, for a screen to give a meaning.
    Letter(char),
    Import,
    Export,
    Confirm,
    Back,
    FullScreen,
    Quit,
}

/// The name of the key that goes with shortcuts on this platform.
pub const MODIFIER: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

impl Command {
    /// Whether holding the key does it again and again.
    fn repeats(self) -> bool {
        matches!(self, Self::Move(_) | Self::Undo | Self::Redo | Self::PageUp | Self::PageDown)
    }
}

/// A key's command, and whether it comes from holding the key down.
pub fn command(event: &Event) -> Option<(Command, bool)> {
    let Event::KeyPressed { key, physical_key, modifiers, repeat, .. } = event else {
        return None;
    };
    let letter = key.to_latin(*physical_key).map(|letter| letter.to_ascii_lowercase());
    let command = if modifiers.alt() {
        None
    } else if modifiers.command() {
        shortcut(letter?, modifiers.shift())
    } else if modifiers.control() || modifiers.logo() {
        None
    } else {
        by_name(key).or_else(|| by_position(*physical_key)).or_else(|| letter.map(by_letter))
    };
    command.filter(|command| !repeat || command.repeats()).map(|command| (command, *repeat))
}

fn shortcut(letter: char, shift: bool) -> Option<Command> {
    Some(match letter {
        'n' => Command::NewGame,
        'z' if shift => Command::Redo,
        'z' => Command::Undo,
        'y' => Command::Redo,
        'o' => Command::Import,
        's' if shift => Command::SavePicture,
        's' => Command::Export,
        'c' => Command::Copy,
        'v' => Command::Paste,
        'q' => Command::Quit,
        _ => return None,
    })
}

fn by_name(key: &Key) -> Option<Command> {
    let Key::Named(name) = key else {
        return None;
    };
    Some(match name {
        Named::ArrowLeft => Command::Move(Direction::Left),
        Named::ArrowRight => Command::Move(Direction::Right),
        Named::ArrowUp => Command::Move(Direction::Up),
        Named::ArrowDown => Command::Move(Direction::Down),
        Named::Enter => Command::Confirm,
        Named::Escape => Command::Back,
        Named::Space => Command::Hint,
        Named::Delete | Named::Backspace => Command::Delete,
        Named::Home => Command::First,
        Named::End => Command::Last,
        Named::PageUp => Command::PageUp,
        Named::PageDown => Command::PageDown,
        Named::F10 | Named::ContextMenu => Command::Menu,
        Named::F11 => Command::FullScreen,
        _ => return None,
    })
}

fn by_position(key: Physical) -> Option<Command> {
    Some(Command::Move(match key {
        Physical::Code(Code::KeyW) => Direction::Up,
        Physical::Code(Code::KeyA) => Direction::Left,
        Physical::Code(Code::KeyS) => Direction::Down,
        Physical::Code(Code::KeyD) => Direction::Right,
        _ => return None,
    }))
}

fn by_letter(letter: char) -> Command {
    match letter {
        'h' => Command::Move(Direction::Left),
        'j' => Command::Move(Direction::Down),
        'k' => Command::Move(Direction::Up),
        'l' => Command::Move(Direction::Right),
        'n' => Command::NewGame,
        'u' => Command::Undo,
        't' => Command::NextTheme,
        'g' => Command::Gallery,
        'm' => Command::Modes,
        'b' => Command::Library,
        'r' => Command::Replay,
        'i' => Command::Statistics,
        'p' => Command::Autoplay,
        'v' => Command::Review,
        '+' | '=' => Command::Faster,
        '-' => Command::Slower,
        _ => Command::Letter(letter),
    }
}
