//! The game's name, which leads to the other ways to play, and the two figures.

use i18n::{Phrase, tr};
use iced::widget::{center, column, container, responsive, row, space, stack};
use iced::{Center, Fill, Padding, Shrink, Size};
use theme::{Color, widget_style};

use super::layout::HEADER;
use super::{BoardPage, Figure, controls, veiled};
use crate::app::Place;
use crate::keys::Command;
use crate::ui::TextSize::{Caption, Heading, Label, Title};
use crate::ui::{
    CONTROL, Control, Element, Emphasis, GAP, Icon, LARGE, MEDIUM, Renderer, Role, SMALL, gain,
    phrases, round_even,
};

const NAME: f32 = 26.0;
const GAIN: f32 = 44.0;
const WIDEST_FIGURE: f32 = 108.0;

impl<'a> BoardPage<'a> {
    pub(super) fn header(&self) -> Element<'a, Command> {
        let (ui, ink) = (self.layout.ui, self.figure_label_ink());
        let (height, width) =
            (ui.px(HEADER), round_even(self.layout.width * 0.24).min(ui.px(WIDEST_FIGURE)));
        let logo_size = height - ui.px(NAME);
        // The points of a move appear beside it.
        let room = self.layout.width - 2.0 * (width + ui.px(MEDIUM)) - ui.px(GAIN);
        let logo = container(ui.logo(Size::new(room, logo_size))).height(logo_size);
        let title =
            column![row![logo, self.gain()].height(logo_size), self.game_name(Label, ui.px(NAME))];
        let scores = self.figures(move |label, points| {
            let room = width - ui.px(GAP);
            let content = column![
                ui.fitted_text(label, Caption, room).class(ink),
                ui.fitted(points, Heading, room.min(ui.px(84.0)))
            ];
            center(content.align_x(Center)).width(width).height(height)
        });
        row![title.width(Fill)].extend(scores).spacing(ui.px(MEDIUM)).height(height).into()
    }

    pub(super) fn column_header(&self) -> Element<'a, Command> {
        let (ui, menu) = (self.layout.ui, Command::Open(Place::Menu));
        let places = match ui.rail_width() > 0.0 {
            true => veiled(
                ui.labelled_tool((Icon::MENU, menu.name()), Emphasis::Quiet, Shrink, menu, true),
                ui,
            ),
            false => controls::place_icons(ui),
        };
        row![container(self.game_name(Title, ui.px(CONTROL))).width(Fill), places]
            .align_y(Center)
            .into()
    }

    pub(super) fn column_figures(&self) -> Element<'a, Command> {
        let is_stacked = self.may_stack_figures && self.layout.is_tall();
        let (ui, gap) = (self.layout.ui, self.layout.ui.px(GAP));
        let width = if is_stacked {
            self.layout.width
        } else {
            round_even((self.layout.width - gap) / 2.0)
        };
        let ink = self.figure_label_ink();
        let [score, best] = self.figures(move |label, points| {
            let room = width - 2.0 * ui.px(LARGE);
            let content = column![
                ui.fitted(points, Heading, room),
                ui.fitted_text(label, Caption, room).class(ink)
            ];
            container(content).width(width).center_y(ui.px(80.0)).padding([0.0, ui.px(LARGE)])
        });
        // Side by side, the points have room only right of the label.
        let beside = Padding::ZERO.left(width * 0.5).right(ui.px(MEDIUM)).top(if is_stacked {
            0.0
        } else {
            ui.px(40.0)
        });
        let score = stack![score, self.gain.map(|_| container(self.gain()).padding(beside))];
        match is_stacked {
            true => column![score, best].spacing(gap).into(),
            false => row![score, best].spacing(gap).into(),
        }
    }

    fn gain(&self) -> Option<Element<'a, Command>> {
        self.gain.map(|gain| gain::view(gain, self.layout.ui))
    }

    fn figure_label_ink(&self) -> Option<Color> {
        let colors = self.layout.ui.theme.colors;
        self.layout.ui.faint_on_card().filter(|_| colors.panel_text == colors.panel_prose())
    }

    fn figures(
        &self,
        panel: impl Fn(Phrase, Phrase) -> iced::widget::Container<'a, Command, theme::Theme, Renderer>,
    ) -> [Element<'a, Command>; 2] {
        let ui = self.layout.ui;
        let plain = ui.filled(ui.theme.colors.panel, ui.theme.colors.panel_text);
        let ringed = plain.border(plain.border.width(ui.px(2.0)).color(ui.accent()));
        self.figures.each_ref().map(|Figure { label, value, is_ringed, mark }| {
            let panel =
                panel(label.clone(), value.clone()).class(if *is_ringed { ringed } else { plain });
            ui.marked(panel, || mark.clone())
        })
    }

    /// A dot says that today's puzzle is waiting.
    fn game_name(&self, size: crate::ui::TextSize, height: f32) -> Element<'a, Command> {
        let (ui, is_waiting) = (self.layout.ui, self.is_daily_waiting);
        let [name, short_name] = self.names.clone();
        let (side, command) = (ui.px(MEDIUM), Command::Open(Place::Ways));
        let dot = is_waiting.then(|| {
            container(space()).width(side).height(side).class(widget_style::filled(
                ui.accent(),
                ui.accent(),
                side / 2.0,
            ))
        });
        let content = responsive(move |room| {
            let room = room.width - ui.px(18.0) - side - 2.0 * ui.px(SMALL);
            let is_too_long = ui.width_of(name.clone(), size) * 0.84 > room;
            let name =
                ui.fitted(if is_too_long { short_name.clone() } else { name.clone() }, size, room);
            row![name, ui.icon(Icon::EXPAND).size(ui.px(18.0))]
                .spacing(ui.px(SMALL))
                .align_y(Center)
                .into()
        });
        let content =
            row![content.width(Shrink).height(Shrink), dot].spacing(ui.px(SMALL)).align_y(Center);
        let button = ui
            .bare_button(container(content).center_y(Fill), Emphasis::Quiet)
            .height(height)
            .on_press(command);
        let tip = phrases::dotted([
            Some(ui.with_key(command.name(), command)),
            is_waiting.then(|| tr!("todays-waits")),
        ]);
        ui.with_tip(Control::new(Role::Button, command.name()).wrap(button), tip)
    }
}
