//! A notice across the top of the window. It takes room of its own, so that it hides no tile.

use iced::widget::text::Wrapping;
use iced::widget::{center, column, container, row};
use iced::{Center, Fill, Padding, Shrink};

use super::TextSize::Body;
use super::{CONTROL, Control, Element, Emphasis, Icon, MEDIUM, Role, SMALL, ViewContext, focus};
use crate::keys::Command;
use crate::language::{Phrase, tr};

const ROOM_FOR_ICON: f32 = 400.0;

#[derive(Debug, Clone)]
pub struct Banner<Message> {
    pub icon: Icon,
    pub text: Phrase,
    /// A button's label and message.
    pub offer: Option<(Phrase, Message)>,
}

impl<Message: Clone> Banner<Message> {
    pub fn warning(text: Phrase) -> Self {
        Self { icon: Icon::WARNING, text, offer: None }
    }

    pub fn info(text: Phrase) -> Self {
        Self { icon: Icon::INFO, ..Self::warning(text) }
    }

    pub fn offering(self, label: Phrase, message: Message) -> Self {
        Self { offer: Some((label, message)), ..self }
    }

    /// `waiting` more banners follow this one. Where Enter and Escape answer it, the tips say so.
    pub fn view<'a>(
        &'a self,
        waiting: usize,
        ui: ViewContext<'a>,
        has_keys: bool,
        [accept, dismiss]: [Message; 2],
    ) -> Element<'a, Message> {
        let tip = |label, command| if has_keys { ui.with_key(label, command) } else { label };
        let text = ui.text(self.text.clone(), Body).wrapping(Wrapping::WordOrGlyph);
        let more = (waiting > 0).then(|| ui.bold(tr!("and-more", count = waiting), Body));
        let offer = self.offer.as_ref().map(|(label, _)| {
            let button = ui.button(label.clone(), Emphasis::Primary, Shrink, Some(accept));
            ui.with_tip(button, tip(label.clone(), Command::Confirm))
        });
        let closing = tip(tr!("dismiss"), Command::Back);
        let close = ui.bare_button(center(ui.icon(Icon::CLOSE)), Emphasis::Secondary);
        let close = close.width(ui.px(CONTROL)).on_press(dismiss);
        let close = ui.with_tip(Control::new(Role::Button, tr!("dismiss")).wrap(close), closing);
        let icon = (ui.window.width >= ROOM_FOR_ICON)
            .then(|| container(ui.icon(self.icon)).padding([0.0, ui.px(SMALL)]));
        let content =
            row![icon, column![text, more].width(Fill).padding([0.0, ui.px(SMALL)]), offer, close];
        let panel = container(content.spacing(ui.px(SMALL)).align_y(Center))
            .padding(ui.px(MEDIUM))
            .max_width(ui.px(760.0))
            .class(ui.card());
        focus::aside(container(panel).center_x(Fill).padding(Padding::new(ui.px(MEDIUM)).bottom(0)))
    }
}
