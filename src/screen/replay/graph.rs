//! The position's health over a game.

use coach::GradedMove;
use iced::Bottom;
use iced::widget::{Row, column, container, space};

use crate::ui::{Element, ViewContext, round_even, style};

const HEIGHT: f32 = 52.0;
const COLUMN: f32 = 4.0;
const LINE: f32 = 2.0;

/// `graded_moves` are for the first of `length` moves. Each column shows the worst of its moves, and the
/// one that holds move `at` is darker.
pub fn view<'a, Message: 'a>(
    graded_moves: &[GradedMove],
    length: usize,
    at: usize,
    width: f32,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let (colors, height) = (ui.theme.colors, ui.px(HEIGHT));
    let count = ((width / ui.px(COLUMN)) as usize).clamp(1, length);
    let ink = colors.accent.readable_on(colors.background, 3.0);
    let edge = |column: usize| round_even(width * column as f32 / count as f32);
    let moves = |column: usize| column * length / count..(column + 1) * length / count;
    let level = |column| {
        let worst = graded_moves.get(moves(column))?.iter().map(|it| it.health).fold(1.0, f32::min);
        Some(round_even((height - LINE) * worst))
    };
    let levels: Vec<_> = (0..count).map_while(level).collect();
    let columns = levels.iter().enumerate().map(|(column, &level)| {
        let is_here = moves(column).contains(&at);
        let fill = if is_here { colors.text } else { colors.background.mix(ink, 0.3) };
        let block = |height: f32, color| {
            let block = container(space()).width(edge(column + 1) - edge(column)).height(height);
            block.class(style::filled(color, color, 0.0))
        };
        // The line reaches down to its lower neighbour, so that it is unbroken.
        let near = &levels[column.saturating_sub(1)..levels.len().min(column + 2)];
        let foot = near.iter().copied().fold(level, f32::min);
        column![block(level - foot + LINE, ink), block(foot, fill)].into()
    });
    let backdrop = ui.theme.shade(0.08);
    container(Row::with_children(columns).align_y(Bottom))
        .width(width)
        .align_bottom(height)
        .class(style::filled(backdrop, colors.text, 0.0))
        .into()
}
