//! The boards that a fault and a better move lead to, with the explanation's marks.

use coach::Explanation;
use game_core::{Board, Direction, Rules};
use i18n::tr;
use iced::widget::{Column, Row, column, container, responsive, row};
use iced::{Center, Size};

use super::TextSize::{Caption, Label};
use super::board::{BoardPane, Grid};
use super::{Element, LARGE, MEDIUM, SMALL, ViewContext, advice, centre, round_even};
use crate::keys::Command;

/// A board this wide has a larger caption.
const LARGE_BOARD: f32 = 170.0;

#[derive(Debug, Clone, Copy)]
pub struct TwoBoards<'a> {
    pub board: Board,
    pub rules: Rules,
    /// The fault, and then the better move.
    pub moves: [Direction; 2],
    pub explanation: Option<&'a Explanation>,
}

impl<'a> TwoBoards<'a> {
    /// Side by side, unless one above the other makes them much larger.
    pub fn view<Message: 'a>(self, ui: ViewContext<'a>) -> Element<'a, Message> {
        responsive(move |room| {
            let is_large = room.width.max(room.height) >= ui.px(2.0 * LARGE_BOARD);
            let (size, gap) =
                if is_large { (Label, ui.px(LARGE)) } else { (Caption, ui.px(MEDIUM)) };
            let caption = ui.line_height(size) + ui.px(SMALL);
            let grid = |width: f32, height: f32| {
                ui.grid(self.board.shape(), Size::new(width, height - caption))
            };
            let beside = grid((room.width - gap) / 2.0, room.height);
            let stacked = grid(room.width, (room.height - gap) / 2.0);
            let is_stacked = stacked.cell > 1.4 * beside.cell;
            let grid = if is_stacked { stacked } else { beside };
            let one = grid.size().expand(Size::new(0.0, caption));
            let halves = [false, true].map(|is_better| {
                let name = Command::Move(self.moves[usize::from(is_better)]).name();
                let label = tr!("after-move", played = name);
                let icon = advice::verdict_icon(is_better, ui.font_size(size), ui);
                let label = ui.fitted(label, size, one.width - ui.line_height(size));
                let heading = row![icon, label].spacing(2.0).align_y(Center).height(caption);
                column![heading, self.after(is_better, grid, ui)]
                    .width(one.width)
                    .align_x(Center)
                    .into()
            });
            let (both, used): (Element<'a, Message>, _) = match is_stacked {
                true => (
                    Column::with_children(halves).spacing(gap).into(),
                    one.expand(Size::new(0.0, one.height + gap)),
                ),
                false => (
                    Row::with_children(halves).spacing(gap).into(),
                    one.expand(Size::new(one.width + gap, 0.0)),
                ),
            };
            container(both).padding(centre(room, used)).into()
        })
        .into()
    }

    /// Only the fault's board, within a square.
    pub fn fault_only<Message: 'a>(self, side: f32, ui: ViewContext<'a>) -> Element<'a, Message> {
        let side = round_even(side);
        self.after(false, ui.grid(self.board.shape(), Size::new(side, side)), ui)
    }

    fn after<Message: 'a>(
        self,
        is_better: bool,
        grid: Grid,
        ui: ViewContext<'a>,
    ) -> Element<'a, Message> {
        let side = usize::from(is_better);
        let marks = self.explanation.map(|explanation| explanation.marks[side].clone());
        let board = BoardPane::new(self.board.slide(self.moves[side], self.rules).0, grid);
        board.marks(marks, advice::verdict_color(is_better, ui)).view(ui)
    }
}
