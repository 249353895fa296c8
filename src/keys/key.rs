use crate::language::{Phrase, say};

/// The W3C names of the keys without a character that the program knows.
const NAMES: &str = "ArrowLeft ArrowRight ArrowUp ArrowDown Enter Escape Tab Space Backspace Delete \
    Insert Home End PageUp PageDown ContextMenu F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12";

/// iced reports a key from here on, in another script, as the Latin letter in its place.
const END_OF_LATIN: char = '\u{370}';

const MODIFIER: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

/// Characters are in lower case.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Character(char),
    Named(&'static str),
    /// Whichever key lies where this letter does on a US keyboard.
    Position(char),
    /// With Ctrl, or Cmd on macOS.
    Shortcut(char),
    ShiftShortcut(char),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Press {
    pub key: Key,
    /// Its place on the keyboard, where that has a meaning.
    pub position: Option<Key>,
    pub is_held: bool,
}

impl Key {
    /// A character or a name, in any letter case.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        match text.parse() {
            Ok(character @ '!'..END_OF_LATIN) if !char::is_control(character) => {
                Some(Self::Character(character))
            }
            _ => NAMES.split(' ').find(|name| name.eq_ignore_ascii_case(&text)).map(Self::Named),
        }
    }

    /// What [`Self::parse`] reads.
    pub fn to_text(self) -> String {
        match self {
            Self::Named(name) => name.to_owned(),
            Self::Character(character) | Self::Position(character) => character.into(),
            Self::Shortcut(character) => format!("{MODIFIER}+{}", character.to_ascii_uppercase()),
            Self::ShiftShortcut(letter) => {
                format!("{MODIFIER}+Shift+{}", letter.to_ascii_uppercase())
            }
        }
    }

    pub fn label(self) -> Phrase {
        match self {
            Self::Named("Space") => say!("key-space"),
            Self::Named("ArrowLeft") => "←".into(),
            Self::Named("ArrowRight") => "→".into(),
            Self::Named("ArrowUp") => "↑".into(),
            Self::Named("ArrowDown") => "↓".into(),
            Self::Named("Escape") => "Esc".into(),
            Self::Named("ContextMenu") => say!("menu"),
            Self::Character(_) | Self::Position(_) => self.to_text().to_uppercase().into(),
            _ => self.to_text().into(),
        }
    }

    /// On most keyboards a position is its letter.
    pub(super) fn clashes_with(self, other: Self) -> bool {
        self.to_text() == other.to_text()
    }
}
