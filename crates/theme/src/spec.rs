//! What a theme file says, before anything is filled in.

mod entry;
mod recognise;

use std::collections::BTreeMap;
use std::io;
use std::ops::Range;

use Inheritable::Own;
pub use entry::{Entry, breaks_line, standard_key, syntax_problem};
use game_core::Tile;
use i18n::{Phrase, tr};
pub use recognise::is_meant_as_theme;
use toml_edit::Document;

use crate::asset::{FileKind, FileLookup, FileReference, OUTSIDE};
use crate::problem::{Location, Problem, Warning, WarningKind};
use crate::{Color, Crop, Font, Picture, Style};

const TOP_KEYS: [&str; 5] = ["name", "extends", "colors", "tiles", "style"];
const TILE_KEYS: [&str; 5] = ["color", "text", "label", "image", "crop"];
const CROP_KEYS: [&str; 3] = ["x", "y", "zoom"];
const STYLE_KEYS: [&str; 10] = [
    "radius",
    "gap",
    "outline",
    "font",
    "backdrop",
    "dim",
    "backdrop_crop",
    "heading",
    "corner_numbers",
    "repeat_pictures",
];
/// Players' themes are older than these keys, and must go on loading. So neither a bad value for one
/// nor a key that looks like one is a mistake.
const LENIENT_KEYS: [&str; 5] =
    ["crop", "backdrop_crop", "heading", "corner_numbers", "repeat_pictures"];
pub const LONGEST_LABEL: usize = 32;
pub const LONGEST_HEADING: usize = 24;
pub const LONGEST_TITLE: usize = 80;
pub const COLOR_KEYS: [&str; 8] =
    ["background", "text", "board", "cell", "panel", "panel_text", "accent", "accent_text"];

/// For a title that the program generates, such as from a file's name. An ellipsis shows any cut.
pub fn shortened_title(title: &str) -> String {
    match title.chars().count() > LONGEST_TITLE {
        true => title.chars().take(LONGEST_TITLE - 1).chain(['…']).collect(),
        false => title.to_owned(),
    }
}

pub fn title_from(file_name: &str) -> String {
    shortened_title(file_name.replace(breaks_line, " ").trim())
}

#[derive(Debug, Clone, Default)]
pub struct Spec {
    pub title: Option<String>,
    pub extends: Option<(String, Location)>,
    pub colors: BTreeMap<&'static str, Color>,
    pub tiles: BTreeMap<Tile, TileSpec>,
    pub style: StyleSpec,
    pub warnings: Vec<Warning>,
}

/// A picture or a font, with the byte range of its quoted name in the text.
pub type Spanned<T> = (T, Range<usize>);

#[derive(Debug, Clone, Default)]
pub struct TileSpec {
    pub color: Option<Color>,
    pub text: Option<Color>,
    /// Whether the tile gives a label or a picture, even an empty one, and so inherits neither.
    pub has_own_face: bool,
    pub label: Option<String>,
    pub picture: Option<Spanned<Picture>>,
    /// The path of a picture that was not found, which may be one of the base theme's.
    pub missing_picture: Option<(String, Location)>,
    pub crop: Option<Crop>,
}

#[derive(Debug, Clone, Default)]
pub struct StyleSpec {
    pub radius: Option<f32>,
    pub gap: Option<f32>,
    pub dim: Option<f32>,
    pub outline: Inheritable<Color>,
    pub font: Inheritable<Spanned<Font>>,
    pub backdrop: Inheritable<Spanned<Picture>>,
    pub backdrop_crop: Option<Crop>,
    pub heading: Inheritable<String>,
    pub has_corner_numbers: Option<bool>,
    pub repeats_pictures: Option<bool>,
}

/// An optional value that a theme may leave to its base theme.
#[derive(Debug, Clone, Default)]
pub enum Inheritable<T> {
    #[default]
    Inherited,
    /// `None` if the key is empty, or names a file that cannot be used.
    Own(Option<T>),
}

impl Spec {
    pub fn parse(text: &str, lookup: FileLookup) -> Result<Self, Problem> {
        let document = Document::parse(text).map_err(|error| syntax_problem(text, &error))?;
        let mut spec = Self::default();
        for (key, entry) in spec.known(Entry::all(text, document.as_table(), None)?, &TOP_KEYS)? {
            match key {
                "name" => spec.title = entry.line_of_text(LONGEST_TITLE)?,
                "extends" => spec.extends = Some((entry.string()?.to_owned(), entry.location)),
                "colors" => {
                    for (key, color) in spec.known(entry.children()?, &COLOR_KEYS)? {
                        spec.colors.insert(key, color.color()?);
                    }
                }
                "tiles" => {
                    for entry in entry.children()? {
                        let (tile, given) = (entry.key_as_tile()?, spec.read_tile(&entry, lookup)?);
                        spec.tiles.insert(tile, given);
                    }
                }
                _ => spec.read_style(&entry, lookup)?,
            }
        }
        if let FileLookup::File(file) = lookup {
            spec.warnings
                .iter_mut()
                .for_each(|warning| warning.problem.file = Some(file.to_owned()));
        }
        Ok(spec)
    }

    fn read_tile(&mut self, entry: &Entry, lookup: FileLookup) -> Result<TileSpec, Problem> {
        if !entry.item.is_table_like() {
            return Ok(TileSpec { color: Some(entry.color()?), ..TileSpec::default() });
        }
        let mut tile = TileSpec::default();
        for (key, part) in self.known(entry.children()?, &TILE_KEYS)? {
            tile.has_own_face |= matches!(key, "label" | "image");
            match key {
                "color" => tile.color = Some(part.color()?),
                "text" => tile.text = Some(part.color()?),
                "label" => tile.label = part.line_of_text(LONGEST_LABEL)?,
                "crop" => tile.crop = self.read_crop(&part),
                _ => {
                    tile.picture = self.find(&part, FileKind::Picture, Picture::find, lookup)?;
                    let written = (part.string()?.to_owned(), part.location);
                    tile.missing_picture = tile.picture.is_none().then_some(written);
                }
            }
        }
        Ok(tile)
    }

    /// A bad value of one of [`LENIENT_KEYS`] is skipped with a warning.
    fn leniently<T>(&mut self, value: Result<T, Problem>) -> Option<T> {
        value
            .map_err(|problem| {
                self.warnings.push(Warning { kind: WarningKind::UnknownKey, problem })
            })
            .ok()
    }

    fn read_crop(&mut self, entry: &Entry) -> Option<Crop> {
        let crop = self.parse_crop(entry);
        self.leniently(crop)
    }

    fn parse_crop(&mut self, entry: &Entry) -> Result<Crop, Problem> {
        if !entry.item.is_table_like() {
            return Err(entry
                .location
                .problem(tr!("cause-not-a-crop", example = "{ x = 0.5, y = 0.3, zoom = 1.5 }")));
        }
        let (mut centre, mut zoom) = (Crop::default().centre(), 1.0);
        for (key, part) in self.known(entry.children()?, &CROP_KEYS)? {
            match key {
                "x" => centre[0] = part.share(1.0)?,
                "y" => centre[1] = part.share(1.0)?,
                _ => zoom = part.number(Crop::LEAST_ZOOM, Crop::MOST_ZOOM)?,
            }
        }
        Ok(Crop::new(centre, zoom))
    }

    fn read_style(&mut self, entry: &Entry, lookup: FileLookup) -> Result<(), Problem> {
        for (key, part) in self.known(entry.children()?, &STYLE_KEYS)? {
            match key {
                "radius" => self.style.radius = Some(part.share(Style::DISC)?),
                "gap" => self.style.gap = Some(part.share(Style::WIDEST_GAP)?),
                "dim" => self.style.dim = Some(part.share(1.0)?),
                "backdrop_crop" => self.style.backdrop_crop = self.read_crop(&part),
                "heading" => {
                    let heading = self.leniently(part.line_of_text(LONGEST_HEADING));
                    self.style.heading = heading.map_or(Inheritable::Inherited, Own);
                }
                "corner_numbers" => self.style.has_corner_numbers = self.leniently(part.switch()),
                "repeat_pictures" => self.style.repeats_pictures = self.leniently(part.switch()),
                "outline" if part.is_blank() => self.style.outline = Own(None),
                "outline" => self.style.outline = Own(Some(part.color()?)),
                "font" => {
                    self.style.font = Own(self.find(&part, FileKind::Font, Font::find, lookup)?)
                }
                _ => {
                    self.style.backdrop =
                        Own(self.find(&part, FileKind::Picture, Picture::find, lookup)?)
                }
            }
        }
        Ok(())
    }

    /// The entries that have one of `keys`. Any other key is skipped with a warning, unless it
    /// looks like a typo or is in the wrong table, which is an error.
    fn known<'a>(
        &mut self,
        entries: Vec<Entry<'a>>,
        keys: &[&'static str],
    ) -> Result<Vec<(&'static str, Entry<'a>)>, Problem> {
        let mut known = Vec::new();
        for entry in entries {
            let refuse = |reason: Phrase| Err(entry.location.problem(reason));
            let mut tables = [("colors", &COLOR_KEYS[..]), ("style", &STYLE_KEYS)].into_iter();
            let is_strict = |key: &&str| !LENIENT_KEYS.contains(key);
            let given = entry.key.as_str();
            let table = tables.find(|(_, own)| own.contains(&given) && is_strict(&given));
            let near = keys.iter().filter(|&key| *key == given || is_strict(key));
            let distances = near.map(|&key| (strsim::osa_distance(key, given), key));
            match (distances.min(), table.filter(|_| keys == TOP_KEYS)) {
                (Some((0, key)), _) => known.push((key, entry)),
                (_, Some((table, _))) => {
                    return refuse(tr!("cause-key-belongs", table = table));
                }
                // Two typos would turn almost any short word into a short key.
                (Some((typos @ 1..=2, key)), _) if typos == 1 || key.len() > 4 => {
                    return refuse(tr!("cause-near-key", key = Phrase::quoted(key)));
                }
                _ => {
                    let reason = tr!("cause-unknown-key", keys = keys.join(", "));
                    let problem = entry.location.problem(reason);
                    self.warnings.push(Warning { kind: WarningKind::UnknownKey, problem });
                }
            }
        }
        Ok(known)
    }

    /// `None` for an empty name. A file that cannot be used also gives `None`, and a warning.
    fn find<T>(
        &mut self,
        entry: &Entry,
        kind: FileKind,
        find: fn(&FileReference, FileLookup) -> io::Result<T>,
        lookup: FileLookup,
    ) -> Result<Option<Spanned<T>>, Problem> {
        if entry.is_blank() {
            return Ok(None);
        }
        let theme = if let FileLookup::File(file) = lookup { Some(file.to_owned()) } else { None };
        let (written, location) = (entry.string()?.to_owned(), entry.location.clone());
        let reference = FileReference { kind, written, theme, location };
        let found = find(&reference, lookup).inspect_err(|error| {
            let kind = match error.kind() {
                _ if entry.key == "image" => WarningKind::TilePicture,
                OUTSIDE => WarningKind::StyleFileOutside,
                _ => WarningKind::StyleFile,
            };
            self.warnings.push(Warning { kind, problem: reference.problem(error) });
        });
        Ok(found.ok().zip(entry.item.span()))
    }
}
