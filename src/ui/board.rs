//! The board pane, which every screen uses to show a board.

mod celebration;
mod face;
mod grid;
pub mod key_guide;
mod marks;
mod painter;
mod shift;
mod sprites;

use coach::Marks;
use game_core::{Board, Direction};
use iced::advanced::widget::Operation;
use iced::advanced::{Renderer as _, Shell, mouse};
use iced::widget::{container, responsive, space, stack};
use iced::{Event, Rectangle, Vector};

pub use celebration::{Celebration, Occasion};
pub use grid::{
    Grid, HEXAGON_HEIGHT, directions_in_a_row, hexagon_corner, nearest_direction, number,
    screen_direction,
};
pub use shift::{NUDGE, Nudge};
pub use sprites::Motion;

use super::Renderer;
use super::decorator::{Area, Content, Decorator};
use super::motion::Animation;
use super::reader::{BoardChange, BoardItem, BoardRole};
use super::repaint::PathCache;
use super::{Element, LoadedTheme, ViewContext, advice, centre, repaint};
use crate::play::GameEvent;
use crate::theme::Color;
use face::TileFace;
use marks::Drawing;
use painter::Painter;
use sprites::Sprite;

/// A board, with whatever a screen adds to it.
#[derive(Debug, Clone)]
pub struct BoardPane<'a> {
    board: Board,
    grid: Grid,
    motion: Option<&'a Motion>,
    nudge: Option<Nudge>,
    celebration: Option<Celebration>,
    arrow: Option<Direction>,
    marks: Option<(Marks, Color)>,
    role: BoardRole,
}

impl<'a> BoardPane<'a> {
    pub fn new(board: Board, grid: Grid) -> Self {
        Self {
            board,
            grid,
            motion: None,
            nudge: None,
            celebration: None,
            arrow: None,
            marks: None,
            role: BoardRole::Picture,
        }
    }

    /// Makes it the board that the screen is about, and animates the change that led to it.
    pub fn motion(self, motion: Option<&'a Motion>) -> Self {
        Self { motion, role: BoardRole::Played, ..self }
    }

    /// Keeps a screen reader from announcing its moves.
    pub fn watched(self, is_watched: bool) -> Self {
        Self { role: if is_watched { BoardRole::Watched } else { self.role }, ..self }
    }

    pub fn nudge(self, nudge: Option<Nudge>) -> Self {
        Self { nudge, ..self }
    }

    pub fn celebration(self, celebration: Option<Celebration>) -> Self {
        Self { celebration, ..self }
    }

    /// Points out a move.
    pub fn arrow(self, arrow: Option<Direction>) -> Self {
        Self { arrow, ..self }
    }

    /// Draws what a reason is about.
    pub fn marks(self, marks: Option<Marks>, color: Color) -> Self {
        Self { marks: marks.map(|marks| (marks, color)), ..self }
    }

    /// As large as the room that it is given, and in the middle of that.
    pub fn picture<Message: 'a>(board: Board, ui: ViewContext<'a>) -> Element<'a, Message> {
        responsive(move |room| {
            let grid = ui.grid(board.shape(), room);
            container(Self::new(board, grid).view(ui)).padding(centre(room, grid.size())).into()
        })
        .into()
    }

    pub fn view<Message: 'a>(self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let item = ui.has_reader.then(|| self.for_reader());
        let Self { board, grid, motion, nudge, celebration, arrow, marks, .. } = self;
        let animation = Animation::new(motion.map(|it| it.started), sprites::LENGTH_MS, ui.speed);
        let event = motion.map(|motion| &motion.event);
        let nudge =
            nudge.map(|it| (it.direction, Animation::new(Some(it.started), NUDGE.1, ui.speed)));
        let tiles = BoardView { board, event, animation, nudge, grid, loaded: ui.loaded, item };
        let tiles = tiles.around(space().width(grid.size().width).height(grid.size().height));
        let halo = ui.theme.colors.background.opaque();
        let tiles = match marks {
            Some((marks, color)) => Drawing { marks, grid, color, halo }.around(tiles),
            None => tiles,
        };
        stack![
            tiles,
            celebration.map(|celebration| celebration.view(grid, ui)),
            arrow.map(|direction| advice::arrow(direction, grid, ui))
        ]
        .into()
    }

    fn for_reader(&self) -> BoardItem {
        let Self { board, grid, role, motion, nudge, .. } = *self;
        let moved = motion.and_then(|Motion { started, event }| match event {
            GameEvent::Played(step) => Some((*started, BoardChange::Played(step.clone()))),
            GameEvent::Undone(_) => Some((*started, BoardChange::Undone)),
            _ => None,
        });
        let blocked = nudge.map(|it| (it.started, BoardChange::Blocked(it.direction)));
        let change = moved.into_iter().chain(blocked).max_by_key(|(started, _)| *started);
        let cells = (0..board.cells().len()).map(|cell| grid.cell_bounds(cell)).collect();
        let landings = self.marks.as_ref().map(|(it, _)| it.landings.clone()).unwrap_or_default();
        BoardItem { board, role, cells, landings, change }
    }
}

struct BoardView<'a> {
    board: Board,
    event: Option<&'a GameEvent>,
    animation: Animation,
    nudge: Option<(Direction, Animation)>,
    grid: Grid,
    loaded: &'a LoadedTheme,
    item: Option<BoardItem>,
}

impl BoardView<'_> {
    /// Each tile with its bounds in the window, lowest first.
    fn faces(&self, sprites: &[Sprite], board: Rectangle) -> Vec<TileFace<'_>> {
        let face = |sprite: &Sprite| {
            let bounds = sprite.bounds(self.grid) + Vector::new(board.x, board.y);
            TileFace { tile: sprite.tile, bounds, grid: self.grid, loaded: self.loaded }
        };
        sprites.iter().map(face).collect()
    }

    fn shift(&self) -> Vector {
        let nudge = self.nudge.filter(|(_, animation)| animation.is_running());
        match (nudge, self.event) {
            (Some((direction, it)), _) => shift::of_nudge(direction, self.grid, it.elapsed_ms()),
            (_, Some(GameEvent::Played(step))) => {
                shift::of_merge(step, self.grid, self.animation.elapsed_ms())
            }
            _ => Vector::ZERO,
        }
    }

    fn draw_shapes(&self, painter: &mut Painter<'_>, sprites: &[Sprite]) {
        let theme = &self.loaded.theme;
        painter.board(&theme.colors);
        for cell in 0..self.board.cells().len() {
            if !sprites.iter().any(|it| it.covers(cell) && theme.tile(it.tile).color.is_opaque()) {
                painter.tile(self.grid.cell_bounds(cell), theme.colors.cell);
            }
        }
        for sprite in sprites {
            let (bounds, fill) = (sprite.bounds(self.grid), theme.tile(sprite.tile).color);
            match theme.style.outline {
                Some(line) => painter.outlined_tile(bounds, fill, line),
                None => painter.tile(bounds, fill),
            }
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

    fn update(
        &mut self,
        _: &mut PathCache,
        _: &mut Content<'_, '_, Message>,
        event: &Event,
        _: mouse::Cursor,
        shell: &mut Shell<'_, Message>,
    ) {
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
        let sprites = sprites::sprites(&self.board, self.event, self.animation.elapsed_ms());
        let area = Area { bounds: area.bounds + self.shift(), ..area };
        let faces = self.faces(&sprites, area.bounds);
        let picture = faces.iter().map(|&TileFace { tile, bounds, .. }| {
            (
                tile,
                self.loaded.theme.tile(tile),
                [bounds.x, bounds.y, bounds.width].map(f32::to_bits),
            )
        });
        let (shape, colors) = (self.grid.shape, self.loaded.theme.colors);
        let covering = Vec::from_iter(
            (0..self.board.cells().len()).map(|cell| sprites.iter().any(|it| it.covers(cell))),
        );
        let style = (&self.loaded.theme.style, self.loaded.font.id(), self.loaded.is_complete());
        let picture = (style, shape, colors, covering, Vec::from_iter(picture));
        let layer = repaint::layer(area.bounds, &picture);
        let Some(layer) = layer.intersection(&area.viewport) else {
            return;
        };
        if shape.dimensions().is_some()
            && colors.board.is_opaque()
            && area.bounds.is_within(&area.viewport)
        {
            // A round corner cuts off less than a third of its radius.
            let inset = self.grid.radius() / 3.0 + 2.0;
            renderer.note_covered(area.bounds.shrink(inset.min(area.bounds.height / 2.0)));
        }
        // A layer's text and images lie above all of its shapes, so a covered face would show through.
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
            Painter::with(renderer, self.grid, area.bounds, (cache, &picture), |painter| {
                self.draw_shapes(painter, &sprites)
            });
            shown.iter().for_each(|face| face.draw(renderer));
            let pictured = || shown.iter().filter(|face| face.has_picture());
            if pictured().next().is_some() {
                renderer.with_layer(layer, |it| {
                    pictured().for_each(|face| face.draw_corner_number(it))
                });
            }
        });
    }
}
