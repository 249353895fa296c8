//! How a board looks once its game has ended: a win rings its tile, and a loss fades the others.

use std::time::Instant;

use game_core::{Board, Status, Tile};
use iced::advanced::{Renderer as _, Shell};
use iced::widget::space;
use iced::{Event, Fill};
use theme::{Color, Theme};

use super::Grid;
use super::painter::Painter;
use crate::ui::decorator::{Area, Decorator};
use crate::ui::motion::{Animation, Phase};
use crate::ui::repaint::{self, PathCache};
use crate::ui::{Element, Renderer, ViewContext};

/// It begins once the last move's tiles are at rest.
const APPEAR: Phase = Phase(super::sprites::LENGTH_MS, 560.0);
const STEPS: f32 = 10.0;
const FADED_OPACITY: f32 = 0.6;

/// To stack on the board. `None` while the game goes on.
pub fn view<'a, Message: 'a>(
    status: Status,
    board: Board,
    last_move: Option<Instant>,
    grid: Grid,
    ui: ViewContext<'a>,
) -> Option<Element<'a, Message>> {
    (status != Status::Playing).then(|| {
        let (is_won, biggest) = (status == Status::Won, board.top_tile());
        let cells = board.tiles().filter(|&(_, tile)| (Some(tile) == biggest) == is_won).collect();
        let animation = Animation::new(last_move, APPEAR.1, ui.speed);
        Ending { is_won, cells, animation, grid, theme: ui.theme }
            .around(space().width(Fill).height(Fill))
    })
}

/// Fades the tiles in some cells at once. To stack on the board.
pub fn fading<'a, Message: 'a>(
    cells: Vec<usize>,
    board: Board,
    grid: Grid,
    ui: ViewContext<'a>,
) -> Option<Element<'a, Message>> {
    (!cells.is_empty()).then(|| {
        let cells = board.tiles().filter(|(cell, _)| cells.contains(cell)).collect();
        let animation = Animation::new(None, APPEAR.1, ui.speed);
        Ending { is_won: false, cells, animation, grid, theme: ui.theme }
            .around(space().width(Fill).height(Fill))
    })
}

struct Ending<'a> {
    is_won: bool,
    /// The tiles to ring, or to fade.
    cells: Vec<(usize, Tile)>,
    animation: Animation,
    grid: Grid,
    theme: &'a Theme,
}

impl Ending<'_> {
    fn paint(&self, painter: &mut Painter<'_>, progress: f32) {
        let colors = self.theme.colors;
        let ground = colors.board.over(colors.background);
        let with_opacity = |color: Color, opacity: f32| color.with_alpha((255.0 * opacity) as u8);
        for &(cell, tile) in &self.cells {
            let bounds = self.grid.cell_bounds(cell);
            match self.is_won {
                true => {
                    let width = (self.grid.cell * 0.035).round().max(2.0);
                    let color = self.theme.tile(tile).color.over(ground);
                    painter.ring(bounds, width, with_opacity(colors.background, progress));
                    painter.ring(bounds.expand(width), width, with_opacity(color, progress));
                }
                false => painter.tile(bounds, with_opacity(ground, FADED_OPACITY * progress)),
            }
        }
    }
}

impl<Message> Decorator<Message> for Ending<'_> {
    type State = PathCache;

    fn animate(&mut self, event: &Event, shell: &mut Shell<'_, Message>) {
        self.animation.follow(event, shell);
    }

    fn draw(
        &self,
        cache: &PathCache,
        renderer: &mut Renderer,
        area: Area,
        _: impl FnOnce(&mut Renderer),
    ) {
        let step = (APPEAR.eased(self.animation.elapsed_ms()) * STEPS).round();
        if self.animation.is_running() {
            renderer.expect_more_frames();
        }
        if step == 0.0 {
            return;
        }
        let reach = area.bounds.expand(self.grid.cell * 0.1);
        let picture = (
            step as u8,
            self.is_won,
            &self.cells,
            self.grid.shape,
            self.theme.colors,
            &self.theme.style,
        );
        renderer.with_layer(repaint::layer(reach, picture), |renderer| {
            Painter::within(
                renderer,
                self.grid,
                reach,
                area.bounds.position(),
                (cache, picture),
                |painter| self.paint(painter, step / STEPS),
            );
        });
    }
}
