//! Colour themes: their file format, and how a partial one is completed.

mod catalog;
mod color;
mod problem;
mod resolve;
mod spec;

#[cfg(test)]
mod tests;

pub use catalog::Catalog;
pub use color::Color;

use crate::game::Tile;

/// A complete look.
#[derive(Debug, Clone, PartialEq)]
pub struct Theme {
    /// The name that is shown, which may differ from the one that `--theme` takes.
    pub title: String,
    pub colors: Colors,
    /// From tile 2 up to the largest that a game can reach.
    tiles: Vec<TileStyle>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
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
}

impl Theme {
    pub fn tile(&self, tile: Tile) -> &TileStyle {
        &self.tiles[usize::from(tile.exponent() - 1) % self.tiles.len()]
    }

    pub fn is_dark(&self) -> bool {
        self.colors.background.is_dark()
    }
}
