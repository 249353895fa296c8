use coach::Grade;
use game_core::Direction;
use iced::widget::{column, container, responsive, row, space, stack};
use iced::{Center, Element, Fill, Padding, Right, Size};

use super::{Message, Replay};
use crate::keys::Command;
use crate::language::say;
use crate::ui::board::{self, Grid};
use crate::ui::icon::Icon;
use crate::ui::look::{LARGE, Look, MEDIUM, SMALL, Tone, crisp};
use crate::ui::skin::Skin;
use crate::ui::{advice, rules};

const FIGURES_WIDTH: f32 = 132.0;

impl Replay {
    pub fn view<'a>(&'a self, skin: &'a Skin, look: Look<'a>) -> Element<'a, Message> {
        let (width, back) = (look.page_width(), Message::Command(Command::Back));
        let title = if self.review.is_some() { Command::Review } else { Command::Replay };
        let titles = [title.name(), rules::mode_name(self.game.mode())];
        if self.length == 0 {
            let empty = look.empty(
                Icon::REPLAY,
                say!("nothing-to-replay"),
                say!("nothing-to-replay-advice"),
            );
            return look.page(titles, back, width, empty);
        }
        let body = column![
            responsive(move |room| self.stage(room, skin, look)),
            self.report().map(|report| self.verdict(report, look)),
            self.timeline(look, width),
            self.transport(look.at_foot()).map(Message::Command),
            self.offers(look.at_foot()).map(Message::Command)
        ];
        look.page(titles, back, width, look.inset(body.spacing(look.px(MEDIUM))))
    }

    /// The board, and a review's figures beside it.
    fn stage<'a>(&'a self, room: Size, skin: &'a Skin, look: Look<'a>) -> Element<'a, Message> {
        let (side, gap) = (self.game.side(), look.px(LARGE));
        let beside = if self.review.is_some() { look.px(FIGURES_WIDTH) + gap } else { 0.0 };
        let grid = Grid::fit(side, (room.width - beside).min(room.height));
        let better = self.report().and_then(|report| report.verdicts().get(self.game.moves()));
        let better = better.filter(|verdict| verdict.grade() != Grade::Best && !self.is_playing);
        let board = stack![
            board::moving(
                self.game.board(),
                self.motion.as_ref(),
                look.preferences.speed,
                grid,
                skin
            ),
            better.map(|verdict| advice::arrow(verdict.best, side, grid, look))
        ];
        let figures = self.report().map(|report| {
            container(self.figures(report, look))
                .width(look.px(FIGURES_WIDTH))
                .center_y(grid.size())
        });
        let offset = |length: f32| crisp((length - grid.size()) / 2.0).max(0.0);
        container(row![board, figures].spacing(gap))
            .padding(Padding::ZERO.left(offset(room.width - beside)).top(offset(room.height)))
            .into()
    }

    fn transport<'a>(&self, look: Look<'a>) -> Element<'a, Command> {
        let step = |icon, tip, direction| {
            let command = Command::Move(direction);
            look.icon_button(icon, Tone::Secondary, look.with_key(tip, command), Some(command))
        };
        let place = say!("move-of", place = self.game.moves(), count = self.length);
        let figures = column![
            look.bold(say!("points", count = self.game.score()), 13.0),
            look.text(place, 12.0).wrapping(iced::widget::text::Wrapping::None)
        ];
        let toggle = if self.is_playing { Icon::PAUSE } else { Icon::PLAY };
        row![
            step(Icon::STEP_BACK, say!("step-back"), Direction::Left),
            look.tool(toggle, Tone::Secondary, Command::Pause, true),
            step(Icon::STEP_ON, say!("step-on"), Direction::Right),
            look.pace(self.pace),
            space::horizontal(),
            figures.align_x(Right),
        ]
        .spacing(look.px(SMALL) / 2.0 + 1.0)
        .align_y(Center)
        .into()
    }

    fn offers<'a>(&self, look: Look<'a>) -> Element<'a, Command> {
        let offer = |label, tip, tone, command, is_possible: bool| {
            let button = look.button(label, tone, Fill, is_possible.then_some(command));
            look.with_tip(button, look.with_key(tip, command))
        };
        let (label, tip) = match self.review {
            None => (Command::Review.name(), say!("review-tip")),
            Some(_) => (say!("went-wrong"), say!("went-wrong-tip")),
        };
        let is_possible = self.report().is_none_or(|report| !report.turning_points().is_empty());
        row![
            offer(label, tip, Tone::Secondary, Command::Review, is_possible),
            offer(
                say!("play-from-here"),
                say!("play-from-here-tip"),
                Tone::Primary,
                Command::Confirm,
                true
            )
        ]
        .spacing(look.px(MEDIUM))
        .into()
    }
}
