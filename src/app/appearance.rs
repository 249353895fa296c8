//! Which theme the window should wear, and which it does.

use std::path::PathBuf;

use crate::storage::{Desktop, Located, Setting, Settings};
use crate::theme::{Catalog, DARK, LIGHT, Problem, SYSTEM, Theme, same_name};
use crate::ui::skin::Skin;

#[derive(Debug)]
pub struct Appearance {
    folder: PathBuf,
    /// A theme's name, or `SYSTEM`.
    kept: String,
    /// The light and the dark theme between which the desktop chooses.
    pair: [String; 2],
    is_desktop_dark: bool,
    /// The last good look, and its name.
    worn: (String, Skin),
    /// Counts the changes of look, so that pictures decoded for an earlier one are dropped.
    version: u64,
}

/// A look that is worn once its pictures are decoded.
#[derive(Debug, Clone)]
pub struct Fitting<T> {
    version: u64,
    name: String,
    look: T,
}

impl Fitting<Theme> {
    /// Slow: not for the UI thread.
    pub fn decode(self) -> Fitting<Result<Skin, Problem>> {
        Fitting { version: self.version, name: self.name, look: Skin::decode(self.look) }
    }
}

impl Appearance {
    /// The remembered look, without its pictures; or the default one, with the reason why.
    pub fn restore(
        folder: PathBuf,
        settings: &Settings,
        desktop: Desktop,
    ) -> (Self, Option<Problem>) {
        let is_desktop_dark = desktop.is_dark;
        let name = |setting: &Option<Located<String>>, default: &str| {
            setting.as_ref().map_or(default, |setting| setting.value.trim()).to_owned()
        };
        let kept = name(&settings.theme, SYSTEM);
        let kept = if same_name(&kept, SYSTEM) { SYSTEM.to_owned() } else { kept };
        let pair = [name(&settings.light_theme, LIGHT), name(&settings.dark_theme, DARK)];
        let (wanted, setting) = match (kept == SYSTEM, is_desktop_dark) {
            (true, false) => (&pair[0], &settings.light_theme),
            (true, true) => (&pair[1], &settings.dark_theme),
            (false, _) => (&kept, &settings.theme),
        };

        let (worn, problem) = match load(&Catalog::scan(&folder), wanted) {
            Ok(loaded) => (loaded, None),
            Err(mut problem) => {
                if let (None, Some(line)) =
                    (&problem.file, setting.as_ref().and_then(|setting| setting.line))
                {
                    (problem.file, problem.place.line) =
                        (Some(folder.with_file_name("settings.toml")), Some(line));
                }
                let (name, theme) = Catalog::fallback(is_desktop_dark);
                ((name.to_owned(), theme), Some(problem))
            }
        };
        (
            Self {
                folder,
                kept,
                pair,
                is_desktop_dark,
                worn: (worn.0, Skin::plain(worn.1)),
                version: 0,
            },
            problem,
        )
    }

    pub fn name(&self) -> &str {
        &self.worn.0
    }

    pub fn skin(&self) -> &Skin {
        &self.worn.1
    }

    pub fn kept(&self) -> &str {
        &self.kept
    }

    pub fn follows_system(&self) -> bool {
        self.kept == SYSTEM
    }

    pub fn pair(&self) -> [&str; 2] {
        [&self.pair[0], &self.pair[1]]
    }

    pub fn catalog(&self) -> Catalog {
        Catalog::scan(&self.folder)
    }

    /// The theme that a choice stands for now.
    pub fn resolve<'a>(&'a self, choice: &'a str) -> &'a str {
        if choice == SYSTEM { &self.pair[usize::from(self.is_desktop_dark)] } else { choice }
    }

    /// The first usable theme after the present one.
    pub fn next_name(&self) -> String {
        let catalog = self.catalog();
        let names = catalog.names();
        let position = |name| names.iter().position(|known| same_name(known, name));
        let present = position(self.resolve(&self.kept)).or(position(self.name())).unwrap_or(0);
        let mut after = names.iter().cycle().skip(present + 1).take(names.len());
        after.find(|name| catalog.load(name).is_ok()).map_or(LIGHT, String::as_str).to_owned()
    }

    pub fn follow_desktop(&mut self, is_dark: bool) {
        self.is_desktop_dark = is_dark;
    }

    /// Makes a usable theme, or `SYSTEM`, the choice, and returns the change to save.
    pub fn keep(&mut self, choice: &str) -> Result<Setting, Problem> {
        self.kept =
            if choice == SYSTEM { choice.to_owned() } else { load(&self.catalog(), choice)?.0 };
        Ok(Setting::Theme(self.kept.clone()))
    }

    /// Makes the kept theme the one for a light or a dark desktop, whichever suits it.
    pub fn pair_up(&mut self) -> Option<Setting> {
        let is_dark = self.catalog().load(&self.kept).ok()?.is_dark();
        self.pair[usize::from(is_dark)].clone_from(&self.kept);
        Some(if is_dark { Setting::DarkTheme } else { Setting::LightTheme }(self.kept.clone()))
    }

    /// Reads the chosen theme again and wears it, unless it has pictures to decode first.
    pub fn reload(&mut self) -> Result<Option<Fitting<Theme>>, Problem> {
        self.version += 1;
        let (name, theme) = load(&self.catalog(), self.resolve(&self.kept))?;
        if theme.has_pictures() {
            return Ok(Some(Fitting { version: self.version, name, look: theme }));
        }
        self.worn = (name, Skin::plain(theme));
        Ok(None)
    }

    pub fn wear(&mut self, fitting: Fitting<Result<Skin, Problem>>) -> Result<(), Problem> {
        if fitting.version == self.version {
            self.worn = (fitting.name, fitting.look?);
        }
        Ok(())
    }
}

/// A theme, and its name as the catalogue spells it.
fn load(catalog: &Catalog, name: &str) -> Result<(String, Theme), Problem> {
    Ok((catalog.spelling_of(name).unwrap_or(name).to_owned(), catalog.load(name)?))
}
