//! The list of places at the left of a wide window.

use i18n::{Phrase, tr};
use iced::widget::{column, container, row, space};
use iced::{Center, Fill, Padding, Size};

use super::{Event, Place};
use crate::keys::Command;
use crate::ui::TextSize::Label;
use crate::ui::{
    CONTROL, Control, Element, Emphasis, GAP, Icon, LARGE, MEDIUM, Role, SMALL, ViewContext,
};

/// `section` is the listed place that is open, or `None` on the board.
pub fn view(section: Option<Place>, ui: ViewContext<'_>) -> Element<'_, Event> {
    let [main, minor] = Place::LISTED.map(|group| {
        group.iter().map(move |&(icon, place)| {
            let is_selected = section == Some(place);
            // Themes lies beside the board, so its button also puts it away.
            let event = if is_selected && place == Place::Themes {
                Event::CloseAll
            } else {
                Event::on_board(Command::Open(place))
            };
            item((icon, place.name()), is_selected, event, ui)
        })
    });
    let board = item((Icon::BOARD, tr!("board")), section.is_none(), Event::CloseAll, ui);
    let has_heading = ui.theme.style.heading.is_some();
    let room = Size::new(
        ui.rail_width() - ui.px(LARGE + MEDIUM + 2.0 * GAP),
        ui.px(if has_heading { CONTROL } else { 36.0 }),
    );
    let logo = container(ui.logo(room)).center_y(ui.px(CONTROL)).padding([0.0, ui.px(GAP)]);
    let places = column![logo, space().height(ui.px(MEDIUM)), board]
        .extend(main)
        .push(space::vertical())
        .extend(minor);
    let padding = Padding::new(ui.margin()).left(ui.px(LARGE)).right(ui.px(MEDIUM));
    let veil = ui
        .loaded
        .has_backdrop()
        .then(|| container::background(ui.theme.colors.background.with_alpha(0xc0)));
    container(places.spacing(ui.px(SMALL)))
        .width(ui.rail_width())
        .height(Fill)
        .padding(padding)
        .class(veil.unwrap_or_default())
        .into()
}

fn item(
    (icon, name): (Icon, Phrase),
    is_selected: bool,
    event: Event,
    ui: ViewContext<'_>,
) -> Element<'_, Event> {
    let content =
        row![ui.icon(icon), ui.label(name.clone(), Label)].spacing(ui.px(GAP)).align_y(Center);
    let ink = container::Style {
        text_color: ui.faint().filter(|_| !is_selected).map(Into::into),
        ..Default::default()
    };
    let emphasis =
        if is_selected { Emphasis::Choice { is_selected: false } } else { Emphasis::Quiet };
    let button = ui
        .bare_button(container(content).center_y(Fill).class(ink), emphasis)
        .width(Fill)
        .padding([0.0, ui.px(GAP)]);
    Control::new(Role::Choice { is_selected }, name).wrap(button.on_press(event))
}
