//! The board's measurements.

use game_core::{Side, Tile};
use iced::{Point, Rectangle, Size};

use crate::ui::context::round_even;
use crate::ui::font;

/// A tile's corner radius, as a share of its width.
pub const CORNER_SHARE: f32 = 0.09;
/// A cell's width, in gaps.
const CELL_IN_GAPS: f32 = 9.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Grid {
    side: f32,
    pub cell: f32,
    gap: f32,
}

impl Grid {
    /// The largest board within `room` whose every edge lies on a pixel.
    pub fn fit(side: Side, room: f32) -> Self {
        let side = side.get() as f32;
        let gap = round_even(room / (side * (CELL_IN_GAPS + 1.0) + 1.0) + 1.0).max(2.0);
        let cell = round_even((room - gap * (side + 1.0)) / side).max(2.0);
        Self { side, cell, gap }
    }

    pub fn size(&self) -> f32 {
        self.side * (self.cell + self.gap) + self.gap
    }

    pub fn tile_radius(&self) -> f32 {
        self.cell * CORNER_SHARE
    }

    /// Concentric with the corner tiles, less a little to keep the board square-shouldered.
    pub fn radius(&self) -> f32 {
        self.tile_radius() + self.gap * 0.6
    }

    /// The bounds of a tile that is `at` so many cells from the first, on a board at `origin`.
    pub fn tile(&self, origin: Point, at: Point, scale: f32) -> Rectangle {
        let offset = |cells: f32| (self.gap + cells * (self.cell + self.gap)).round();
        let corner = Point::new(origin.x + offset(at.x), origin.y + offset(at.y));
        let growth = (self.cell * (scale - 1.0) / 2.0).round();
        Rectangle::new(corner, Size::new(self.cell, self.cell)).expand(growth)
    }

    /// The font size for a tile's number. Small cells give up their margins to it.
    pub fn font_size(&self, number: &str) -> f32 {
        let share = if self.cell < 56.0 { 0.94 } else { 0.8 };
        font::size_to_fit(number, self.cell * share).min(self.cell * 0.46)
    }
}

/// A tile's value in full up to six digits, then in binary millions: 1M, 2M … 512M, 1G.
pub fn number(tile: Tile) -> String {
    match tile.exponent() {
        ..20 => tile.to_string(),
        20..30 => format!("{}M", tile.value() >> 20),
        30..40 => format!("{}G", tile.value() >> 30),
        _ => format!("{}T", tile.value() >> 40),
    }
}
