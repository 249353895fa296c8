//! The board as a widget.

mod face;
mod grid;
mod sprites;

use iced::advanced::widget::{Operation, Tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, mouse, renderer};
use iced::{Element, Event, Length, Point, Rectangle, Renderer, Size};

pub use grid::{CORNER_SHARE, Grid, number};
pub use sprites::Motion;

use game_core::Board;

use super::loaded_theme::LoadedTheme;
use super::motion::Animation;
use super::{paint, repaint};
use crate::play::GameEvent;
use crate::settings::Speed;
use face::TileFace;
use sprites::Sprite;

pub fn still<Message>(board: Board, grid: Grid, loaded: &LoadedTheme) -> Element<'_, Message> {
    moving(board, None, Speed::Off, grid, loaded)
}

pub fn moving<'a, Message>(
    board: Board,
    motion: Option<&'a Motion>,
    speed: Speed,
    grid: Grid,
    loaded: &'a LoadedTheme,
) -> Element<'a, Message> {
    let animation = Animation::new(motion.map(|motion| motion.started), sprites::LENGTH_MS, speed);
    let event = motion.map(|motion| &motion.event);
    Element::new(BoardView { board, event, animation, grid, loaded })
}

struct BoardView<'a> {
    board: Board,
    event: Option<&'a GameEvent>,
    animation: Animation,
    grid: Grid,
    loaded: &'a LoadedTheme,
}

impl BoardView<'_> {
    fn layer(&self, bounds: Rectangle, sprites: &[Sprite]) -> Rectangle {
        let picture = sprites.iter().map(|Sprite { tile, at, scale }| {
            (tile, self.loaded.theme.tile(*tile), [at.x, at.y, *scale].map(f32::to_bits))
        });
        repaint::layer(bounds, (self.loaded.is_complete(), picture.collect::<Vec<_>>()))
    }

    fn draw_tiles(
        &self,
        renderer: &mut Renderer,
        origin: Point,
        sprites: &[Sprite],
        layer: Rectangle,
    ) {
        let mut pictured = Vec::new();
        for (index, sprite) in sprites.iter().enumerate() {
            let bounds = self.grid.tile(origin, sprite.at, sprite.scale);
            let color = self.loaded.theme.tile(sprite.tile).color;
            paint::rounded(renderer, bounds, self.grid.tile_radius() * sprite.scale, color);

            // A layer's text and images lie above all of its shapes, so a covered face would show through.
            if sprites[index + 1..].iter().all(|above| above.at.distance(sprite.at) > 0.7) {
                let face =
                    TileFace { tile: sprite.tile, bounds, grid: self.grid, loaded: self.loaded };
                face.draw(renderer);
                pictured.extend(Some(face).filter(TileFace::has_picture));
            }
        }
        if !pictured.is_empty() {
            renderer.with_layer(layer, |renderer| {
                pictured.iter().for_each(|face| face.draw_corner_number(renderer))
            });
        }
    }
}

impl<Message> Widget<Message, iced::Theme, Renderer> for BoardView<'_> {
    fn size(&self) -> Size<Length> {
        Size::new(self.grid.size().into(), self.grid.size().into())
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, _: &layout::Limits) -> layout::Node {
        layout::Node::new(Size::new(self.grid.size(), self.grid.size()))
    }

    fn operate(
        &mut self,
        _: &mut Tree,
        layout: Layout<'_>,
        _: &Renderer,
        operation: &mut dyn Operation,
    ) {
        for Sprite { tile, at, scale } in sprites::sprites(&self.board, None, 0.0) {
            let bounds = self.grid.tile(layout.position(), at, scale);
            for text in self.loaded.theme.tile(tile).label.iter().chain([&number(tile)]) {
                operation.text(None, bounds, text);
            }
        }
    }

    fn update(
        &mut self,
        _: &mut Tree,
        event: &Event,
        _: Layout<'_>,
        _: mouse::Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        _: &Rectangle,
    ) {
        self.animation.follow(event, shell);
    }

    fn draw(
        &self,
        _: &Tree,
        renderer: &mut Renderer,
        _: &iced::Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let (bounds, colors) = (layout.bounds(), &self.loaded.theme.colors);
        let sprites = sprites::sprites(&self.board, self.event, self.animation.elapsed_ms());
        let Some(layer) = self.layer(bounds, &sprites).intersection(viewport) else {
            return;
        };
        renderer.with_layer(layer, |renderer| {
            paint::rounded(renderer, bounds, self.grid.radius(), colors.board);
            let side = self.board.side().get();
            for index in 0..side * side {
                let at = Point::new((index % side) as f32, (index / side) as f32);
                let hides = |sprite: &Sprite| {
                    sprite.at == at
                        && sprite.scale >= 1.0
                        && self.loaded.theme.tile(sprite.tile).color.is_opaque()
                };
                if !sprites.iter().any(hides) {
                    let cell = self.grid.tile(bounds.position(), at, 1.0);
                    paint::rounded(renderer, cell, self.grid.tile_radius(), colors.cell);
                }
            }
            self.draw_tiles(renderer, bounds.position(), &sprites, layer);
        });
    }
}
