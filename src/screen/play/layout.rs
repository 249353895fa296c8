//! Fits the play screen to a window.

use game_core::Shape;
use iced::{Padding, Size};

use crate::ui::board::{Grid, key_guide};
use crate::ui::{CONTROL, MEDIUM, ViewContext, centre, round_even};

pub const HEADER: f32 = 60.0;
pub const FOOTER: f32 = 44.0;
pub const GAP: f32 = 12.0;
pub const SIDEBAR: f32 = 248.0;

const NARROWEST_CONTROLS: f32 = 376.0;
const SHORTEST_SIDEBAR: f32 = 330.0;
/// The controls go before the board gets smaller than this.
const SMALLEST_BOARD: f32 = 120.0;

/// The windows in which each arrangement is drawn at its design size.
const PORTRAIT: Size = Size::new(480.0, 664.0);
const LANDSCAPE: Size = Size::new(800.0, 520.0);

#[derive(Debug, Clone, Copy)]
pub struct PlayLayout<'a> {
    pub ui: ViewContext<'a>,
    pub grid: Grid,
    /// The board and its key guide, with room for the card at the end of a game however narrow the board is.
    pub stage: Size,
    /// In portrait, the width of the controls: the stage's, unless that is too little for them.
    pub width: f32,
    /// In landscape, the space between the controls and the board beside them.
    pub sidebar_gap: Option<f32>,
    /// False in a window that has room only for the board.
    pub has_controls: bool,
    /// Centres the content on whole pixels.
    pub offset: Padding,
}

impl<'a> PlayLayout<'a> {
    pub fn fit(window: Size, shape: Shape, has_key_guide: bool, ui: ViewContext<'a>) -> Self {
        let margin = round_even(window.width.min(window.height) * 0.04);
        let inside = window - Size::new(2.0, 2.0) * margin;
        let zoom = ui.settings.interface_scale.factor();
        let arrange = |design: Size, sidebar_gap: Option<f32>| {
            // Only in portrait is there width to spare for larger controls.
            let widening = zoom.min(if sidebar_gap.is_some() { 1.0 } else { 1.17 });
            let across = window.width / design.width * widening;
            let ui = ui.at_scale(across.min(window.height / design.height * zoom));
            let parts = [HEADER, GAP, CONTROL, GAP, MEDIUM, FOOTER];
            let controls = match sidebar_gap {
                Some(gap) => Size::new(ui.px(SIDEBAR) + gap, 0.0),
                None => Size::new(0.0, parts.map(|part| ui.px(part)).iter().sum()),
            };
            let room = inside - controls;
            let guide = Size::new(2.0, 2.0)
                * if has_key_guide { key_guide::margin(shape, ui) } else { 0.0 };
            let grid = Grid::fit(shape, room - guide);
            let card =
                round_even(room.width.min(room.height) * 0.92).min(ui.px(NARROWEST_CONTROLS));
            let stage = (grid.size() + guide).max(Size::new(card, card));
            // A narrow board has the controls that a square one would.
            let square =
                Grid::fit(if shape.side().is_some() { shape } else { Shape::CLASSIC }, room);
            let width = stage.width.max(if sidebar_gap.is_some() {
                0.0
            } else {
                ui.px(NARROWEST_CONTROLS).max(square.size().width)
            });
            let offset = centre(window, Size::new(width, stage.height) + controls);
            Self { ui, grid, stage, width, sidebar_gap, has_controls: true, offset }
        };
        let (portrait, landscape) =
            (arrange(PORTRAIT, None), arrange(LANDSCAPE, Some(round_even(margin * 1.5))));
        let portrait_fits =
            portrait.width <= window.width && portrait.stage.height >= SMALLEST_BOARD;
        let landscape_fits =
            landscape.stage.height.min(landscape.stage.width) >= landscape.ui.px(SHORTEST_SIDEBAR);
        match (portrait_fits, landscape_fits) {
            (true, true) if landscape.grid.cell > portrait.grid.cell * 1.1 => landscape,
            // A wide board would stretch the controls above it across the whole window.
            (true, true) if portrait.width > 2.0 * portrait.ui.px(NARROWEST_CONTROLS) => landscape,
            (true, _) => portrait,
            (false, true) => landscape,
            (false, false) => {
                let grid = Grid::fit(shape, inside);
                let (stage, offset) = (grid.size(), centre(window, grid.size()));
                Self { grid, stage, width: stage.width, has_controls: false, offset, ..portrait }
            }
        }
    }
}
