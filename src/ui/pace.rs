//! The control for how fast a replay or autoplay goes.

use iced::widget::{center, row};
use iced::{Center, Element};

use super::context::{CONTROL, Emphasis, ViewContext};
use super::icon::Icon;
use crate::keys::Command;
use crate::language::tr;
use crate::play::Pace;

impl<'a> ViewContext<'a> {
    /// The pace, between buttons that change it.
    pub fn pace(self, pace: Pace) -> Element<'a, Command> {
        let label = pace.per_second().map_or(tr!("pace-max"), |count| tr!("pace", count = count));
        row![
            self.tool(Icon::MINUS, Emphasis::Quiet, Command::Slower, pace.slower().is_some()),
            center(self.bold(label, 14.0)).width(self.px(48.0)).height(self.px(CONTROL)),
            self.tool(Icon::PLUS, Emphasis::Quiet, Command::Faster, pace.faster().is_some()),
        ]
        .align_y(Center)
        .into()
    }
}
