use coach::Grade;
use game_core::Direction;
use i18n::tr;
use iced::widget::{column, container, responsive, row, space};
use iced::{Center, Fill, Padding, Right};

use super::{Message, Replay};
use crate::app::Place;
use crate::app::screen::Screen;
use crate::keys::Command;
use crate::ui::TextSize::{Caption, Heading, Label};
use crate::ui::board::BoardPane;
use crate::ui::list::GUTTER;
use crate::ui::{
    Element, Emphasis, Icon, LARGE, MEDIUM, SMALL, ViewContext, centre, phrases, round_even, rules,
};

const FIGURES: f32 = 124.0;
/// The most height that the two boards of a fault take.
const COMPARISON: f32 = 260.0;
/// From this width the verdict and the move list have a column each.
const ROOM_FOR_COLUMNS: f32 = 700.0;
/// The width that the verdict's column needs for its two buttons, with their keys.
const NARROWEST_COLUMN: f32 = 400.0;

impl Replay {
    pub(super) fn page<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let note = phrases::dotted([
            Some(rules::mode_name(self.game.mode())),
            Some(tr!("points", count = self.record.game.score())),
        ]);
        let body = match (self.length, ui.is_wide()) {
            (0, _) => {
                ui.empty(Icon::REPLAY, tr!("nothing-to-replay"), tr!("nothing-to-replay-advice"))
            }
            (_, true) => self.wide(ui),
            (_, false) => self.narrow(ui),
        };
        let emphasis = if self.due.is_some() { Emphasis::Primary } else { Emphasis::Secondary };
        let has_times = self.record.clock.has_times() && self.length > 0;
        let header = row![
            ui.bold(self.title(), Heading),
            ui.text(note, Caption).width(Fill).align_x(Right),
            has_times.then(|| ui.header_tool(
                Icon::TIMER,
                Command::RealPace.name(),
                emphasis,
                Command::RealPace
            )),
            ui.header_tool(
                Icon::ANALYSIS,
                tr!("analyse"),
                Emphasis::Secondary,
                Command::Open(Place::Analysis)
            ),
        ];
        ui.page_with_header(header.spacing(ui.px(MEDIUM)).align_y(Center), body)
    }

    fn wide<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (width, gap) = (ui.page_width(), ui.px(1.5 * LARGE));
        let stage = responsive(move |room| {
            let board = ui
                .grid(self.game.shape(), iced::Size::new(room.width * 0.55, room.height))
                .size()
                .width;
            let board = board.max(round_even(room.width * 0.3));
            let side = room.width - board - gap - GUTTER;
            let has_columns = side >= ui.px(ROOM_FOR_COLUMNS);
            let column_width = round_even((side - gap) / 2.0).max(ui.px(NARROWEST_COLUMN));
            let side = if has_columns { column_width } else { side };
            let has_figures = has_columns || room.height >= ui.px(380.0);
            let figures =
                self.review().filter(|_| has_figures).map(|review| self.figures(review, true, ui));
            let facts =
                column![self.verdict(side, ui), figures, self.offers(ui), self.transport(ui)];
            let facts = facts.push(has_columns.then(|| self.key_moves(ui)));
            let is_roomy = has_columns && room.height >= ui.px(560.0);
            let facts = facts.spacing(ui.px(if is_roomy { LARGE } else { MEDIUM })).width(side);
            let beside: Element<'a, Message> = match has_columns {
                true => row![facts, self.moves(ui)].spacing(gap).into(),
                false => column![facts, self.moves(ui)].spacing(ui.px(MEDIUM)).into(),
            };
            row![container(self.board(ui)).width(board), beside].spacing(gap).into()
        });
        let height = round_even(ui.window.height * 0.17).min(ui.px(200.0));
        column![
            container(stage).padding(Padding::ZERO.left(GUTTER)),
            ui.inset(self.graph(width, height, ui))
        ]
        .spacing(ui.px(MEDIUM))
        .into()
    }

    /// The list of moves, below the two boards of a fault.
    fn moves<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        responsive(move |room| {
            let height = room.height.min(round_even(room.width / 2.0)).min(ui.px(COMPARISON));
            let comparison = self.comparison().filter(|_| height >= ui.px(COMPARISON / 3.0));
            let boards = container(comparison.map(|boards| boards.view(ui)));
            let boards = boards.padding(Padding::ZERO.bottom(ui.px(MEDIUM)));
            column![boards.height(comparison.map_or(0.0, |_| height)), self.move_list(ui)].into()
        })
        .into()
    }

    fn narrow<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let width = ui.page_width();
        let stage = responsive(move |room| {
            // In a low window the two boards go side by side, and need more of the width.
            let is_low = room.height < ui.px(COMPARISON) && self.comparison().is_some();
            let side = if is_low { round_even(room.width * 0.64) } else { ui.px(FIGURES) };
            let beside = self.comparison().map(|boards| boards.view(ui));
            let beside = beside.or_else(|| Some(self.figures(self.review()?, false, ui)));
            let both = row![self.board(ui), beside.map(|pane| container(pane).width(side))];
            both.spacing(ui.px(LARGE)).align_y(Center).into()
        });
        let height = round_even(ui.window.height * 0.1).min(ui.px(160.0));
        let body = column![
            stage,
            self.verdict(width, ui),
            self.graph(width, height, ui),
            self.transport(ui.at_foot()),
            self.offers(ui.at_foot()),
        ];
        ui.inset(body.spacing(ui.px(1.5 * SMALL)))
    }

    /// The board, with an arrow if there is a better move than the next.
    fn board<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let next = self.review().and_then(|review| review.graded_moves().get(self.game.moves()));
        let better = next
            .filter(|graded| graded.grade() != Grade::Best && !self.is_playing)
            .map(|graded| graded.best);
        responsive(move |room| {
            let grid = ui.grid(self.game.shape(), room);
            let board = BoardPane::new(self.game.board(), grid)
                .stamped()
                .motion(self.motion.as_ref())
                .arrow(better);
            container(board.view(ui)).padding(centre(room, grid.size())).into()
        })
        .into()
    }

    fn transport<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let step = |icon, label, direction| {
            ui.icon_button(icon, Emphasis::Secondary, label, Command::Move(direction), true)
        };
        let toggle = if self.is_playing { Icon::PAUSE } else { Icon::PLAY };
        row![
            step(Icon::STEP_BACK, tr!("step-back"), Direction::Left),
            ui.tool(toggle, Emphasis::Secondary, Command::Pause, true),
            step(Icon::STEP_ON, tr!("step-on"), Direction::Right),
            ui.pace(self.due.is_none().then_some(self.pace)),
            space::horizontal(),
            container(ui.label(tr!("points", count = self.game.score()), Label))
                .max_width(ui.px(110.0)),
        ]
        .spacing(ui.px(SMALL) / 2.0 + 1.0)
        .align_y(Center)
        .into()
    }

    fn offers<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let label = if self.review.is_some() { tr!("went-wrong") } else { tr!("grade-moves") };
        let is_possible = self.review().is_none_or(|review| !review.turning_points().is_empty());
        row![
            ui.labelled_tool(
                (Icon::REVIEW, label),
                if is_possible { Emphasis::Primary } else { Emphasis::Secondary },
                Fill,
                Command::Review,
                is_possible
            ),
            ui.labelled_tool(
                (Icon::PLAY, tr!("play-from-here")),
                Emphasis::Secondary,
                Fill,
                Command::Confirm,
                self.can_play_on()
            ),
        ]
        .spacing(ui.px(MEDIUM))
        .into()
    }
}
