//! The control for how fast a replay or autoplay goes.

use i18n::tr;
use iced::Center;
use iced::widget::{center, row};

use super::TextSize::Body;
use super::{CONTROL, Element, Emphasis, Icon, ViewContext};
use crate::keys::Command;
use crate::play::Pace;

impl<'a> ViewContext<'a> {
    /// The pace, between buttons that change it. `None` is the recorded player's real pace.
    pub fn pace<Message: Clone + From<Command> + 'a>(
        self,
        pace: Option<Pace>,
    ) -> Element<'a, Message> {
        let label = match pace.map(Pace::per_second) {
            None => tr!("pace-real"),
            Some(None) => tr!("pace-max"),
            Some(Some(count)) => tr!("pace", count = count),
        };
        row![
            self.tool(
                Icon::MINUS,
                Emphasis::Quiet,
                Command::Slower,
                pace.is_none_or(|pace| pace.slower().is_some())
            ),
            center(self.bold(label, Body)).width(self.px(48.0)).height(self.px(CONTROL)),
            self.tool(
                Icon::PLUS,
                Emphasis::Quiet,
                Command::Faster,
                pace.is_none_or(|pace| pace.faster().is_some())
            ),
        ]
        .align_y(Center)
        .into()
    }
}
