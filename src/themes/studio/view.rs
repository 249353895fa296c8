//! The studio's frame: the preview, and beside or below it the tabs.

use i18n::{Phrase, tr};
use iced::widget::text::Wrapping;
use iced::widget::{Column, center, column, container, row, space};
use iced::{Center, Fill, Shrink, Size};
use theme::{Color, Part, Problem};

use super::one_color::name;
use super::{Field, Message, Studio, Tab};
use crate::keys::Command;
use crate::ui::TextSize::{Body, Caption, Title};
use crate::ui::list::{self, GUTTER};
use crate::ui::reader::Mark;
use crate::ui::{
    CONTROL, Control, Element, Emphasis, Icon, LARGE, MEDIUM, Role, SMALL, ViewContext, round_even,
};

/// The least and the most width of the controls, when they lie beside the preview.
const PANEL: [f32; 2] = [400.0, 500.0];

impl Studio {
    pub(super) fn page<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let Size { width, height } = ui.window;
        let hint = match self.tab {
            _ if self.preview.is_played() => tr!("preview-playing"),
            Tab::Pictures if self.draft.theme().last_picture().is_some() => tr!("preview-drag"),
            _ => tr!("preview-hint"),
        };
        let preview = |size: Size| {
            container(self.preview.view(self.marked(), hint.clone(), ui.within(size)))
                .width(size.width)
                .height(size.height)
        };
        let header = container(ui.inset(self.header(ui))).center_y(ui.px(CONTROL + LARGE));
        if width < height || width < ui.px(PANEL[0] + 260.0) {
            let above = round_even(height * 0.42);
            let controls =
                self.controls(width / height, ui.within(Size::new(width, height - above)));
            let controls = container(controls).padding(iced::Padding::ZERO.top(ui.px(MEDIUM)));
            return column![
                header,
                ui.rule(),
                preview(Size::new(width, above - 2.0)),
                ui.rule(),
                controls
            ]
            .into();
        }
        let panel = round_even(width * 0.32).clamp(ui.px(PANEL[0]), ui.px(PANEL[1]));
        let edge = container(space())
            .width(2)
            .height(Fill)
            .class(container::background(ui.theme.shade(0.14)));
        let controls =
            column![header, self.controls(width / height, ui.within(Size::new(panel, height)))];
        let controls = container(controls).padding(ui.px(SMALL));
        row![preview(Size::new(width - panel - 2.0, height)), edge, controls].into()
    }

    fn header<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let title = Some(&self.draft.theme().title)
            .filter(|&title| Some(title) != self.stock_title.as_ref());
        let title = self.field_text(Field::Title, title.map_or("", String::as_str));
        let done = ui.button(tr!("done"), Emphasis::Primary, Shrink, Some(Command::Back.into()));
        row![
            ui.text_field(tr!("theme-name"), &title, |text| Message::Type(Field::Title, text)),
            ui.tool(Icon::UNDO, Emphasis::Quiet, Command::Undo, self.draft.can_step(true)),
            ui.tool(Icon::REDO, Emphasis::Quiet, Command::Redo, self.draft.can_step(false)),
            ui.with_tip(done, tr!("done-tip")),
        ]
        .spacing(ui.px(SMALL))
        .align_y(Center)
        .into()
    }

    fn controls<'a>(&'a self, aspect: f32, ui: ViewContext<'a>) -> Element<'a, Message> {
        if let Some(mistake) = self.draft.mistake() {
            return mistake_in_file(mistake, ui);
        }
        let tabs = [
            (Tab::Pictures, tr!("files-pictures")),
            (Tab::Colors, tr!("tab-colors")),
            (Tab::Style, tr!("tab-style")),
        ];
        let share = ui.action(
            Icon::SHARE,
            tr!("share-short"),
            Emphasis::Secondary,
            Shrink,
            Some(Command::Export.into()),
        );
        let share = ui.with_tip(share, ui.with_key(tr!("share-theme"), Command::Export));
        let tabs = tabs.map(|(tab, name)| ui.segment(name, tab == self.tab, Message::Tab(tab)));
        let body = match self.tab {
            Tab::Pictures => self.picture_rows(ui),
            Tab::Colors if self.stop.is_some() => self.palette_rows(ui),
            Tab::Colors => self.one_color_rows(ui),
            Tab::Style => self.style_rows(aspect, ui),
        };
        let body = Column::with_children(body.into_iter().flatten())
            .spacing(ui.px(if is_cramped(ui) { MEDIUM } else { LARGE }))
            .padding([ui.px(MEDIUM), GUTTER]);
        let body = list::scrolling(body).on_scroll(|_| Message::Scrolled);
        column![
            ui.inset(row![ui.segmented(tabs), share].spacing(ui.px(MEDIUM))),
            body,
            self.warning(ui)
        ]
        .spacing(ui.px(SMALL))
        .into()
    }
}

/// A tab's body. A row that is not there is `None`.
pub type Rows<'a> = Vec<Option<Element<'a, Message>>>;

pub fn is_cramped(ui: ViewContext<'_>) -> bool {
    ui.window.height < ui.px(700.0)
}

fn mistake_in_file<'a>(mistake: &Problem, ui: ViewContext<'a>) -> Element<'a, Message> {
    let text = column![
        ui.bold(tr!("file-has-mistake"), Title),
        ui.text(mistake.brief().phrase(), Body).wrapping(Wrapping::WordOrGlyph),
        ui.text(tr!("file-has-mistake-advice"), Caption),
    ];
    container(text.spacing(ui.px(MEDIUM))).padding(ui.px(LARGE)).into()
}

/// The selected part's name, between buttons that select its neighbours among `parts`.
pub fn stepper<'a>(part: Part, parts: &[Part], ui: ViewContext<'a>) -> Element<'a, Message> {
    let index = parts.iter().position(|&other| other == part).unwrap_or(0);
    let [previous, next] =
        [(Icon::PREVIOUS, parts.len() - 1), (Icon::NEXT, 1)].map(|(icon, step)| {
            let other = parts[(index + step) % parts.len()];
            ui.icon_action(icon, Emphasis::Secondary, name(other), Some(Message::SelectPart(other)))
        });
    let title =
        ui.marked(container(ui.label(name(part), Title)).center_x(Fill), || Mark::Announced);
    row![previous, title, next].align_y(Center).into()
}

/// A button in a colour, with its name written on it.
pub fn swatch<'a>(
    name: Phrase,
    color: Color,
    is_selected: bool,
    size: Size,
    message: Message,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let text = center(ui.fitted(name.clone(), Body, size.width - ui.px(14.0)));
    let face = ui.filled(color, color.ink());
    let line = face
        .border
        .width(1)
        .color(color.mix(ui.theme.colors.text, 0.2))
        .rounded(ui.radius() - ui.px(SMALL));
    let ring = if is_selected { ui.px(2.0).max(2.0) } else { 0.0 };
    let emphasis =
        Emphasis::Colored { fill: ui.theme.colors.background, ink: ui.theme.colors.text, ring };
    let button = ui.bare_button(text.class(face.border(line)), emphasis).padding(ui.px(SMALL));
    let button = button.width(size.width).height(size.height).on_press(message);
    Control::new(Role::Choice { is_selected }, name).wrap(button)
}

/// The width of each of `count` equal columns across the tab.
pub fn column_width(count: usize, ui: ViewContext<'_>) -> f32 {
    round_even((ui.window.width - 2.0 * (GUTTER + ui.px(SMALL))) / count as f32)
}
