//! The rings and arrows that illustrate the coach's explanation on a board.

use coach::Marks;
use iced::advanced::Renderer as _;
use iced::{Point, Rectangle, Size, Vector};
use theme::Color;

use super::grid::{Grid, nearest_direction, screen_direction};
use crate::ui::decorator::{Area, Decorator};
use crate::ui::{Icon, Renderer, font, paint, round_even};

/// On a smaller board an arrow would be a speck.
const SMALLEST_ARROW: f32 = 10.0;

pub struct MarksOverlay {
    pub marks: Marks,
    pub grid: Grid,
    pub color: Color,
    /// The page's colour, which sets each mark off from any tile.
    pub halo: Color,
}

impl MarksOverlay {
    fn ring(&self, renderer: &mut Renderer, cell: Rectangle, fill: Color) {
        let width = (cell.width * 0.055).round().max(2.0);
        let ring = cell.expand((self.grid.gap / 2.0).floor().min(width));
        let radius = match self.grid.has_hexagons() {
            true => ring.width / 2.0,
            false => self.grid.tile_radius(cell.width) + (ring.width - cell.width) / 2.0,
        };
        paint::outlined(renderer, ring, radius, fill, ((1.5 * width).round(), self.halo));
        paint::outline(renderer, ring, radius, width, self.color);
    }

    /// The arrow lies in the gap before the cell that it points at, so that it hides no number.
    fn arrow(&self, renderer: &mut Renderer, [from, to]: [Rectangle; 2]) {
        let direction = nearest_direction(self.grid.shape, to.center() - from.center());
        let Point { x, y } =
            to.center() - screen_direction(direction) * ((to.width + self.grid.gap) / 2.0);
        let size = round_even(to.width * 0.3).max(SMALLEST_ARROW);
        let corner = Point::new((x - size / 2.0).round(), (y - size / 2.0).round());
        let disc = Rectangle::new(corner, Size::new(size, size));
        paint::outlined(renderer, disc, size / 2.0, self.color, ((size / 16.0).ceil(), self.halo));
        icon(renderer, Icon::arrow(direction), disc, 0.7, self.color.ink());
    }
}

fn icon(renderer: &mut Renderer, icon: Icon, bounds: Rectangle, share: f32, color: Color) {
    paint::centred_in(renderer, icon.0.into(), font::ICONS, bounds.width * share, bounds, color);
}

impl<Message> Decorator<Message> for MarksOverlay {
    type State = ();

    fn draw(
        &self,
        _: &(),
        renderer: &mut Renderer,
        area: Area,
        content: impl FnOnce(&mut Renderer),
    ) {
        content(renderer);
        let cell = |index| self.grid.cell_bounds(index) + Vector::new(area.bounds.x, area.bounds.y);
        let Some(layer) = area.bounds.expand(2.0).intersection(&area.viewport) else { return };
        renderer.with_layer(layer, |renderer| {
            for &index in &self.marks.cells {
                self.ring(renderer, cell(index), self.color.with_alpha(0));
            }
            for &index in &self.marks.landings {
                self.ring(renderer, cell(index), self.halo.mix(self.color, 0.25));
                icon(renderer, Icon::PLUS, cell(index), 0.5, self.color);
            }
            self.marks.arrows.iter().for_each(|ends| self.arrow(renderer, ends.map(cell)));
        });
    }
}
