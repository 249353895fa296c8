//! The board pane, which every screen uses to show a board.

mod celebration;
mod cube;
mod ending;
mod face;
mod floor;
mod grid;
pub mod key_guide;
mod links;
mod marks;
mod painter;
mod shift;
mod single_tile;
mod sprites;
mod stamping;
mod view;

pub use celebration::{Celebration, Occasion};

use coach::Marks;
use game_core::{Board, Direction, Status, Step, Tile};
use iced::widget::{container, responsive, space, stack};
use marks::MarksOverlay;
use puzzle::Goal;
use theme::Color;
use view::BoardView;

use super::decorator::Decorator;
use super::motion::Animation;
use super::reader::{BoardChange, BoardItem, BoardRole};
use super::{Element, ViewContext, advice, centre};
use crate::keys::Command;
use crate::play::GameEvent;

pub use grid::{
    Grid, HEXAGON_HEIGHT, directions_in_a_row, hexagon_corner, nearest_direction, number,
    screen_direction,
};
pub use shift::{NUDGE, Nudge};
pub use single_tile::single_tile;
pub use sprites::Motion;

/// A board, with whatever a screen adds to it.
#[derive(Debug, Clone)]
pub struct BoardPane<'a> {
    board: Board,
    marked: Option<(usize, Tile)>,
    grid: Grid,
    motion: Option<&'a Motion>,
    held: Option<(&'a Step, f32)>,
    released_at: f32,
    links: Vec<[usize; 2]>,
    faded: Vec<usize>,
    nudge: Option<Nudge>,
    celebration: Option<Celebration>,
    status: Status,
    marks: Option<(Marks, Color)>,
    role: BoardRole,
    is_stamped: bool,
}

impl<'a> BoardPane<'a> {
    pub fn new(board: Board, grid: Grid) -> Self {
        Self {
            board,
            marked: None,
            grid,
            motion: None,
            held: None,
            released_at: 0.0,
            links: Vec::new(),
            faded: Vec::new(),
            nudge: None,
            celebration: None,
            status: Status::Playing,
            marks: None,
            role: BoardRole::Picture,
            is_stamped: false,
        }
    }

    /// Shows the goal's marked cell, if it has one.
    pub fn goal(self, goal: Option<Goal>) -> Self {
        Self { marked: goal.and_then(|goal| Some((goal.cell?, goal.tile))), ..self }
    }

    /// Marks this as the screen's main board, and animates the change that led to it.
    pub fn motion(self, motion: Option<&'a Motion>) -> Self {
        Self { motion, role: BoardRole::Played, ..self }
    }

    /// Draws the board from stamps (cached bitmaps), which is much quicker. Stamps lie beneath all
    /// that iced draws and are not clipped, so use this for one board in a frame, and never on a
    /// card or in anything that scrolls.
    pub fn stamped(self) -> Self {
        Self { is_stamped: true, ..self }
    }

    /// Keeps a screen reader from announcing the board's moves.
    pub fn watched(self, is_watched: bool) -> Self {
        Self { role: if is_watched { BoardRole::Watched } else { self.role }, ..self }
    }

    /// Shows a move a share of the way, while a drag holds it. The last move's tiles start from the
    /// share at which they were released.
    pub fn dragged(self, held: Option<(&'a Step, f32)>, released_at: f32) -> Self {
        Self { held, released_at, ..self }
    }

    /// Links each of these pairs of cells, once the tiles are at rest.
    pub fn links(self, links: Vec<[usize; 2]>) -> Self {
        Self { links, ..self }
    }

    /// Fades the tiles in these cells, which are about to go or have yet to come.
    pub fn faded(self, faded: Vec<usize>) -> Self {
        Self { faded, ..self }
    }

    pub fn nudge(self, nudge: Option<Nudge>) -> Self {
        Self { nudge, ..self }
    }

    pub fn celebration(self, celebration: Option<Celebration>) -> Self {
        Self { celebration, ..self }
    }

    /// Rings a win's tile, or fades all but the biggest tile of a loss.
    pub fn status(self, status: Status) -> Self {
        Self { status, ..self }
    }

    /// The board, with a button that points out a move and makes it.
    pub fn view_with_arrow(
        self,
        arrow: Option<Direction>,
        ui: ViewContext<'a>,
    ) -> Element<'a, Command> {
        let arrow = arrow.map(|direction| advice::arrow(direction, self.grid, ui));
        stack![self.view(ui), arrow].into()
    }

    /// Highlights the cells that the coach's explanation is about.
    pub fn marks(self, marks: Option<Marks>, color: Color) -> Self {
        Self { marks: marks.map(|marks| (marks, color)), ..self }
    }

    /// A still board, as large as its room allows and centred there.
    pub fn picture<Message: 'a>(board: Board, ui: ViewContext<'a>) -> Element<'a, Message> {
        Self::picture_with_goal(board, None, ui)
    }

    pub fn picture_with_goal<Message: 'a>(
        board: Board,
        goal: Option<Goal>,
        ui: ViewContext<'a>,
    ) -> Element<'a, Message> {
        responsive(move |room| {
            let grid = ui.grid(board.shape(), room);
            if grid.free_corner().is_some() && grid.cell < ui.px(cube::SMALLEST_PICTURED_CELL) {
                return cube::model(board, room, ui);
            }
            container(Self::new(board, grid).goal(goal).view(ui))
                .padding(centre(room, grid.size()))
                .into()
        })
        .into()
    }

    pub fn view<Message: 'a>(self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let item = ui.has_reader.then(|| self.for_reader());
        let Self {
            board,
            marked,
            grid,
            motion,
            nudge,
            celebration,
            status,
            marks,
            is_stamped,
            held,
            released_at,
            links,
            faded,
            ..
        } = self;
        let animation =
            Animation::new(motion.map(|motion| motion.started), sprites::LENGTH_MS, ui.speed);
        let event = motion.map(|motion| &motion.event);
        let nudge = nudge
            .map(|nudge| (nudge.direction, Animation::new(Some(nudge.started), NUDGE.1, ui.speed)));
        let tiles = BoardView {
            board,
            marked,
            event,
            animation,
            head_start_ms: sprites::head_start_ms(released_at),
            held,
            nudge,
            grid,
            loaded: ui.loaded,
            item,
            is_stamped,
        };
        let tiles = tiles.around(space().width(grid.size().width).height(grid.size().height));
        let tiles = stack![tiles, ending::fading(faded, board, grid, ui)];
        let halo = ui.theme.colors.background.opaque();
        let tiles = match marks {
            Some((marks, color)) => MarksOverlay { marks, grid, color, halo }.around(tiles),
            None => tiles.into(),
        };
        stack![
            tiles,
            cube::legend(board, grid, ui),
            links::view(links, animation, grid, ui),
            ending::view(status, board, motion.map(|motion| motion.started), grid, ui),
            celebration.map(|celebration| celebration.view(grid, ui))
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
        let blocked = nudge.map(|nudge| (nudge.started, BoardChange::Blocked(nudge.direction)));
        let change = moved.into_iter().chain(blocked).max_by_key(|(started, _)| *started);
        let cells = (0..board.cells().len()).map(|cell| grid.cell_bounds(cell)).collect();
        let landings =
            self.marks.as_ref().map(|(marks, _)| marks.landings.clone()).unwrap_or_default();
        BoardItem {
            board,
            marked: self.marked.map(|(cell, _)| cell),
            role,
            cells,
            landings,
            change,
        }
    }
}
