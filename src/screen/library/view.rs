use iced::widget::text::Wrapping;
use iced::widget::{Row, column, container, row, space};
use iced::{Center, Fill, Padding, Size};

use super::order::Filter;
use super::{Library, Message};
use crate::keys::Command;
use crate::language::{Phrase, tr};
use crate::storage::GameEntry;
use crate::theme::Theme;
use crate::ui::TextSize::{Caption, Title};
use crate::ui::board::{BoardPane, Grid};
use crate::ui::list::{GUTTER, Rows};
use crate::ui::{
    Control, Element, Emphasis, Icon, MEDIUM, Role, SMALL, ViewContext, phrases, round_even, rules,
};

const ROW: f32 = 84.0;

impl Library {
    pub(super) fn page<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let body = column![
            ui.inset(self.choices(ui)).map(Message::Command),
            self.games(ui),
            ui.inset(self.actions(ui.at_foot())).map(Message::Command)
        ];
        let caption = phrases::dotted([
            self.is_complete.then(|| tr!("games", count = self.shown.len())),
            (self.unreadable > 0).then(|| tr!("unreadable", count = self.unreadable)),
            self.deleted.last().map(|_| tr!("undoes-delete", key = ui.key(Command::Undo))),
        ]);
        ui.page([Command::Library.name(), caption], ui.page_width(), body.spacing(ui.px(MEDIUM)))
    }

    pub(super) fn rows(&self, area: Size) -> Rows {
        Rows { count: self.shown.len(), height: round_even(ROW * self.row_scale(area)) }
    }

    /// From the list's own width, which `update` knows too.
    fn row_scale(&self, area: Size) -> f32 {
        (area.width / 600.0 * self.zoom).clamp(0.75, 4.0)
    }

    fn choices<'a>(&self, ui: ViewContext<'a>) -> Row<'a, Command, Theme> {
        let choice = |label, tip: Phrase, command| {
            let button = ui.button(label, Emphasis::Secondary, Fill, Some(command));
            ui.with_tip(button, ui.with_key(tip, command))
        };
        let mode = self.mode.map_or(tr!("all-modes"), rules::mode_name);
        row![
            choice(self.sort.name(), Command::NextOrder.name(), Command::NextOrder),
            choice(self.filter.name(), Command::NextFilter.name(), Command::NextFilter),
            choice(mode, tr!("next-mode"), Command::Modes),
            ui.icon_button(
                Icon::UNDO,
                Emphasis::Secondary,
                tr!("bring-back"),
                Command::Undo,
                !self.deleted.is_empty()
            ),
        ]
        .spacing(ui.px(1.5 * SMALL))
    }

    fn actions<'a>(&self, ui: ViewContext<'a>) -> Row<'a, Command, Theme> {
        let (has_any, is_bin) = (self.selection().is_some(), self.filter == Filter::Deleted);
        let actions = [
            (if is_bin { tr!("restore") } else { tr!("resume") }, Command::Confirm),
            (Command::Replay.name(), Command::Replay),
            (Command::Review.name(), Command::Review),
            (tr!("export"), Command::Export),
            (Command::Delete.name(), Command::Delete),
        ];
        let buttons = actions.map(|(label, command)| {
            let is_main = command == Command::Confirm;
            let emphasis = if is_main { Emphasis::Primary } else { Emphasis::Secondary };
            let message = (has_any && (is_main || !is_bin)).then_some(command);
            ui.with_tip(
                ui.button(label.clone(), emphasis, Fill, message),
                ui.with_key(label, command),
            )
        });
        Row::with_children(buttons).spacing(ui.px(1.5 * SMALL))
    }

    fn games<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        if self.shown.is_empty() && self.is_complete {
            return match self.entries.is_empty() {
                true => ui.empty(Icon::LIBRARY, tr!("no-games"), tr!("no-games-advice")),
                false => ui.empty(Icon::LIBRARY, tr!("no-match"), tr!("no-match-advice")),
            };
        }
        self.list.view(
            Message::List,
            |area| self.rows(area),
            move |area, index| {
                let ui = ui.at_scale(self.row_scale(area));
                let height = self.rows(area).height;
                let gap = ui.px(1.5 * SMALL);
                let content =
                    describe(&self.entries[self.shown[index]], height - gap - ui.px(12.0), ui);
                let row = ui
                    .choice(content, index == self.selected)
                    .padding(Padding::ZERO.left(gap).right(ui.px(GUTTER)))
                    .on_press(Message::Clicked(index));
                let label = tr!("points", count = self.entries[self.shown[index]].summary.score);
                container(
                    Control::new(Role::ListItem { is_selected: index == self.selected }, label)
                        .wrap(row),
                )
                .height(height)
                .padding(Padding::from([0.0, GUTTER]).bottom(gap))
                .into()
            },
        )
    }
}

fn describe<'a>(
    GameEntry { id, summary, .. }: &GameEntry,
    thumbnail: f32,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let state = match (summary.is_won(), summary.is_finished()) {
        (true, _) => tr!("state-won"),
        (false, true) => tr!("state-over"),
        (false, false) => tr!("state-unfinished"),
    };
    let mode =
        summary.metadata.daily.map_or(rules::mode_name(summary.mode), |_| tr!("daily-puzzle"));
    let lines = [
        phrases::dotted([
            Some(mode),
            Some(state),
            phrases::aids(summary.aids, summary.metadata.daily.is_some()),
        ]),
        phrases::figures(&summary.board, summary.moves, summary.metadata.played_ms),
    ];
    let [kind, figures] = lines.map(|line| ui.text(line, Caption).wrapping(Wrapping::None));
    let top = row![
        ui.bold(tr!("points", count = summary.score), Title),
        space::horizontal(),
        ui.text(phrases::date(id.start()), Caption)
    ];
    let board = BoardPane::new(
        summary.board,
        Grid::fit(summary.mode.shape, Size::new(thumbnail, thumbnail)),
    )
    .view(ui);
    row![
        container(board).center_x(thumbnail),
        column![top.align_y(Center), kind, figures].width(Fill)
    ]
    .spacing(ui.px(GUTTER))
    .align_y(Center)
    .into()
}
