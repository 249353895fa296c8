//! The line that is being looked at, with the other branches beside each of its moves.

use i18n::{Phrase, tr};
use iced::widget::{Row, center, container, row, space};
use iced::{Center, Fill, Padding, Right};

use super::{Line, Message};
use crate::app::screen::Response;
use crate::keys::Command;
use crate::review::positions::{Node, NodeId};
use crate::ui::TextSize::{Body, Caption};
use crate::ui::list::{GUTTER, Rows};
use crate::ui::{Control, Element, Emphasis, Icon, MEDIUM, Role, SMALL, ViewContext};

const ROW: f32 = 32.0;
const MOST_BESIDE: usize = 4;

fn name(node: Node, is_start: bool) -> Phrase {
    match node.direction {
        Some(direction) => Command::Move(direction).name(),
        None if is_start => tr!("start-position"),
        None => tr!("edited-position"),
    }
}

fn icon(node: Node) -> Icon {
    node.direction.map_or(Icon::EDIT, Icon::arrow)
}

impl Line {
    pub(super) fn scroll_to_current(&mut self) -> Response<Message> {
        let line = self.analysis.line();
        let place = line.iter().position(|&id| id == self.analysis.current_id());
        let rows = Rows { count: line.len(), height: self.list.row_height.max(1.0) };
        place
            .and_then(|place| self.list.scroll_to_row(place, rows))
            .map(Response::from)
            .unwrap_or_default()
    }

    pub(super) fn line_list<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let line = self.analysis.line();
        let rows = Rows { count: line.len(), height: ui.px(ROW) };
        self.list.view(
            ui,
            Message::List,
            move |_| rows,
            move |_, place| self.line_row(&line[..=place], ui),
        )
    }

    /// The number of the line's last move, or `None` if the line ends in a position that was set
    /// up.
    fn move_number(&self, line: &[NodeId]) -> Option<usize> {
        let is_move = |id: &&NodeId| self.analysis.node(**id).direction.is_some();
        line.last().filter(is_move).map(|_| line.iter().filter(is_move).count())
    }

    /// The row for the last position of `line`.
    fn line_row<'a>(&self, line: &[NodeId], ui: ViewContext<'a>) -> Element<'a, Message> {
        let (place, id) = (line.len() - 1, line[line.len() - 1]);
        let (node, is_selected) = (self.analysis.node(id), id == self.analysis.current_id());
        let number = self.move_number(line).map(Phrase::from).unwrap_or_default();
        let content = row![
            ui.text(number, Caption).width(ui.px(30.0)).align_x(Right),
            ui.icon(icon(node)).size(ui.px(16.0)),
            ui.text(name(node, place == 0), Body),
        ];
        let emphasis = if is_selected { Emphasis::Choice { is_selected } } else { Emphasis::Quiet };
        let content = container(content.spacing(ui.px(MEDIUM)).align_y(Center)).center_y(Fill);
        let button =
            ui.bare_button(content, emphasis).width(Fill).height(Fill).on_press(Message::GoTo(id));
        let own = Control::new(Role::ListItem { is_selected }, name(node, place == 0)).wrap(button);

        let others = self
            .analysis
            .branches_at(id)
            .into_iter()
            .rev()
            .filter(|&other| other != id)
            .take(MOST_BESIDE);
        let others = others.map(|other| {
            let node = self.analysis.node(other);
            let button =
                ui.bare_button(center(ui.icon(icon(node)).size(ui.px(14.0))), Emphasis::Secondary);
            let button =
                button.width(ui.px(26.0)).height(ui.px(26.0)).on_press(Message::GoTo(other));
            let label = tr!("other-branch", branch = name(node, place == 0));
            ui.with_tip(
                Control::new(Role::ListItem { is_selected: false }, label.clone()).wrap(button),
                label,
            )
        });
        let row = row![own, Row::with_children(others).spacing(ui.px(2.0))]
            .spacing(ui.px(SMALL))
            .align_y(Center);
        row.height(ui.px(ROW)).padding(Padding::ZERO.right(GUTTER)).into()
    }

    /// Buttons that step along the line, and between the branches.
    pub(super) fn step_controls<'a>(
        &self,
        has_game: bool,
        ui: ViewContext<'a>,
    ) -> Element<'a, Message> {
        let tool =
            |icon, command, is_enabled| ui.tool(icon, Emphasis::Secondary, command, is_enabled);
        let fork = self.fork();
        let (line, current) = (self.analysis.line(), self.analysis.current());
        let place = line.iter().position(|&id| id == self.analysis.current_id()).unwrap_or(0);
        let place = match self.move_number(&line[..=place]) {
            Some(number) => tr!("move-number", number = number),
            None => name(current, place == 0),
        };
        let branches = fork.map(|(id, branches)| {
            let place = branches.iter().position(|&branch| branch == id).unwrap_or(0) + 1;
            let label = match line.first() == Some(&id) {
                true => tr!("position-of", place = place, count = branches.len()),
                false => tr!("branch-of", place = place, count = branches.len()),
            };
            row![
                ui.tool(Icon::COLLAPSE, Emphasis::Quiet, Command::PreviousBranch, true),
                ui.text(label, Caption),
                ui.tool(Icon::EXPAND, Emphasis::Quiet, Command::NextBranch, true),
            ]
            .align_y(Center)
        });
        row![
            tool(Icon::PREVIOUS, Command::StepBack, has_game || self.analysis.parent().is_some()),
            tool(Icon::NEXT, Command::StepOn, self.analysis.next().is_some()),
            container(ui.bold(place, Body)).padding([0.0, ui.px(SMALL)]),
            space::horizontal(),
            branches,
        ]
        .spacing(ui.px(SMALL))
        .align_y(Center)
        .into()
    }
}
