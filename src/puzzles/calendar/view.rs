use i18n::{DateForm, Phrase, tr};
use iced::widget::{Column, Row, center, column, container, row, space};
use iced::{Center, Fill};
use jiff::ToSpan;
use jiff::civil::Date;
use puzzle::PuzzleId;
use puzzle::daily::Day;

use super::{Calendar, Message, last_day};
use crate::app::Place;
use crate::app::screen::Context;
use crate::keys::Command;
use crate::puzzles::view::moves_and_par;
use crate::puzzles::{Source, Stars, words};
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
        let (gap, stars, today) = (ui.px(GAP), context.puzzles.stars(), context.today);
        let is_solved = |day| Day::of(day).is_some_and(|day| stars.is_done(day, today));
        let fact = |icon, text| {
            row![ui.icon(icon).size(ui.px(16.0)), ui.text(text, Body)]
                .spacing(ui.px(SMALL))
                .align_y(Center)
        };
        let next = match is_solved(last_day(today)) {
            true => phrases::next_puzzle(context.services.clock.minutes_to_tomorrow),
            false => tr!("todays-waits"),
        };
        let facts = row![
            fact(Icon::STREAK, phrases::streak(stars.streak(today, context.current.bests()))),
            space::horizontal(),
            fact(Icon::CLOCK, next)
        ];
        let is_unsolved = Day::of(self.selected).is_some() && !is_solved(self.selected);
        let label = if is_unsolved { tr!("play") } else { tr!("open") };
        let actions = row![
            ui.labelled_tool(
                (Icon::PLAY, label),
                Emphasis::Primary,
                Fill,
                Command::Confirm,
                self.play().is_some()
            ),
            ui.labelled_tool(
                (Icon::SHARE, tr!("share")),
                Emphasis::Secondary,
                Fill,
                Command::Copy,
                is_solved(self.selected)
            ),
        ];
        let month = container(container(self.month(stars, today, ui)).max_height(ui.px(420.0)))
            .height(Fill);
        let body = column![facts, self.day_card(stars, today, ui), actions.spacing(gap), month];
        ui.page(Place::Calendar.name(), ui.inset(body.spacing(gap)))
    }

    fn day_card<'a>(
        &self,
        stars: &Stars,
        today: Date,
        ui: ViewContext<'a>,
    ) -> Element<'a, Message> {
        let (date, game) = (self.selected, self.game_of(self.selected));
        let id = Day::of(date).map(PuzzleId::Daily);
        let points = game.map(|game| tr!("points", count = game.score));
        let (headline, remark): (Element<'a, Message>, _) = match id {
            Some(id) if let Some(solution) = stars.counted(id) => (
                words::stars(solution.stars, Heading, ui),
                moves_and_par(solution.moves, id.puzzle().par),
            ),
            Some(id) => {
                let goal = words::challenge(&id.puzzle());
                let remark =
                    if date < today { tr!("late-is-practice") } else { tr!("first-solution-note") };
                (ui.label(goal, Title), remark)
            }
            None => {
                let tile = game.and_then(|game| game.board.top_tile());
                let remark = tile.map(|tile| tr!("top-tile", tile = board::number(tile)).opening());
                (
                    ui.bold(points.clone().unwrap_or(tr!("not-played")), Heading).into(),
                    remark.unwrap_or_default(),
                )
            }
        };
        let title = phrases::dotted([
            id.map(|id| words::name(Source::Shipped(id))),
            Some(if date == today { tr!("today") } else { phrases::day_and_year(date) }),
            points.filter(|_| id.is_some()),
        ]);
        let text = column![ui.text(title, Body), headline, ui.text(remark, Caption)];
        let picture = match id.map(PuzzleId::puzzle) {
            Some(puzzle) => Some(BoardPane::picture_with_goal(puzzle.board, Some(puzzle.goal), ui)),
            None => game.map(|game| BoardPane::picture(game.board, ui)),
        };
        let picture = container(picture).width(ui.px(THUMBNAIL)).height(ui.px(THUMBNAIL));
        container(row![picture, ui.announced(text)].spacing(ui.px(12.0)).align_y(Center))
            .padding(ui.px(GAP))
            .width(Fill)
            .class(ui.card())
            .into()
    }

    fn month<'a>(&self, stars: &Stars, today: Date, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (first, gap) = (self.selected.first_of_month(), ui.px(SMALL));
        let name = Phrase::Date(first, DateForm::MonthAndYear).opening();
        let heading = row![
            ui.icon_button(
                Icon::PREVIOUS,
                Emphasis::Quiet,
                tr!("previous-month"),
                Command::PageUp,
                first > self.first_day(today)
            ),
            ui.bold(name, Title).width(Fill).center(),
            ui.icon_button(
                Icon::NEXT,
                Emphasis::Quiet,
                tr!("next-month"),
                Command::PageDown,
                first.last_of_month() < last_day(today)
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
                true => self.day_cell(day, stars, today, ui),
                false => space().width(Fill).height(Fill).into(),
            });
            Row::with_children(cells).spacing(gap).height(Fill).into()
        });
        column![
            heading.align_y(Center),
            Row::with_children(names).spacing(gap),
            Column::with_children(weeks).spacing(gap),
        ]
        .into()
    }

    /// A solved day has its stars. A day with a whole game has the colour and the number of its
    /// biggest tile.
    fn day_cell<'a>(
        &self,
        day: Date,
        stars: &Stars,
        today: Date,
        ui: ViewContext<'a>,
    ) -> Element<'a, Message> {
        let earned = Day::of(day).map_or(0, |day| stars.of(PuzzleId::Daily(day)));
        let tile = self.game_of(day).and_then(|game| game.board.top_tile()).filter(|_| earned == 0);
        let is_selected = day == self.selected;
        let is_open = tile.is_some() || (Day::FIRST.date()..=last_day(today)).contains(&day);
        let emphasis = match tile.map(|tile| ui.theme.tile(tile)) {
            Some(look) => Emphasis::Colored {
                fill: look.color.over(ui.theme.colors.background),
                ink: look.text,
                ring: if is_selected { ui.px(2.5) } else { 0.0 },
            },
            None if is_open || is_selected => Emphasis::Choice { is_selected },
            None => Emphasis::Quiet,
        };
        let (number, has_room) = (day.day().unsigned_abs(), ui.window.height >= ui.px(660.0));
        let number = if day == today { ui.bold(number, Label) } else { ui.text(number, Body) };
        let content = column![
            (has_room || earned == 0).then(|| number.line_height(1.1)),
            (earned > 0).then(|| words::stars(earned, Caption, ui)),
            tile.filter(|_| has_room)
                .map(|tile| ui.text(board::number(tile), Caption).line_height(1.0)),
        ];
        let button =
            ui.bare_button(center(content.align_x(Center)), emphasis).width(Fill).height(Fill);
        let select = is_open.then_some(Message::Select(day));
        Control::new(Role::ListItem { is_selected }, phrases::day(day))
            .enabled(is_open)
            .wrap(button.on_press_maybe(select))
    }
}
