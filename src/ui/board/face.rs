//! What a tile shows: its number, or a picture, a label or both, with the number small in a corner.

use game_core::Tile;
use iced::advanced::image::{Image, Renderer as _};
use iced::{Point, Rectangle, Size, Vector};
use theme::Style;

use super::grid::{Grid, HEXAGON_HEIGHT, number};
use crate::ui::loaded_theme::{LabelLayout, LabelPlace, TileLabel, TilePicture};
use crate::ui::{Icon, LoadedTheme, Renderer, font, paint, round_even};

/// A thumbnail's tiles are too small for anything but their colour.
pub const SMALLEST_CELL: f32 = 18.0;
/// A smaller pin is only a dot.
const SMALLEST_PIN: f32 = 12.0;
const SMALLEST_CELL_WITH_PIPS: f32 = 40.0;
const MARK_CONTRAST: f32 = 3.0;
/// A caption on a smaller tile would be a smudge on its picture.
const SMALLEST_CELL_WITH_CAPTION: f32 = 40.0;
/// How much of a picture shows where it is repeated behind a number.
const REPEATED_OPACITY: f32 = 0.3;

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
            if self.grid.cell >= SMALLEST_CELL_WITH_CAPTION {
                self.draw_label(renderer);
            }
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
        let accent =
            Some(theme.colors.accent).filter(|accent| accent.contrast(ground) >= MARK_CONTRAST);
        let ink = accent.unwrap_or(theme.tile(tile).text);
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
        let size = (side * if grid.cell < 40.0 { 0.34 } else { 0.25 }).round();
        // Neither a hexagon nor a disc has a corner at the top right.
        let (left, top) = match grid.has_hexagons() {
            // A corner number has the top.
            true if self.has_picture() || style.label.is_some() => {
                ((side - size) / 2.0, 1.02 * side - size)
            }
            true => ((side - size) / 2.0, -0.02 * side),
            false => {
                let inset = side * (0.03 + 0.04 * grid.roundness());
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
        self.grid.cell >= SMALLEST_CELL && self.loaded.picture(self.tile, self.grid.cell).is_some()
    }

    /// The square that keeps clear of the rounded corners, for what must be seen whole.
    fn clear(&self) -> Rectangle {
        scaled(self.bounds, 1.0 - 0.2 * self.grid.roundness())
    }

    pub fn draw(&self, renderer: &mut Renderer) {
        let Self { tile, bounds, grid, loaded, .. } = *self;
        if bounds.width < 2.0 || grid.cell < SMALLEST_CELL {
            return;
        }
        if self.has_picture() {
            return self.draw_picture(renderer, tile, 1.0);
        }
        if let Some(repeated) = loaded.theme.repeated_on(tile) {
            self.draw_picture(renderer, repeated, REPEATED_OPACITY);
        }
        if loaded.label(tile, grid.cell).is_some() {
            self.draw_label(renderer);
            self.draw_corner_number(renderer);
        } else {
            let number = number(tile);
            let size = grid.font_size(&number, loaded.font) * bounds.width / grid.cell;
            loaded.font.write(renderer, number, size, bounds, loaded.theme.tile(tile).text);
        }
    }

    fn draw_picture(&self, renderer: &mut Renderer, of_tile: Tile, opacity: f32) {
        let Self { bounds, grid, loaded, .. } = *self;
        let outline = loaded.theme.style.outline.map(|_| grid.outline_width());
        let inner = bounds.shrink(outline.unwrap_or(0.0).min(bounds.width / 4.0));
        let hexagon = grid.has_hexagons().then(|| loaded.hexagon(of_tile, grid.cell)).flatten();
        let (image, bounds) = match (loaded.picture(of_tile, grid.cell), hexagon) {
            (_, Some(hexagon)) => (hexagon, scaled(inner, HEXAGON_HEIGHT)),
            (Some(TilePicture::Opaque(picture)), _) => (picture, inner),
            (Some(TilePicture::Figure(figure)), _) => (figure, self.within_outline()),
            (None, _) => return,
        };
        renderer.draw_image(Image::new(image).opacity(opacity), bounds, bounds);
    }

    /// Like [`Self::clear`], for what reaches the square's own corners.
    fn within_outline(&self) -> Rectangle {
        scaled(self.clear(), if self.grid.has_hexagons() { 0.86 } else { 1.0 })
    }

    /// On a picture, the label lies on a plate in the tile's colour.
    fn draw_label(&self, renderer: &mut Renderer) {
        let Self { tile, grid, loaded, .. } = *self;
        let (style, font) = (loaded.theme.tile(tile), loaded.font);
        let place = LabelPlace::of(style.picture.is_some(), &loaded.theme);
        let square =
            if place == LabelPlace::Caption { self.within_outline() } else { self.clear() };
        let side = square.width;
        let draw_plate = |renderer: &mut Renderer, area: Rectangle| {
            let plate =
                (area * side + Vector::new(square.x, square.y)).expand([0.01 * side, 0.05 * side]);
            let radius = side * loaded.theme.style.radius.min(Style::PLAIN.radius);
            if place == LabelPlace::Caption {
                paint::rounded(renderer, plate, radius, style.color);
            }
        };
        match loaded.label(tile, grid.cell) {
            Some(TileLabel::Image(image, area)) => {
                draw_plate(renderer, area);
                renderer.draw_image(Image::new(image), square, square);
            }
            Some(TileLabel::Text(text)) => {
                let layout = LabelLayout::new(text, place, |line| font.width_at(line, 1.0));
                draw_plate(renderer, layout.area);
                for (line, middle) in layout.lines() {
                    let bounds = square + Vector::new(0.0, (middle - 0.5) * side);
                    font.write(renderer, line.to_owned(), layout.size * side, bounds, style.text);
                }
            }
            None => {}
        }
    }

    fn draw_corner_number(&self, renderer: &mut Renderer) {
        let Self { tile, bounds, grid, loaded, .. } = *self;
        // Where unlike tiles join, a player has to see their numbers.
        if !loaded.theme.style.has_corner_numbers && tile == tile.as_classic() {
            return;
        }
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

/// About its middle.
fn scaled(square: Rectangle, factor: f32) -> Rectangle {
    square.expand(square.width * (factor - 1.0) / 2.0)
}
