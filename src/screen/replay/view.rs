use coach::Grade;
use game_core::Direction;
use iced::widget::{column, container, responsive, row, space};
use iced::{Center, Fill, Right, Size};

use super::{Message, Replay};
use crate::keys::Command;
use crate::language::tr;
use crate::ui::TextSize::Caption;
use crate::ui::board::{BoardPane, Grid};
use crate::ui::{
    Element, Emphasis, Icon, LARGE, MEDIUM, SMALL, ViewContext, centre, phrases, rules,
};

const FIGURES_WIDTH: f32 = 132.0;

impl Replay {
    pub(super) fn page<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let width = ui.page_width();
        let title = if self.review.is_some() { Command::Review } else { Command::Replay };
        let caution = (!self.is_finished && self.length > 0).then(|| tr!("review-is-advice"));
        let titles =
            [title.name(), phrases::dotted([Some(rules::mode_name(self.game.mode())), caution])];
        if self.length == 0 {
            let empty =
                ui.empty(Icon::REPLAY, tr!("nothing-to-replay"), tr!("nothing-to-replay-advice"));
            return ui.page(titles, width, empty);
        }
        let body = column![
            responsive(move |room| self.stage(room, ui)),
            self.review().map(|review| self.graded_move(review, ui)),
            self.timeline(ui, width),
            self.transport(ui.at_foot()).map(Message::Command),
            self.offers(ui.at_foot()).map(Message::Command)
        ];
        ui.page(titles, width, ui.inset(body.spacing(ui.px(MEDIUM))))
    }

    /// The board, and a review's figures beside it.
    fn stage<'a>(&'a self, room: Size, ui: ViewContext<'a>) -> Element<'a, Message> {
        let gap = ui.px(LARGE);
        let beside = if self.review.is_some() { ui.px(FIGURES_WIDTH) + gap } else { 0.0 };
        let room = room - Size::new(beside, 0.0);
        let grid = Grid::fit(self.game.shape(), room);
        let better = self.review().and_then(|review| review.graded_moves().get(self.game.moves()));
        let better =
            better.filter(|graded_move| graded_move.grade() != Grade::Best && !self.is_playing);
        let board = BoardPane::new(self.game.board(), grid).motion(self.motion.as_ref());
        let board = board.arrow(better.map(|graded| graded.best)).view(ui);
        let figures = self.review().map(|review| {
            container(self.figures(review, ui)).width(ui.px(FIGURES_WIDTH)).center_y(room.height)
        });
        let offset = centre(room, grid.size());
        row![container(board).padding(offset), figures].spacing(gap).into()
    }

    fn transport<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Command> {
        let step = |icon, label, direction| {
            ui.icon_button(icon, Emphasis::Secondary, label, Command::Move(direction), true)
        };
        let place = tr!("move-of", place = self.game.moves(), count = self.length);
        let figures = column![
            ui.bold(tr!("points", count = self.game.score()), Caption),
            ui.text(place, Caption).wrapping(iced::widget::text::Wrapping::None)
        ];
        let toggle = if self.is_playing { Icon::PAUSE } else { Icon::PLAY };
        row![
            step(Icon::STEP_BACK, tr!("step-back"), Direction::Left),
            ui.tool(toggle, Emphasis::Secondary, Command::Pause, true),
            step(Icon::STEP_ON, tr!("step-on"), Direction::Right),
            ui.pace(self.pace),
            space::horizontal(),
            figures.align_x(Right),
        ]
        .spacing(ui.px(SMALL) / 2.0 + 1.0)
        .align_y(Center)
        .into()
    }

    fn offers<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Command> {
        let offer = |label, tip, emphasis, command, is_possible: bool| {
            let button = ui.button(label, emphasis, Fill, is_possible.then_some(command));
            ui.with_tip(button, ui.with_key(tip, command))
        };
        let (label, tip) = match self.review {
            None => (Command::Review.name(), tr!("review-tip")),
            Some(_) => (tr!("went-wrong"), tr!("went-wrong-tip")),
        };
        let is_possible = self.review().is_none_or(|review| !review.turning_points().is_empty());
        row![
            offer(label, tip, Emphasis::Secondary, Command::Review, is_possible),
            offer(
                tr!("play-from-here"),
                tr!("play-from-here-tip"),
                Emphasis::Primary,
                Command::Confirm,
                true
            )
        ]
        .spacing(ui.px(MEDIUM))
        .into()
    }
}
