//! A theme that is ready to draw, with its images made and its font loaded.

mod backdrop;
mod color_glyph;
mod images;
mod label;
mod label_layout;
mod tile_font;

#[cfg(test)]
mod tests;

use std::collections::HashMap;

use backdrop::LoadedBackdrop;
use game_core::Tile;
use iced::Rectangle;
use iced::advanced::image::Handle;
pub use images::ImageCache;
use images::{LabelImage, Mipmaps};
pub use label_layout::{LabelLayout, LabelPlace};
use theme::{LuminanceRange, Problem, Theme, TileStyle, WarningKind};
pub use tile_font::TileFont;

use super::font;

#[derive(Debug, Clone)]
pub struct LoadedTheme {
    pub theme: Theme,
    pub font: TileFont,
    /// Why a picture or the font is left out.
    pub problems: Vec<Problem>,
    pictures: HashMap<Tile, Mipmaps>,
    labels: HashMap<Tile, LoadedLabel>,
    backdrop: Option<LoadedBackdrop>,
    is_complete: bool,
}

#[derive(Debug, Clone)]
enum LoadedLabel {
    /// The embedded fonts can write it.
    Text,
    Image(LabelImage),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum TileLabel<'a> {
    Text(&'a str),
    /// An image of the whole tile, and the share of it that the text takes.
    Image(&'a Handle, Rectangle),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum TilePicture<'a> {
    Opaque(&'a Handle),
    /// A picture with transparent parts, which must be shown whole.
    Figure(&'a Handle),
}

impl LoadedTheme {
    /// Reads no file. A tile that needs an image shows its number instead, in the standard font.
    pub fn plain(theme: Theme) -> Self {
        let written = theme.all_tiles().filter(|(_, style)| has_embedded_label(style));
        let labels = written.map(|(tile, _)| (tile, LoadedLabel::Text)).collect();
        let is_complete = !theme.all_tiles().any(|(_, style)| needs_image(style))
            && theme.style.font.is_none()
            && theme.style.backdrop.is_none();
        let of_files =
            theme.warnings.iter().filter(|warning| warning.kind != WarningKind::UnknownKey);
        let problems = of_files.map(|warning| warning.problem.clone()).collect();
        Self {
            theme,
            font: TileFont::Standard,
            problems,
            pictures: HashMap::new(),
            labels,
            backdrop: None,
            is_complete,
        }
    }

    /// Makes the images of the tiles that `is_wanted` picks. It is asked just before each image.
    /// Slow: not for the UI thread.
    pub fn load(theme: Theme, cache: &ImageCache, is_wanted: impl Fn(Tile) -> bool) -> Self {
        let mut loaded = Self { is_complete: true, ..Self::plain(theme) };
        let Self { theme, problems, pictures, labels, .. } = &mut loaded;
        let mut images = cache.lock_for(theme);
        let repeated = Vec::from_iter(
            theme
                .all_tiles()
                .filter_map(|(tile, _)| theme.repeated_on(tile).filter(|_| is_wanted(tile))),
        );
        for (tile, style) in theme.all_tiles().filter(|(_, style)| needs_image(style)) {
            if !is_wanted(tile) && !repeated.contains(&tile) {
                continue;
            }
            match style.picture.as_ref().map(|picture| images.picture(picture, theme.style.radius))
            {
                Some(Ok(picture)) => _ = pictures.insert(tile, picture),
                Some(Err(problem)) => problems.push(problem),
                None => {}
            }
            if !has_embedded_label(style) {
                labels.extend(
                    images.label(style, theme).map(|image| (tile, LoadedLabel::Image(image))),
                );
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
        for (tile, style) in edited.theme.all_tiles() {
            if let Some(picture) = &style.picture {
                // A picture that has moved to another tile takes its image along.
                let has_it = |other: &Tile| {
                    self.theme
                        .tile(*other)
                        .picture
                        .as_ref()
                        .is_some_and(|own| own.source() == picture.source())
                };
                let from = [tile].iter().chain(self.pictures.keys()).copied().find(has_it);
                edited.pictures.extend(
                    self.pictures.get(&from.unwrap_or(tile)).map(|image| (tile, image.clone())),
                );
            }
            if let Some(label @ LoadedLabel::Image(_)) = self.labels.get(&tile)
                && style.label.is_some()
            {
                edited.labels.entry(tile).or_insert(label.clone());
            }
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
            || !self.pictures.is_empty()
            || self.labels.values().any(|label| matches!(label, LoadedLabel::Image(_)))
    }

    /// The ids of the tiles' images, for a cache key. They differ between a theme's thumbnail load
    /// and its full load.
    pub fn image_ids(&self, cell: f32) -> Vec<iced::advanced::image::Id> {
        let images = self.theme.all_tiles().flat_map(|(tile, _)| {
            let label = match self.labels.get(&tile) {
                Some(LoadedLabel::Image((image, _))) => Some(image),
                _ => None,
            };
            self.pictures.get(&tile).into_iter().chain(label)
        });
        images.map(|image| image.for_cell(cell).id()).collect()
    }

    pub fn backdrop_extremes(&self) -> Option<LuminanceRange> {
        self.backdrop.as_ref().map(|backdrop| backdrop.extremes)
    }

    /// For a tile that is `cell` wide.
    pub fn picture(&self, tile: Tile, cell: f32) -> Option<TilePicture<'_>> {
        let sizes = self.pictures.get(&tile.as_classic())?;
        let kind = if sizes.is_opaque() { TilePicture::Opaque } else { TilePicture::Figure };
        Some(kind(sizes.for_cell(cell)))
    }

    pub fn label(&self, tile: Tile, cell: f32) -> Option<TileLabel<'_>> {
        Some(match self.labels.get(&tile.as_classic())? {
            LoadedLabel::Text => TileLabel::Text(self.theme.tile(tile).label.as_deref()?),
            LoadedLabel::Image((sizes, area)) => TileLabel::Image(sizes.for_cell(cell), *area),
        })
    }

    /// A tile's opaque picture, cut to a hexagon as tall as it is.
    pub fn hexagon(&self, tile: Tile, cell: f32) -> Option<&Handle> {
        self.pictures.get(&tile.as_classic())?.hexagon_for_cell(cell)
    }
}

fn has_embedded_label(style: &TileStyle) -> bool {
    style.label.as_deref().is_some_and(font::has_bold_glyphs)
}

fn needs_image(style: &TileStyle) -> bool {
    style.picture.is_some() || (style.label.is_some() && !has_embedded_label(style))
}
