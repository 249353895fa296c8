//! Reads a scheme's YAML, with its colours under `palette:` or, in the older layout, at the top.

use std::collections::BTreeMap;
use std::path::Path;

use i18n::tr;

use super::yaml;
use crate::problem::Location;
use crate::{Color, LONGEST_TITLE, Problem};

#[derive(Debug, Default)]
pub struct Scheme {
    pub title: Option<String>,
    pub author: Option<String>,
    /// By the hex number in each colour's key. 0x00 to 0x0f are always present.
    pub palette: BTreeMap<u8, Color>,
}

/// Whether a file is meant as a scheme: it is not TOML, and is named as YAML or has a scheme's
/// keys.
pub fn recognises(file: &Path, text: &str) -> bool {
    let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
    let is_key = |before: &str| {
        let key = before.trim_end_matches([' ', '\t', '"', '\'']);
        let key = key.rsplit(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
        key == "system" || slot_of(key).is_some()
    };
    (extension == "yaml" || extension == "yml" || text.split(':').rev().skip(1).any(is_key))
        && toml_edit::Document::parse(text).is_err()
}

fn slot_of(key: &str) -> Option<u8> {
    let digits = key.to_ascii_lowercase().strip_prefix("base")?.to_owned();
    u8::from_str_radix(&digits, 16).ok().filter(|&slot| slot <= 0x17 && digits.len() == 2)
}

impl Scheme {
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let mut scheme = Self::default();
        for value in yaml::values(text)? {
            scheme.read_value(&value.location, &value.text, value.path.len())?;
        }
        match (0..16).find(|slot| !scheme.palette.contains_key(slot)) {
            Some(slot) => {
                Err(Problem::new(tr!("cause-slot-missing", key = format!("base{slot:02X}"))))
            }
            None => Ok(scheme),
        }
    }

    pub fn color(&self, slot: u8) -> Color {
        self.palette[&slot]
    }

    fn read_value(
        &mut self,
        location: &Location,
        value: &str,
        depth: usize,
    ) -> Result<(), Problem> {
        let key = location.key.as_deref().unwrap_or_default().to_ascii_lowercase();
        let one_line = || {
            let words: Vec<_> = value
                .split(|c: char| c.is_whitespace() || c.is_control())
                .filter(|word| !word.is_empty())
                .collect();
            Some(words.join(" ")).filter(|text| !text.is_empty())
        };
        match (slot_of(&key), key.as_str(), depth) {
            (Some(_), _, ..=2) if matches!(value, "" | "~") => {
                return Err(location.problem(tr!("cause-bare-color", example = "\"#1a2b3c\"")));
            }
            (Some(slot), _, ..=2) => {
                let color: Color = value.trim().parse().map_err(|error| location.problem(error))?;
                self.palette.insert(slot, color.opaque());
            }
            (None, "system", ..=2) if value.trim().eq_ignore_ascii_case("tinted8") => {
                return Err(Problem::new(tr!("cause-tinted8")));
            }
            (None, "name" | "scheme", 1) => {
                self.title = one_line();
                if self.title.as_ref().is_some_and(|title| title.chars().count() > LONGEST_TITLE) {
                    return Err(location.problem(tr!("cause-long-line", most = LONGEST_TITLE)));
                }
            }
            (None, "author", 1) => self.author = one_line(),
            _ => {}
        }
        Ok(())
    }
}
