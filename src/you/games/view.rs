//! The list of games.

use i18n::{Phrase, tr};
use iced::font::Weight;
use iced::widget::{center, column, container, row};
use iced::{Center, Fill};
use library::GameEntry;
use library::record::Summary;

use super::Sort;
use super::{Games, Message, name};
use crate::app::Place;
use crate::keys::Command;
use crate::ui::TextSize::{Body, Caption, Label};
use crate::ui::board::{self, BoardPane};
use crate::ui::list::{GUTTER, Rows};
use crate::ui::{
    Control, Element, Emphasis, GAP, Icon, LARGE, MEDIUM, Role, SMALL, ViewContext, phrases, rules,
};

const ROW: f32 = 64.0;

impl Games {
    /// The buttons for order, filter and mode, each of which cycles through its choices.
    pub fn choices<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let mode = self.mode.map_or(tr!("all-modes"), rules::mode_name);
        let choices = [
            (Icon::SORT, self.sort.name(), Command::NextOrder),
            (Icon::FILTER, self.filter.name(), Command::NextFilter),
            (Icon::MODES, mode, Command::Open(Place::Ways)),
        ];
        let buttons = choices.map(|(icon, label, command)| {
            ui.labelled_tool((icon, label), Emphasis::Secondary, Fill, command, true)
        });
        row(buttons).spacing(ui.px(MEDIUM)).into()
    }

    /// How many games are listed, and how many could not be read.
    pub fn count(&self) -> Phrase {
        phrases::dotted([
            self.is_complete.then(|| tr!("games", count = self.shown.len())),
            (self.unreadable > 0).then(|| tr!("unreadable", count = self.unreadable)),
        ])
    }

    /// Reaches into the page's gutters.
    pub fn list<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        if self.shown.is_empty() && self.is_complete {
            let advice =
                if self.entries.is_empty() { tr!("no-games-advice") } else { tr!("no-match") };
            return ui.announced(
                center(ui.text(advice, Body).center().class(ui.faint())).padding(ui.px(LARGE)),
            );
        }
        let rows = Rows { count: self.shown.len(), height: ui.px(ROW) };
        self.list.view(
            ui,
            Message::List,
            move |_| rows,
            move |_, index| {
                let (entry, is_selected) =
                    (&self.entries[self.shown[index]], index == self.selected);
                let (title, content) = self.describe(entry, ui);
                let emphasis =
                    if is_selected { Emphasis::Choice { is_selected } } else { Emphasis::Quiet };
                let row = ui
                    .bare_button(content, emphasis)
                    .width(Fill)
                    .height(rows.height - ui.px(SMALL))
                    .padding(ui.px(6.0));
                let row = row.on_press(Message::Clicked { row: index, opens: !ui.is_wide() });
                container(Control::new(Role::ListItem { is_selected }, title).wrap(row))
                    .height(rows.height)
                    .padding([0.0, GUTTER])
                    .into()
            },
        )
    }

    /// The score or a race's time, and how the game stands.
    pub(super) fn title(&self, game: &Summary) -> Phrase {
        let state = match game.biggest_tile.map(board::number) {
            _ if !game.is_finished && self.is_current(game) => Some(tr!("state-current")),
            _ if !game.is_finished => Some(tr!("state-in-progress")),
            tile => tile.map(|tile| tr!("state-made", tile = tile)),
        };
        let is_race_won = game.is_won() && game.mode.timed.is_some();
        let figure = if is_race_won {
            phrases::stopwatch(game.times.elapsed_ms, 2)
        } else {
            game.score.into()
        };
        phrases::dotted([Some(figure), state])
    }

    fn describe<'a>(
        &self,
        GameEntry { id, summary, .. }: &GameEntry,
        ui: ViewContext<'a>,
    ) -> (Phrase, Element<'a, Message>) {
        let (title, side) = (self.title(summary), ui.px(ROW) - ui.px(SMALL) - 2.0 * ui.px(6.0));
        let figure = match self.sort {
            Sort::Time => phrases::duration(summary.times.played_ms),
            _ => tr!("moves", count = summary.moves),
        };
        // A narrow row has room for the date, or for the figure that the list is sorted by.
        let (has_room, is_sorted_by_figure) =
            (ui.page_width() >= ui.px(440.0), matches!(self.sort, Sort::Moves | Sort::Time));
        let date = (has_room || !is_sorted_by_figure).then(|| phrases::date(id.start()));
        let note = phrases::dotted([
            Some(name(summary)),
            (has_room || is_sorted_by_figure).then_some(figure),
            date,
        ]);
        let board = BoardPane::picture(summary.board, ui);
        let words =
            column![ui.label(title.clone(), Label), ui.label_in(note, Caption, Weight::Medium)]
                .width(Fill);
        let content = row![
            center(board).width(side).height(side),
            words,
            ui.icon(Icon::NEXT).size(ui.px(16.0))
        ];
        (title, content.spacing(ui.px(GAP)).align_y(Center).into())
    }
}
