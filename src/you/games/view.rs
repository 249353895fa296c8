use i18n::tr;
use iced::widget::{Row, column, container, row, space};
use iced::{Center, Fill, Padding, Size};
use library::GameEntry;
use library::record::Record;

use super::{Games, Message, preview};
use crate::app::Place;
use crate::keys::Command;
use crate::ui::TextSize::{Caption, Title};
use crate::ui::board::BoardPane;
use crate::ui::list::{GUTTER, Rows};
use crate::ui::{
    Control, Element, Emphasis, Icon, LARGE, MEDIUM, Role, SMALL, ViewContext, phrases, round_even,
    rules,
};
use crate::you::tabs;

const ROW: f32 = 84.0;

impl Games {
    pub(super) fn page<'a>(
        &'a self,
        ui: ViewContext<'a>,
        current: &'a Record,
    ) -> Element<'a, Message> {
        let note = phrases::dotted([
            self.is_complete.then(|| tr!("games", count = self.shown.len())),
            (self.unreadable > 0).then(|| tr!("unreadable", count = self.unreadable)),
        ]);
        if self.entries.is_empty() && self.is_complete && self.unreadable == 0 {
            let empty = ui.empty(Icon::LIBRARY, tr!("no-games"), tr!("no-games-advice"));
            return tabs::page(Place::Games, note, empty, ui);
        }
        let list =
            column![ui.inset(self.choices(ui)), self.games(ui, current)].spacing(ui.px(MEDIUM));
        let body: Element<'a, Message> = match ui.is_wide() {
            true => {
                let width = round_even(ui.page_width() * 0.4).clamp(ui.px(440.0), ui.px(620.0));
                let room = ui.page_width() + GUTTER - width - ui.px(LARGE);
                let preview = self.selection().map(|entry| preview::view(entry, current, room, ui));
                row![list.width(width), preview].spacing(ui.px(LARGE)).into()
            }
            false => {
                let actions =
                    Row::with_children(preview::actions(self.selection(), false, ui.at_foot()))
                        .spacing(ui.px(1.5 * SMALL));
                let note = (self.unreadable > 0).then(|| ui.inset(ui.text(note.clone(), Caption)));
                list.push(note).push(ui.inset(actions)).into()
            }
        };
        tabs::page(Place::Games, note, body, ui)
    }

    /// The buttons for order, filter and mode, each of which cycles through its choices.
    fn choices<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let mode = self.mode.map_or(tr!("all-modes"), rules::mode_name);
        let choices = [
            (Icon::SORT, self.sort.name(), Command::NextOrder),
            (Icon::FILTER, self.filter.name(), Command::NextFilter),
            (Icon::MODES, mode, Command::Open(Place::Ways)),
        ];
        let buttons = choices.map(|(icon, label, command)| {
            ui.labelled_tool((icon, label), Emphasis::Secondary, Fill, command, true)
        });
        Row::with_children(buttons).spacing(ui.px(1.5 * SMALL)).into()
    }

    fn games<'a>(&'a self, ui: ViewContext<'a>, current: &'a Record) -> Element<'a, Message> {
        if self.shown.is_empty() && self.is_complete {
            return ui.empty(Icon::LIBRARY, tr!("no-match"), tr!("no-match-advice"));
        }
        let (rows, gap) =
            (Rows { count: self.shown.len(), height: ui.px(ROW) }, ui.px(1.5 * SMALL));
        self.list.view(
            Message::List,
            move |_| rows,
            move |area, index| {
                let (entry, is_selected) =
                    (&self.entries[self.shown[index]], index == self.selected);
                let row = ui
                    .choice(
                        describe(
                            entry,
                            current,
                            Size::new(area.width, rows.height - gap - ui.px(12.0)),
                            ui,
                        ),
                        is_selected,
                    )
                    .padding(Padding::ZERO.left(gap).right(ui.px(GUTTER)))
                    .on_press(Message::Clicked(index));
                let label = tr!("points", count = entry.summary.score);
                container(Control::new(Role::ListItem { is_selected }, label).wrap(row))
                    .height(rows.height)
                    .padding(Padding::from([0.0, GUTTER]).bottom(gap))
                    .into()
            },
        )
    }
}

fn describe<'a>(
    entry: &GameEntry,
    current: &Record,
    room: Size,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let (GameEntry { id, summary, .. }, thumbnail) = (entry, room.height);
    let width = room.width - thumbnail - 2.0 * GUTTER - ui.px(2.0 * GUTTER + 6.0);
    let lines = [
        phrases::dotted([
            Some(preview::kind(summary)),
            Some(preview::state(summary, current)),
            phrases::conditions(summary.conditions),
        ]),
        phrases::figures(&summary.board, summary.moves, summary.times.played_ms),
    ];
    let [kind, figures] = lines.map(|line| ui.fitted_text(line, Caption, width));
    let top = row![
        ui.bold(tr!("points", count = summary.score), Title),
        space::horizontal(),
        ui.text(phrases::date(id.start()), Caption)
    ];
    let grid = ui.grid(summary.mode.shape, Size::new(thumbnail, thumbnail));
    let board = container(BoardPane::new(summary.board, grid).view(ui)).center_x(thumbnail);
    row![board, column![top.align_y(Center), kind, figures].width(Fill)]
        .spacing(ui.px(GUTTER))
        .align_y(Center)
        .into()
}
