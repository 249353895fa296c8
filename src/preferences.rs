//! What the settings screen changes.

use std::ops::RangeInclusive;

use crate::keys::{Bindings, Command, Key};
use crate::language::Language;

/// In percent. Everything already grows with the window, so there is no room for more.
pub const SCALES: RangeInclusive<u8> = 75..=125;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Preferences {
    /// The one in effect.
    pub speed: Speed,
    /// `None` follows the system.
    pub chosen_speed: Option<Speed>,
    /// Whether the desktop asks for less motion.
    pub is_motion_reduced: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub scale: u8,
    pub shows_undo: bool,
    pub shows_hint: bool,
    pub keys: Bindings,
}

/// Of animation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Speed {
    Off,
    Slow,
    Normal,
    Fast,
}

/// A new value for one of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Preference {
    Speed(Speed),
    SystemSpeed,
    Language(Option<Language>),
    Scale(u8),
    ShowsUndo(bool),
    ShowsHint(bool),
    Key(Command, Option<Key>),
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Off, Self::Slow, Self::Normal, Self::Fast];
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            speed: Speed::Normal,
            chosen_speed: None,
            is_motion_reduced: false,
            language: None,
            scale: 100,
            shows_undo: true,
            shows_hint: true,
            keys: Bindings::default(),
        }
    }
}

impl Preferences {
    /// The interface scale, as a factor.
    pub fn zoom(&self) -> f32 {
        f32::from(self.scale) / 100.0
    }

    pub fn set(&mut self, preference: Preference) {
        match preference {
            Preference::Speed(speed) => self.choose_speed(Some(speed)),
            Preference::SystemSpeed => self.choose_speed(None),
            Preference::Language(language) => self.language = language,
            Preference::Scale(scale) => self.scale = scale,
            Preference::ShowsUndo(is_shown) => self.shows_undo = is_shown,
            Preference::ShowsHint(is_shown) => self.shows_hint = is_shown,
            Preference::Key(command, key) => self.keys.bind(command, key),
        }
    }

    pub fn follow_desktop(&mut self, is_motion_reduced: bool) {
        self.is_motion_reduced = is_motion_reduced;
        self.choose_speed(self.chosen_speed);
    }

    fn choose_speed(&mut self, chosen: Option<Speed>) {
        let of_system = if self.is_motion_reduced { Speed::Off } else { Speed::Normal };
        (self.chosen_speed, self.speed) = (chosen, chosen.unwrap_or(of_system));
    }
}
