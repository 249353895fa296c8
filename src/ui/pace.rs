//! The control for how fast a replay or autoplay goes.

use iced::Center;
use iced::widget::{center, row};

use super::TextSize::Body;
use super::{CONTROL, Element, Emphasis, Icon, ViewContext};
use crate::keys::Command;
use crate::language::tr;
use crate::play::Pace;

impl<'a> ViewContext<'a> {
    /// The pace, between buttons that change it.
    pub fn pace<Message: Clone + From<Command> + 'a>(self, pace: Pace) -> Element<'a, Message> {
        let label = pace.per_second().map_or(tr!("pace-max"), |count| tr!("pace", count = count));
        row![
            self.tool(Icon::MINUS, Emphasis::Quiet, Command::Slower, pace.slower().is_some()),
            center(self.bold(label, Body)).width(self.px(48.0)).height(self.px(CONTROL)),
            self.tool(Icon::PLUS, Emphasis::Quiet, Command::Faster, pace.faster().is_some()),
        ]
        .align_y(Center)
        .into()
    }
}
