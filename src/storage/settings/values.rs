//! Each setting's key and value in the file.

use toml_edit::{Item, Value};

use super::{Located, Setting, Settings};
use crate::keys::{Bindings, Command, Conflict, Key, REBINDABLE};
use crate::language::Language;
use crate::preferences::{Preference, Preferences, SCALES, Speed};

const SPEEDS: [&str; 4] = ["off", "slow", "normal", "fast"];
const SYSTEM: &str = "system";
const DEFAULT: &str = "default";

impl Setting {
    pub(in crate::storage) fn key(&self) -> &'static str {
        self.entry().0
    }

    pub(super) fn entry(&self) -> (&'static str, Value) {
        let preference = match self {
            Self::Theme(name) => return ("theme", name.into()),
            Self::LightTheme(name) => return ("light_theme", name.into()),
            Self::DarkTheme(name) => return ("dark_theme", name.into()),
            Self::Preference(preference) => *preference,
        };
        match preference {
            Preference::Speed(speed) => ("animation", SPEEDS[speed as usize].into()),
            Preference::SystemSpeed => ("animation", SYSTEM.into()),
            Preference::Language(it) => ("language", it.map_or(SYSTEM, Language::tag).into()),
            Preference::Scale(percent) => ("interface_scale", i64::from(percent).into()),
            Preference::ShowsUndo(is_shown) => ("show_undo", is_shown.into()),
            Preference::ShowsHint(is_shown) => ("show_hint", is_shown.into()),
            Preference::Key(command, key) => {
                (name_of(command), key.map_or(DEFAULT.into(), Key::to_text).into())
            }
        }
    }
}

fn name_of(command: Command) -> &'static str {
    REBINDABLE.iter().find(|(known, ..)| *known == command).map_or("key", |(_, name, _)| name)
}

/// Takes values from the file, and notes each that it refuses with its line.
pub struct Reader<'a> {
    pub find: &'a dyn Fn(&str) -> Option<Located<&'a Item>>,
    pub refusals: Vec<Located<String>>,
}

impl Reader<'_> {
    pub fn settings(&mut self) -> Settings {
        let [theme, light_theme, dark_theme] = ["theme", "light_theme", "dark_theme"].map(|key| {
            let allowed = "a name in quotes, such as \"midnight\"";
            self.read(key, allowed, |item| item.as_str().map(str::to_owned))
        });
        Settings { theme, light_theme, dark_theme, preferences: self.preferences() }
    }

    fn preferences(&mut self) -> Preferences {
        let word = |item: &Item| Some(item.as_str()?.trim().to_lowercase());
        let speed = |item: &Item| match word(item)?.as_str() {
            SYSTEM => Some(Preference::SystemSpeed),
            word => Speed::ALL
                .into_iter()
                .find(|&it| SPEEDS[it as usize] == word)
                .map(Preference::Speed),
        };
        let language = |item: &Item| match word(item)?.as_str() {
            SYSTEM => Some(Preference::Language(None)),
            tag => Language::for_locale(tag).map(|language| Preference::Language(Some(language))),
        };
        let scale = |item: &Item| {
            let percent = u8::try_from(item.as_integer()?).ok()?;
            SCALES.contains(&percent).then_some(Preference::Scale(percent))
        };
        let tags: Vec<_> = [SYSTEM].into_iter().chain(Language::all().map(Language::tag)).collect();
        let speeds: Vec<_> = [SYSTEM].into_iter().chain(SPEEDS).collect();
        let percents = format!("a whole percentage from {} to {}", SCALES.start(), SCALES.end());
        let found = [
            self.read("animation", &format!("one of {speeds:?}"), speed),
            self.read("language", &format!("one of {tags:?}"), language),
            self.read("interface_scale", &percents, scale),
            self.read("show_undo", "true or false", |it| it.as_bool().map(Preference::ShowsUndo)),
            self.read("show_hint", "true or false", |it| it.as_bool().map(Preference::ShowsHint)),
        ];
        let mut preferences = Preferences { keys: self.keys(), ..Preferences::default() };
        found.into_iter().flatten().for_each(|preference| preferences.set(preference.value));
        preferences
    }

    /// All are bound before any is checked, so that two commands can swap keys.
    fn keys(&mut self) -> Bindings {
        let (mut bindings, mut written) = (Bindings::default(), Vec::new());
        for (command, name, _) in REBINDABLE {
            let allowed = "a key in quotes, such as \"z\", \"Space\" or \"F2\", or \"default\"";
            let parse = |item: &Item| match item.as_str()? {
                text if text.trim().eq_ignore_ascii_case(DEFAULT) => Some(None),
                text => Key::parse(text).map(Some),
            };
            if let Some(Located { value: Some(key), line }) = self.read(name, allowed, parse) {
                bindings.bind(command, Some(key));
                written.push((line, command, key));
            }
        }
        // The later line gives way. Its default may then clash with another line.
        written.sort_by_key(|&(line, ..)| line);
        while let Some((index, conflict)) = (written.iter().enumerate().rev())
            .find_map(|(index, &(_, it, key))| Some((index, bindings.conflict(it, key)?)))
        {
            let (line, command, key) = written.remove(index);
            bindings.bind(command, None);
            let why = match conflict {
                Conflict::Reserved => "is reserved".into(),
                Conflict::Taken(other) => format!("is taken by {}", name_of(other)),
            };
            let value = format!("{} cannot be {:?}, which {why}", name_of(command), key.to_text());
            self.refusals.push(Located { value, line });
        }
        bindings
    }

    fn read<T>(
        &mut self,
        key: &str,
        allowed: &str,
        parse: impl Fn(&Item) -> Option<T>,
    ) -> Option<Located<T>> {
        let Located { value, line } = (self.find)(key)?;
        let value = parse(value);
        if value.is_none() {
            self.refusals.push(Located { value: format!("{key} must be {allowed}"), line });
        }
        Some(Located { value: value?, line })
    }
}
