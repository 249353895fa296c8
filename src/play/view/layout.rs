//! Fits the play screen to a window. Nothing that happens in a game changes where its board is.

use game_core::{Shape, Status};
use iced::alignment::Vertical;
use iced::{Padding, Point, Rectangle, Size};

use crate::play::CurrentGame;
use crate::settings::ClockMode;
use crate::ui::board::{Grid, key_guide};
use crate::ui::{CONTROL, MEDIUM, ViewContext, centre, round_even};

pub const HEADER: f32 = 56.0;
pub const TOOLBAR: f32 = 48.0;
pub const TOOL: f32 = 62.0;
pub const FOOTER: f32 = 86.0;
pub const GAP: f32 = 10.0;
pub const LOGO: f32 = 64.0;

const SIDEBAR: f32 = 290.0;
const COLUMN: f32 = 250.0;
const NARROWEST_CONTROLS: f32 = 384.0;
/// With less width, the logo gives its room to New Game.
const ROOM_FOR_LOGO: f32 = 432.0;
const SHORTEST_SIDE: f32 = 440.0;
/// The controls go before the board gets smaller than this.
const SMALLEST_BOARD: f32 = 120.0;
/// The play screen's text may be this much larger than a page's.
const LARGEST_ZOOM: f32 = 1.2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arrangement {
    /// Controls above the board, and notes below it.
    Portrait,
    /// Controls and notes on the board's left.
    Sidebar,
    /// Controls on the board's left, and scores and notes on its right.
    Columns,
    BoardOnly,
}

#[derive(Debug, Clone, Copy)]
pub struct PlayLayout<'a> {
    pub ui: ViewContext<'a>,
    pub arrangement: Arrangement,
    pub grid: Grid,
    /// The room for the board and its key guide.
    pub stage: Size,
    /// The width of the controls.
    pub width: f32,
    /// Between the board and what is beside it.
    pub side_gap: f32,
    /// Centres the content on whole pixels.
    pub offset: Padding,
}

impl<'a> PlayLayout<'a> {
    pub fn fit(current: &CurrentGame, ui: ViewContext<'a>) -> Self {
        use Arrangement::*;
        let arranged = |arrangement| {
            Self::arranged(arrangement, current.game().shape(), current.needs_key_guide(), ui)
        };
        // A much larger board outweighs the better arrangement.
        let candidates = [(Columns, 1.25), (Portrait, 1.1), (Sidebar, 1.0)]
            .map(|(arrangement, worth)| (arranged(arrangement), worth));
        let best = candidates.into_iter().filter(|(layout, _)| layout.fits());
        let best = best.max_by(|(a, a_worth), (b, b_worth)| {
            (a.grid.cell * a_worth).total_cmp(&(b.grid.cell * b_worth))
        });
        best.map_or_else(|| arranged(BoardOnly), |(layout, _)| layout)
    }

    fn arranged(
        arrangement: Arrangement,
        shape: Shape,
        has_key_guide: bool,
        ui: ViewContext<'a>,
    ) -> Self {
        let (window, zoom) = (ui.window, ui.zoom());
        let margin = round_even(window.width.min(window.height) * 0.036);
        let inside = window - Size::new(2.0, 2.0) * margin;
        let largest = match arrangement {
            Arrangement::Portrait => {
                (window.width / 480.0 * zoom.min(1.17)).min(window.height / 700.0 * zoom)
            }
            _ => (window.width / 860.0 * zoom).min(inside.height / (SHORTEST_SIDE + 40.0)),
        };
        let ui = ui.at_scale(largest.min(ui.scale() * LARGEST_ZOOM));
        let side_gap = ui.px(if arrangement == Arrangement::Columns { 40.0 } else { 28.0 });
        let controls = match arrangement {
            Arrangement::Portrait => Size::new(
                0.0,
                [HEADER, GAP, TOOLBAR, GAP, GAP, FOOTER].map(|part| ui.px(part)).iter().sum(),
            ),
            Arrangement::Sidebar => Size::new(ui.px(SIDEBAR) + side_gap, 0.0),
            Arrangement::Columns => Size::new(2.0 * (ui.px(COLUMN) + side_gap), 0.0),
            Arrangement::BoardOnly => Size::ZERO,
        };
        let room = (inside - controls).max(Size::ZERO);
        let has_key_guide = has_key_guide && arrangement != Arrangement::BoardOnly;
        let guide =
            Size::new(2.0, 2.0) * if has_key_guide { key_guide::margin(shape, ui) } else { 0.0 };
        let grid = ui.grid(shape, room - guide);
        let board = grid.size() + guide;
        let (stage, width) = match arrangement {
            Arrangement::Portrait => {
                // Every shape gets controls as wide as a square board's.
                let square = ui.grid(
                    Some(shape).filter(|shape| shape.side().is_some()).unwrap_or_default(),
                    room,
                );
                let width = ui.px(NARROWEST_CONTROLS).max(square.size().width);
                (Size::new(board.width.max(width), board.height), width)
            }
            Arrangement::BoardOnly => (board, 0.0),
            _ => {
                let height =
                    board.height.max(round_even(room.height.min(ui.px(SHORTEST_SIDE + 120.0))));
                (
                    Size::new(board.width, height),
                    ui.px(if arrangement == Arrangement::Sidebar { SIDEBAR } else { COLUMN }),
                )
            }
        };
        Self {
            ui,
            arrangement,
            grid,
            stage,
            width,
            side_gap,
            offset: centre(window, stage + controls),
        }
    }

    fn fits(&self) -> bool {
        let board = self.grid.size();
        let has_room = match self.arrangement {
            Arrangement::Portrait => self.width <= self.ui.window.width,
            _ => self.stage.height >= self.ui.px(SHORTEST_SIDE),
        };
        has_room && board.width.max(board.height) >= SMALLEST_BOARD
    }

    pub fn has_logo(&self) -> bool {
        self.width >= self.ui.px(ROOM_FOR_LOGO)
    }

    /// The left edge of the controls.
    pub fn left(&self) -> f32 {
        let is_portrait = self.arrangement == Arrangement::Portrait;
        self.offset.left
            + if is_portrait { round_even((self.stage.width - self.width) / 2.0) } else { 0.0 }
    }

    /// The middle of the lower edge of the menu's button, which is the last of `tools`.
    pub fn menu_anchor(&self, tools: usize) -> Point {
        let (ui, tools) = (self.ui, tools as f32);
        let tall =
            |parts: &[f32]| self.offset.top + parts.iter().map(|&part| ui.px(part)).sum::<f32>();
        let last_in = |width: f32| self.left() + width * (1.0 - 0.5 / tools);
        match self.arrangement {
            Arrangement::Portrait => {
                let width = if self.has_logo() { tools * ui.px(TOOL) } else { self.width };
                Point::new(last_in(width), tall(&[HEADER, GAP, TOOLBAR]))
            }
            Arrangement::Sidebar => Point::new(
                last_in(self.width),
                tall(&[LOGO, GAP, HEADER, GAP, CONTROL, GAP, TOOLBAR]),
            ),
            Arrangement::Columns => Point::new(
                self.left() + self.width / 2.0,
                tall(&[LOGO, GAP, TOOLBAR, GAP]) + tools * ui.px(CONTROL),
            ),
            Arrangement::BoardOnly => Point::ORIGIN,
        }
    }

    /// Where a menu that has no room below a column of tools can go without covering them.
    pub fn beside_tools(&self) -> Option<f32> {
        matches!(self.arrangement, Arrangement::Columns).then(|| self.left() + self.width)
    }

    /// Where a notice hides no tile and, if possible, no button.
    pub fn notice_area(&self, current: &CurrentGame) -> (Rectangle, Vertical) {
        let has_buttons_in_notes = current.hint().is_some()
            || current.warning().is_some()
            || self.ui.settings.clock == ClockMode::Race
            || current.autoplay_pace().is_some()
            || current.game().status() != Status::Playing;
        let window = Rectangle::with_size(self.ui.window).shrink(self.ui.px(MEDIUM));
        let side = Rectangle {
            x: self.left(),
            y: self.offset.top,
            width: self.width,
            height: self.stage.height,
        };
        match (self.arrangement, has_buttons_in_notes) {
            (Arrangement::Columns, _) | (Arrangement::Sidebar, false) => (side, Vertical::Bottom),
            (Arrangement::Sidebar | Arrangement::Portrait, true) => (side, Vertical::Top),
            _ => (window, Vertical::Bottom),
        }
    }
}
