//! A theme on its way into the themes folder: imported, converted or copied.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use game_core::Tile;
use toml_edit::Value;
use unicode_segmentation::UnicodeSegmentation;

use super::catalog::{self, NONE};
use super::picture::{Home, Picture};
use super::spec::{LONGEST_TITLE, Spec};
use super::{Catalog, Problem, Theme, base16};

const LONGEST_NAME: usize = 48;

const GUIDE: &str = "\
# A theme for 2048. Save this file, and an open window changes at once.
#
# Every key is optional. Colours go in quotes: \"#rgb\", \"#rrggbb\", either with
# alpha, a CSS name, \"rgb(…)\" or \"hsl(…)\".
";
const EXTENDS_GUIDE: &str = "# Name a theme here to take from it whatever this file leaves out.";
const COLORS_GUIDE: &str = "\
# The panels hold the scores, and the accent is for buttons. A text colour that
# is left out is chosen for contrast.";
const TILES_GUIDE: &str = "\
# A tile is a colour, or { color = …, text = …, label = \"…\", image = \"…\" }.
# An image is a PNG, JPEG, GIF or WebP file in this folder or below it.";

#[derive(Debug, Clone)]
pub struct Bundle {
    name: String,
    parts: Vec<Part>,
}

/// A stretch of the theme's text.
#[derive(Debug, Clone)]
enum Part {
    Text(String),
    /// Its path depends on the name under which the theme is installed.
    Picture {
        file_name: String,
        bytes: Cow<'static, [u8]>,
    },
}

impl Part {
    fn picture(tile: Tile, picture: &Picture) -> Result<Self, Problem> {
        Ok(Self::Picture {
            file_name: format!("{tile}.{}", picture.extension()),
            bytes: picture.bytes()?,
        })
    }
}

impl Bundle {
    /// Reads a TOML theme with its pictures, or converts a base16 or base24 scheme.
    pub fn import(file: &Path, catalog: &Catalog) -> Result<Self, Problem> {
        let text = catalog::read_text(file)?;
        let name = slug(&file.file_stem().unwrap_or_default().to_string_lossy());
        if base16::recognises(file, &text) {
            let (theme, author) =
                base16::convert(&text, &name).map_err(|problem| problem.within(file))?;
            let credit = author.map(|author| format!("#\n# From a colour scheme by {author}\n"));
            return Self::write_out(name, &theme, &credit.unwrap_or_default());
        }
        if text.trim().is_empty() {
            return Err(Problem::new("it is empty").within(file));
        }
        let alone = catalog.load_file(file);
        let theme = match catalog.beside(file).load_file(file) {
            // What it extends stays behind, so the installed file has to say everything itself.
            Ok(theme) if alone.as_ref() != Ok(&theme) => {
                theme.check_pictures()?;
                return Self::write_out(name, &theme, "");
            }
            with_neighbours => alone.or(with_neighbours)?,
        };
        theme.check_pictures()?;

        let tiles = Spec::parse(&text, Home::File(file))?.tiles;
        let mut pictures: Vec<_> =
            tiles.into_iter().filter_map(|(tile, spec)| Some((tile, spec.picture?))).collect();
        pictures.sort_by_key(|(_, (_, span))| span.start);
        let (mut parts, mut copied) = (Vec::new(), 0);
        for (tile, (picture, span)) in pictures {
            parts.extend([
                Part::Text(text[copied..span.start].to_owned()),
                Part::picture(tile, &picture)?,
            ]);
            copied = span.end;
        }
        parts.push(Part::Text(text[copied..].to_owned()));
        Ok(Self { name, parts })
    }

    /// A commented copy for the player to edit.
    pub fn copy(name: &str, theme: &Theme) -> Result<Self, Problem> {
        let title = format!("My {}", theme.title.trim_start_matches("My "));
        let name = slug(&format!("my-{}", name.trim_start_matches("my-")));
        Self::write_out(name, &Theme { title, ..theme.clone() }, "")
    }

    /// The names to try in turn, each with whether a theme has it already.
    pub fn names<'a>(&'a self, catalog: &'a Catalog) -> impl Iterator<Item = (String, bool)> + 'a {
        let numbered = (2..).map(|number| format!("{}-{number}", self.name));
        [self.name.clone()].into_iter().chain(numbered).map(|name| {
            let is_taken = catalog.is_taken(&name);
            (name, is_taken)
        })
    }

    /// What to write within the themes folder. The theme comes last, when its pictures are in place.
    pub fn files(&self, name: &str) -> Vec<(PathBuf, Cow<'_, [u8]>)> {
        let (mut files, mut text) = (Vec::new(), String::new());
        for part in &self.parts {
            match part {
                Part::Text(part) => text += part,
                Part::Picture { file_name, bytes } => {
                    text += &format!("\"{name}/{file_name}\"");
                    files.push((Path::new(name).join(file_name), Cow::from(&bytes[..])));
                }
            }
        }
        files.push((format!("{name}.toml").into(), text.into_bytes().into()));
        files
    }

    fn write_out(name: String, theme: &Theme, credit: &str) -> Result<Self, Problem> {
        let title = Value::from(format!("{:.LONGEST_TITLE$}", theme.title));
        let mut head = format!(
            "{GUIDE}{credit}\nname = {title}\n{EXTENDS_GUIDE}\nextends = \"{NONE}\"\n\n{COLORS_GUIDE}\n[colors]\n"
        );
        let colors = &theme.colors;
        let automatic = [
            ("panel_text", colors.panel),
            ("accent_text", colors.accent),
            ("text", colors.background),
        ];
        for (key, color) in colors.by_key() {
            let is_automatic = automatic.iter().any(|&(ink, beneath)| {
                ink == key && beneath.over(colors.background).ink() == color
            });
            head += &format!("{}{key} = \"{color}\"\n", if is_automatic { "# " } else { "" });
        }

        let mut parts = vec![Part::Text(format!("{head}\n{TILES_GUIDE}\n[tiles]\n"))];
        for (tile, style) in theme.tiles_to_write() {
            let text = (style.text != style.color.over(colors.seen_cell()).ink())
                .then(|| format!(", text = \"{}\"", style.text));
            let label =
                style.label.as_ref().map(|label| format!(", label = {}", Value::from(label)));
            let (color, more) =
                (style.color, text.unwrap_or_default() + &label.unwrap_or_default());
            match &style.picture {
                Some(picture) => parts.extend([
                    Part::Text(format!("{tile} = {{ color = \"{color}\"{more}, image = ")),
                    Part::picture(tile, picture)?,
                    Part::Text(" }\n".into()),
                ]),
                None if more.is_empty() => {
                    parts.push(Part::Text(format!("{tile} = \"{color}\"\n")))
                }
                None => {
                    parts.push(Part::Text(format!("{tile} = {{ color = \"{color}\"{more} }}\n")))
                }
            }
        }
        Ok(Self { name, parts })
    }
}

/// A name that is safe as a file's, in a shell and between TOML's quotes.
fn slug(text: &str) -> String {
    let lower: String = text.to_lowercase().chars().take(LONGEST_NAME).collect();
    // A letter's marks belong to it, though they are not letters themselves.
    let letters =
        lower.graphemes(true).map(|letter| match letter.starts_with(char::is_alphanumeric) {
            true => letter,
            false => " ",
        });
    let spaced: String = letters.collect();
    let words: Vec<_> = spaced.split_whitespace().collect();
    if words.is_empty() { "theme".into() } else { words.join("-") }
}
