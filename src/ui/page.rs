//! The parts that every screen but the board's page is built from.

use i18n::{Phrase, tr};
use iced::widget::{center, column, container, row};
use iced::{Center, Fill};

use super::TextSize::{Body, Heading, Title};
use super::list::GUTTER;
use super::{CONTROL, Element, Emphasis, GAP, Icon, LARGE, MEDIUM, ViewContext, focus, round_even};
use crate::keys::Command;

/// The widest that a single column grows, before scaling.
const WIDEST_COLUMN: f32 = 760.0;

impl<'a> ViewContext<'a> {
    /// The width of a page's content, within its margins.
    pub fn page_width(self) -> f32 {
        let room = round_even(self.window.width - 2.0 * self.margin());
        if self.is_wide() {
            room
        } else {
            room.min(self.px(WIDEST_COLUMN).max(round_even(room * 0.86)))
        }
    }

    /// Puts a title above a body that is as wide as the page and its gutters.
    pub fn page<Message: Clone + From<Command> + 'a>(
        self,
        title: Phrase,
        body: impl Into<Element<'a, Message>>,
    ) -> Element<'a, Message> {
        self.page_with_header(self.page_title(title), body)
    }

    /// Takes the room in a header that its buttons leave.
    pub fn page_title<Message: 'a>(self, title: Phrase) -> Element<'a, Message> {
        container(self.label(title, Heading)).width(Fill).into()
    }

    /// Like [`Self::page`], with any header. Adds a back button or, in a side panel, a close
    /// button.
    pub fn page_with_header<Message: Clone + From<Command> + 'a>(
        self,
        header: impl Into<Element<'a, Message>>,
        body: impl Into<Element<'a, Message>>,
    ) -> Element<'a, Message> {
        let header = match self.is_in_panel {
            true => row![
                header.into(),
                self.icon_button(
                    Icon::CLOSE,
                    Emphasis::Secondary,
                    tr!("close"),
                    Command::Back,
                    true
                )
            ],
            false if self.is_listed => row![header.into()],
            false => {
                row![self.tool(Icon::BACK, Emphasis::Secondary, Command::Back, true), header.into()]
            }
        };
        let header = header.height(self.px(CONTROL)).spacing(self.px(GAP)).align_y(Center);
        let page = column![self.inset(header), focus::body(body)]
            .width(self.page_width() + 2.0 * GUTTER)
            .spacing(self.px(LARGE));
        container(page).center_x(Fill).padding([self.margin(), 0.0]).into()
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
        self.announced(
            center(content.spacing(self.px(MEDIUM)).align_x(Center)).padding(self.px(2.0 * LARGE)),
        )
    }
}
