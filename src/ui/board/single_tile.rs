//! One tile away from a board, as the theme draws it: with its picture or its label.

use game_core::{Shape, Tile};
use iced::advanced::Renderer as _;
use iced::advanced::widget::Operation;
use iced::widget::space;
use iced::{Point, Rectangle, Size};

use super::face::TileFace;
use super::painter::Painter;
use super::{Grid, number};
use crate::ui::decorator::{Area, Decorator};
use crate::ui::repaint::{self, PathCache};
use crate::ui::{Element, Renderer, ViewContext};

pub fn single_tile<'a, Message: 'a>(
    tile: Tile,
    side: f32,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let mut grid = ui.grid(Shape::CLASSIC, Size::new(4.0 * side, 4.0 * side));
    grid.cell = side;
    SingleTile { tile, grid, ui }.around(space().width(side).height(side))
}

struct SingleTile<'a> {
    tile: Tile,
    grid: Grid,
    ui: ViewContext<'a>,
}

impl<Message> Decorator<Message> for SingleTile<'_> {
    type State = PathCache;

    fn describe(&mut self, bounds: Rectangle, operation: &mut dyn Operation) {
        operation.text(None, bounds, &number(self.tile));
    }

    fn draw(
        &self,
        cache: &PathCache,
        renderer: &mut Renderer,
        area: Area,
        _: impl FnOnce(&mut Renderer),
    ) {
        let (&Self { tile, grid, ui }, bounds) = (self, area.bounds);
        let face = TileFace { tile, is_pinned: false, bounds, grid, loaded: ui.loaded };
        let Some(layer) = repaint::layer(bounds, tile).intersection(&area.viewport) else { return };
        renderer.with_layer(layer, |renderer| {
            Painter::within(renderer, grid, bounds, Point::ORIGIN, (cache, ()), |painter| {
                painter.styled_tile(bounds, tile, ui.theme)
            });
            face.draw(renderer);
            if face.has_badges() {
                renderer.with_layer(layer, |renderer| face.draw_badges(renderer));
            }
        });
    }
}
