use i18n::{Phrase, tr};

/// The W3C names of the keys without a character that the program knows.
const NAMES: &str = "ArrowLeft ArrowRight ArrowUp ArrowDown Enter Escape Tab Space Backspace Delete \
    Insert Home End PageUp PageDown ContextMenu F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12";

/// Characters from here on are not Latin. iced reports such a key as the Latin letter at its
/// position.
const END_OF_LATIN: char = '\u{370}';

/// Characters are in lower case.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Character(char),
    Named(&'static str),
    /// Whichever key lies where this letter does on a US keyboard.
    Position(char),
    /// A digit on the number pad, when the system does not report it as a named key.
    NumberPad(char),
    /// With Ctrl, or Cmd on macOS.
    Shortcut(char),
    ShiftShortcut(char),
    /// With both Ctrl and Cmd, on macOS.
    ControlShortcut(char),
    ShiftInsert,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Press {
    pub key: Key,
    /// The physical position: the letter that a US keyboard has there, or a number pad digit.
    pub place: Option<char>,
    pub is_repeat: bool,
}

impl Key {
    const MODIFIER: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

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

    /// The key for a physical position. Only the positions that make moves have one.
    pub fn position(place: char) -> Option<Self> {
        match place {
            '0'..='9' => Some(Self::NumberPad(place)),
            _ => "wasdezx".contains(place).then_some(Self::Position(place)),
        }
    }

    /// The same modifiers, with another character.
    pub(super) fn map(self, change: impl FnOnce(char) -> char) -> Self {
        match self {
            Self::Character(character) => Self::Character(change(character)),
            Self::Shortcut(character) => Self::Shortcut(change(character)),
            Self::ShiftShortcut(character) => Self::ShiftShortcut(change(character)),
            Self::ControlShortcut(character) => Self::ControlShortcut(change(character)),
            Self::Named(_) | Self::Position(_) | Self::NumberPad(_) | Self::ShiftInsert => self,
        }
    }

    /// The text form, which [`Self::parse`] reads.
    pub fn to_text(self) -> String {
        match self {
            Self::Named(name) => name.to_owned(),
            Self::Character(character) | Self::Position(character) | Self::NumberPad(character) => {
                character.into()
            }
            Self::Shortcut(character) => format!("{}+{}", Self::MODIFIER, capital(character)),
            Self::ShiftShortcut(character) => {
                format!("{}+Shift+{}", Self::MODIFIER, capital(character))
            }
            Self::ControlShortcut(character) => format!("Ctrl+Cmd+{}", capital(character)),
            Self::ShiftInsert => "Shift+Insert".to_owned(),
        }
    }

    pub fn label(self) -> Phrase {
        match self {
            Self::Named("Space") => tr!("key-space"),
            Self::Named("ArrowLeft") => "←".into(),
            Self::Named("ArrowRight") => "→".into(),
            Self::Named("ArrowUp") => "↑".into(),
            Self::Named("ArrowDown") => "↓".into(),
            Self::Named("PageUp") => "PgUp".into(),
            Self::Named("PageDown") => "PgDn".into(),
            Self::NumberPad(digit) => tr!("key-number-pad", digit = digit.to_string()),
            Self::Named("Escape") => "Esc".into(),
            Self::Named("ContextMenu") => tr!("menu"),
            Self::Character(character) | Self::Position(character) => {
                capital(character).to_string().into()
            }
            Self::Shortcut(character) => {
                tr!("key-with", modifier = Self::modifier(), key = capital(character).to_string())
            }
            Self::ShiftShortcut(character) => {
                let modifier = tr!("key-with", modifier = Self::modifier(), key = tr!("key-shift"));
                tr!("key-with", modifier = modifier, key = capital(character).to_string())
            }
            _ => self.to_text().into(),
        }
    }

    /// Ctrl or Cmd, as the player's keyboard names it.
    pub fn modifier() -> Phrase {
        if cfg!(target_os = "macos") { Self::MODIFIER.into() } else { tr!("key-control") }
    }
}

/// A letter such as ß, whose capital is two letters, stays as it is.
fn capital(character: char) -> char {
    character.to_uppercase().to_string().parse().unwrap_or(character)
}
