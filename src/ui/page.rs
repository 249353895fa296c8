//! The parts that every screen but the play screen is built from.

use iced::widget::{center, column, container, row};
use iced::{Center, Fill, Right};

use super::TextSize::{Body, Caption, Heading, Title};
use super::list::GUTTER;
use super::{CONTROL, Element, Emphasis, Icon, LARGE, MEDIUM, ViewContext, focus, round_even};
use crate::keys::Command;
use crate::language::Phrase;

/// The widest that a page of text grows, before scaling to the window.
const WIDEST: f32 = 680.0;

impl<'a> ViewContext<'a> {
    /// The width of a page's content, within its gutters.
    pub fn page_width(self) -> f32 {
        round_even(self.window.width - 2.0 * GUTTER)
            .min(self.px(WIDEST / self.settings.interface_scale.factor()))
    }

    /// Puts a header with a back button above a body that is `width` wide plus its gutters.
    pub fn page<Message: Clone + From<Command> + 'a>(
        self,
        [title, hint]: [Phrase; 2],
        width: f32,
        body: impl Into<Element<'a, Message>>,
    ) -> Element<'a, Message> {
        let back = self.tool(Icon::BACK, Emphasis::Secondary, Command::Back, true);
        let hint = self.text(hint, Caption).width(Fill).align_x(Right);
        let header = row![back, self.bold(title, Heading), hint]
            .height(self.px(CONTROL + LARGE))
            .spacing(self.px(GUTTER))
            .align_y(Center);
        let page = column![self.inset(header), focus::body(body)]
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

    /// What a screen shows when it has nothing to show, and what to do about it.
    pub fn empty<Message: 'a>(
        self,
        icon: Icon,
        title: Phrase,
        advice: Phrase,
    ) -> Element<'a, Message> {
        let content = column![
            self.icon(icon).size(self.px(44.0)),
            self.bold(title, Title),
            self.text(advice, Body).center()
        ];
        center(content.spacing(self.px(MEDIUM)).align_x(Center))
            .padding(self.px(2.0 * LARGE))
            .into()
    }
}
