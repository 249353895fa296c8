//! The widget that animates and draws a board's tiles.

use std::hash::Hash;

use game_core::{Board, Cell, Direction, Step, Tile};
use iced::advanced::widget::Operation;
use iced::advanced::{Renderer as _, Shell};
use iced::{Event, Rectangle, Vector};

use super::face::TileFace;
use super::floor::{self, Floor};
use super::painter::Painter;
use super::sprites::{self, Sprite};
use super::{Grid, number, shift};
use crate::play::GameEvent;
use crate::ui::decorator::{Area, Decorator};
use crate::ui::motion::Animation;
use crate::ui::reader::BoardItem;
use crate::ui::repaint::{self, PathCache};
use crate::ui::{LoadedTheme, Renderer};

pub struct BoardView<'a> {
    pub board: Board,
    /// A puzzle's marked cell, and the tile that it waits for.
    pub marked: Option<(usize, Tile)>,
    pub event: Option<&'a GameEvent>,
    pub animation: Animation,
    pub head_start_ms: f32,
    /// The move that a drag holds, and how far.
    pub held: Option<(&'a Step, f32)>,
    pub nudge: Option<(Direction, Animation)>,
    pub grid: Grid,
    pub loaded: &'a LoadedTheme,
    pub item: Option<BoardItem>,
    pub is_stamped: bool,
}

impl BoardView<'_> {
    /// Each tile with its bounds in the window, lowest first.
    fn faces(&self, sprites: &[Sprite], board: Rectangle) -> Vec<TileFace<'_>> {
        let face = |sprite: &Sprite| {
            let bounds = sprite.bounds(self.grid) + Vector::new(board.x, board.y);
            TileFace {
                tile: sprite.tile,
                is_pinned: sprite.is_pinned,
                bounds,
                grid: self.grid,
                loaded: self.loaded,
            }
        };
        sprites.iter().map(face).collect()
    }

    fn shift(&self) -> Vector {
        let nudge = self.nudge.filter(|(_, animation)| animation.is_running());
        match (nudge, self.event) {
            (Some((direction, animation)), _) => {
                shift::of_nudge(direction, self.grid, animation.elapsed_ms())
            }
            (_, Some(GameEvent::Played(step))) => {
                shift::of_merge(step, self.grid, self.animation.elapsed_ms())
            }
            _ => Vector::ZERO,
        }
    }

    pub fn floor(&self, cell: usize) -> Floor {
        match self.marked {
            _ if self.board.cell(cell) == Cell::Wall => Floor::Wall,
            Some((marked, tile)) if marked == cell => Floor::Marked(tile),
            _ => Floor::Empty,
        }
    }

    /// The cells that no opaque tile hides.
    pub fn cells_in_view(&self, sprites: &[Sprite]) -> impl Iterator<Item = usize> {
        let hides = |sprite: &Sprite, cell| {
            sprite.covers(cell) && self.loaded.theme.tile(sprite.tile).color.is_opaque()
        };
        (0..self.board.cells().len())
            .filter(move |&cell| !sprites.iter().any(|sprite| hides(sprite, cell)))
    }

    /// A cache key for the board's look, apart from its tiles' own styles.
    pub fn look(&self) -> impl Hash {
        let (loaded, size) =
            (self.loaded, [self.grid.size().width, self.grid.cell].map(f32::to_bits));
        (
            &loaded.theme.style,
            loaded.font.id(),
            loaded.image_ids(self.grid.cell),
            loaded.theme.colors,
            self.grid.shape,
            size,
        )
    }

    fn draw_shapes(&self, painter: &mut Painter<'_>, sprites: &[Sprite]) {
        let theme = &self.loaded.theme;
        painter.board(&theme.colors);
        for cell in self.cells_in_view(sprites) {
            self.floor(cell).paint(painter, self.grid.cell_bounds(cell), &theme.colors);
        }
        sprites
            .iter()
            .for_each(|sprite| painter.styled_tile(sprite.bounds(self.grid), sprite.tile, theme));
        if let Some((cell, _)) = self.marked {
            floor::paint_mark(painter, self.grid.cell_bounds(cell), &theme.colors);
        }
    }
}

impl<Message> Decorator<Message> for BoardView<'_> {
    type State = PathCache;

    fn describe(&mut self, bounds: Rectangle, operation: &mut dyn Operation) {
        if let Some(item) = &mut self.item {
            operation.custom(None, bounds, item);
        }
        for TileFace { tile, bounds, .. } in
            self.faces(&sprites::sprites(&self.board, None, 0.0), bounds)
        {
            // The squares round hexagons overlap.
            let bounds = bounds
                .shrink([if self.grid.has_hexagons() { bounds.width * 0.1 } else { 0.0 }, 0.0]);
            for text in self.loaded.theme.tile(tile).label.iter().chain([&number(tile)]) {
                operation.text(None, bounds, text);
            }
        }
    }

    fn animate(&mut self, event: &Event, shell: &mut Shell<'_, Message>) {
        self.animation.follow(event, shell);
        self.nudge.iter_mut().for_each(|(_, animation)| animation.follow(event, shell));
    }

    fn draw(
        &self,
        cache: &PathCache,
        renderer: &mut Renderer,
        area: Area,
        _: impl FnOnce(&mut Renderer),
    ) {
        let elapsed_ms = self.animation.elapsed_ms() + self.head_start_ms;
        let sprites = match self.held {
            Some((step, share)) => sprites::held(step, share),
            None => sprites::sprites(&self.board, self.event, elapsed_ms),
        };
        let area = Area { bounds: area.bounds + self.shift(), ..area };
        if self.animation.is_running()
            || self.nudge.is_some_and(|(_, animation)| animation.is_running())
        {
            renderer.expect_more_frames();
        }
        if self.is_stamped {
            return self.stamp(renderer, &sprites, area.bounds);
        }
        let faces = self.faces(&sprites, area.bounds);
        let picture = faces.iter().map(|&TileFace { tile, is_pinned, bounds, .. }| {
            (
                tile,
                is_pinned,
                self.loaded.theme.tile(tile),
                [bounds.x, bounds.y, bounds.width].map(f32::to_bits),
            )
        });
        let floors = self.cells_in_view(&sprites).map(|cell| (cell, self.floor(cell)));
        let picture = (self.look(), self.marked, Vec::from_iter(floors), Vec::from_iter(picture));
        let layer = repaint::layer(area.bounds, &picture);
        let Some(layer) = layer.intersection(&area.viewport) else {
            return;
        };
        // A layer's text and images lie above all of its shapes, so a covered face would show
        // through.
        let is_uncovered = |&(index, face): &(usize, &TileFace<'_>)| {
            let distance =
                |above: &TileFace<'_>| above.bounds.center().distance(face.bounds.center());
            faces[index + 1..].iter().all(|above| {
                distance(above)
                    > 0.78 * face.bounds.width.max(above.bounds.width).min(self.grid.cell)
            })
        };
        let shown: Vec<_> =
            faces.iter().enumerate().filter(is_uncovered).map(|(_, face)| face).collect();
        renderer.with_layer(layer, |renderer| {
            let paint = if self.marked.is_some() { Painter::with_paths } else { Painter::within };
            paint(
                renderer,
                self.grid,
                area.bounds,
                area.bounds.position(),
                (cache, &picture),
                |painter: &mut Painter<'_>| self.draw_shapes(painter, &sprites),
            );
            shown.iter().for_each(|face| face.draw(renderer));
            if let Some((cell, _)) =
                self.marked.filter(|&(cell, _)| self.board.cell(cell) == Cell::Empty)
            {
                let bounds =
                    self.grid.cell_bounds(cell) + Vector::new(area.bounds.x, area.bounds.y);
                self.floor(cell).write(renderer, bounds, self.grid, self.loaded);
            }
            if shown.iter().any(|face| face.has_badges()) {
                renderer.with_layer(layer, |renderer| {
                    shown.iter().for_each(|face| face.draw_badges(renderer))
                });
            }
        });
    }
}
