//! Fits the play screen to a window.

use game_core::Side;
use iced::{Padding, Size};

use crate::ui::board::Grid;
use crate::ui::context::{CONTROL, MEDIUM, ViewContext, round_even};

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
    /// In portrait, the width of the controls: the board's, unless that is too little for them.
    pub width: f32,
    /// In landscape, the space between the controls and the board beside them.
    pub sidebar_gap: Option<f32>,
    /// False in a window that has room only for the board.
    pub has_controls: bool,
    /// Centres the content on whole pixels.
    pub offset: Padding,
}

impl<'a> PlayLayout<'a> {
    pub fn fit(window: Size, side: Side, ui: ViewContext<'a>) -> Self {
        let margin = round_even(window.width.min(window.height) * 0.04);
        let arrange = |design: Size, sidebar_gap: Option<f32>| {
            // Only in portrait is there width to spare for larger controls.
            let widening = ui.settings.interface_scale.factor().min(if sidebar_gap.is_some() {
                1.0
            } else {
                1.17
            });
            let across = window.width / design.width * widening;
            let ui = ui.at_scale(
                across.min(window.height / design.height * ui.settings.interface_scale.factor()),
            );
            let controls = match sidebar_gap {
                Some(gap) => Size::new(ui.px(SIDEBAR) + gap, 0.0),
                None => Size::new(
                    0.0,
                    [HEADER, GAP, CONTROL, GAP, MEDIUM, FOOTER]
                        .map(|part| ui.px(part))
                        .iter()
                        .sum(),
                ),
            };
            let free = window - controls;
            let grid = Grid::fit(side, free.width.min(free.height) - 2.0 * margin);
            let width = grid.size().max(if sidebar_gap.is_some() {
                0.0
            } else {
                ui.px(NARROWEST_CONTROLS)
            });
            let offset =
                Padding::ZERO.left(centre(free.width, width)).top(centre(free.height, grid.size()));
            Self { ui, grid, width, sidebar_gap, has_controls: true, offset }
        };
        let (portrait, landscape) =
            (arrange(PORTRAIT, None), arrange(LANDSCAPE, Some(round_even(margin * 1.5))));
        let portrait_fits =
            portrait.width <= window.width && portrait.grid.size() >= SMALLEST_BOARD;
        let landscape_fits = landscape.grid.size() >= landscape.ui.px(SHORTEST_SIDEBAR);
        match (portrait_fits, landscape_fits) {
            (true, true) if landscape.grid.size() > portrait.grid.size() * 1.1 => landscape,
            (true, _) => portrait,
            (false, true) => landscape,
            (false, false) => {
                let grid = Grid::fit(side, window.width.min(window.height) - 2.0 * margin);
                let offset = Padding::ZERO
                    .left(centre(window.width, grid.size()))
                    .top(centre(window.height, grid.size()));
                Self { grid, width: grid.size(), has_controls: false, offset, ..portrait }
            }
        }
    }
}

/// The offset that centres a length on whole pixels.
fn centre(room: f32, used: f32) -> f32 {
    round_even((room - used) / 2.0).max(0.0)
}
