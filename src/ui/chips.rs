//! Small things to set within a line: a tile, an icon, and a key.

use game_core::Tile;
use i18n::{Phrase, tr};
use iced::widget::text::Wrapping;
use iced::widget::{center, container};
use theme::{Color, widget_style};

use super::TextSize::{Caption, Display};
use super::text::LEAST_HEIGHT;
use super::{Element, Icon, MEDIUM, SMALL, ViewContext, board, font, round_even};
use crate::keys::Command;

impl<'a> ViewContext<'a> {
    pub fn tile<Message: 'a>(self, tile: Tile, side: f32) -> Element<'a, Message> {
        self.wide_tile(tile, side, side)
    }

    pub fn wide_tile<Message: 'a>(self, tile: Tile, width: f32, side: f32) -> Element<'a, Message> {
        let side = side.max(LEAST_HEIGHT);
        let (look, number) = (self.theme.tile(tile), board::number(tile));
        let size = font::size_to_fit(&number, width * 0.84)
            .min(side * if width > side { 0.62 } else { 0.52 });
        let number =
            self.bold(number, Display).size(size.max(LEAST_HEIGHT)).line_height(iced::Pixels(side));
        let class = widget_style::filled(look.color, look.text, round_even(side / 5.0));
        // A hairline shows a tile whose colour is close to the page's.
        let border = class.border.width(1).color(look.color.mix(self.theme.colors.text, 0.12));
        center(number).width(width).height(side).class(class.border(border)).into()
    }

    pub fn colored_icon<Message: 'a>(
        self,
        icon: Icon,
        size: f32,
        color: Color,
    ) -> Element<'a, Message> {
        let class = container::Style { text_color: Some(color.into()), ..Default::default() };
        container(self.icon(icon).size(size.max(LEAST_HEIGHT))).class(class).into()
    }

    /// A command's key, after a button's label.
    pub fn key_note<Message: 'a>(self, command: Command) -> Element<'a, Message> {
        self.text(tr!("key-note", key = self.key(command)), Caption).wrapping(Wrapping::None).into()
    }

    pub fn key_cap<Message: 'a>(self, label: Phrase) -> Element<'a, Message> {
        let colors = self.theme.colors;
        container(self.bold(label, Caption))
            .padding([self.px(SMALL), self.px(MEDIUM)])
            .class(widget_style::filled(colors.panel, colors.panel_prose(), self.px(6.0)))
            .into()
    }
}
