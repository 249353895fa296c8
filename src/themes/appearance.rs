//! Which theme the player has chosen, and which the window shows.

use std::path::PathBuf;

use theme::{Catalog, DARK, HIGH_CONTRAST, LIGHT, Problem, SYSTEM, Theme, same_name};

use crate::platform::desktop::DesktopStyle;
use crate::platform::window::SavedWindowState;
use crate::settings::Setting;
use crate::settings::file::{Located, ThemeNames};
use crate::ui::LoadedTheme;

/// The settings that name themes. Methods that make a change return it, for the caller to save.
#[derive(Debug, Clone)]
pub struct Choices {
    /// A theme's name, or `SYSTEM`.
    pub selected: String,
    /// The themes for a light and a dark desktop.
    pair: [String; 2],
}

impl Choices {
    pub fn select(&mut self, choice: &str) -> Setting {
        choice.clone_into(&mut self.selected);
        Setting::Theme(choice.to_owned())
    }

    /// Makes a theme the one for a light or a dark desktop.
    pub fn pair_up(&mut self, name: &str, is_dark: bool) -> Setting {
        name.clone_into(&mut self.pair[usize::from(is_dark)]);
        (if is_dark { Setting::DarkTheme } else { Setting::LightTheme })(name.to_owned())
    }

    pub fn rename(&mut self, old: &str, new: &str) -> Vec<Setting> {
        self.replace(old, [new; 3])
    }

    /// Drops a deleted theme. If it was selected, selects `instead`, or `SYSTEM` if `instead` is
    /// the deleted theme.
    pub fn forget(&mut self, name: &str, instead: &str) -> Vec<Setting> {
        self.replace(name, [if same_name(name, instead) { SYSTEM } else { instead }, LIGHT, DARK])
    }

    /// Applies a change that was made to a clone of these choices.
    pub fn follow(&mut self, change: &Setting) {
        match change {
            Setting::Theme(name) => self.selected.clone_from(name),
            Setting::LightTheme(name) => self.pair[0].clone_from(name),
            Setting::DarkTheme(name) => self.pair[1].clone_from(name),
            _ => {}
        }
    }

    fn replace(&mut self, old: &str, [selected, light, dark]: [&str; 3]) -> Vec<Setting> {
        let changes = [
            same_name(&self.selected, old).then(|| self.select(selected)),
            same_name(&self.pair[0], old).then(|| self.pair_up(light, false)),
            same_name(&self.pair[1], old).then(|| self.pair_up(dark, true)),
        ];
        changes.into_iter().flatten().collect()
    }
}

#[derive(Debug)]
pub struct Appearance {
    pub choices: Choices,
    is_desktop_dark: bool,
    is_desktop_high_contrast: bool,
    /// The last theme that could be used, and its name.
    active: (String, LoadedTheme),
}

impl Appearance {
    /// Reads the remembered theme, without its images. On failure, uses the default theme and
    /// returns the problem.
    pub fn restore(
        folder: PathBuf,
        names: &ThemeNames,
        desktop: SavedWindowState,
    ) -> (Self, Option<Problem>) {
        let name = |setting: &Option<Located<String>>, default: &str| {
            setting.as_ref().map_or(default, |setting| setting.value.trim()).to_owned()
        };
        let selected = name(&names.selected, SYSTEM);
        let (fallback, theme) = Catalog::fallback(desktop.is_dark);
        let mut appearance = Self {
            choices: Choices {
                selected: if same_name(&selected, SYSTEM) { SYSTEM.to_owned() } else { selected },
                pair: [name(&names.light, LIGHT), name(&names.dark, DARK)],
            },
            is_desktop_dark: desktop.is_dark,
            is_desktop_high_contrast: desktop.is_high_contrast,
            active: (fallback.to_owned(), LoadedTheme::plain(theme)),
        };
        let mut problem = match read(&Catalog::scan(&folder), appearance.wanted()) {
            Ok((name, theme)) => {
                appearance.apply(name, LoadedTheme::plain(theme));
                return (appearance, None);
            }
            Err(problem) => problem,
        };

        // A problem that names no file is blamed on the line of the settings that names the theme.
        let setting = match (appearance.follows_system(), desktop.is_dark) {
            (true, false) => &names.light,
            (true, true) => &names.dark,
            (false, _) => &names.selected,
        };
        if let (None, Some(line)) = (&problem.file, setting.as_ref().map(|setting| setting.line)) {
            problem.file = Some(folder.with_file_name("settings.toml"));
            problem.location.line = Some(line);
        }
        (appearance, Some(problem))
    }

    pub fn name(&self) -> &str {
        &self.active.0
    }

    pub fn loaded(&self) -> &LoadedTheme {
        &self.active.1
    }

    pub fn selected(&self) -> &str {
        &self.choices.selected
    }

    pub fn follows_system(&self) -> bool {
        self.selected() == SYSTEM
    }

    pub fn pair(&self) -> [String; 2] {
        self.choices.pair.clone()
    }

    /// The theme that a choice stands for now.
    pub fn resolve<'a>(&'a self, choice: &'a str) -> &'a str {
        match choice {
            SYSTEM if self.is_desktop_high_contrast => HIGH_CONTRAST,
            SYSTEM => &self.choices.pair[usize::from(self.is_desktop_dark)],
            name => name,
        }
    }

    /// The theme that the window should show.
    pub fn wanted(&self) -> &str {
        self.resolve(self.selected())
    }

    /// Returns whether the desktop's style has changed in a way that can change the theme.
    pub fn follow_desktop(&mut self, style: DesktopStyle) -> bool {
        let before = (self.is_desktop_dark, self.is_desktop_high_contrast);
        (self.is_desktop_dark, self.is_desktop_high_contrast) =
            (style.is_dark, style.is_high_contrast);
        before != (style.is_dark, style.is_high_contrast)
    }

    pub fn apply(&mut self, name: String, loaded: LoadedTheme) {
        self.active = (name, loaded);
    }
}

/// A theme, and its name as the catalogue spells it.
pub(super) fn read(catalog: &Catalog, name: &str) -> Result<(String, Theme), Problem> {
    Ok((catalog.spelling_of(name).unwrap_or(name).to_owned(), catalog.load(name)?))
}
