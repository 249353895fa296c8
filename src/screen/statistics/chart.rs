//! Bar charts in the theme's colours.

use iced::widget::{Row, column, container, responsive, space};
use iced::{Bottom, Center, Fill, border};

use crate::language::Phrase;
use crate::theme::Color;
use crate::ui::TextSize::Caption;
use crate::ui::{Element, ViewContext, round_even};

const WIDEST_BAR: f32 = 56.0;

#[derive(Debug, Clone)]
pub struct Bar {
    pub value: u64,
    pub color: Color,
    /// Hollow bars differ from the others by more than colour.
    pub is_hollow: bool,
    /// Above and below the bar.
    pub labels: Option<[Phrase; 2]>,
}

/// Fills the room that it is given.
pub fn bars<'a, Message: 'a>(ui: ViewContext<'a>, bars: Vec<Bar>) -> Element<'a, Message> {
    let highest = bars.iter().map(|bar| bar.value).max().unwrap_or(0).max(1);
    let label_room = if bars.iter().any(|bar| bar.labels.is_some()) {
        2.0 * ui.line_height(Caption)
    } else {
        0.0
    };
    responsive(move |room| {
        let slot = room.width / bars.len() as f32;
        let width = round_even(slot * 0.8).clamp(2.0, ui.px(WIDEST_BAR));
        let columns = bars.iter().map(|bar| {
            let height =
                round_even((room.height - label_room) * bar.value as f32 / highest as f32).max(2.0);
            let colors = ui.theme.colors;
            // A hairline shows a bar whose colour is close to the page's.
            let (fill, line) = if bar.is_hollow {
                (colors.background, bar.color)
            } else {
                (bar.color, bar.color.mix(colors.text, 0.25))
            };
            let style = container::Style {
                background: Some(fill.into()),
                border: border::rounded(round_even(width.min(height) / 6.0)).width(1).color(line),
                ..Default::default()
            };
            let [above, below] = [0, 1].map(|index| {
                bar.labels.as_ref().map(|labels| ui.bold(labels[index].clone(), Caption))
            });
            column![above, container(space()).width(width).height(height).class(style), below]
                .width(slot.floor())
                .align_x(Center)
                .into()
        });
        container(Row::with_children(columns).align_y(Bottom))
            .center_x(Fill)
            .align_bottom(Fill)
            .into()
    })
    .into()
}
