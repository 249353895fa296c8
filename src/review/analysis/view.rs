use game_core::{Board, Shape};
use i18n::{Phrase, tr};
use iced::widget::{column, container, responsive, row};
use iced::{Center, Fill, Padding, Shrink, Size};
use theme::Part;

use super::{AnalysisBoard, Message};
use crate::app::screen::Screen;
use crate::keys::Command;
use crate::review::positions::Node;
use crate::ui::TextSize::{Caption, Heading};
use crate::ui::board::BoardPane;
use crate::ui::board_pointer::BoardPointer;
use crate::ui::decorator::Decorator;
use crate::ui::list::{self, GUTTER};
use crate::ui::reader::{Mark, board_words};
use crate::ui::{
    Element, Emphasis, Icon, LARGE, MEDIUM, SMALL, ViewContext, centre, round_even, rules,
};

const SIDE: f32 = 390.0;

impl AnalysisBoard {
    pub(super) fn page<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let header = row![
            container(ui.label(self.title(), Heading)).width(Fill),
            ui.header_tool(Icon::COPY, tr!("copy-position"), Emphasis::Secondary, Command::Copy),
            ui.header_tool(Icon::PASTE, tr!("paste-position"), Emphasis::Secondary, Command::Paste),
        ];
        let body = if ui.is_wide() { self.wide(ui) } else { self.narrow(ui) };
        ui.page_with_header(header.spacing(ui.px(SMALL)).align_y(Center), body)
    }

    fn wide<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (gap, side) = (ui.px(MEDIUM), ui.px(SIDE));
        let has_columns = ui.page_width() - 2.0 * side >= 0.62 * ui.window.height;
        let advice = column![self.moves(true, ui), self.best_line(ui)].spacing(gap);
        let setup = self.setup(ui);
        let within =
            |content: Element<'a, Message>| container(content).padding(Padding::ZERO.right(GUTTER));
        let beside: Element<'a, Message> = match has_columns {
            true => row![
                column![advice, setup].spacing(ui.px(2.0 * LARGE)).width(side),
                column![within(self.step_controls(ui)), self.line_list(ui)]
                    .spacing(gap)
                    .width(side - ui.px(60.0)),
            ]
            .spacing(ui.px(1.5 * LARGE))
            .into(),
            false if ui.window.height < ui.px(720.0) => {
                self.controls(ui).width(side + 2.0 * GUTTER).into()
            }
            false => column![
                within(advice.into()),
                within(self.step_controls(ui)),
                self.line_list(ui),
                within(setup)
            ]
            .spacing(gap)
            .width(side + GUTTER)
            .into(),
        };
        let board = column![self.board_pane(ui), self.guide(ui)].spacing(gap);
        row![board, beside].spacing(ui.px(LARGE)).padding(Padding::ZERO.left(GUTTER)).into()
    }

    fn narrow<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let board = container(self.board_pane(ui)).height(round_even(ui.window.height * 0.4));
        column![ui.inset(board), ui.inset(self.guide(ui)), self.controls(ui)]
            .spacing(ui.px(SMALL))
            .into()
    }

    /// Every control but the list of moves, for a small window.
    fn controls<'a>(
        &'a self,
        ui: ViewContext<'a>,
    ) -> container::Container<'a, Message, theme::Theme, crate::ui::Renderer> {
        let all = column![
            self.moves(ui.is_wide(), ui),
            self.best_line(ui),
            self.step_controls(ui),
            self.setup(ui)
        ];
        container(
            list::scrolling(ui.inset(all.spacing(ui.px(1.5 * SMALL))))
                .on_scroll(|_| Message::Scrolled),
        )
    }

    fn board_pane<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        responsive(move |room: Size| {
            let grid = ui.grid(self.shape(), room);
            // The arrow would lie over what is being set up.
            let arrow = self.best_move().filter(|_| !self.is_setting_up);
            let pane = BoardPane::new(self.board(), grid)
                .stamped()
                .motion(self.motion.as_ref())
                .arrow(arrow);
            let pointer = BoardPointer {
                grid,
                ringed: Vec::from_iter(self.has_cursor().then_some(self.cursor.cell)),
                ring: (Part::Board.seen(ui.theme).ink(), ui.px(3.0)),
                on_point: |pointed| Some(Message::PointerEvent(pointed)),
            };
            container(pointer.around(pane.view(ui)))
                .padding(centre(room, grid.size()).top(0))
                .into()
        })
        .into()
    }

    fn guide<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let text = match self.is_setting_up {
            _ if self.analysis.current().awaits_tile => tr!("guide-tile"),
            true => tr!("guide-set-up"),
            false => self.exact_remark().unwrap_or(tr!("guide-analysis")),
        };
        let guide =
            container(ui.prose(text, Caption, Center)).height(2.0 * ui.line_height(Caption));
        let state = || match self.has_cursor() {
            true => board_words::cell(&self.board(), self.cursor.cell),
            false if self.board().top_tile().is_none() => {
                ui.offer_by_key(tr!("arrows-set-up"), Command::Confirm)
            }
            false => self.hint_in_words(),
        };
        ui.marked(ui.announced(guide), || Mark::Says(state()))
    }

    fn setup<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (node, gap) = (self.analysis.current(), ui.px(1.5 * SMALL));
        let labelled = |label: Phrase, control: Element<'a, Message>| {
            row![
                container(ui.fitted_text(label.clone(), Caption, ui.px(80.0))).width(ui.px(84.0)),
                ui.marked(control, || Mark::Group(label))
            ]
            .align_y(Center)
        };
        let pair = |names: [_; 2], is_second: bool, message: fn(bool) -> Message| {
            ui.segmented(
                names
                    .into_iter()
                    .zip([false, true])
                    .map(|(name, value)| ui.segment(name, value == is_second, message(value))),
            )
        };
        let other_tile = node.direction.map(|_| Message::OtherTile);
        let other_tile = ui.with_tip(
            ui.action(Icon::DICE, tr!("other-tile"), Emphasis::Secondary, Shrink, other_tile),
            tr!("other-tile-tip"),
        );
        let tiles = row![
            pair(
                [tr!("tile-falls"), tr!("tile-by-hand")],
                self.is_tile_by_hand,
                Message::TileByHand
            ),
            other_tile
        ];
        let squares = [3, 4, 5].into_iter().filter_map(|side| Shape::rectangle(side, side));
        let shapes = squares.chain(Shape::named()).map(|shape| {
            let name = if shape.side().is_some() {
                rules::shape_name(shape)
            } else {
                rules::board_name(shape).0
            };
            let empty = Message::Start(Box::new(Node::set_up(Board::empty(shape), node.rules)));
            ui.segment(name, node.board == Board::empty(shape), empty)
        });
        let own = ui.action(
            Icon::LIBRARY,
            tr!("my-position"),
            Emphasis::Secondary,
            Fill,
            Some(Message::FromMyGame),
        );
        let play_on = self.can_play_on().then_some(Message::PlayOn);
        let play_on =
            ui.action(Icon::PLAY, tr!("play-from-here"), Emphasis::Secondary, Fill, play_on);
        let foot = ui.at_foot();
        column![
            labelled(
                tr!("arrows-do"),
                pair(
                    [tr!("arrows-play"), tr!("arrows-set-up")],
                    self.is_setting_up,
                    Message::SettingUp
                )
            ),
            labelled(tr!("new-tile"), tiles.spacing(gap).into()),
            labelled(tr!("empty-board"), ui.segmented(shapes)),
            row![
                foot.with_tip(own, tr!("my-position-tip")),
                foot.with_tip(play_on, tr!("play-on-tip"))
            ]
            .spacing(gap),
        ]
        .spacing(gap)
        .into()
    }
}
