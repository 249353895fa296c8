//! How fast a replay or autoplay goes.

use std::time::Duration;

use iced::widget::{center, row};
use iced::{Center, Element};

use super::context::{CONTROL, Emphasis, ViewContext};
use super::icon::Icon;
use crate::keys::Command;
use crate::language::tr;

/// In moves a second. One step past these is flat out.
const SPEEDS: [u32; 5] = [2, 4, 8, 32, 256];
/// Faster paces take several moves a tick.
const MOST_TICKS: u32 = 32;
/// Past this speed the tiles would never be seen at rest.
const FASTEST_ANIMATED: u32 = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pace(usize);

impl Default for Pace {
    fn default() -> Self {
        Self(1)
    }
}

impl Pace {
    pub fn faster(self) -> Option<Self> {
        (self.0 < SPEEDS.len()).then_some(Self(self.0 + 1))
    }

    pub fn slower(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }

    /// `None` when flat out.
    pub fn per_second(self) -> Option<u32> {
        SPEEDS.get(self.0).copied()
    }

    pub fn per_tick(self) -> Option<usize> {
        self.per_second().map(|speed| speed.div_ceil(MOST_TICKS) as usize)
    }

    pub fn tick(self) -> Duration {
        Duration::from_secs(1) / self.per_second().unwrap_or(MOST_TICKS).min(MOST_TICKS)
    }

    pub fn is_animated(self) -> bool {
        self.per_second().is_some_and(|speed| speed <= FASTEST_ANIMATED)
    }
}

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
