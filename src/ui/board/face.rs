//! What a tile shows: its number, or a label or picture with the number small in a corner.

use game_core::Tile;
use iced::advanced::image::{Image, Renderer as _};
use iced::{Point, Rectangle, Renderer, Size};

use super::grid::{CORNER_SHARE, Grid, HEXAGON_HEIGHT, number};
use crate::ui::loaded_theme::{Content, LABEL_DROP, LABEL_SIZE, LABEL_WIDTH};
use crate::ui::{LoadedTheme, font, paint};

/// A thumbnail's tiles are too small for anything but their colour.
const SMALLEST_CELL: f32 = 18.0;

pub struct TileFace<'a> {
    pub tile: Tile,
    pub bounds: Rectangle,
    pub grid: Grid,
    pub loaded: &'a LoadedTheme,
}

impl TileFace<'_> {
    pub fn has_picture(&self) -> bool {
        let content = self.loaded.content(self.tile, self.grid.cell);
        self.grid.cell >= SMALLEST_CELL && matches!(content, Some(Content::Picture(_)))
    }

    pub fn draw(&self, renderer: &mut Renderer) {
        let (style, bounds) = (self.loaded.theme.tile(self.tile), self.bounds);
        if bounds.width < 2.0 || self.grid.cell < SMALLEST_CELL {
            return;
        }
        match self.loaded.content(self.tile, self.grid.cell) {
            Some(Content::Picture(picture)) => {
                let share = |share: f32| bounds.expand(bounds.width * (share - 1.0) / 2.0);
                let (picture, bounds) = match self.grid.has_hexagons() {
                    false => (picture, bounds),
                    true => match self.loaded.hexagon(self.tile, self.grid.cell) {
                        Some(hexagon) => (hexagon, share(HEXAGON_HEIGHT)),
                        None => (picture, share(0.86)),
                    },
                };
                renderer.draw_image(Image::new(picture), bounds, bounds);
            }
            Some(Content::Label(label)) => {
                renderer.draw_image(Image::new(label), bounds, bounds);
                self.draw_corner_number(renderer);
            }
            Some(Content::Text(label)) => {
                let size = font::size_to_fit(label, bounds.width * LABEL_WIDTH)
                    .min(bounds.width * LABEL_SIZE);
                let drop = bounds.height * LABEL_DROP;
                let below =
                    Rectangle { y: bounds.y + drop, height: bounds.height - drop, ..bounds };
                paint::centred(renderer, label.to_owned(), size, below, style.text);
                self.draw_corner_number(renderer);
            }
            None => {
                let number = number(self.tile);
                let size = self.grid.font_size(&number) * bounds.width / self.grid.cell;
                paint::centred(renderer, number, size, bounds, style.text);
            }
        }
    }

    /// Over a picture this needs a layer of its own, because a layer's images lie above its shapes.
    pub fn draw_corner_number(&self, renderer: &mut Renderer) {
        let (style, number, side) =
            (self.loaded.theme.tile(self.tile), number(self.tile), self.bounds.width);
        let size = (self.grid.cell * 0.15).max(8.0).min(self.grid.font_size(&number)) * side
            / self.grid.cell;
        let inset = (side * 0.04).round();
        let width = (font::width_at(&number, size) + size * 0.5).min(side - 2.0 * inset);
        // A hexagon has no corner at the top left.
        let corner = match self.grid.has_hexagons() {
            true => {
                Point::new((self.bounds.center_x() - width / 2.0).round(), self.bounds.y + inset)
            }
            false => Point::new(self.bounds.x + inset, self.bounds.y + inset),
        };
        let badge = Rectangle::new(corner, Size::new(width.round(), (size * 1.3).round()));
        if self.has_picture() {
            paint::rounded(renderer, badge, side * CORNER_SHARE - inset, style.color);
        }
        paint::centred(renderer, number, size, badge, style.text);
    }
}
