use iced::widget::{column, container, responsive, row, space, stack};
use iced::{Center, Element, Fill, Padding, Right, Size};

use super::{Message, Replay};
use crate::coach::Grade;
use crate::game::Direction;
use crate::ui::board::{self, Grid};
use crate::ui::icon::Icon;
use crate::ui::keys::Command;
use crate::ui::look::{LARGE, Look, MEDIUM, SMALL, Tone, crisp};
use crate::ui::skin::Skin;
use crate::ui::{advice, words};

const FIGURES_WIDTH: f32 = 132.0;

impl Replay {
    pub fn view<'a>(&'a self, skin: &'a Skin, window: Size) -> Element<'a, Message> {
        let look = Look::for_window(&skin.theme, window);
        let (width, back) = (look.page_width(window), Message::Command(Command::Back));
        let title = if self.review.is_some() { "Review" } else { "Replay" };
        let titles = [title.into(), self.game.mode().to_string()];
        if self.length == 0 {
            let empty = look.empty(
                Icon::REPLAY,
                "Nothing to replay yet",
                "Make a few moves, or choose another game in the library.".into(),
            );
            return look.page(titles, back, width, empty);
        }
        let body = column![
            responsive(move |room| self.stage(room, skin, look)),
            self.report().map(|report| self.verdict(report, look)),
            self.timeline(look, width),
            self.transport(look),
            self.offers(look)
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
            board::view(self.game.board(), self.motion.as_ref(), grid, skin),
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

    fn transport<'a>(&self, look: Look<'a>) -> Element<'a, Message> {
        let button = |icon, tip, command| {
            look.icon_button(icon, Tone::Secondary, tip, Some(Message::Command(command)))
        };
        let place = format!(
            "Move {} of {}",
            words::grouped(self.game.moves() as u64),
            words::grouped(self.length as u64)
        );
        let figures = column![
            look.bold(words::count(self.game.score(), "point"), 13.0),
            look.text(place, 12.0).wrapping(iced::widget::text::Wrapping::None)
        ];
        let toggle = if self.is_playing { Icon::PAUSE } else { Icon::PLAY };
        row![
            button(Icon::STEP_BACK, "Step back (←)", Command::Move(Direction::Left)),
            button(toggle, "Play or pause (Space)", Command::Hint),
            button(Icon::STEP_ON, "Step on (→)", Command::Move(Direction::Right)),
            look.pace(self.pace, Message::Command),
            space::horizontal(),
            figures.align_x(Right),
        ]
        .spacing(look.px(SMALL) / 2.0 + 1.0)
        .align_y(Center)
        .into()
    }

    fn offers<'a>(&self, look: Look<'a>) -> Element<'a, Message> {
        let (label, tip, is_possible) = match self.report() {
            None => ("Review", "Have the coach grade every move (V)", true),
            Some(report) => (
                "Where it went wrong",
                "The next of the moves that cost most (V)",
                !report.turning_points().is_empty(),
            ),
        };
        let review = look
            .wide_button(label, Tone::Secondary, Fill)
            .on_press_maybe(is_possible.then_some(Message::Command(Command::Review)));
        let branch = look
            .wide_button("Play from here", Tone::Primary, Fill)
            .on_press(Message::Command(Command::Confirm));
        row![
            look.with_tip(review, tip),
            look.with_tip(branch, "Start a new game at this move (Enter)")
        ]
        .spacing(look.px(MEDIUM))
        .into()
    }
}
