//! Buttons and the like. Tab stops at each that is returned whole, as an `Element`.

use std::time::Duration;

use iced::widget::{Button, button, center, container, progress_bar, tooltip};
use iced::{Element, Fill, Length, Shrink, border};

use super::context::{CONTROL, Emphasis, LARGE, MEDIUM, SMALL, ViewContext};
use super::focus;
use super::icon::Icon;
use super::list::GUTTER;
use crate::keys::Command;
use crate::language::Phrase;

impl<'a> ViewContext<'a> {
    /// Disabled when it has no message.
    pub fn button<Message: Clone + 'a>(
        self,
        label: Phrase,
        emphasis: Emphasis,
        width: impl Into<Length>,
        message: Option<Message>,
    ) -> Element<'a, Message> {
        let width = width.into();
        let label = container(self.bold(label, 15.0)).center_y(Fill);
        let button = match width {
            Shrink => self.bare_button(label, emphasis).padding([0.0, self.px(LARGE)]),
            _ => self.bare_button(label.center_x(Fill), emphasis).width(width),
        };
        focus::stop(button.on_press_maybe(message))
    }

    pub fn icon_button<Message: Clone + 'a>(
        self,
        icon: Icon,
        emphasis: Emphasis,
        tip: Phrase,
        message: Option<Message>,
    ) -> Element<'a, Message> {
        let button = self.bare_button(center(self.icon(icon)), emphasis).width(self.px(CONTROL));
        self.with_tip(focus::stop(button.on_press_maybe(message)), tip)
    }

    /// An icon that gives a command, with its name and key for a tip.
    pub fn tool(
        self,
        icon: Icon,
        emphasis: Emphasis,
        command: Command,
        is_possible: bool,
    ) -> Element<'a, Command> {
        let tip = self.with_key(command.name(), command);
        self.icon_button(icon, emphasis, tip, is_possible.then_some(command))
    }

    pub fn with_tip<Message: 'a>(
        self,
        content: impl Into<Element<'a, Message>>,
        tip: Phrase,
    ) -> Element<'a, Message> {
        let colors = &self.theme.colors;
        let tip = container(self.text(tip, 13.0))
            .padding([self.px(SMALL), self.px(MEDIUM)])
            .style(self.filled(colors.text, colors.background));
        // Above the window's foot, a tip below would be pushed back over its own button.
        let side = if self.is_at_foot { tooltip::Position::Top } else { tooltip::Position::Bottom };
        tooltip(content, tip, side)
            .delay(Duration::from_millis(400))
            .padding(self.px(MEDIUM))
            .into()
    }

    pub fn bare_button<Message: 'a>(
        self,
        content: impl Into<Element<'a, Message>>,
        emphasis: Emphasis,
    ) -> Button<'a, Message> {
        let colors = self.theme.colors;
        let (fill, ink) = match emphasis {
            Emphasis::Primary => (colors.accent, colors.accent_text),
            Emphasis::Secondary => (colors.panel, colors.panel_text),
            Emphasis::Quiet => (colors.background, colors.text),
        };
        let border = border::rounded(self.radius());
        button(content).height(self.px(CONTROL)).padding(0).style(move |_, status| {
            let (fill, ink) = match status {
                button::Status::Active => (fill, ink),
                button::Status::Hovered => (fill.mix(ink, 0.1), ink),
                button::Status::Pressed => (fill.mix(ink, 0.2), ink),
                button::Status::Disabled => (fill, fill.mix(ink, 0.3)),
            };
            button::Style {
                background: Some(fill.into()),
                text_color: ink.into(),
                border,
                ..Default::default()
            }
        })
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
}
