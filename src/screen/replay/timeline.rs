//! The slider through the game, under its milestones or its health.

use iced::Padding;
use iced::widget::{Row, center, column, container, space};

use super::{Message, Replay, ReplayMessage, graph};
use crate::keys::Command;
use crate::theme::Color;
use crate::ui::TextSize::Caption;
use crate::ui::{Element, SMALL, ViewContext, board, font, round_even, style};

/// A label above the timeline.
struct Tag {
    moves: usize,
    label: String,
    fill: Color,
    ink: Color,
}

impl Replay {
    pub(super) fn timeline<'a>(&self, ui: ViewContext<'a>, width: f32) -> Element<'a, Message> {
        let radius = ui.slider_radius();
        let seek = |moves| Message::Replay(ReplayMessage::Seek(moves));
        let slider = ui.slider(Command::Replay.name(), 0..=self.length, self.game.moves(), seek);
        let health = self.review().map(|review| {
            let (graded_moves, at) = (review.graded_moves(), self.game.moves());
            container(graph::view(graded_moves, self.length, at, width - 2.0 * radius, ui))
                .padding([0.0, radius])
        });
        column![self.tag_row(&self.tags(ui), ui, width, radius), health, slider].into()
    }

    fn tags(&self, ui: ViewContext<'_>) -> Vec<Tag> {
        let colors = ui.theme.colors;
        let fault = |(moves, number): (&usize, usize)| Tag {
            moves: *moves,
            label: number.to_string(),
            fill: colors.text,
            ink: colors.background,
        };
        let milestone = |&(moves, tile)| {
            let style = ui.theme.tile(tile);
            Tag { moves, label: board::number(tile), fill: style.color, ink: style.text }
        };
        match self.review() {
            Some(review) => review.turning_points().iter().zip(1..).map(fault).collect(),
            None => self.milestones.iter().map(milestone).collect(),
        }
    }

    /// A tag shrinks to a tick where there is no room for its label.
    fn tag_row<'a>(
        &self,
        tags: &[Tag],
        ui: ViewContext<'a>,
        width: f32,
        inset: f32,
    ) -> Element<'a, Message> {
        let (height, tick) = (ui.px(20.0), ui.px(SMALL));
        let place =
            |tag: &Tag| inset + (width - 2.0 * inset) * tag.moves as f32 / self.length as f32;
        let (mut marks, mut edge) = (Vec::new(), width);
        // From the right, so that the larger tiles get their numbers first.
        for (index, tag) in tags.iter().enumerate().rev() {
            let full = round_even(font::width_at(&tag.label, height * 0.62) + height / 2.0);
            let right = |span: f32| round_even(place(tag) + span / 2.0).max(span).min(edge);
            let lower = index.checked_sub(1).map_or(0.0, |lower| place(&tags[lower]) + tick);
            // A review has few tags, which may push each other aside.
            let floor = if self.review.is_some() { 0.0 } else { lower.max(tick * index as f32) };
            let has_room = right(full) - full >= floor;
            let span = if has_room { full } else { tick };
            if right(span) < span {
                break;
            }
            let mark = center(has_room.then(|| ui.bold(tag.label.clone(), Caption)))
                .width(span)
                .height(height)
                .class(style::filled(tag.fill, tag.ink, tick));
            marks.extend([Element::from(space().width(edge - right(span))), mark.into()]);
            edge = right(span) - span;
        }
        Row::with_children(marks.into_iter().rev())
            .padding(Padding::ZERO.left(edge))
            .height(height + 2.0)
            .into()
    }
}
