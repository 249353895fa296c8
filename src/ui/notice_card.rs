//! A notice that floats over the window, and moves nothing.

use i18n::{Phrase, tr};
use iced::widget::text::Wrapping;
use iced::widget::{center, column, container, opaque, row};
use iced::{Center, Fill, Padding, Shrink};

use super::TextSize::{Body, Caption};
use super::{Control, Element, Emphasis, Icon, LARGE, MEDIUM, Role, SMALL, ViewContext, phrases};
use crate::keys::Command;

const WIDEST: f32 = 600.0;
const BUTTON: f32 = 32.0;
/// The height of the score panels, which a notice at the top covers.
const HEIGHT_AT_TOP: f32 = 56.0;
/// In a narrower notice, the offer goes below a long text.
const ROOM_FOR_A_ROW: f32 = 440.0;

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

    /// `waiting` more notices follow this one. With `has_keys`, the tips say that Enter and Escape
    /// answer it.
    pub fn view<'a, Answer: Clone + 'a>(
        &'a self,
        waiting: usize,
        ui: ViewContext<'a>,
        has_keys: bool,
        [accept, dismiss]: [Answer; 2],
    ) -> Element<'a, Answer> {
        let (colors, height, room) =
            (ui.theme.colors, ui.px(BUTTON), ui.window.width.min(ui.px(WIDEST)));
        let tip = |label, command| if has_keys { ui.with_key(label, command) } else { label };
        let offer = self.offer.as_ref().map(|(label, _)| {
            let text = container(ui.bold(label.clone(), Body)).center_y(Fill);
            let button =
                ui.bare_button(text, Emphasis::Page).height(height).padding([0.0, ui.px(12.0)]);
            let button = Control::new(Role::Button, label.clone()).wrap(button.on_press(accept));
            if self.is_brief {
                button
            } else {
                ui.with_tip(button, tip(label.clone(), Command::Confirm))
            }
        });
        let close =
            ui.bare_button(center(ui.icon(Icon::CLOSE).size(ui.px(16.0))), Emphasis::Inverse);
        let close = Control::new(Role::Button, tr!("dismiss"))
            .wrap(close.width(height).height(height).on_press(dismiss));
        let close = ui.with_tip(close, tip(tr!("dismiss"), Command::Back));

        let width = |text: &Phrase| ui.width_of(text.clone(), Body);
        let offered = self.offer.as_ref().map_or(0.0, |(label, _)| width(label) + ui.px(32.0));
        let is_long = width(&self.text) + offered + ui.px(100.0) > room;
        // At the top the notice covers the whole row of scores, rather than half of each panel.
        let covers_scores = !ui.is_at_foot;
        let (beside, below) = match is_long && room < ui.px(ROOM_FOR_A_ROW) {
            true => (None, offer),
            false => (offer, None),
        };
        let text = column![
            ui.text(self.text.clone(), Body).wrapping(Wrapping::WordOrGlyph),
            (waiting > 0).then(|| ui.bold(tr!("and-more", count = waiting), Caption)),
            below,
        ];
        let text =
            text.spacing(ui.px(SMALL)).width(if is_long || covers_scores { Fill } else { Shrink });
        let content = row![ui.icon(self.icon).size(ui.px(18.0)), text, beside, close];
        let notice = container(content.spacing(ui.px(MEDIUM)).align_y(Center))
            .padding(
                Padding::from([
                    if covers_scores {
                        (ui.px(HEIGHT_AT_TOP) - height) / 2.0
                    } else {
                        ui.px(MEDIUM)
                    },
                    ui.px(MEDIUM),
                ])
                .left(ui.px(LARGE)),
            )
            .max_width(room)
            .class(ui.filled(colors.text, colors.background));
        opaque(notice)
    }
}
