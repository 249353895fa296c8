//! Themes: their file format, how a partial one is completed, where they come from, and how they
//! are made, checked and edited.

mod album;
mod asset;
mod built_in;
mod bundle;
mod catalog;
mod check;
mod color;
mod color_source;
mod edit;
mod face;
mod font;
pub mod install;
mod palette;
mod part;
pub mod picture;
mod problem;
mod resolve;
mod spec;
mod style;
mod vision;
pub mod widget_style;

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

pub use album::{Album, MOST_PICTURES, TilePicture};
pub use asset::Source;
pub use built_in::{Group, title_of};
pub use bundle::{Bundle, is_zip, slug, theme_files};
pub use catalog::{Catalog, DARK, HIGH_CONTRAST, LIGHT, SYSTEM, numbered, read_text, same_name};
pub use check::{Finding, LuminanceRange};
pub use color::{Color, READABLE};
pub use color_source::color_edits;
pub use edit::{Edit, ThemeKey, ThemeText};
pub use font::{BUILT_IN_FONTS, Font, FontFace, FontSource, installed_fonts};
use game_core::Tile;
pub use palette::Palette;
pub use part::Part;
pub use picture::{Crop, Picture};
pub use problem::{Problem, Warning, WarningKind};
pub use spec::{LONGEST_HEADING, LONGEST_LABEL, LONGEST_TITLE, breaks_line};
pub use style::{Style, decimal};
pub use vision::Vision;

const USUAL_TILES: usize = 17;

/// A theme with every colour filled in.
#[derive(Debug, Clone, PartialEq)]
pub struct Theme {
    /// The name that is shown, which may differ from the one that `--theme` takes.
    pub title: String,
    pub colors: Colors,
    pub style: Style,
    /// Found while parsing. Reading the pictures and the font may find more.
    pub warnings: Vec<Warning>,
    /// From tile 2 up to the largest that a game can reach.
    tiles: Arc<[TileStyle]>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Colors {
    pub background: Color,
    pub text: Color,
    pub board: Color,
    pub cell: Color,
    pub panel: Color,
    pub panel_text: Color,
    pub accent: Color,
    pub accent_text: Color,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct TileStyle {
    pub color: Color,
    pub text: Color,
    pub label: Option<String>,
    pub picture: Option<Picture>,
}

impl Colors {
    /// For sentences on a panel, where a theme's own choice may suit only large digits.
    pub fn panel_prose(&self) -> Color {
        let panel = self.panel.over(self.background);
        if self.panel_text.contrast(panel) >= color::READABLE {
            self.panel_text
        } else {
            panel.ink()
        }
    }

    /// An empty cell as it is seen, which is what a tile lies on.
    fn seen_cell(&self) -> Color {
        self.cell.over(self.board.over(self.background))
    }

    /// Each colour with its key in a theme file.
    pub fn by_key(&self) -> impl Iterator<Item = (&'static str, Color)> {
        let Self { background, text, board, cell, panel, panel_text, accent, accent_text } = *self;
        spec::COLOR_KEYS.into_iter().zip([
            background,
            text,
            board,
            cell,
            panel,
            panel_text,
            accent,
            accent_text,
        ])
    }
}

impl Theme {
    /// The tiles that a 4×4 game can reach: 2 to 131072.
    pub fn usual_tiles(&self) -> impl Iterator<Item = (Tile, &TileStyle)> {
        self.all_tiles().take(USUAL_TILES)
    }

    fn pictures(&self) -> impl Iterator<Item = &Picture> {
        self.tiles.iter().filter_map(|style| style.picture.as_ref())
    }

    /// The canonical paths of the theme's pictures and font.
    pub fn files(&self) -> BTreeSet<PathBuf> {
        let font = self.style.font.as_ref().and_then(|font| match font.source() {
            FontSource::File(source) => Some(source),
            FontSource::Family(_) => None,
        });
        let sources = self.pictures().chain(&self.style.backdrop).map(Picture::source).chain(font);
        let paths = sources.filter_map(|source| match source {
            Source::File { path, .. } => Some(path.clone()),
            Source::BuiltIn(_) => None,
        });
        paths.collect()
    }

    /// Reads every file, to find one that is damaged past its header. An unusable tile picture is
    /// an error. Any other problem is returned as a warning.
    pub fn check_files(&self) -> Result<Vec<Problem>, Problem> {
        if let Some(bad) =
            self.warnings.iter().find(|warning| warning.kind == WarningKind::TilePicture)
        {
            return Err(bad.problem.clone());
        }
        self.pictures().try_for_each(|picture| picture.decode(16).map(drop))?;
        let font = self.style.font.as_ref().and_then(|font| font.read().err());
        let backdrop =
            self.style.backdrop.as_ref().and_then(|picture| picture.decode_whole(16).err());
        let noted = self.warnings.iter().map(|warning| warning.problem.clone());
        Ok(noted.chain(font).chain(backdrop).collect())
    }

    pub fn all_tiles(&self) -> impl Iterator<Item = (Tile, &TileStyle)> {
        (1..).map(Tile::from_rank).zip(self.tiles.iter())
    }

    pub fn tile(&self, tile: Tile) -> &TileStyle {
        &self.tiles[usize::from(tile.rank() - 1) % self.tiles.len()]
    }

    /// The tile whose picture is repeated on `tile`, if that lies past the last picture.
    pub fn repeated_on(&self, tile: Tile) -> Option<Tile> {
        let last = self.last_picture().filter(|_| self.style.repeats_pictures)?;
        let past = usize::from(tile.rank().checked_sub(last.rank() + 1)?);
        let with_pictures = self.all_tiles().filter(|(_, style)| style.picture.is_some());
        Some(Vec::from_iter(with_pictures).iter().cycle().nth(past)?.0)
    }

    /// The highest tile that has a picture.
    pub fn last_picture(&self) -> Option<Tile> {
        let index = self.tiles.iter().rposition(|style| style.picture.is_some())?;
        Some(Tile::from_rank(index as u8 + 1))
    }

    pub fn is_dark(&self) -> bool {
        self.colors.background.is_dark()
    }
}
