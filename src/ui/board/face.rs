//! What a tile shows: its number, or a label or picture with the number small in a corner.

use game_core::Tile;
use iced::advanced::image::{Image, Renderer as _};
use iced::{Point, Rectangle, Size};
use theme::Style;

use super::grid::{Grid, HEXAGON_HEIGHT, number};
use crate::ui::loaded_theme::{Content, LABEL_DROP, LABEL_SIZE, LABEL_WIDTH};
use crate::ui::{Icon, LoadedTheme, Renderer, font, paint, round_even};

/// A thumbnail's tiles are too small for anything but their colour.
pub const SMALLEST_CELL: f32 = 18.0;
/// A smaller pin is only a dot.
const SMALLEST_PIN: f32 = 12.0;
const SMALLEST_CELL_WITH_PIPS: f32 = 40.0;
const MARK_CONTRAST: f32 = 3.0;

pub struct TileFace<'a> {
    pub tile: Tile,
    pub is_pinned: bool,
    pub bounds: Rectangle,
    pub grid: Grid,
    pub loaded: &'a LoadedTheme,
}

impl TileFace<'_> {
    /// Whether something lies over the face, for which [`Self::draw_badges`] needs a layer.
    pub fn has_badges(&self) -> bool {
        self.is_pinned || self.has_picture() || self.tile.needs_partner()
    }

    /// A layer's images lie above its shapes, so these need a layer of their own.
    pub fn draw_badges(&self, renderer: &mut Renderer) {
        if self.tile.needs_partner() {
            self.draw_partner_mark(renderer);
        }
        if self.has_picture() {
            self.draw_corner_number(renderer);
        }
        if self.is_pinned {
            self.draw_pin(renderer);
        }
    }

    /// Partners share a frame, and differ in a tab with pips: one at the top, or two at the bottom. A
    /// theme colours by rank, so colour can neither pair them nor tell them apart.
    fn draw_partner_mark(&self, renderer: &mut Renderer) {
        let Self { tile, bounds, grid, loaded, .. } = *self;
        let (theme, side) = (&loaded.theme, bounds.width);
        if side < 4.0 {
            return;
        }
        let ground = theme.tile(tile).color.over(theme.colors.board.over(theme.colors.background));
        let ink = theme.colors.accent.readable_on(ground, MARK_CONTRAST);
        paint::outline(
            renderer,
            bounds,
            grid.tile_radius(side),
            (side * 0.05).round().max(1.0),
            ink,
        );
        if grid.cell < SMALLEST_CELL_WITH_PIPS {
            return;
        }
        let (pips, pip) = (f32::from(tile.rank()), round_even(side * 0.09));
        let size = Size::new(round_even(side * 0.16 + 1.6 * pip * pips), 2.0 * pip);
        let y = if tile.rank() == 1 { bounds.y } else { bounds.y + side - size.height };
        let tab =
            Rectangle::new(Point::new((bounds.center_x() - size.width / 2.0).round(), y), size);
        paint::rounded(renderer, tab, pip, ink);
        for place in (0..tile.rank()).map(f32::from) {
            let x = tab.center_x() + (place - (pips - 1.0) / 2.0) * 1.6 * pip - pip / 2.0;
            let dot = Rectangle::new(Point::new(x.round(), y + pip / 2.0), Size::new(pip, pip));
            paint::rounded(renderer, dot, pip / 2.0, ink.ink());
        }
    }

    fn draw_pin(&self, renderer: &mut Renderer) {
        let Self { tile, bounds, grid, loaded, .. } = *self;
        let (style, side) = (loaded.theme.tile(tile), bounds.width);
        let size = (side * if grid.cell < 40.0 { 0.34 } else { 0.28 }).round();
        // Neither a hexagon nor a disc has a corner at the top right.
        let (left, top) = match grid.has_hexagons() {
            true => ((side - size) / 2.0, -0.02 * side),
            false => {
                let inset = side * (0.05 + 0.07 * grid.roundness());
                (side - inset - size, inset)
            }
        };
        let corner = Point::new((bounds.x + left).round(), (bounds.y + top).round());
        let head = Rectangle::new(corner, Size::new(size, size));
        paint::rounded(renderer, head, size / 2.0, style.text);
        if size >= SMALLEST_PIN {
            paint::centred_in(
                renderer,
                Icon::PIN.0.into(),
                font::ICONS,
                size * 0.68,
                head,
                style.text.ink(),
            );
        }
    }

    fn has_picture(&self) -> bool {
        let content = self.loaded.content(self.tile, self.grid.cell);
        self.grid.cell >= SMALLEST_CELL
            && matches!(content, Some(Content::Picture(_) | Content::Figure(_)))
    }

    pub fn draw(&self, renderer: &mut Renderer) {
        let Self { tile, bounds, grid, loaded, .. } = *self;
        if bounds.width < 2.0 || grid.cell < SMALLEST_CELL {
            return;
        }
        let (font, ink) = (loaded.font, loaded.theme.tile(tile).text);
        let share = |of: Rectangle, share: f32| of.expand(of.width * (share - 1.0) / 2.0);
        // Content that must be seen whole keeps clear of the rounded corners.
        let clear = share(bounds, 1.0 - 0.2 * grid.roundness());
        let mut image = |handle, bounds| renderer.draw_image(Image::new(handle), bounds, bounds);
        match loaded.content(tile, grid.cell) {
            Some(Content::Picture(picture)) => {
                let outline = loaded.theme.style.outline.map(|_| grid.outline_width());
                let inner = bounds.shrink(outline.unwrap_or(0.0).min(bounds.width / 4.0));
                match grid.has_hexagons().then(|| loaded.hexagon(tile, grid.cell)).flatten() {
                    Some(hexagon) => image(hexagon, share(inner, HEXAGON_HEIGHT)),
                    None => image(picture, inner),
                }
            }
            Some(Content::Figure(figure)) => {
                image(figure, if grid.has_hexagons() { share(clear, 0.86) } else { clear })
            }
            Some(Content::Label(label)) => {
                image(label, clear);
                self.draw_corner_number(renderer);
            }
            Some(Content::Text(label)) => {
                let size = (clear.width * LABEL_WIDTH / font.width_at(label, 1.0))
                    .min(clear.width * LABEL_SIZE);
                let drop = bounds.height * LABEL_DROP;
                let below =
                    Rectangle { y: bounds.y + drop, height: bounds.height - drop, ..bounds };
                font.write(renderer, label.to_owned(), size, below, ink);
                self.draw_corner_number(renderer);
            }
            None => {
                let number = number(tile);
                let size = grid.font_size(&number, font) * bounds.width / grid.cell;
                font.write(renderer, number, size, bounds, ink);
            }
        }
    }

    fn draw_corner_number(&self, renderer: &mut Renderer) {
        let Self { tile, bounds, grid, loaded, .. } = *self;
        let (style, number, side) = (loaded.theme.tile(tile), number(tile), bounds.width);
        let size = (grid.cell * 0.15).max(8.0).min(grid.font_size(&number, loaded.font)) * side
            / grid.cell;
        let inset = (side * (0.04 + 0.07 * grid.roundness())).round();
        let width = (loaded.font.width_at(&number, size) + size * 0.5).min(side - 2.0 * inset);
        // Neither a hexagon nor a disc has a corner at the top left.
        let left = match grid.has_hexagons() || grid.roundness() > 0.4 {
            true => (bounds.center_x() - width / 2.0).round(),
            false => bounds.x + inset,
        };
        let corner = Point::new(left, bounds.y + inset);
        let badge = Rectangle::new(corner, Size::new(width.round(), (size * 1.3).round()));
        if self.has_picture() {
            let radius = side * loaded.theme.style.radius.min(2.0 * Style::PLAIN.radius) - inset;
            paint::rounded(renderer, badge, radius.max(0.0), style.color);
        }
        loaded.font.write(renderer, number, size, badge, style.text);
    }
}
