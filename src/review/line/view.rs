use game_core::{Board, Shape};
use i18n::{Phrase, tr};
use iced::font::Weight;
use iced::widget::{column, container, row};
use iced::{Center, Fill, Shrink};

use super::advice::play;
use super::{Line, Message, making};
use crate::app::Place;
use crate::keys::Command;
use crate::ui::TextSize::Caption;
use crate::ui::board::BoardPane;
use crate::ui::frame::{self, CARD, Frame};
use crate::ui::reader::{Mark, board_words};
use crate::ui::{Element, Emphasis, GAP, Icon, LARGE, MEDIUM, SMALL, ViewContext, rules};

impl Line {
    /// `from_move` is how many of a game's moves lead to this line, if it starts from a game.
    pub fn frame<'a>(
        &'a self,
        from_move: Option<usize>,
        ui: ViewContext<'a>,
    ) -> Frame<'a, Message> {
        if let Some(goal) = self.analysis.current().goal {
            return self.puzzle_frame(goal, ui);
        }
        let headline = match from_move {
            _ if self.analysis.current().awaits_tile => tr!("place-tile"),
            _ if self.is_setting_up => tr!("set-up-position"),
            Some(moves) => tr!("line-from-move", number = moves + 1),
            None => tr!("play-any-move"),
        };
        let (icon, label, emphasis) = match self.is_setting_up {
            true => (Icon::CHECK, tr!("done"), Emphasis::Primary),
            false => (Icon::EDIT, Place::Analysis.name(), Emphasis::Secondary),
        };
        let tools =
            ui.labelled_tool((icon, label), emphasis, Shrink, Command::Open(Place::Analysis), true);
        let drill = (self.can_play_on() && self.has_coach()).then_some(Message::Drill);
        let drill = frame::drill_button(drill, ui);
        let tools = row![drill, tools].spacing(ui.px(MEDIUM)).into();
        let controls =
            if self.is_setting_up { self.setup(ui) } else { self.trying(from_move.is_some(), ui) };
        let side = match ui.is_wide() {
            true => column![controls, self.line_list(ui)].spacing(ui.px(GAP)).into(),
            false => container(controls).height(ui.px(CARD + LARGE)).into(),
        };
        let steps = self.step_controls(from_move.is_some(), ui.at_foot());
        Frame {
            place: Place::Review,
            headline,
            note: Phrase::default(),
            tools,
            stage: self.stage(ui),
            side,
            graph: None,
            steps,
        }
    }

    pub(super) fn stage<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let goal = self.analysis.current().goal;
        // The arrow would lie over what is being set up.
        let arrow = self.best_move().filter(|_| !self.is_setting_up && goal.is_none());
        let board = move |grid| {
            BoardPane::new(self.board(), grid)
                .goal(goal)
                .stamped()
                .motion(self.motion.as_ref())
                .view_with_arrow(arrow, ui)
                .map(play)
        };
        let cursor = self.has_cursor().then_some(self.cursor.cell);
        frame::stage(
            self.shape(),
            cursor,
            |pointed| Some(Message::PointerEvent(pointed)),
            board,
            ui,
        )
    }

    fn guide<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let text = match self.is_setting_up {
            _ if self.analysis.current().awaits_tile => tr!("guide-tile"),
            true => tr!("guide-cells"),
            false => self.exact_remark().unwrap_or(tr!("guide-line")),
        };
        self.guide_with(text, ui)
    }

    /// A screen reader hears the cursor's cell, or the hint, in place of the text.
    pub(super) fn guide_with<'a>(&self, text: Phrase, ui: ViewContext<'a>) -> Element<'a, Message> {
        let guide =
            container(ui.prose(text, Caption, Center)).center_y(2.0 * ui.line_height(Caption));
        let state = || {
            if self.has_cursor() {
                board_words::cell(&self.board(), self.cursor.cell)
            } else {
                self.hint_in_words()
            }
        };
        ui.marked(ui.announced(guide), || Mark::Says(state()))
    }

    fn trying<'a>(&self, has_game: bool, ui: ViewContext<'a>) -> Element<'a, Message> {
        let gap = ui.px(MEDIUM);
        let other_tile = self.analysis.current().direction.map(|_| Message::OtherTile);
        let other_tile =
            ui.icon_action(Icon::DICE, Emphasis::Secondary, tr!("other-tile-tip"), other_tile);
        let play_on = ui.button(
            tr!("play-from-here"),
            Emphasis::Secondary,
            Fill,
            self.can_play_on().then_some(Message::PlayOn),
        );
        let way_back = has_game.then(|| {
            ui.button(tr!("back-to-review"), Emphasis::Primary, Fill, Some(Command::Back.into()))
        });
        let buttons =
            row![way_back, ui.with_tip(play_on, tr!("play-on-tip")), other_tile].spacing(gap);
        column![self.moves(ui.is_wide(), ui), self.best_line(ui), self.guide(ui), buttons]
            .spacing(gap)
            .into()
    }

    pub(super) fn empty_boards<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let squares = [3, 4, 5].into_iter().filter_map(|side| Shape::rectangle(side, side));
        let shapes = squares.chain(Shape::named()).map(|shape| {
            ui.segment(
                rules::shape_title(shape),
                self.board() == Board::empty(shape),
                self.clear_to(shape),
            )
        });
        let shapes = ui.marked(ui.segmented(shapes), || Mark::Group(tr!("empty-board")));
        row![
            container(ui.label_in(tr!("empty-board"), Caption, Weight::Medium)).width(ui.px(80.0)),
            shapes
        ]
        .align_y(Center)
        .into()
    }

    fn setup<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let make = Some(Message::Making(making::Message::Begin));
        let own = ui.action(
            Icon::BOARD,
            tr!("my-position"),
            Emphasis::Secondary,
            Fill,
            Some(Message::FromMyGame),
        );
        let sources = row![
            ui.with_tip(own, tr!("my-position-tip")),
            ui.action(Icon::PUZZLE, tr!("puzzle"), Emphasis::Secondary, Shrink, make),
            ui.icon_button(
                Icon::COPY,
                Emphasis::Secondary,
                tr!("copy-position"),
                Command::Copy,
                true
            ),
            ui.icon_button(
                Icon::PASTE,
                Emphasis::Secondary,
                tr!("paste-position"),
                Command::Paste,
                true
            ),
        ];
        let by_hand = ui.switch(
            tr!("place-tiles-myself"),
            self.is_tile_by_hand,
            Message::TileByHand(!self.is_tile_by_hand),
        );
        column![
            self.guide(ui),
            self.empty_boards(ui),
            sources.spacing(ui.px(MEDIUM)),
            container(by_hand).height(ui.px(36.0))
        ]
        .spacing(ui.px(SMALL))
        .into()
    }
}
