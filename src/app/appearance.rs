//! Which theme the window wears.

use crate::storage::Settings;
use crate::theme::{Catalog, Theme};

#[derive(Debug)]
pub struct Appearance {
    name: String,
    theme: Theme,
}

impl Appearance {
    /// The remembered theme or, with the reason why not, the default one.
    pub fn restore(settings: &Settings) -> (Self, Option<String>) {
        let (name, theme) = Catalog.fallback();
        let mut appearance = Self { name, theme };
        let problem = settings.theme.as_ref().and_then(|setting| {
            let problem = appearance.choose(&setting.value).err()?;
            Some(match setting.line {
                Some(line) => format!("settings.toml, line {line}: {problem}"),
                None => problem,
            })
        });
        (appearance, problem)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    pub fn choose(&mut self, name: &str) -> Result<(), String> {
        (self.name, self.theme) = Catalog.load(name).map_err(|problem| problem.to_string())?;
        Ok(())
    }

    pub fn next_name(&self) -> String {
        let names = Catalog.names();
        let next = names.iter().position(|name| *name == self.name).map_or(0, |index| index + 1);
        names[next % names.len()].clone()
    }
}
