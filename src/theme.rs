//! Colour themes: their file format, how a partial one is completed, and where they come from.

mod base16;
mod built_in;
mod bundle;
mod catalog;
mod color;
mod picture;
mod problem;
mod resolve;
mod spec;

#[cfg(test)]
mod tests;

pub use bundle::Bundle;
pub use catalog::{Catalog, DARK, HIGH_CONTRAST, LIGHT, SYSTEM, same_name};
pub use color::Color;
pub use picture::{Picture, Source as PictureSource, resize as resize_picture};
pub use problem::Problem;

use std::sync::Arc;

use game_core::Tile;

/// With every colour filled in.
#[derive(Debug, Clone, PartialEq)]
pub struct Theme {
    /// The name that is shown, which may differ from the one that `--theme` takes.
    pub title: String,
    pub colors: Colors,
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
        self.all_tiles().take(17)
    }

    fn pictures(&self) -> impl Iterator<Item = (Tile, &Picture)> {
        self.all_tiles().filter_map(|(tile, style)| Some((tile, style.picture.as_ref()?)))
    }

    /// Decodes every picture, to find one that is damaged past its header.
    pub fn check_pictures(&self) -> Result<(), Problem> {
        self.pictures().try_for_each(|(_, picture)| picture.decode(16).map(drop))
    }

    pub fn all_tiles(&self) -> impl Iterator<Item = (Tile, &TileStyle)> {
        (1..).map(Tile::from_exponent).zip(self.tiles.iter())
    }

    pub fn tile(&self, tile: Tile) -> &TileStyle {
        &self.tiles[usize::from(tile.exponent() - 1) % self.tiles.len()]
    }

    pub fn is_dark(&self) -> bool {
        self.colors.background.is_dark()
    }
}
