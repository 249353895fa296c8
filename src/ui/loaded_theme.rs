//! A theme that is ready to draw, with its tiles' images made.

mod color_glyph;
mod images;
mod label;

#[cfg(test)]
mod tests;

use std::collections::HashMap;

use game_core::Tile;
use iced::advanced::image::Handle;

use super::font;
use crate::theme::{Problem, Theme, TileStyle};
use images::Sizes;

pub use images::ImageCache;
pub use label::{LABEL_DROP, LABEL_SIZE, LABEL_WIDTH};

#[derive(Debug, Clone)]
pub struct LoadedTheme {
    pub theme: Theme,
    /// The tiles that show more than their number.
    faces: HashMap<Tile, TileContent>,
    is_complete: bool,
}

#[derive(Debug, Clone)]
enum TileContent {
    /// A label that the embedded fonts can write.
    Text,
    /// Any other label.
    Label(Sizes),
    Picture(Sizes),
}

/// What a tile shows beside its number.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Content<'a> {
    Text(&'a str),
    Label(&'a Handle),
    Picture(&'a Handle),
}

impl LoadedTheme {
    /// Reads no file. A tile that needs an image shows its number instead.
    pub fn plain(theme: Theme) -> Self {
        let written = theme.all_tiles().filter(|(_, style)| has_embedded_label(style));
        let faces = written.map(|(tile, _)| (tile, TileContent::Text)).collect();
        let is_complete = !theme.all_tiles().any(|(_, style)| needs_image(style));
        Self { theme, faces, is_complete }
    }

    /// Makes the images of the tiles that `is_wanted` picks, which is asked just before each.
    /// Slow: not for the UI thread.
    pub fn load(
        theme: Theme,
        cache: &ImageCache,
        is_wanted: impl Fn(Tile) -> bool,
    ) -> Result<Self, Problem> {
        let mut loaded = Self { is_complete: true, ..Self::plain(theme) };
        let mut images = cache.lock_for(&loaded.theme);
        for (tile, style) in loaded.theme.all_tiles() {
            if !needs_image(style) || !is_wanted(tile) {
                continue;
            }
            if let Some(sizes) = images.of(style)? {
                let face =
                    if style.picture.is_some() { TileContent::Picture } else { TileContent::Label };
                loaded.faces.insert(tile, face(sizes));
            }
        }
        Ok(loaded)
    }

    /// False while there are images for [`LoadedTheme::load`] to make.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// For a tile that is `cell` wide.
    pub fn content(&self, tile: Tile, cell: f32) -> Option<Content<'_>> {
        Some(match self.faces.get(&tile)? {
            TileContent::Text => Content::Text(self.theme.tile(tile).label.as_deref()?),
            TileContent::Label(sizes) => Content::Label(sizes.for_cell(cell)),
            TileContent::Picture(sizes) => Content::Picture(sizes.for_cell(cell)),
        })
    }

    /// A tile's picture, cut to a hexagon as tall as it is. `None` if it has see-through parts, and
    /// so must be shown whole.
    pub fn hexagon(&self, tile: Tile, cell: f32) -> Option<&Handle> {
        match self.faces.get(&tile)? {
            TileContent::Picture(sizes) => sizes.hexagon_for_cell(cell),
            _ => None,
        }
    }
}

fn has_embedded_label(style: &TileStyle) -> bool {
    style.label.as_deref().is_some_and(font::has_bold_glyphs)
}

fn needs_image(style: &TileStyle) -> bool {
    style.picture.is_some() || (style.label.is_some() && !has_embedded_label(style))
}
