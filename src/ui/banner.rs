//! A notice across the top of the window. It takes room of its own, so that it hides no tile.

use iced::widget::text::Wrapping;
use iced::widget::{column, container, row};
use iced::{Center, Element, Fill, Padding, Size};

use super::icon::Icon;
use super::look::{BODY_TEXT, Look, MEDIUM, SMALL, Tone};
use crate::theme::Theme;

const ROOM_FOR_ICON: f32 = 400.0;

#[derive(Debug, Clone)]
pub struct Banner<Message> {
    pub icon: Icon,
    pub text: String,
    /// A button's label and message.
    pub offer: Option<(&'static str, Message)>,
}

impl<Message: Clone> Banner<Message> {
    pub fn warning(text: impl ToString) -> Self {
        // Errors start in lower case, as they do on the command line.
        let text = text.to_string();
        let text = text.strip_prefix("cannot").map_or(text.clone(), |rest| format!("Cannot{rest}"));
        Self { icon: Icon::WARNING, text, offer: None }
    }

    pub fn info(text: impl ToString) -> Self {
        Self { icon: Icon::INFO, ..Self::warning(text) }
    }

    pub fn offering(self, label: &'static str, message: Message) -> Self {
        Self { offer: Some((label, message)), ..self }
    }

    /// `waiting` more banners follow this one.
    pub fn view<'a>(
        &'a self,
        waiting: usize,
        theme: &'a Theme,
        window: Size,
        accept: Message,
        dismiss: Message,
    ) -> Element<'a, Message> {
        let look = Look::for_window(theme, window);
        let text = look.text(&self.text, BODY_TEXT).wrapping(Wrapping::WordOrGlyph);
        let more = (waiting > 0).then(|| look.bold(format!("and {waiting} more"), BODY_TEXT));
        let offer = self.offer.as_ref().map(|(label, _)| {
            look.with_tip(
                look.button(*label, Tone::Primary).on_press(accept),
                format!("{label} (Enter)"),
            )
        });
        let close = look.icon_button(Icon::CLOSE, Tone::Secondary, "Dismiss (Esc)", Some(dismiss));
        let icon = (window.width >= ROOM_FOR_ICON)
            .then(|| container(look.icon(self.icon)).padding([0.0, look.px(SMALL)]));
        let content = row![
            icon,
            column![text, more].width(Fill).padding([0.0, look.px(SMALL)]),
            offer,
            close
        ];
        let panel = container(content.spacing(look.px(SMALL)).align_y(Center))
            .padding(look.px(MEDIUM))
            .max_width(look.px(760.0))
            .style(look.filled(theme.colors.panel, theme.colors.panel_prose()));
        container(panel).center_x(Fill).padding(Padding::new(look.px(MEDIUM)).bottom(0)).into()
    }
}
