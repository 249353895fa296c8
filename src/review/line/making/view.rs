use i18n::{Phrase, tr};
use iced::widget::{column, container, row, space};
use iced::{Center, Fill, Shrink};
use puzzle::Goal;

use super::{Brush, Message};
use crate::app::Place;
use crate::keys::Command;
use crate::puzzles::words;
use crate::review::line::{self, Line};
use crate::ui::TextSize::Caption;
use crate::ui::frame::Frame;
use crate::ui::reader::Mark;
use crate::ui::{CONTROL, Element, Emphasis, Icon, MEDIUM, ViewContext, board};

impl Line {
    pub(in crate::review::line) fn puzzle_frame<'a>(
        &'a self,
        goal: Goal,
        ui: ViewContext<'a>,
    ) -> Frame<'a, line::Message> {
        let headline = match self.verdict() {
            _ if self.board().top_tile().is_none() => tr!("place-some-tiles"),
            None => tr!("looking-for-solution"),
            Some(Ok(puzzle)) => words::challenge(puzzle),
            Some(Err(error)) => error.phrase().opening(),
        };
        let guide = match self.making.brush {
            None => tr!("guide-cells"),
            Some(Brush::Wall) => tr!("guide-wall"),
            Some(Brush::Pin) => tr!("guide-pin"),
            Some(Brush::Mark) => tr!("guide-mark"),
        };
        let brushes = [
            (None, tr!("brush-tile")),
            (Some(Brush::Wall), tr!("brush-wall")),
            (Some(Brush::Pin), tr!("brush-pin")),
            (Some(Brush::Mark), tr!("brush-mark")),
        ];
        let brushes = brushes.map(|(brush, name)| {
            ui.segment(name, brush == self.making.brush, Message::Brush(brush))
        });
        let brushes = ui.marked(ui.segmented(brushes), || Mark::Group(tr!("brush")));
        let side = column![
            brushes.map(line::Message::Making),
            self.guide_with(guide, ui),
            self.empty_boards(ui),
            self.goal_and_actions(goal, ui).map(line::Message::Making),
        ];
        let tools = row![
            ui.tool(
                Icon::UNDO,
                Emphasis::Secondary,
                Command::Undo,
                self.analysis.parent().is_some()
            ),
            ui.tool(Icon::PASTE, Emphasis::Secondary, Command::Paste, true),
        ];
        Frame {
            place: Place::MakePuzzle,
            headline,
            note: Phrase::default(),
            tools: tools.spacing(ui.px(MEDIUM)).into(),
            stage: self.stage(ui),
            side: side.spacing(ui.px(MEDIUM)).height(Shrink).into(),
            graph: None,
            steps: space().into(),
        }
    }

    fn goal_and_actions<'a>(&self, goal: Goal, ui: ViewContext<'a>) -> Element<'a, Message> {
        let if_proved = |message| matches!(self.verdict(), Some(Ok(_))).then_some(message);
        let tool = |icon, label, message| ui.icon_action(icon, Emphasis::Secondary, label, message);
        let tile = board::single_tile(goal.tile, ui.px(CONTROL), ui);
        let emphasis = if_proved(Message::Play).map_or(Emphasis::Secondary, |_| Emphasis::Primary);
        row![
            ui.text(tr!("goal"), Caption),
            tool(Icon::MINUS, tr!("smaller-goal"), Some(Message::RaiseGoal(false))),
            ui.with_tip(container(tile), tr!("make-goal", tile = board::number(goal.tile))),
            tool(Icon::PLUS, tr!("bigger-goal"), Some(Message::RaiseGoal(true))),
            ui.button(tr!("play"), emphasis, Fill, if_proved(Message::Play)),
            tool(Icon::COPY, tr!("copy-puzzle"), if_proved(Message::Copy)),
            tool(Icon::EXPORT, tr!("save-puzzle"), if_proved(Message::Save)),
        ]
        .spacing(ui.px(MEDIUM))
        .align_y(Center)
        .into()
    }
}
