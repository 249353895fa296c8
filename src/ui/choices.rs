//! Controls for choosing: one of a few, or on and off.

use i18n::Phrase;
use iced::font::Weight;
use iced::widget::{Row, center, container, responsive, row, space};
use iced::{Center, Fill, FillPortion, Padding, border};
use theme::widget_style;

use super::TextSize::{Body, Label};
use super::{CONTROL, Control, Element, Emphasis, MEDIUM, Role, ViewContext, round_even};

#[derive(Clone)]
pub struct Segment<Message> {
    label: Phrase,
    is_selected: bool,
    message: Message,
}

impl<'a> ViewContext<'a> {
    pub fn segment<Message>(
        self,
        label: Phrase,
        is_selected: bool,
        message: Message,
    ) -> Segment<Message> {
        Segment { label, is_selected, message }
    }

    /// Choices side by side on one track. The chosen one is raised and bold.
    pub fn segmented<Message: Clone + 'a>(
        self,
        segments: impl IntoIterator<Item = Segment<Message>>,
    ) -> Element<'a, Message> {
        let inset = self.px(3.0);
        let segments = Vec::from_iter(segments);
        let track = responsive(move |room| {
            let needs = Vec::from_iter(
                segments
                    .iter()
                    .map(|segment| self.width_of(segment.label.clone(), Body) + self.px(MEDIUM)),
            );
            // The segments are equally wide, unless a label needs more.
            let is_even = needs.iter().all(|need| need * needs.len() as f32 <= room.width);
            let buttons = segments.iter().zip(needs).map(|(segment, need)| {
                let Segment { label, is_selected, message } = segment.clone();
                let (weight, emphasis) = match is_selected {
                    true => (Weight::Bold, Emphasis::Page),
                    false => (Weight::Medium, Emphasis::Choice { is_selected: false }),
                };
                let text = center(self.label_in(label.clone(), Body, weight));
                let edge =
                    border::rounded(self.radius() - inset).width(1).color(self.theme.shade(0.3));
                let text = text.class(container::Style::default().border(if is_selected {
                    edge
                } else {
                    Default::default()
                }));
                let button =
                    self.bare_button(text, emphasis).class((emphasis, self.radius() - inset));
                let width = FillPortion(if is_even { 1 } else { need as u16 });
                Control::new(Role::Choice { is_selected }, label)
                    .wrap(button.width(width).height(Fill).on_press(message))
            });
            Row::with_children(buttons).into()
        });
        container(track).padding(inset).height(self.px(CONTROL)).class(self.card()).into()
    }

    pub fn switch<Message: Clone + 'a>(
        self,
        label: Phrase,
        is_on: bool,
        message: Message,
    ) -> Element<'a, Message> {
        let (colors, knob, inset) = (self.theme.colors, self.px(20.0), self.px(3.0));
        let (track, ink) = match is_on {
            true => (colors.text, colors.background),
            false => (self.theme.shade(0.35), colors.background),
        };
        let travel = round_even(knob * 0.9);
        let disc = container(space()).width(knob).height(knob).class(widget_style::filled(
            ink,
            ink,
            knob / 2.0,
        ));
        let track = container(disc)
            .padding(Padding::new(inset).left(inset + if is_on { travel } else { 0.0 }))
            .width(knob + travel + 2.0 * inset)
            .class(widget_style::filled(track, ink, knob / 2.0 + inset));
        let content =
            row![self.text(label.clone(), Label).width(Fill), track].align_y(Center).height(Fill);
        let button = self.bare_button(content, Emphasis::None).on_press(message);
        Control::new(Role::CheckBox { is_checked: is_on }, label).wrap(button)
    }
}
