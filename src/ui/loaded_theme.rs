//! A theme that is ready to draw, with its images made and its font loaded.

mod backdrop;
mod color_glyph;
mod images;
mod label;
mod tile_font;

#[cfg(test)]
mod tests;

use std::collections::HashMap;

use backdrop::LoadedBackdrop;
use game_core::Tile;
use iced::advanced::image::Handle;
pub use images::ImageCache;
use images::Mipmaps;
pub use label::{LABEL_DROP, LABEL_SIZE, LABEL_WIDTH};
use theme::{LuminanceRange, Problem, Theme, TileStyle, WarningKind};
pub use tile_font::TileFont;

use super::font;

#[derive(Debug, Clone)]
pub struct LoadedTheme {
    pub theme: Theme,
    pub font: TileFont,
    /// Why a picture or the font is left out.
    pub problems: Vec<Problem>,
    /// The tiles that show more than their number.
    faces: HashMap<Tile, TileContent>,
    backdrop: Option<LoadedBackdrop>,
    is_complete: bool,
}

#[derive(Debug, Clone)]
enum TileContent {
    /// A label that the embedded fonts can write.
    Text,
    /// Any other label.
    Label(Mipmaps),
    Picture(Mipmaps),
}

/// What a tile shows beside its number.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Content<'a> {
    Text(&'a str),
    Label(&'a Handle),
    Picture(&'a Handle),
    /// A picture with transparent parts, which must be shown whole.
    Figure(&'a Handle),
}

impl LoadedTheme {
    /// Reads no file. A tile that needs an image shows its number instead, in the standard font.
    pub fn plain(theme: Theme) -> Self {
        let written = theme.all_tiles().filter(|(_, style)| has_embedded_label(style));
        let faces = written.map(|(tile, _)| (tile, TileContent::Text)).collect();
        let is_complete = !theme.all_tiles().any(|(_, style)| needs_image(style))
            && theme.style.font.is_none()
            && theme.style.backdrop.is_none();
        let of_files =
            theme.warnings.iter().filter(|warning| warning.kind != WarningKind::UnknownKey);
        let problems = of_files.map(|warning| warning.problem.clone()).collect();
        Self { theme, font: TileFont::Standard, problems, faces, backdrop: None, is_complete }
    }

    /// Makes the images of the tiles that `is_wanted` picks. It is asked just before each image.
    /// Slow: not for the UI thread.
    pub fn load(theme: Theme, cache: &ImageCache, is_wanted: impl Fn(Tile) -> bool) -> Self {
        let mut loaded = Self { is_complete: true, ..Self::plain(theme) };
        let Self { theme, problems, faces, .. } = &mut loaded;
        let mut images = cache.lock_for(theme);
        for (tile, style) in
            theme.all_tiles().filter(|&(tile, style)| needs_image(style) && is_wanted(tile))
        {
            let face =
                if style.picture.is_some() { TileContent::Picture } else { TileContent::Label };
            match images.of(style, theme.style.radius) {
                Ok(sizes) => faces.extend(sizes.map(|sizes| (tile, face(sizes)))),
                Err(problem) => problems.push(problem),
            }
        }
        // A caller that wants no tile has stopped waiting, so the backdrop is skipped.
        let is_awaited = theme.all_tiles().any(|(tile, _)| is_wanted(tile));
        let backdrop = theme.style.backdrop.as_ref().filter(|_| is_awaited);
        let backdrop = backdrop.and_then(|picture| {
            images.backdrop(picture).map_err(|problem| problems.push(problem)).ok()
        });
        let font = theme.style.font.as_ref();
        let font = font
            .and_then(|font| TileFont::load(font).map_err(|problem| problems.push(problem)).ok());
        Self { backdrop, font: font.unwrap_or(TileFont::Standard), ..loaded }
    }

    /// An edited theme with this one's images and font, until its own are loaded.
    pub fn with_images_for(&self, theme: Theme) -> Self {
        let mut edited = Self::plain(theme);
        for (tile, style) in edited.theme.all_tiles().filter(|(_, style)| needs_image(style)) {
            let is_alike = self.theme.tile(tile).picture.is_some() == style.picture.is_some();
            let face = self.faces.get(&tile).filter(|_| is_alike);
            edited.faces.extend(face.map(|face| (tile, face.clone())));
        }
        let style = &edited.theme.style;
        Self {
            backdrop: self.backdrop.clone().filter(|_| style.backdrop.is_some()),
            font: if style.font.is_some() { self.font } else { TileFont::Standard },
            problems: self.problems.clone(),
            ..edited
        }
    }

    /// False while there is more for [`LoadedTheme::load`] to do.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub fn has_images(&self) -> bool {
        self.backdrop.is_some()
            || self.faces.values().any(|face| !matches!(face, TileContent::Text))
    }

    /// The ids of the tiles' images, for a cache key. They differ between a theme's thumbnail load
    /// and its full load.
    pub fn image_ids(&self, cell: f32) -> Vec<iced::advanced::image::Id> {
        let id = |(tile, _)| match self.content(tile, cell)? {
            Content::Label(image) | Content::Picture(image) | Content::Figure(image) => {
                Some(image.id())
            }
            Content::Text(_) => None,
        };
        self.theme.all_tiles().filter_map(id).collect()
    }

    pub fn backdrop_extremes(&self) -> Option<LuminanceRange> {
        self.backdrop.as_ref().map(|backdrop| backdrop.extremes)
    }

    /// For a tile that is `cell` wide.
    pub fn content(&self, tile: Tile, cell: f32) -> Option<Content<'_>> {
        Some(match self.faces.get(&tile.as_classic())? {
            TileContent::Text => Content::Text(self.theme.tile(tile).label.as_deref()?),
            TileContent::Label(sizes) => Content::Label(sizes.for_cell(cell)),
            TileContent::Picture(sizes) if sizes.is_opaque() => {
                Content::Picture(sizes.for_cell(cell))
            }
            TileContent::Picture(sizes) => Content::Figure(sizes.for_cell(cell)),
        })
    }

    /// A tile's opaque picture, cut to a hexagon as tall as it is.
    pub fn hexagon(&self, tile: Tile, cell: f32) -> Option<&Handle> {
        match self.faces.get(&tile.as_classic())? {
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
