use i18n::tr;
use iced::widget::{Column, Row, column, container, row, space};
use iced::{Center, Fill, FillPortion};

use super::{DAILY, Message, Ways};
use crate::app::Place;
use crate::app::screen::Context;
use crate::keys::Command;
use crate::ui::TextSize::{Caption, Title};
use crate::ui::{
    Control, Element, Emphasis, Icon, LARGE, MEDIUM, Role, SMALL, ViewContext, phrases, rules,
};

const STRIP: f32 = 92.0;
const ROW: f32 = 64.0;

impl Ways {
    pub(super) fn page<'a>(
        &self,
        ui: ViewContext<'a>,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let body = if ui.is_wide() { self.wide(ui, context) } else { self.narrow(ui, context) };
        let note =
            phrases::dotted([Some(tr!("modes-caption")), ui.is_wide().then(|| tr!("modes-keys"))]);
        ui.page([Place::Ways.name(), note], ui.inset(body))
    }

    fn wide<'a>(&self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        let (gap, boards) = (ui.px(LARGE), self.boards());
        let width = ui.page_width() / boards.len() as f32 - gap;
        let cards = Row::with_children(boards.into_iter().map(|shape| self.card(shape, width, ui)))
            .spacing(gap);
        let rules = self.shows_more.then(|| {
            let rules = Row::with_children((0..DAILY).map(|row| self.rules_card(row, ui)));
            rules
                .push(container(self.sizes(ui)).center_y(Fill).width(Fill))
                .spacing(gap)
                .height(ui.px(132.0))
        });
        let foot = row![
            container(self.daily_row(ui, context)).width(FillPortion(3)),
            container(self.more(ui)).width(FillPortion(2))
        ];
        let cards = container(cards).max_height(1.3 * width + ui.px(200.0));
        let cards = container(cards).center_y(Fill);
        column![cards, rules, foot.spacing(gap).height(ui.px(ROW + MEDIUM))].spacing(gap).into()
    }

    fn narrow<'a>(&self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        let (gap, boards, mode) = (ui.px(1.5 * SMALL), self.boards(), self.mode_on(self.shape));
        let label = match (self.row, self.waiting.get(&mode)) {
            (DAILY, _) => tr!("play-daily"),
            (_, Some(&(_, score))) => tr!("resume-game", points = tr!("points", count = score)),
            _ => tr!("play-mode", mode = rules::mode_name(mode)),
        };
        let strip = Row::with_children(boards.into_iter().map(|shape| self.small_card(shape, ui)));
        let more = container(self.more(ui)).height(ui.px(36.0));
        let choices = match self.shows_more {
            true => Column::with_children([self.sizes(ui)])
                .extend((0..DAILY).map(|row| self.rules_card(row, ui)))
                .push(more),
            false => column![
                self.card(self.shape, ui.page_width(), ui),
                more,
                container(self.daily_row(ui, context)).height(ui.px(ROW))
            ],
        };
        column![
            strip.spacing(gap).height(ui.px(if self.shows_more { STRIP * 0.75 } else { STRIP })),
            choices.spacing(gap).height(Fill),
            ui.button(label, Emphasis::Primary, Fill, Some(Command::Confirm.into()))
        ]
        .spacing(gap)
        .into()
    }

    fn daily_row<'a>(&self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        let streak = phrases::streak(context.current.bests().streak_on(context.today));
        let text = column![
            row![
                ui.bold(tr!("daily-puzzle"), Title),
                space::horizontal(),
                ui.bold(streak, Caption)
            ]
            .align_y(Center),
            ui.text(tr!("about-daily"), Caption)
        ];
        let content = row![ui.icon(Icon::CALENDAR).size(ui.px(28.0)), text]
            .spacing(ui.px(12.0))
            .align_y(Center);
        let is_selected = self.row == DAILY;
        let button = ui.choice(content, is_selected).on_press(Message::PlayDaily);
        Control::new(Role::Choice { is_selected }, tr!("daily-puzzle")).wrap(button)
    }
}
