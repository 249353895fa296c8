use game_core::Direction;
use i18n::{Phrase, tr};
use iced::widget::{Column, column, container, row};
use iced::{Center, Fill, Padding};

use super::{Message, Part, You, records, shelf};
use crate::app::Place;
use crate::app::screen::Screen;
use crate::keys::Command;
use crate::ui::TextSize::{Body, Caption, Title};
use crate::ui::list::GUTTER;
use crate::ui::{
    Control, Element, Emphasis, GAP, Icon, LARGE, MEDIUM, Renderer, Role, ViewContext, rules,
};

/// The width of the selected game beside the list.
const DETAILS: f32 = 340.0;

impl You {
    pub(super) fn page<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (part, gap) = (self.shown_part(), ui.px(LARGE));
        let width =
            ui.page_width() - if ui.is_wide() { ui.px(DETAILS) + gap + GUTTER } else { 0.0 };
        let with_details = |list: Column<'a, Message, _, _>| {
            let details = ui.is_wide().then(|| {
                let details = container(self.games.details(ui)).max_height(ui.px(DETAILS + 240.0));
                container(details)
                    .width(ui.px(DETAILS) + GUTTER)
                    .padding(Padding::ZERO.right(GUTTER))
            });
            Element::from(row![list.width(Fill), details].spacing(gap))
        };
        let (tools, body) = match part {
            Part::Overview => (None, with_details(self.overview(width, ui))),
            Part::Records => (
                self.mode_chooser(ui),
                ui.inset(records::all(self.figures.as_ref(), self.mode, ui)),
            ),
            Part::AllGames => {
                let count = ui.text(self.games.count(), Caption).class(ui.faint());
                (
                    Some(count.into()),
                    with_details(
                        column![ui.inset(self.games.choices(ui)), self.games.list(ui)]
                            .spacing(ui.px(GAP)),
                    ),
                )
            }
            Part::Details => (None, ui.inset(self.games.details(ui))),
        };
        ui.page_with_header(row![ui.page_title(self.title()), tools].align_y(Center), body)
    }

    fn overview<'a>(
        &'a self,
        width: f32,
        ui: ViewContext<'a>,
    ) -> Column<'a, Message, theme::Theme, Renderer> {
        let heading = |title: Phrase, name: Phrase, part| {
            let content =
                row![ui.text(tr!("see-all"), Body), ui.icon(Icon::NEXT).size(ui.px(16.0))]
                    .align_y(Center);
            let button = ui
                .bare_button(container(content).center_y(Fill), Emphasis::Quiet)
                .height(Fill)
                .padding([0.0, ui.px(MEDIUM)]);
            let more = Control::new(Role::Button, name).wrap(button.on_press(Message::Show(part)));
            ui.inset(
                row![ui.bold(title, Title).width(Fill), more].height(ui.px(32.0)).align_y(Center),
            )
        };
        let figures = self.figures.as_ref();
        column![
            ui.inset(
                row![ui.bold(tr!("your-tiles"), Title).width(Fill), self.mode_chooser(ui)]
                    .align_y(Center)
            ),
            container(shelf::view(figures, self.mode.rules, width, ui))
                .padding(Padding::ZERO.bottom(ui.px(MEDIUM))),
            heading(Place::Records.name(), Place::Records.name(), Part::Records),
            ui.inset(
                container(records::headlines(figures, self.mode, ui))
                    .padding(Padding::ZERO.bottom(ui.px(MEDIUM)))
            ),
            heading(tr!("games-tab"), tr!("library"), Part::AllGames),
            self.games.list(ui),
        ]
        .spacing(ui.px(6.0))
    }

    /// `None` for a player of one mode.
    fn mode_chooser<'a>(&self, ui: ViewContext<'a>) -> Option<Element<'a, Message>> {
        self.games.modes.iter().any(|&other| other != self.mode).then(|| {
            let turn = |icon, label, direction| {
                ui.icon_button(icon, Emphasis::Quiet, label, Command::Move(direction), true)
            };
            let name =
                container(ui.label(rules::mode_name(self.mode), Body)).max_width(ui.px(150.0));
            row![
                turn(Icon::PREVIOUS, tr!("previous-mode"), Direction::Left),
                name,
                turn(Icon::NEXT, tr!("next-mode"), Direction::Right)
            ]
            .align_y(Center)
            .into()
        })
    }
}
