//! Reads each setting's value from the file.

use i18n::{Phrase, tr};
use toml_edit::Item;

use super::{Located, ThemeNames};
use crate::keys::{Bindings, Conflict, Key, REBINDABLE};
use crate::settings::{PARSERS, SettingValue, Settings};

/// Reads values from the file, and records each refused value with its line.
pub struct Reader<'a> {
    pub find: &'a dyn Fn(&str) -> Option<Located<&'a Item>>,
    pub refusals: Vec<Located<Phrase>>,
}

impl Reader<'_> {
    pub fn theme_names(&mut self) -> ThemeNames {
        let [selected, light, dark] = ["theme", "light_theme", "dark_theme"].map(|key| {
            let allowed = tr!("cause-allowed-name");
            self.read(key, allowed, |item| item.as_str().map(str::to_owned))
        });
        ThemeNames { selected, light, dark }
    }

    pub fn settings(&mut self) -> Settings {
        let mut settings = Settings::default();
        for parser in PARSERS {
            if let Some(found) = self.read(parser.key, (parser.allowed)(), parser.parse) {
                settings.apply(found.value);
            }
        }
        Settings { keys: self.keys(), ..settings }
    }

    /// Binds every key before checking for conflicts, so that two commands can swap keys.
    fn keys(&mut self) -> Bindings {
        let (mut bindings, mut written) = (Bindings::default(), Vec::new());
        for (command, name, _) in REBINDABLE {
            let found = self.read(name, Option::<Key>::allowed(), Option::<Key>::from_toml);
            if let Some(Located { value: Some(key), line }) = found {
                bindings.bind(command, Some(key));
                written.push((line, command, key));
            }
        }
        // In a conflict the later line loses. Its command's default key may then clash with another
        // line.
        written.sort_by_key(|&(line, ..)| line);
        while let Some((index, conflict)) = (written.iter().enumerate().rev())
            .find_map(|(index, &(_, command, key))| Some((index, bindings.conflict(command, key)?)))
        {
            let (line, command, key) = written.remove(index);
            bindings.bind(command, None);
            let (name, key) = (command.setting_name(), Phrase::quoted(key.to_text()));
            let value = match conflict {
                Conflict::Reserved => tr!("cause-key-reserved", name = name, key = key),
                Conflict::Taken(other) => {
                    tr!("cause-key-taken", name = name, key = key, other = other.setting_name())
                }
            };
            self.refusals.push(Located { value, line });
        }
        bindings
    }

    fn read<T>(
        &mut self,
        key: &str,
        allowed: Phrase,
        parse: impl Fn(&Item) -> Option<T>,
    ) -> Option<Located<T>> {
        let Located { value, line } = (self.find)(key)?;
        let value = parse(value);
        if value.is_none() {
            self.refusals
                .push(Located { value: tr!("cause-must-be", key = key, allowed = allowed), line });
        }
        Some(Located { value: value?, line })
    }
}
