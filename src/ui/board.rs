//! The board as a widget.

mod grid;
mod sprites;

use std::hash::{DefaultHasher, Hash, Hasher};

use iced::advanced::widget::{Operation, Tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, mouse, renderer};
use iced::{Element, Event, Length, Point, Rectangle, Renderer, Size};

pub use grid::{Grid, number};
pub use sprites::{Change, Motion};

use super::motion::Clock;
use super::paint;
use crate::game::Board;
use crate::theme::Theme;
use sprites::Sprite;

pub fn view<'a, Message>(
    board: Board,
    motion: Option<&'a Motion>,
    grid: Grid,
    theme: &'a Theme,
) -> Element<'a, Message> {
    let clock = Clock::new(motion.map(|motion| motion.started), sprites::LENGTH_MS);
    let change = motion.map(|motion| &motion.change);
    Element::new(BoardView { board, change, clock, grid, theme })
}

struct BoardView<'a> {
    board: Board,
    change: Option<&'a Change>,
    clock: Clock,
    grid: Grid,
    theme: &'a Theme,
}

impl BoardView<'_> {
    /// The board's own layer, whose bounds differ a little for every different picture.
    ///
    /// tiny-skia repaints each changed shape apart, and sends whatever crosses
    /// the edge of such a patch through a slow clip mask; it also misplaces the
    /// patch for centred text. But when a layer's bounds change it repaints
    /// that layer whole, as one patch that nothing crosses.
    fn layer(&self, bounds: Rectangle, sprites: &[Sprite]) -> Rectangle {
        let mut picture = DefaultHasher::new();
        for Sprite { tile, at, scale } in sprites {
            (tile, self.theme.tile(*tile), [at.x, at.y, *scale].map(f32::to_bits))
                .hash(&mut picture);
        }
        let layer = bounds.expand(2.0);
        let nudge = (picture.finish() % 1024) as f32 / 1024.0;
        Rectangle { height: layer.height + nudge, ..layer }
    }

    fn draw_tile(&self, renderer: &mut Renderer, origin: Point, sprite: &Sprite, above: &[Sprite]) {
        let style = self.theme.tile(sprite.tile);
        let bounds = self.grid.tile(origin, sprite.at, sprite.scale);
        paint::rounded(renderer, bounds, self.grid.tile_radius() * sprite.scale, style.color);

        // A layer's text lies above all of its shapes, so a covered number would show through.
        if above.iter().all(|other| other.at.distance(sprite.at) > 0.7) {
            let number = number(sprite.tile);
            let size = self.grid.font_size(&number) * bounds.width / self.grid.cell;
            paint::centred(renderer, number, size, bounds, style.text);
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
            operation.text(None, self.grid.tile(layout.position(), at, scale), &number(tile));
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
        self.clock.follow(event, shell);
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
        let (bounds, colors) = (layout.bounds(), &self.theme.colors);
        let sprites = sprites::sprites(&self.board, self.change, self.clock.elapsed_ms());
        let Some(layer) = self.layer(bounds, &sprites).intersection(viewport) else {
            return;
        };
        renderer.with_layer(layer, |renderer| {
            paint::rounded(renderer, bounds, self.grid.radius(), colors.board);
            let side = self.board.side().get();
            for index in 0..side * side {
                let at = Point::new((index % side) as f32, (index / side) as f32);
                let cell = self.grid.tile(bounds.position(), at, 1.0);
                paint::rounded(renderer, cell, self.grid.tile_radius(), colors.cell);
            }
            for (index, sprite) in sprites.iter().enumerate() {
                self.draw_tile(renderer, bounds.position(), sprite, &sprites[index + 1..]);
            }
        });
    }
}
