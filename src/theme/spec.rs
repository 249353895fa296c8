//! What a theme file says, before anything is filled in.

use std::collections::BTreeMap;
use std::ops::Range;

use game_core::Tile;
use toml_edit::{Document, Item, TableLike};

use super::Color;
use super::picture::{Home, Picture};
use super::problem::{Location, Problem};
use crate::format::text;

const TOP_KEYS: [&str; 4] = ["name", "extends", "colors", "tiles"];
const TILE_KEYS: [&str; 4] = ["color", "text", "label", "image"];
const LONGEST_LABEL: usize = 16;
pub const LONGEST_TITLE: usize = 80;
pub const COLOR_KEYS: [&str; 8] =
    ["background", "text", "board", "cell", "panel", "panel_text", "accent", "accent_text"];

#[derive(Debug, Clone, Default)]
pub struct Spec {
    pub title: Option<String>,
    pub extends: Option<(String, Location)>,
    pub colors: BTreeMap<&'static str, Color>,
    pub tiles: BTreeMap<Tile, TileSpec>,
}

#[derive(Debug, Clone, Default)]
pub struct TileSpec {
    pub color: Option<Color>,
    pub text: Option<Color>,
    /// Whether it gives a label or a picture, if only an empty one, and so inherits neither.
    pub has_own_face: bool,
    pub label: Option<String>,
    /// With the place of its quoted path in the text.
    pub picture: Option<(Picture, Range<usize>)>,
}

impl Spec {
    pub fn parse(text: &str, home: Home) -> Result<Self, Problem> {
        let document = Document::parse(text).map_err(|error| syntax_problem(text, &error))?;
        let mut spec = Self::default();
        for entry in Entry::all(text, document.as_table(), None)? {
            match entry.key_among(&TOP_KEYS)? {
                "name" => spec.title = entry.line_of_text(LONGEST_TITLE)?,
                "extends" => spec.extends = Some((entry.string()?.to_owned(), entry.location)),
                "colors" => {
                    for color in entry.children()? {
                        spec.colors.insert(color.key_among(&COLOR_KEYS)?, color.color()?);
                    }
                }
                _ => {
                    for tile in entry.children()? {
                        spec.tiles.insert(tile.key_as_tile()?, TileSpec::read(&tile, home)?);
                    }
                }
            }
        }
        Ok(spec)
    }
}

impl TileSpec {
    fn read(entry: &Entry, home: Home) -> Result<Self, Problem> {
        if !entry.item.is_table_like() {
            return Ok(Self { color: Some(entry.color()?), ..Self::default() });
        }
        let mut tile = Self::default();
        for part in entry.children()? {
            match part.key_among(&TILE_KEYS)? {
                "color" => tile.color = Some(part.color()?),
                "text" => tile.text = Some(part.color()?),
                "label" => {
                    (tile.has_own_face, tile.label) = (true, part.line_of_text(LONGEST_LABEL)?)
                }
                _ => {
                    tile.has_own_face = true;
                    let path = Some(part.string()?).filter(|path| !path.is_empty());
                    let picture =
                        path.map(|path| Picture::find(path, home, &part.location)).transpose()?;
                    tile.picture = picture.zip(part.item.span());
                }
            }
        }
        Ok(tile)
    }
}

/// One key of a table, and its value.
struct Entry<'a> {
    source: &'a str,
    /// In its standard spelling.
    key: String,
    item: &'a Item,
    location: Location,
}

impl<'a> Entry<'a> {
    fn all(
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
            let key = written.trim().to_lowercase().replace("colour", "color").replace('-', "_");
            if entries.iter().any(|earlier| earlier.key == key) {
                return Err(location.problem("this key is given twice"));
            }
            entries.push(Self { source, key, item, location });
        }
        Ok(entries)
    }

    fn children(&self) -> Result<Vec<Self>, Problem> {
        let table = self.item.as_table_like();
        let table = table.ok_or_else(|| {
            self.location.problem(format!("write this as a table: [{}]", self.key))
        })?;
        Self::all(self.source, table, self.location.key.as_deref())
    }

    fn key_among(&self, known: &[&'static str]) -> Result<&'static str, Problem> {
        let distances = known.iter().map(|&key| (strsim::osa_distance(key, &self.key), key));
        match distances.min() {
            Some((0, key)) => Ok(key),
            _ if known == TOP_KEYS && COLOR_KEYS.contains(&self.key.as_str()) => {
                Err(self.location.problem("this key belongs under [colors]"))
            }
            Some((1..=2, key)) => {
                Err(self.location.problem(format!("unknown key; did you mean \"{key}\"?")))
            }
            _ => Err(self.location.problem(format!("unknown key; use {}", known.join(", ")))),
        }
    }

    fn key_as_tile(&self) -> Result<Tile, Problem> {
        let reason = "not a tile; use a power of two: 2, 4, 8, 16 and so on";
        self.key.parse().map_err(|_| self.location.problem(reason))
    }

    fn string(&self) -> Result<&'a str, Problem> {
        let text = self.item.as_str().map(str::trim);
        text.ok_or_else(|| self.location.problem("this must be text in quotes"))
    }

    fn line_of_text(&self, longest: usize) -> Result<Option<String>, Problem> {
        let text = self.string()?;
        if text.chars().count() > longest || text.contains(breaks_line) {
            return Err(self
                .location
                .problem(format!("this must be one line of at most {longest} characters")));
        }
        Ok(Some(text.to_owned()).filter(|text| !text.is_empty()))
    }

    fn color(&self) -> Result<Color, Problem> {
        // Unquoted hex digits can pass for a TOML number.
        let number = self
            .item
            .span()
            .filter(|_| self.item.is_integer())
            .and_then(|span| self.source.get(span));
        let text = number.map_or_else(|| self.string(), Ok)?;
        text.parse().map_err(|error| self.location.problem(error))
    }
}

/// Whether a character has no place in a name or a label.
pub fn breaks_line(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}')
}

fn syntax_problem(source: &str, error: &toml_edit::TomlError) -> Problem {
    let line = error.span().map(|span| text::line_at(source, span.start));
    let written = line.and_then(|line| source.lines().nth(line - 1)).unwrap_or_default();
    let key = written.split_once('=').map(|(key, _)| game_core::Error::excerpt(key.trim()));
    let bare_hex = written.split('=').skip(1).find_map(|value| {
        let digits = value.trim_start().strip_prefix('#')?;
        digits.split(|c: char| !c.is_ascii_hexdigit()).next().filter(|hex| !hex.is_empty())
    });
    Location { line, key }.problem(match bare_hex {
        Some(hex) => {
            format!("put the colour in quotes, as \"#{hex:.8}\": a bare # starts a comment")
        }
        None => error.message().to_owned(),
    })
}
