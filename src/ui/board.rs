//! The board pane, which every screen uses to show a board.

mod face;
mod grid;
mod sprites;

use game_core::{Board, Direction};
use iced::advanced::widget::Operation;
use iced::advanced::{Renderer as _, Shell, mouse};
use iced::widget::{space, stack};
use iced::{Event, Point, Rectangle, Renderer};

pub use grid::{CORNER_SHARE, Grid, number};
pub use sprites::Motion;

use super::context::ViewContext;
use super::decorator::{Area, Content, Decorator};
use super::loaded_theme::LoadedTheme;
use super::motion::Animation;
use super::{Element, advice, paint, repaint};
use crate::play::GameEvent;
use face::TileFace;
use sprites::Sprite;

/// A board, with whatever a screen adds to it.
#[derive(Debug, Clone, Copy)]
pub struct BoardPane<'a> {
    board: Board,
    grid: Grid,
    motion: Option<&'a Motion>,
    arrow: Option<Direction>,
}

impl<'a> BoardPane<'a> {
    pub fn new(board: Board, grid: Grid) -> Self {
        Self { board, grid, motion: None, arrow: None }
    }

    /// Animates the change that led to the board.
    pub fn motion(self, motion: Option<&'a Motion>) -> Self {
        Self { motion, ..self }
    }

    /// Points out a move.
    pub fn arrow(self, arrow: Option<Direction>) -> Self {
        Self { arrow, ..self }
    }

    pub fn view<Message: 'a>(self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let Self { board, grid, motion, arrow } = self;
        let animation = Animation::new(motion.map(|it| it.started), sprites::LENGTH_MS, ui.speed);
        let event = motion.map(|motion| &motion.event);
        let tiles = BoardView { board, event, animation, grid, loaded: ui.loaded };
        stack![
            tiles.around(space().width(grid.size()).height(grid.size())),
            arrow.map(|direction| advice::arrow(direction, board.side(), grid, ui))
        ]
        .into()
    }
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

impl<Message> Decorator<Message> for BoardView<'_> {
    type State = ();

    fn describe(&mut self, bounds: Rectangle, operation: &mut dyn Operation) {
        for Sprite { tile, at, scale } in sprites::sprites(&self.board, None, 0.0) {
            let bounds = self.grid.tile(bounds.position(), at, scale);
            for text in self.loaded.theme.tile(tile).label.iter().chain([&number(tile)]) {
                operation.text(None, bounds, text);
            }
        }
    }

    fn update(
        &mut self,
        _: &mut (),
        _: &mut Content<'_, '_, Message>,
        event: &Event,
        _: mouse::Cursor,
        shell: &mut Shell<'_, Message>,
    ) {
        self.animation.follow(event, shell);
    }

    fn draw(&self, _: &(), renderer: &mut Renderer, area: Area, _: impl FnOnce(&mut Renderer)) {
        let (bounds, colors) = (area.bounds, &self.loaded.theme.colors);
        let sprites = sprites::sprites(&self.board, self.event, self.animation.elapsed_ms());
        let Some(layer) = self.layer(bounds, &sprites).intersection(&area.viewport) else {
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
