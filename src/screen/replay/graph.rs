//! The position's health over a game.

use iced::widget::{Row, column, container, space};
use iced::{Bottom, Element};

use crate::coach::Verdict;
use crate::ui::look::{Look, crisp};

const HEIGHT: f32 = 52.0;
const COLUMN: f32 = 4.0;
const LINE: f32 = 2.0;

/// `verdicts` are for the first of `length` moves. Each column shows the worst of its moves, and the
/// one that holds move `at` is darker.
pub fn view<'a, Message: 'a>(
    verdicts: &[Verdict],
    length: usize,
    at: usize,
    width: f32,
    look: Look<'a>,
) -> Element<'a, Message> {
    let (colors, height) = (look.theme.colors, look.px(HEIGHT));
    let count = ((width / look.px(COLUMN)) as usize).clamp(1, length);
    let ink = colors.accent.readable_on(colors.background, 3.0);
    let edge = |column: usize| crisp(width * column as f32 / count as f32);
    let columns = (0..count).map_while(|column| {
        let moves = column * length / count..(column + 1) * length / count;
        let worst =
            verdicts.get(moves.clone())?.iter().map(|verdict| verdict.health).fold(1.0, f32::min);
        let fill = if moves.contains(&at) { colors.text } else { colors.background.mix(ink, 0.35) };
        let block = |height: f32, color| {
            let block = container(space()).width(edge(column + 1) - edge(column)).height(height);
            block.style(look.filled_rounded(color, color, 0.0))
        };
        Some(column![block(LINE, ink), block(crisp((height - LINE) * worst), fill)].into())
    });
    let backdrop = colors.background.mix(colors.text, 0.08);
    container(Row::with_children(columns).align_y(Bottom))
        .width(width)
        .align_bottom(height)
        .style(look.filled_rounded(backdrop, colors.text, 0.0))
        .into()
}
