//! A notice, which keeps to the room that it is given and so covers nothing.

use i18n::{Phrase, tr};
use iced::widget::text::Wrapping;
use iced::widget::{center, column, container, opaque, row};
use iced::{Center, Fill, Padding, Size};

use super::TextSize::{self, Body, Caption};
use super::{
    Control, Element, Emphasis, GAP, Icon, LARGE, MEDIUM, Role, ViewContext, phrases, round_even,
};
use crate::keys::Command;

const BUTTON: f32 = 36.0;
/// In a notice that may be this tall, the offer goes below the text.
const ROOM_FOR_A_COLUMN: f32 = 100.0;

/// What a notice's buttons send.
#[derive(Clone, Copy)]
pub struct Answers<Answer> {
    pub accept: Answer,
    pub dismiss: Answer,
    /// Shows the whole of a text that is cut short.
    pub expand: Answer,
}

#[derive(Debug, Clone)]
pub struct NoticeCard<Message> {
    pub icon: Icon,
    pub text: Phrase,
    /// A button's label and message.
    pub offer: Option<(Phrase, Message)>,
    /// Whether the notice disappears by itself, rather than waiting for the player.
    pub is_brief: bool,
}

impl<Message: Clone> NoticeCard<Message> {
    pub fn warning(text: Phrase) -> Self {
        Self { icon: Icon::WARNING, text, offer: None, is_brief: false }
    }

    pub fn info(text: Phrase) -> Self {
        Self { icon: Icon::INFO, ..Self::warning(text) }
    }

    pub fn brief(icon: Icon, text: Phrase) -> Self {
        Self { icon, is_brief: true, ..Self::warning(text) }
    }

    pub fn offering(self, label: Phrase, message: Message) -> Self {
        Self { offer: Some((label, message)), ..self }
    }

    /// What a screen reader says for the notice.
    pub fn words(&self, ui: ViewContext<'_>, has_keys: bool) -> Phrase {
        let offer = self.offer.as_ref().map(|(label, _)| match has_keys && !self.is_brief {
            true => ui.offer_by_key(label.clone(), Command::Confirm),
            false => tr!("said-button", action = label.clone()),
        });
        phrases::sentences([self.text.clone()].into_iter().chain(offer))
    }

    /// Takes the width of `ui.window`, and at most its height. `waiting` more notices follow this
    /// one. With `has_keys`, the tips say that Enter and Escape answer it.
    pub fn view<'a, Answer: Clone + 'a>(
        &'a self,
        waiting: usize,
        ui: ViewContext<'a>,
        has_keys: bool,
        answers: Answers<Answer>,
    ) -> Element<'a, Answer> {
        let (side, gap) = (ui.px(BUTTON), ui.px(MEDIUM));
        let tip = |label, command| if has_keys { ui.with_key(label, command) } else { label };
        let tool = |icon, label: Phrase, tip, answer| {
            let button = ui.bare_button(
                center(ui.icon(icon).size(ui.px(16.0))),
                Emphasis::Choice { is_selected: false },
            );
            ui.with_tip(
                Control::new(Role::Button, label)
                    .wrap(button.width(ui.px(28.0)).height(side).on_press(answer)),
                tip,
            )
        };
        let is_column = ui.window.height >= ui.px(ROOM_FOR_A_COLUMN);
        let offer_width = self.offer.as_ref().map_or(0.0, |(label, _)| {
            round_even((ui.width_of(label.clone(), Body) + ui.px(26.0)).min(ui.window.width * 0.4))
        });
        let offer = self.offer.as_ref().map(|(label, _)| {
            let button = ui
                .bare_button(center(ui.label(label.clone(), Body)), Emphasis::Page)
                .width(offer_width)
                .height(side);
            let button =
                Control::new(Role::Button, label.clone()).wrap(button.on_press(answers.accept));
            if self.is_brief {
                button
            } else {
                ui.with_tip(button, tip(label.clone(), Command::Confirm))
            }
        });
        let (beside, below) = if is_column { (None, offer) } else { (offer, None) };
        let padding = Padding::new(if is_column { gap } else { 0.0 }).left(ui.px(GAP)).right(gap);
        let room = ui.window
            - Size::new(
                padding.x()
                    + ui.px(18.0)
                    + ui.px(28.0)
                    + 2.0 * gap
                    + beside.as_ref().map_or(0.0, |_| offer_width + gap),
                padding.y() + below.as_ref().map_or(0.0, |_| side + gap),
            );
        let more = (waiting > 0).then(|| tr!("and-more", count = waiting));
        let text = ui.language.write(phrases::dotted([Some(self.text.clone()), more]));
        let (text, size, expand) =
            match [Body, Caption].into_iter().find(|&size| fits(&text, size, room, ui)) {
                Some(size) => (text, size, None),
                None => {
                    let room = room - Size::new(ui.px(28.0) + gap, 0.0);
                    let expand =
                        tool(Icon::EXPAND, tr!("read-all"), tr!("read-all"), answers.expand);
                    (excerpt(&text, room, ui), Caption, Some(expand))
                }
            };
        let text = column![ui.text(text, size).wrapping(Wrapping::WordOrGlyph), below]
            .spacing(gap)
            .width(Fill);
        let close =
            tool(Icon::CLOSE, tr!("dismiss"), tip(tr!("dismiss"), Command::Back), answers.dismiss);
        let content = row![
            ui.icon(self.icon).size(ui.px(18.0)).width(ui.px(18.0)),
            text,
            expand,
            beside,
            close
        ];
        let notice = container(content.spacing(gap).align_y(Center))
            .padding(padding)
            .width(ui.window.width)
            .class(ui.card().border(ui.card().border.width(1).color(ui.theme.colors.text)));
        opaque(if is_column { notice } else { notice.center_y(ui.window.height) })
    }

    /// The whole text, in a dialog.
    pub fn view_in_full<'a, Answer: Clone + 'a>(
        &'a self,
        ui: ViewContext<'a>,
        close: Answer,
    ) -> Element<'a, Answer> {
        let text = ui.text(self.text.clone(), Body).wrapping(Wrapping::WordOrGlyph);
        let close = ui.button(tr!("close"), Emphasis::Secondary, Fill, Some(close));
        ui.dialog(column![text, close].spacing(ui.px(LARGE)))
    }
}

fn fits(text: &str, size: TextSize, room: Size, ui: ViewContext<'_>) -> bool {
    ui.fits(&super::text::with_whole_words(text.to_owned()), size, room)
}

/// As much of the start of a text as fits, with an ellipsis.
fn excerpt(text: &str, room: Size, ui: ViewContext<'_>) -> String {
    let ends = Vec::from_iter(text.char_indices().map(|(end, _)| end));
    let up_to = |end: usize| format!("{}…", text[..end].trim_end());
    let fitting = ends.partition_point(|&end| fits(&up_to(end), Caption, room, ui));
    up_to(ends.get(fitting.saturating_sub(1)).copied().unwrap_or(0))
}
