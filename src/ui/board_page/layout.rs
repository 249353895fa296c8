//! Fits the board's page to a window. Only the window and the mode decide where its parts
//! are, so nothing that happens in a game moves them.

use game_core::Shape;
use iced::{Point, Rectangle, Size};

use super::LineUse;
use crate::ui::board::Grid;
use crate::ui::{CONTROL, GAP, LARGE, MEDIUM, SMALL, ViewContext, round_even};

pub const HEADER: f32 = 64.0;
/// What a game keeps in view between the header and the board, such as its clock.
pub const STRIP: f32 = 52.0;
/// The line under the board.
pub const LINE: f32 = 52.0;
const NARROWEST_CONTROLS: f32 = 400.0;
const COLUMN: f32 = 288.0;
const COLUMN_GAP: f32 = 36.0;
const SHORTEST_COLUMN: f32 = 520.0;
const TALL_COLUMN: f32 = 720.0;
const WIDEST_PANEL: f32 = 560.0;
const TALLEST_NOTICE: f32 = 150.0;
/// The controls go before the board gets smaller than this.
const SMALLEST_BOARD: f32 = 120.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arrangement {
    /// The scores above the board, and the line and the buttons below it.
    Portrait,
    /// All of those in a column at the board's right.
    Column,
    BoardOnly,
}

#[derive(Debug, Clone, Copy)]
pub struct PlayLayout<'a> {
    pub ui: ViewContext<'a>,
    pub arrangement: Arrangement,
    pub grid: Grid,
    /// The room in which the board is centred, within the window.
    pub stage: Rectangle,
    /// The width of the controls.
    pub width: f32,
    /// The height of all that lies above the board, in a portrait window.
    pub above: f32,
}

impl<'a> PlayLayout<'a> {
    pub fn fit(shape: Shape, has_strip: bool, ui: ViewContext<'a>) -> Self {
        let (window, margin, rail) = (ui.window, ui.margin(), ui.rail_width());
        let inside = (window - Size::new(2.0 * margin + rail, 2.0 * margin)).max(Size::ZERO);
        let strip = if has_strip { ui.px(STRIP) + ui.px(MEDIUM) } else { 0.0 };
        let [above, below] = [ui.px(HEADER) + ui.px(LARGE) + strip, Self::footer_height(ui)];
        let panel = ui.panel_width();
        let portrait = inside - Size::new(0.0, above + below);
        let column = inside - Size::new(panel - margin, 0.0);
        let side = |room: Size| round_even(room.width.min(room.height));
        let has_column = inside.height >= ui.px(SHORTEST_COLUMN)
            && (rail > 0.0 || side(column) > 1.1 * side(portrait));
        let (arrangement, room) = match has_column {
            true => (Arrangement::Column, column),
            false
                if side(portrait) >= SMALLEST_BOARD
                    && inside.width >= ui.px(NARROWEST_CONTROLS - 20.0) =>
            {
                (Arrangement::Portrait, portrait)
            }
            false => (Arrangement::BoardOnly, (window * 0.94).max(Size::ZERO)),
        };
        let grid = ui.grid(shape, room);
        // Every shape has at least a square board's room, so that the controls do not move.
        let stage = grid.size().max(ui.grid(Shape::CLASSIC, room).size());
        let centred = |room: f32, used: f32| round_even((room - used) / 2.0).max(0.0);
        let (stage, width) = match arrangement {
            Arrangement::Portrait => {
                let width =
                    stage.width.max(round_even(inside.width.min(ui.px(NARROWEST_CONTROLS))));
                let top = centred(window.height, above + stage.height + below) + above;
                (
                    Rectangle {
                        x: centred(window.width, width),
                        y: top,
                        width,
                        height: stage.height,
                    },
                    width,
                )
            }
            Arrangement::Column => {
                let (width, height) = (ui.px(COLUMN), stage.height.max(ui.px(SHORTEST_COLUMN)));
                let x =
                    rail + centred(window.width - rail, stage.width + ui.px(COLUMN_GAP) + width);
                let x = x.min(round_even(window.width - panel - stage.width));
                (
                    Rectangle { x, y: centred(window.height, height), width: stage.width, height },
                    width,
                )
            }
            Arrangement::BoardOnly => {
                let corner = Point::new(
                    centred(window.width, stage.width),
                    centred(window.height, stage.height),
                );
                (Rectangle::new(corner, stage), 0.0)
            }
        };
        Self { ui, arrangement, grid, stage, width, above }
    }

    fn footer_height(ui: ViewContext<'_>) -> f32 {
        ui.px(LINE) + ui.px(CONTROL) + 2.0 * ui.px(MEDIUM)
    }

    pub fn column_gap(&self) -> f32 {
        self.ui.px(COLUMN_GAP)
    }

    /// Where a panel takes the column's place. `None` if there is no column.
    pub fn panel(&self) -> Option<Rectangle> {
        let (x, window) = (self.stage.x + self.stage.width + self.ui.px(GAP), self.ui.window);
        let width = (window.width - x).min(self.ui.px(WIDEST_PANEL));
        (self.arrangement == Arrangement::Column).then_some(Rectangle {
            x,
            y: 0.0,
            width,
            height: window.height,
        })
    }

    /// The top left corner of a menu of this size, which opens next to its button.
    pub fn menu_position(&self, menu: Size) -> Point {
        let (ui, stage) = (self.ui, self.stage);
        let (right, top) = match self.arrangement {
            Arrangement::Column => (
                stage.x + stage.width + self.column_gap() + self.width,
                stage.y + ui.px(CONTROL + SMALL),
            ),
            _ => (stage.x + stage.width, stage.y + stage.height + ui.px(LINE + GAP) - menu.height),
        };
        let within = |start: f32, length: f32, room: f32| {
            round_even(start.min(room - length - SMALL).max(SMALL))
        };
        Point::new(
            within(right - menu.width, menu.width, ui.window.width),
            within(top, menu.height, ui.window.height),
        )
    }

    /// Whether the column has room for two scores above each other, and for a notice below its notes.
    pub fn is_tall(&self) -> bool {
        self.arrangement == Arrangement::Column && self.stage.height >= self.ui.px(TALL_COLUMN)
    }

    /// The width of a notice and the most height that it may take. `None` while its place is needed
    /// for the guard's warning or, if it `can_wait`, for a hint or a result.
    pub fn notice_room(&self, line: LineUse, can_wait: bool) -> Option<Size> {
        let (ui, has_ended) = (self.ui, line == LineUse::Result);
        let is_taken = line == LineUse::Warning || can_wait && line != LineUse::Remark;
        match self.arrangement {
            _ if is_taken && !self.is_tall() => None,
            Arrangement::Column => Some(Size::new(self.width, ui.px(TALLEST_NOTICE))),
            // Themes and Menu share the line with a result.
            Arrangement::Portrait if has_ended => {
                Some(Size::new(self.width - 2.0 * (ui.px(CONTROL) + ui.px(SMALL)), ui.px(LINE)))
            }
            Arrangement::Portrait => Some(Size::new(self.width, ui.px(LINE))),
            Arrangement::BoardOnly => None,
        }
    }
}
