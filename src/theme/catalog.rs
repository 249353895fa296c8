//! Finds themes by name.

use super::Theme;
use super::problem::Problem;
use super::spec::Spec;

pub const DEFAULT: &str = "daylight";

macro_rules! built_in {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../themes/", $name, ".toml")))),*]
    };
}

const BUILT_IN: [(&str, &str); 3] = built_in!["daylight", "midnight", "classic"];

#[derive(Debug, Clone)]
pub struct Catalog;

impl Catalog {
    pub fn names(&self) -> Vec<String> {
        BUILT_IN.map(|(name, _)| name.to_owned()).into()
    }

    /// The theme, and its name as the catalogue spells it.
    pub fn load(&self, name: &str) -> Result<(String, Theme), Problem> {
        let found = BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        let (name, text) = found.ok_or_else(|| {
            Problem::new(format!("{name:?} is not a theme: use {}", self.names().join(", ")))
        })?;
        let spec = Spec::parse(text)?;
        let base = match spec.extends.as_ref().map_or(DEFAULT, |(base, _)| base) {
            "none" => None,
            base => Some(self.load(base)?.1),
        };
        Ok(((*name).to_owned(), spec.resolve(name, base.as_ref())))
    }

    pub fn fallback(&self) -> (String, Theme) {
        self.load(DEFAULT).expect("built-in themes are tested")
    }
}
