//! Reads one value of a theme file, and says where it is if it is wrong.

use game_core::Tile;
use i18n::tr;
use store::text;
use toml_edit::{Item, TableLike};

use crate::Color;
use crate::problem::{Location, Problem};

/// One key of a table, and its value.
pub struct Entry<'a> {
    source: &'a str,
    /// In its standard spelling.
    pub key: String,
    pub item: &'a Item,
    pub location: Location,
}

impl<'a> Entry<'a> {
    pub fn all(
        source: &'a str,
        table: &'a dyn TableLike,
        parent: Option<&str>,
    ) -> Result<Vec<Self>, Problem> {
        let mut entries: Vec<Self> = Vec::new();
        for (written, item) in table.iter() {
            let span = table.key(written).and_then(|key| key.span());
            let name = game_core::Error::excerpt(written);
            let location = Location {
                line: span.map(|span| text::line_at(source, span.start)),
                key: Some(parent.map_or(name.clone(), |parent| format!("{parent}.{name}"))),
            };
            let key = standard_key(written);
            if entries.iter().any(|earlier| earlier.key == key) {
                return Err(location.problem(tr!("cause-key-twice")));
            }
            entries.push(Self { source, key, item, location });
        }
        Ok(entries)
    }

    pub fn children(&self) -> Result<Vec<Self>, Problem> {
        let table = self.item.as_table_like();
        let table = table.ok_or_else(|| {
            self.location.problem(tr!("cause-not-a-table", key = self.key.as_str()))
        })?;
        Self::all(self.source, table, self.location.key.as_deref())
    }

    pub fn key_as_tile(&self) -> Result<Tile, Problem> {
        let reason = tr!("cause-not-a-tile-key");
        self.key.parse().map_err(|_| self.location.problem(reason))
    }

    pub fn string(&self) -> Result<&'a str, Problem> {
        let text = self.item.as_str().map(str::trim);
        text.ok_or_else(|| self.location.problem(tr!("cause-not-quoted")))
    }

    pub fn line_of_text(&self, longest: usize) -> Result<Option<String>, Problem> {
        let text = self.string()?;
        if text.chars().count() > longest || text.contains(breaks_line) {
            return Err(self.location.problem(tr!("cause-long-line", most = longest)));
        }
        Ok(Some(text.to_owned()).filter(|text| !text.is_empty()))
    }

    /// Whether the value is an empty string or "none".
    pub fn is_blank(&self) -> bool {
        self.string().is_ok_and(|text| text.is_empty() || text.eq_ignore_ascii_case("none"))
    }

    /// True or false, in quotes or not.
    pub fn switch(&self) -> Result<bool, Problem> {
        let switch =
            self.item.as_bool().or_else(|| self.string().ok()?.to_lowercase().parse().ok());
        switch.ok_or_else(|| self.location.problem(tr!("cause-not-a-switch")))
    }

    pub fn share(&self, most: f32) -> Result<f32, Problem> {
        self.number(0.0, most)
    }

    /// A number in this range, in quotes or not.
    pub fn number(&self, least: f32, most: f32) -> Result<f32, Problem> {
        let number = self.item.as_float().or(self.item.as_integer().map(|integer| integer as f64));
        let number = number.or_else(|| self.string().ok()?.parse().ok()).map(|float| float as f32);
        let reason =
            || tr!("cause-not-in-range", least = least.to_string(), most = most.to_string());
        number
            .filter(|number| (least..=most).contains(number))
            .ok_or_else(|| self.location.problem(reason()))
    }

    /// The value as the file writes it.
    pub fn source_text(&self) -> &'a str {
        self.item.span().and_then(|span| self.source.get(span)).unwrap_or_default()
    }

    pub fn color(&self) -> Result<Color, Problem> {
        // Unquoted hex digits can pass for a TOML number.
        let text = if self.item.is_integer() { self.source_text() } else { self.string()? };
        text.parse().map_err(|error| self.location.problem(error))
    }
}

pub fn standard_key(written: &str) -> String {
    written.trim().to_lowercase().replace("colour", "color").replace('-', "_")
}

/// Whether a character has no place in a name or a label.
pub fn breaks_line(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}')
}

pub fn syntax_problem(source: &str, error: &toml_edit::TomlError) -> Problem {
    let line = error.span().map(|span| text::line_at(source, span.start));
    let written = line.and_then(|line| source.lines().nth(line - 1)).unwrap_or_default();
    let key = written.split_once('=').map(|(key, _)| game_core::Error::excerpt(key.trim()));
    let bare_hex = written.split('=').skip(1).find_map(|value| {
        let digits = value.trim_start().strip_prefix('#')?;
        digits.split(|c: char| !c.is_ascii_hexdigit()).next().filter(|hex| !hex.is_empty())
    });
    Location { line, key }.problem(match bare_hex {
        Some(hex) => {
            tr!("cause-bare-color", example = format!("\"#{hex:.8}\""))
        }
        None => tr!("cause-syntax", detail = error.message()),
    })
}
