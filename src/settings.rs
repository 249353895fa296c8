//! What the player can change, on the settings screen or in `settings.toml`.

pub mod file;
mod keys;
mod languages;
mod screen;
mod value;

#[cfg(test)]
mod tests;

use i18n::{Language, Phrase};
pub use keys::KeysScreen;
pub use languages::Languages;
pub use screen::SettingsScreen;
use toml_edit::{Item, Value};
pub use value::{Scale, SettingValue, ShowsClock, Speed, Volume};

use crate::keys::{Bindings, Command, Key};

/// The width of these pages in a wide window.
const COLUMN: f32 = 680.0;

/// Makes each line a field of [`Settings`], a variant of [`Setting`] and a key in the file.
macro_rules! settings {
    ($($(#[$doc:meta])* $key:ident: $variant:ident($kind:ty) = $default:expr,)*) => {
        #[derive(Debug, Clone, PartialEq, Eq)]
        pub struct Settings {
            $($(#[$doc])* pub $key: $kind,)*
            pub keys: Bindings,
        }

        /// A new value for one setting.
        #[derive(Debug, Clone, PartialEq, Eq)]
        pub enum Setting {
            $($variant($kind),)*
            /// `None` brings the default keys back.
            Key(Command, Option<Key>),
            Theme(String),
            LightTheme(String),
            DarkTheme(String),
        }

        pub const PARSERS: &[Parser] = &[$(Parser {
            key: stringify!($key),
            allowed: <$kind>::allowed,
            parse: |item| <$kind>::from_toml(item).map(Setting::$variant),
        }),*];

        impl Default for Settings {
            fn default() -> Self {
                Self { $($key: $default,)* keys: Bindings::default() }
            }
        }

        impl Settings {
            pub fn apply(&mut self, setting: Setting) {
                match setting {
                    $(Setting::$variant(value) => self.$key = value,)*
                    Setting::Key(command, key) => self.keys.bind(command, key),
                    // The app's `Appearance` holds these.
                    Setting::Theme(_) | Setting::LightTheme(_) | Setting::DarkTheme(_) => {}
                }
            }
        }

        impl Setting {
            /// The setting's key and value in the file.
            pub fn entry(&self) -> (&'static str, Value) {
                match self {
                    $(Self::$variant(value) => (stringify!($key), value.to_toml()),)*
                    Self::Key(command, key) => (command.setting_name(), key.to_toml()),
                    Self::Theme(name) => ("theme", name.into()),
                    Self::LightTheme(name) => ("light_theme", name.into()),
                    Self::DarkTheme(name) => ("dark_theme", name.into()),
                }
            }
        }
    };
}

settings! {
    /// `None` follows the system.
    animation: Animation(Option<Speed>) = None,
    /// `None` follows the system.
    language: Language(Option<Language>) = None,
    interface_scale: InterfaceScale(Scale) = Scale(100),
    show_undo: ShowUndo(bool) = true,
    show_hint: ShowHint(bool) = true,
    guard: Guard(bool) = false,
    clock: Clock(ShowsClock) = ShowsClock(false),
    sound: Sound(Volume) = Volume::QUIET,
    muted: Muted(bool) = false,
}

impl Settings {
    pub fn volume(&self) -> Volume {
        if self.muted { Volume::OFF } else { self.sound }
    }

    /// The changes that turn the sound off, or on at the volume that it last had.
    pub fn toggle_sound(&self) -> Vec<Setting> {
        match self.sound {
            Volume::OFF => self.set_volume(Volume::QUIET),
            _ => vec![Setting::Muted(!self.muted)],
        }
    }

    pub fn set_volume(&self, volume: Volume) -> Vec<Setting> {
        [Setting::Sound(volume)]
            .into_iter()
            .chain(self.muted.then_some(Setting::Muted(false)))
            .collect()
    }
}

/// How to read one key of the file.
pub struct Parser {
    pub key: &'static str,
    /// Describes the allowed values, for an error message.
    pub allowed: fn() -> Phrase,
    pub parse: fn(&Item) -> Option<Setting>,
}
