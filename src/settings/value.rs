//! The types that a setting can have, and how each is written in the file.

use std::ops::RangeInclusive;

use i18n::{Language, Phrase, tr};
use toml_edit::{Item, Value};

use crate::keys::Key;

const SYSTEM: &str = "system";
const DEFAULT: &str = "default";

pub trait SettingValue: Sized {
    /// Completes "… must be" in the error for a bad value.
    fn allowed() -> Phrase;

    fn from_toml(item: &Item) -> Option<Self>;

    fn to_toml(&self) -> Value;
}

/// The animation speed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Speed {
    Off,
    Slow,
    Normal,
    Fast,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Off, Self::Slow, Self::Normal, Self::Fast];
    const NAMES: [&str; 4] = ["off", "slow", "normal", "fast"];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ShowsClock(pub bool);

impl SettingValue for ShowsClock {
    fn allowed() -> Phrase {
        one_of(["hidden", "shown"])
    }

    /// Version 0.2.0 also stored "race", which showed the clock.
    fn from_toml(item: &Item) -> Option<Self> {
        match &*item.as_str()?.trim().to_lowercase() {
            "hidden" => Some(Self(false)),
            "shown" | "race" => Some(Self(true)),
            _ => None,
        }
    }

    fn to_toml(&self) -> Value {
        if self.0 { "shown" } else { "hidden" }.into()
    }
}

/// The size of text and controls, in percent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scale(pub u8);

impl Scale {
    /// Everything already grows with the window, so there is no room for more.
    const RANGE: RangeInclusive<u8> = 75..=125;

    pub fn factor(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

/// From 0 to 100.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Volume(pub u8);

impl Volume {
    pub const OFF: Self = Self(0);
    pub const QUIET: Self = Self(40);

    /// Squared, so that equal steps sound about equal.
    pub fn gain(self) -> f32 {
        (f32::from(self.0) / 100.0).powi(2)
    }
}

impl SettingValue for Volume {
    fn allowed() -> Phrase {
        tr!("cause-allowed-volume")
    }

    fn from_toml(item: &Item) -> Option<Self> {
        item.as_integer()?.try_into().ok().filter(|&volume| volume <= 100).map(Self)
    }

    fn to_toml(&self) -> Value {
        i64::from(self.0).into()
    }
}

impl SettingValue for bool {
    fn allowed() -> Phrase {
        tr!("cause-allowed-switch")
    }

    fn from_toml(item: &Item) -> Option<Self> {
        item.as_bool()
    }

    fn to_toml(&self) -> Value {
        (*self).into()
    }
}

impl SettingValue for Scale {
    fn allowed() -> Phrase {
        tr!("cause-allowed-percentage", least = *Self::RANGE.start(), most = *Self::RANGE.end())
    }

    fn from_toml(item: &Item) -> Option<Self> {
        item.as_integer()?.try_into().ok().filter(|percent| Self::RANGE.contains(percent)).map(Self)
    }

    fn to_toml(&self) -> Value {
        i64::from(self.0).into()
    }
}

impl SettingValue for Option<Speed> {
    fn allowed() -> Phrase {
        system_or_one_of(Speed::NAMES)
    }

    fn from_toml(item: &Item) -> Option<Self> {
        let named =
            |word: &str| Speed::ALL.into_iter().find(|&speed| Speed::NAMES[speed as usize] == word);
        optional_word(item, SYSTEM, named)
    }

    fn to_toml(&self) -> Value {
        self.map_or(SYSTEM, |speed| Speed::NAMES[speed as usize]).into()
    }
}

impl SettingValue for Option<Language> {
    fn allowed() -> Phrase {
        system_or_one_of(Language::all().map(Language::tag))
    }

    fn from_toml(item: &Item) -> Option<Self> {
        optional_word(item, SYSTEM, Language::for_locale)
    }

    fn to_toml(&self) -> Value {
        self.map_or(SYSTEM, Language::tag).into()
    }
}

impl SettingValue for Option<Key> {
    fn allowed() -> Phrase {
        tr!("cause-allowed-key")
    }

    fn from_toml(item: &Item) -> Option<Self> {
        optional_word(item, DEFAULT, Key::parse)
    }

    fn to_toml(&self) -> Value {
        self.map_or(DEFAULT.into(), Key::to_text).into()
    }
}

fn one_of(words: impl IntoIterator<Item = &'static str>) -> Phrase {
    let words = Phrase::list(words.into_iter().map(Phrase::quoted));
    tr!("cause-allowed-words", words = words.unwrap_or_default())
}

fn system_or_one_of(words: impl IntoIterator<Item = &'static str>) -> Phrase {
    one_of([SYSTEM].into_iter().chain(words))
}

/// Reads a word in any letter case. The word given as `none` is `Some(None)`, and a bad value is
/// `None`.
fn optional_word<T>(item: &Item, none: &str, parse: fn(&str) -> Option<T>) -> Option<Option<T>> {
    let word = item.as_str()?.trim().to_lowercase();
    if word == none { Some(None) } else { parse(&word).map(Some) }
}
