//! The game in three pictures: slide, join, and the tile that wins.

use game_core::{Board, Direction, Mode, Shape};
use i18n::tr;
use iced::widget::{center, column, container, pin, row, stack};
use iced::{Center, Fill, Size};

use super::Message;
use crate::ui::TextSize::{Body, Caption, Label};
use crate::ui::board::{self, BoardPane};
use crate::ui::reader::Mark;
use crate::ui::rules::{self, Basics};
use crate::ui::{Element, Icon, LARGE, MEDIUM, ViewContext, round_even};

pub fn view(mode: Mode, ui: ViewContext<'_>) -> Element<'_, Message> {
    let gap = ui.px(if ui.is_wide() { LARGE } else { MEDIUM });
    let padding = ui.px(if ui.is_wide() { LARGE } else { 10.0 });
    let side =
        round_even((ui.page_width() - 2.0 * gap) / 3.0 - 2.0 * padding).min(ui.px(200.0)).max(2.0);
    let Basics { pair, slide, join } = rules::basics(mode.rules);
    let mut before = Board::empty(Shape::rectangle(3, 3).unwrap_or_default());
    for (cell, rank) in [(1, 1), (3, pair[0]), (4, pair[1]), (8, 2)] {
        before.set(cell, mode.rules.tile(rank));
    }
    let (after, _) = before.slide(Direction::Left, mode.rules);
    let grid = ui.grid(before.shape(), Size::new(side, side));
    let joined = coach::Marks { cells: vec![3], ..Default::default() };
    let arrow = center(ui.colored_icon(
        Icon::arrow(Direction::Left),
        round_even(grid.cell * 0.8),
        ui.accent(),
    ));
    let arrow =
        pin(arrow.width(grid.cell).height(grid.cell)).position(grid.cell_bounds(5).position());
    let (aim, [title, text]) = match mode.target() {
        Some(tile) => (tile, [tr!("help-win"), tr!("help-win-text", target = tile.to_string())]),
        None => (mode.rules.tile(10), [tr!("score"), tr!("help-score-text")]),
    };
    let steps = [
        (stack![BoardPane::new(before, grid).view(ui), arrow].into(), tr!("help-slide"), slide),
        (
            BoardPane::new(after, grid).marks(Some(joined), ui.accent()).view(ui),
            tr!("help-join"),
            join,
        ),
        (board::single_tile(aim, round_even(side * 0.7).max(2.0), ui), title, text),
    ];
    let cards = steps.map(|(picture, title, text)| {
        let picture = ui.marked(center(picture).height(side), || Mark::Silent);
        let text = container(ui.prose(text, if ui.is_wide() { Body } else { Caption }, Center));
        let text = text.height(ui.line_height(Body) * if ui.is_wide() { 2.0 } else { 3.0 });
        let content =
            column![picture, ui.label(title, Label), text].spacing(ui.px(6.0)).align_x(Center);
        container(content).padding(padding).width(Fill).class(ui.card()).into()
    });
    ui.announced(row(cards).spacing(gap))
}
