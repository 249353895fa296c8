//! The rarer choices: other rules, and any rectangle.

use game_core::{Rules, Shape};
use i18n::{Phrase, tr};
use iced::widget::{center, column, row, space};
use iced::{Center, Fill};

use super::{Message, Ways};
use crate::ui::TextSize::{Body, Caption, Label, Title};
use crate::ui::reader::Mark;
use crate::ui::{Control, Element, Emphasis, Icon, MEDIUM, Role, SMALL, ViewContext, rules};

impl Ways {
    pub(super) fn more<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (label, icon) = match self.shows_more {
            true => (tr!("fewer-modes"), Icon::COLLAPSE),
            false => (tr!("more-modes"), Icon::EXPAND),
        };
        let content = row![ui.bold(label.clone(), Label), ui.icon(icon)]
            .spacing(ui.px(SMALL))
            .align_y(Center);
        let emphasis = if ui.is_wide() { Emphasis::Choice { ring: 0.0 } } else { Emphasis::Quiet };
        let button = ui.bare_button(center(content), emphasis).width(Fill).height(Fill);
        Control::new(Role::Button, label).wrap(button.on_press(Message::More))
    }

    pub(super) fn rules_card<'a>(&self, row: usize, ui: ViewContext<'a>) -> Element<'a, Message> {
        let ([name, about], is_selected) = (rules::summary(Rules::ALL[row]), row == self.row);
        let (title, about) = (
            ui.label(name.clone(), if ui.is_wide() { Label } else { Title }),
            ui.text(about, Caption),
        );
        let example = ui.marked(rules::example(Rules::ALL[row], ui), || Mark::Silent);
        let content = match ui.is_wide() {
            true => column![
                title,
                about.height(Fill),
                (ui.page_width() >= ui.px(1240.0)).then_some(example)
            ]
            .spacing(ui.px(SMALL))
            .padding([ui.px(12.0), 0.0]),
            false => column![row![title, space::horizontal(), example].align_y(Center), about],
        };
        let button = ui.choice(content, is_selected).on_press(Message::Row(row));
        let control = Control::new(Role::Choice { is_selected }, name).wrap(button);
        ui.marked(control, || Mark::Group(tr!("said-rules")))
    }

    /// The sliders for the custom rectangle's rows and columns.
    pub(super) fn sizes<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (rows, columns) = self.custom.dimensions().unwrap_or((4, 4));
        // The other side grows if the board would have too few cells.
        let fewest = |side: usize| Shape::FEWEST_CELLS.div_ceil(side);
        let choose =
            |rows, columns| Message::Custom(Shape::rectangle(rows, columns).unwrap_or_default());
        let line = |name: Phrase, value: usize, slider| {
            column![row![ui.text(name, Body), space::horizontal(), ui.bold(value, Body)], slider]
                .spacing(2.0)
                .into()
        };
        let sliders = [
            line(
                tr!("rows"),
                rows,
                ui.slider(tr!("rows"), Shape::SIDES, rows, move |rows| {
                    choose(rows, columns.max(fewest(rows)))
                }),
            ),
            line(
                tr!("columns"),
                columns,
                ui.slider(tr!("columns"), Shape::SIDES, columns, move |columns| {
                    choose(rows.max(fewest(columns)), columns)
                }),
            ),
        ];
        let name = ui.bold(tr!("board-own"), Label);
        match ui.is_wide() {
            true => column![name].extend(sliders).spacing(ui.px(MEDIUM)).into(),
            false => row![name]
                .extend(sliders)
                .spacing(ui.px(2.0 * MEDIUM))
                .padding([0.0, ui.px(12.0)])
                .align_y(Center)
                .into(),
        }
    }
}
