use i18n::{DateForm, Phrase, tr};
use iced::widget::{Column, Row, center, column, container, row, space};
use iced::{Center, Fill};
use jiff::ToSpan;
use jiff::civil::Date;

use super::{Calendar, Message};
use crate::app::screen::Context;
use crate::keys::Command;
use crate::puzzles::daily::{self, FIRST_DAY};
use crate::ui::TextSize::{Body, Caption, Heading, Label, Title};
use crate::ui::board::{self, BoardPane};
use crate::ui::{Control, Element, Emphasis, GAP, Icon, Role, SMALL, ViewContext, phrases};

const THUMBNAIL: f32 = 88.0;
/// The most rows that a month needs.
const WEEKS: i32 = 6;

impl Calendar {
    pub(super) fn page<'a>(
        &'a self,
        ui: ViewContext<'a>,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let (gap, summary) = (ui.px(GAP), self.first_try(self.selected));
        let fact = |icon, text| {
            row![ui.icon(icon).size(ui.px(16.0)), ui.text(text, Body)]
                .spacing(ui.px(SMALL))
                .align_y(Center)
        };
        let next = match context.current.bests().has_played(context.today) {
            true => phrases::next_puzzle(context.services.clock.minutes_to_tomorrow),
            false => tr!("todays-waits"),
        };
        let facts = row![
            fact(Icon::STREAK, phrases::streak(context.current.bests().streak_on(context.today))),
            space::horizontal(),
            fact(Icon::CLOCK, next)
        ];
        let is_finished = self.is_closed(self.selected);
        let label = match summary {
            None => tr!("play"),
            Some(_) if is_finished => tr!("try-again"),
            Some(_) => tr!("resume"),
        };
        let actions = row![
            ui.labelled_tool((Icon::PLAY, label), Emphasis::Primary, Fill, Command::Confirm, true),
            ui.labelled_tool(
                (Icon::SHARE, tr!("share")),
                Emphasis::Secondary,
                Fill,
                Command::Copy,
                summary.is_some()
            ),
        ];
        let month = container(container(self.month(context.today, ui)).max_height(ui.px(420.0)))
            .height(Fill);
        let body = column![facts, self.day_card(context.today, ui), actions.spacing(gap), month];
        ui.page(tr!("daily-puzzle"), ui.inset(body.spacing(gap)))
    }

    fn day_card<'a>(&self, today: Date, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (day, summary) = (self.selected, self.first_try(self.selected));
        let board =
            summary.map_or_else(|| daily::puzzle(day, today).game.board(), |game| game.board);
        let (headline, remark) = match summary {
            None if day == today => (tr!("not-played"), tr!("first-try-counts")),
            None => (tr!("not-played"), tr!("late-is-practice")),
            Some(game) => {
                let state = if game.is_finished() { tr!("first-try") } else { tr!("under-way") };
                let tile =
                    game.board.top_tile().map(|tile| tr!("top-tile", tile = board::number(tile)));
                (tr!("points", count = game.score), phrases::dotted([Some(state), tile]))
            }
        };
        let date = phrases::dotted([
            (day == today).then(|| tr!("today")),
            Some(phrases::day_and_year(day)),
        ]);
        let text = column![ui.text(date, Body), ui.bold(headline, Heading), ui.text(remark, Body)];
        let picture = container(BoardPane::picture(board, ui))
            .width(ui.px(THUMBNAIL))
            .height(ui.px(THUMBNAIL));
        container(row![picture, ui.announced(text)].spacing(ui.px(12.0)).align_y(Center))
            .padding(ui.px(GAP))
            .width(Fill)
            .class(ui.card())
            .into()
    }

    fn month<'a>(&self, today: Date, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (first, gap) = (self.selected.first_of_month(), ui.px(SMALL));
        let name = Phrase::Date(first, DateForm::MonthAndYear).opening();
        let heading = row![
            ui.icon_button(
                Icon::PREVIOUS,
                Emphasis::Quiet,
                tr!("previous-month"),
                Command::PageUp,
                first > FIRST_DAY
            ),
            ui.bold(name, Title).width(Fill).center(),
            ui.icon_button(
                Icon::NEXT,
                Emphasis::Quiet,
                tr!("next-month"),
                Command::PageDown,
                first.last_of_month() < today
            ),
        ];
        let start = -i32::from(first.weekday().since(ui.language.first_weekday()));
        let day_at = |place: i32| first.saturating_add((start + place).days());
        let names = (0..7).map(|day| {
            let name = Phrase::Date(day_at(day), DateForm::Weekday);
            ui.text(name, Caption).width(Fill).center().into()
        });
        let weeks = (0..WEEKS).map(|week| {
            let days = (0..7).map(|day| day_at(7 * week + day));
            let cells = days.map(|day| match day.month() == first.month() {
                true => self.day_cell(day, today, ui),
                false => space().width(Fill).height(Fill).into(),
            });
            Row::with_children(cells).spacing(gap).height(Fill).into()
        });
        column![
            heading.align_y(Center),
            Row::with_children(names).spacing(gap),
            Column::with_children(weeks).spacing(gap),
            ui.text(tr!("calendar-key"), Caption).width(Fill).center()
        ]
        .into()
    }

    /// A finished day has the colour and the number of its largest tile.
    fn day_cell<'a>(&self, day: Date, today: Date, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (is_selected, is_open) =
            (day == self.selected, (FIRST_DAY..=today).contains(&day) || day == today);
        let (tile, ring) = (
            self.first_try(day).and_then(|game| game.board.top_tile()),
            if is_selected { ui.px(2.5) } else { 0.0 },
        );
        let emphasis = match tile.filter(|_| self.is_closed(day)).map(|tile| ui.theme.tile(tile)) {
            Some(look) => Emphasis::Colored {
                fill: look.color.over(ui.theme.colors.background),
                ink: look.text,
                ring,
            },
            None if is_open => Emphasis::Choice { is_selected },
            None => Emphasis::Quiet,
        };
        let number = day.day().unsigned_abs();
        let has_room = ui.window.height >= ui.px(660.0);
        let content = column![
            if day == today || tile.is_some() {
                ui.bold(number, Label)
            } else {
                ui.text(number, Body)
            },
            tile.filter(|_| has_room).map(|tile| ui
                .text(if self.is_closed(day) { board::number(tile) } else { "…".into() }, Caption)
                .line_height(1.0)),
        ];
        let button =
            ui.bare_button(center(content.align_x(Center)), emphasis).width(Fill).height(Fill);
        let select = is_open.then_some(Message::Select(day));
        Control::new(Role::ListItem { is_selected }, phrases::day(day))
            .enabled(is_open)
            .wrap(button.on_press_maybe(select))
    }
}
