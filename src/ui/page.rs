//! The parts that every screen but the play screen is built from.

use iced::widget::{Button, button, center, column, container, progress_bar, row};
use iced::{Center, Element, Fill, Right, Size, border};

use super::icon::Icon;
use super::list::GUTTER;
use super::look::{BODY_TEXT, CONTROL, LARGE, Look, MEDIUM, SMALL, Tone, crisp};

/// The widest that a page of text grows, before scaling.
const WIDEST: f32 = 680.0;

impl<'a> Look<'a> {
    /// The width of a page's content, within its gutters.
    pub fn page_width(self, window: Size) -> f32 {
        crisp(window.width - 2.0 * GUTTER).min(self.px(WIDEST))
    }

    /// Puts a header with a back button above a body that is `width` wide plus its gutters.
    pub fn page<Message: Clone + 'a>(
        self,
        [title, hint]: [String; 2],
        back: Message,
        width: f32,
        body: impl Into<Element<'a, Message>>,
    ) -> Element<'a, Message> {
        let back = self.icon_button(Icon::BACK, Tone::Secondary, "Back (Esc)", Some(back));
        let hint = self.text(hint, 12.0).width(Fill).align_x(Right);
        let header = row![back, self.bold(title, 24.0), hint]
            .height(self.px(CONTROL + LARGE))
            .spacing(self.px(GUTTER))
            .align_y(Center);
        let page = column![self.inset(header), body.into()]
            .width(width + 2.0 * GUTTER)
            .spacing(self.px(MEDIUM) / 2.0);
        container(page).center_x(Fill).padding([self.px(GUTTER), 0.0]).into()
    }

    /// Keeps content out of the gutters, which only a list's scroll bar uses.
    pub fn inset<Message: 'a>(
        self,
        content: impl Into<Element<'a, Message>>,
    ) -> Element<'a, Message> {
        container(content).padding([0.0, GUTTER]).into()
    }

    /// A row to choose. The selected one has a ring, so that it does not stand out by colour alone.
    pub fn choice<Message: 'a>(
        self,
        content: impl Into<Element<'a, Message>>,
        is_selected: bool,
    ) -> Button<'a, Message> {
        let colors = self.theme.colors;
        // Where the ring would be lost against the panel, the accent helps it out.
        let needs_accent = is_selected && colors.text.contrast(colors.panel) < 2.0;
        let (fill, ink) = if needs_accent {
            (colors.accent, colors.accent_text)
        } else {
            (colors.panel, colors.panel_prose())
        };
        let ring = border::rounded(self.radius()).color(colors.text).width(if is_selected {
            self.px(2.0).max(2.0)
        } else {
            0.0
        });
        button(container(content).center_y(Fill).width(Fill).clip(true))
            .padding([0.0, self.px(GUTTER)])
            .width(Fill)
            .height(Fill)
            .style(move |_, status| {
                let fill = fill.mix(ink, if status == button::Status::Active { 0.0 } else { 0.08 });
                button::Style {
                    background: Some(fill.into()),
                    text_color: ink.into(),
                    border: ring,
                    ..Default::default()
                }
            })
    }

    /// A bar that is filled to `share`, from 0 to 1.
    pub fn meter<Message: 'a>(self, share: f32) -> Element<'a, Message> {
        let colors = self.theme.colors;
        let style = progress_bar::Style {
            background: colors.background.mix(colors.text, 0.15).into(),
            bar: colors.accent.into(),
            border: border::rounded(SMALL),
        };
        // tiny-skia can panic on a rounded shape under one pixel.
        let share = if share > 0.0 { share.max(0.04) } else { 0.0 };
        progress_bar(0.0..=1.0, share).girth(self.px(MEDIUM)).style(move |_| style).into()
    }

    /// What a screen shows when it has nothing to show, and what to do about it.
    pub fn empty<Message: 'a>(
        self,
        icon: Icon,
        title: &'a str,
        advice: String,
    ) -> Element<'a, Message> {
        let content = column![
            self.icon(icon).size(self.px(44.0)),
            self.bold(title, 20.0),
            self.text(advice, BODY_TEXT).center()
        ];
        center(content.spacing(self.px(MEDIUM)).align_x(Center))
            .padding(self.px(2.0 * LARGE))
            .into()
    }
}
