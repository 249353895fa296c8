//! A small board's page in the theme that is being edited. It shows every tile, or has a game of its
//! own, which is never saved.

use std::time::Instant;

use game_core::{Board, Direction, Game, Rules, Shape, Tile};
use i18n::{Phrase, tr};
use iced::widget::{
    button, center, column, container, mouse_area, pin, responsive, row, space, stack,
};
use iced::{Center, Fill, Point, Size};
use library::chance;
use theme::{Part, Vision};

use super::sorting::Sorting;
use super::{Message, Tab};
use crate::keys::Command;
use crate::play::GameEvent;
use crate::ui::TextSize::{Caption, Heading};
use crate::ui::board::{BoardPane, Motion, single_tile};
use crate::ui::board_pointer::{BoardPointer, PointerEvent};
use crate::ui::decorator::Decorator;
use crate::ui::{
    CONTROL, Element, Emphasis, Icon, LARGE, LoadedTheme, MEDIUM, ViewContext, centre, round_even,
};

const SIDE: f32 = 116.0;
const HEADER: f32 = 56.0;
/// Rows and columns, for ever more pictures.
const RECTANGLES: [(usize, usize); 4] = [(4, 5), (4, 6), (5, 6), (5, 7)];

pub struct Preview {
    /// `None` is a rectangle with room for every tile.
    pub chosen_shape: Option<Shape>,
    /// `None` while every tile is shown.
    game: Option<Game>,
    motion: Option<Motion>,
    /// The tile that is being dragged, and the point of the board where it is.
    pub held: Option<(Tile, Point)>,
    pub vision: Vision,
    /// The theme as it looks with `vision`.
    seen: LoadedTheme,
}

impl Preview {
    pub fn new(loaded: &LoadedTheme) -> Self {
        let (vision, seen) = (Vision::Typical, loaded.clone());
        Self { chosen_shape: None, game: None, motion: None, held: None, vision, seen }
    }

    /// The usual tiles, and any higher ones up to the last picture.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let theme = &self.seen.theme;
        let last = theme.last_picture().map_or(0, |tile| tile.rank().into());
        let count = theme.usual_tiles().count().max(last).min(theme::MOST_PICTURES);
        (1..=count as u8).map(Tile::from_rank)
    }

    pub fn shape(&self) -> Shape {
        let roomy =
            RECTANGLES.into_iter().find(|(rows, columns)| rows * columns > self.tiles().count());
        let roomy = roomy.and_then(|(rows, columns)| Shape::rectangle(rows, columns));
        self.game.as_ref().map(Game::shape).or(self.chosen_shape).or(roomy).unwrap_or_default()
    }

    fn board(&self) -> Board {
        if let Some(game) = &self.game {
            return game.board();
        }
        let mut board = Board::empty(self.shape());
        let cells = 0..self.shape().cells().len() - 1;
        cells.zip(self.tiles()).for_each(|(cell, tile)| board.set(cell, tile));
        board
    }

    pub fn show(&mut self, loaded: &LoadedTheme) {
        self.seen = loaded.clone();
        self.seen.theme = self.vision.sees_theme(&loaded.theme);
    }

    pub fn set_shape(&mut self, shape: Option<Shape>) {
        self.chosen_shape = shape;
        self.set_played(false);
    }

    pub fn is_played(&self) -> bool {
        self.game.is_some()
    }

    /// A game starts with a chain that is ready to join, so that a few moves show many tiles.
    pub fn set_played(&mut self, is_played: bool) {
        (self.game, self.motion, self.held) = (None, None, None);
        let mut board = Board::empty(self.shape());
        let tiles = [1, 1, 2, 3, 4, 9, 8, 7, 6, 5, 10].map(Tile::from_rank);
        tiles.into_iter().enumerate().for_each(|(cell, tile)| board.set(cell, tile));
        let game = Game::from_board(Rules::CLASSIC, board, chance::random().into());
        self.game = game.ok().filter(|_| is_played);
    }

    pub fn play(&mut self, direction: Direction, now: Instant) {
        let Some(game) = &mut self.game else { return };
        game.keep_going();
        if game.board().is_locked() {
            self.set_played(true);
        } else if game.play(direction) {
            let motion = |step| Motion { started: now, event: GameEvent::Played(step) };
            self.motion = game.last_step().map(motion);
        }
    }

    /// The tile that an arrow leads to from `tile`, or the first if none is selected.
    pub fn neighbour(&self, tile: Option<Tile>, direction: Direction) -> Option<Tile> {
        let Some(tile) = tile else { return Some(Tile::TWO) };
        let row = self.shape().rows()[0] as i32;
        let step = match direction {
            Direction::Left => -1,
            Direction::Right => 1,
            Direction::Up | Direction::UpLeft | Direction::UpRight | Direction::Back => -row,
            _ => row,
        };
        self.tiles().find(|other| i32::from(other.rank()) == i32::from(tile.rank()) + step)
    }

    /// A click selects the part under it. `marked` has a ring.
    pub fn view<'a>(
        &'a self,
        marked: Option<Tile>,
        hint: Phrase,
        ui: ViewContext<'a>,
    ) -> Element<'a, Message> {
        let ui = ui.with_theme(&self.seen);
        let colors = ui.theme.colors;
        let content = responsive(move |room| {
            let clickable = |message, content: Element<'a, Message>| {
                // A button would give its content the ink of the studio's own theme.
                let content =
                    container(content).class(container::Style::default().color(colors.text));
                button(content).padding(0).class((Emphasis::None, 0.0)).on_press(message)
            };
            let logo =
                |width| clickable(Message::Tab(Tab::Style), ui.logo(Size::new(width, ui.px(40.0))));
            let points = self.game.as_ref().map_or(0, Game::score);
            let score = column![ui.bold(tr!("score"), Caption), ui.bold(points, Heading)];
            let score = center(score.align_x(Center)).width(ui.px(SIDE)).height(ui.px(HEADER));
            let score = score.class(ui.filled(colors.panel, colors.panel_text));
            let score = clickable(Message::SelectPart(Part::Panel), score.into());
            let play = self.play_button(ui);
            let hint = ui.prose(hint.clone(), Caption, Center);
            let board = responsive(move |room| self.board_view(marked, room, ui));
            let gap = ui.px(if room.height < ui.px(300.0) { MEDIUM } else { LARGE });
            if room.width > 1.5 * room.height {
                let hint = (room.height >= ui.px(220.0)).then_some(hint);
                let side = column![logo(ui.px(SIDE)), score, play, hint]
                    .width(ui.px(SIDE))
                    .align_x(Center);
                return row![side.spacing(ui.px(MEDIUM)), board]
                    .spacing(gap)
                    .align_y(Center)
                    .into();
            }
            let spare = Size::new(0.0, ui.px(HEADER + CONTROL) + 2.0 * gap);
            let size = ui.grid(self.shape(), (room - spare).max(Size::ZERO)).size();
            let size =
                Size::new(size.width.max(ui.px(3.2 * SIDE)), size.height + spare.height).min(room);
            let logo = logo(size.width - 2.0 * ui.px(SIDE) - 3.0 * ui.px(MEDIUM));
            let header =
                row![logo, space::horizontal(), score, play].spacing(ui.px(MEDIUM)).align_y(Center);
            let page = column![header, board, container(hint).height(ui.px(CONTROL))];
            container(page.spacing(gap).width(size.width).height(size.height))
                .padding(centre(room, size))
                .into()
        });
        let margin = round_even(ui.window.width.min(ui.window.height) * 0.05);
        let page = container::Style::default().color(colors.text);
        let page = if ui.loaded.has_backdrop() { page } else { page.background(colors.background) };
        let page = container(content).padding(margin).class(page);
        ui.loaded.with_backdrop(mouse_area(page).on_press(Message::SelectPart(Part::Page)))
    }

    fn play_button<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (icon, label) = match self.is_played() {
            true => (Icon::MODES, tr!("all-tiles")),
            false => (Icon::PLAY, tr!("try-theme")),
        };
        let colors = ui.theme.colors;
        let emphasis =
            Emphasis::Colored { fill: colors.accent, ink: colors.accent_text, ring: 0.0 };
        let button = ui.action(
            icon,
            label.clone(),
            emphasis,
            ui.px(SIDE),
            Some(Message::Play(!self.is_played())),
        );
        ui.with_tip(button, ui.with_key(label, Command::NewGame))
    }

    fn board_view<'a>(
        &'a self,
        marked: Option<Tile>,
        room: Size,
        ui: ViewContext<'a>,
    ) -> Element<'a, Message> {
        let (grid, board) = (ui.grid(self.shape(), room), self.board());
        let sorting = Sorting { board, grid };
        let target = self.held.and_then(|(_, point)| sorting.tile_at(point));
        let ringed =
            board.tiles().filter(|&(_, tile)| !self.is_played() && Some(tile) == target.or(marked));
        let pointer = BoardPointer {
            grid,
            ringed: ringed.map(|(cell, _)| cell).collect(),
            ring: (Part::Board.seen(ui.theme).ink(), ui.px(2.0)),
            on_point: move |pointed| Some(Message::SelectPart(part_at(pointed, &board)?)),
        };
        let pane =
            pointer.around(BoardPane::new(board, grid).motion(self.motion.as_ref()).view(ui));
        let pane = if self.is_played() { pane } else { sorting.around(pane) };
        let (side, size) = (round_even(grid.cell * 0.8), grid.size());
        let held = self.held.map(|(tile, Point { x, y })| {
            let start =
                |at: f32, length: f32| (at - side / 2.0).min(length - side).max(0.0).round();
            pin(single_tile(tile, side, ui))
                .x(start(x, size.width))
                .y(start(y, size.height))
                .width(Fill)
                .height(Fill)
        });
        container(stack![pane, held]).padding(centre(room, size)).into()
    }
}

pub fn part_at(pointed: PointerEvent, board: &Board) -> Option<Part> {
    match pointed {
        PointerEvent::Cell(cell) => Some(board.cells()[cell].map_or(Part::Cell, Part::Tile)),
        PointerEvent::BetweenCells => Some(Part::Board),
        _ => None,
    }
}
