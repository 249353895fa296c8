//! Controls for choosing: one of a few, or on and off.

use iced::widget::text::Wrapping;
use iced::widget::{Row, center, container, row, space};
use iced::{Center, Fill, Padding};

use super::TextSize::{Body, Label};
use super::{CONTROL, Control, Element, Emphasis, Role, ViewContext, round_even, style};
use crate::language::Phrase;

pub struct Segment<'a, Message> {
    /// It may be in a language of its own.
    pub ui: ViewContext<'a>,
    pub label: Phrase,
    pub is_selected: bool,
    pub message: Message,
}

impl<'a> ViewContext<'a> {
    pub fn segment<Message>(
        self,
        label: Phrase,
        is_selected: bool,
        message: Message,
    ) -> Segment<'a, Message> {
        Segment { ui: self, label, is_selected, message }
    }

    /// Choices side by side on one track. The chosen one is raised and bold.
    pub fn segmented<Message: Clone + 'a>(
        self,
        segments: impl IntoIterator<Item = Segment<'a, Message>>,
    ) -> Element<'a, Message> {
        let inset = self.px(3.0);
        let buttons = segments.into_iter().map(|Segment { ui, label, is_selected, message }| {
            let (text, emphasis) = match is_selected {
                true => (ui.bold(label.clone(), Body), Emphasis::Primary),
                false => (
                    ui.text(label.clone(), Body).wrapping(Wrapping::None),
                    Emphasis::Choice { ring: 0.0 },
                ),
            };
            let button =
                self.bare_button(center(text), emphasis).class((emphasis, self.radius() - inset));
            Control::new(Role::Choice { is_selected }, label)
                .wrap(button.width(Fill).height(Fill).on_press(message))
        });
        container(Row::with_children(buttons))
            .padding(inset)
            .height(self.px(CONTROL))
            .class(self.card())
            .into()
    }

    pub fn switch<Message: Clone + 'a>(
        self,
        label: Phrase,
        is_on: bool,
        message: Message,
    ) -> Element<'a, Message> {
        let (colors, knob, inset) = (self.theme.colors, self.px(20.0), self.px(3.0));
        let (track, ink) = match is_on {
            true => (colors.accent, colors.accent_text),
            false => (self.theme.shade(0.35), colors.background),
        };
        let travel = round_even(knob * 0.9);
        let disc =
            container(space()).width(knob).height(knob).class(style::filled(ink, ink, knob / 2.0));
        let track = container(disc)
            .padding(Padding::new(inset).left(inset + if is_on { travel } else { 0.0 }))
            .width(knob + travel + 2.0 * inset)
            .class(style::filled(track, ink, knob / 2.0 + inset));
        let content =
            row![self.text(label.clone(), Label).width(Fill), track].align_y(Center).height(Fill);
        let button = self.bare_button(content, Emphasis::None).on_press(message);
        Control::new(Role::CheckBox { is_checked: is_on }, label).wrap(button)
    }
}
