//! `settings.toml`, which the player may also edit.

mod text;
mod values;

use std::cell::RefCell;

use store::Notice;
use store::files::Files;
pub use text::SettingsText;
use values::Reader;

use crate::settings::Settings;

/// A value, and the line that set it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Located<T> {
    pub value: T,
    pub line: usize,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ThemeNames {
    pub selected: Option<Located<String>>,
    /// The themes for a light and a dark desktop.
    pub light: Option<Located<String>>,
    pub dark: Option<Located<String>>,
}

/// A bad value falls back to its default, and the player is told its line.
pub fn read(text: &SettingsText, files: &mut Files) -> (ThemeNames, Settings) {
    let known = RefCell::new(vec!["version".to_owned()]);
    let find = |key: &str| {
        known.borrow_mut().push(key.to_owned());
        text.get(key)
    };
    let mut reader = Reader { find: &find, refusals: Vec::new() };
    let settings = (reader.theme_names(), reader.settings());
    for Located { value, line } in reader.refusals.into_iter().chain(text.strays(&known.borrow())) {
        files.notify(Notice::BadSetting { file: files.paths.settings().main, line, reason: value });
    }
    settings
}
