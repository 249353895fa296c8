//! The studio's frame: the preview, and beside or below it the tabs. The last tab is here too.

use i18n::{Phrase, tr};
use iced::widget::text::Wrapping;
use iced::widget::{Column, center, column, container, row, space};
use iced::{Center, Fill, Shrink, Size};
use theme::{Color, Problem};

use super::{Field, Message, Studio, Tab};
use crate::keys::Command;
use crate::ui::TextSize::{Body, Caption, Title};
use crate::ui::list::{self, GUTTER};
use crate::ui::{
    CONTROL, Control, Element, Emphasis, Icon, LARGE, MEDIUM, Role, SMALL, ViewContext, round_even,
};

/// The least and the most width of the controls, when they lie beside the preview.
const PANEL: [f32; 2] = [400.0, 500.0];

impl Studio {
    pub(super) fn page<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let Size { width, height } = ui.window;
        let marked = (self.tab == Tab::Details).then_some(self.part);
        let preview = |size: Size| {
            container(self.preview.view(marked, ui.within(size)))
                .width(size.width)
                .height(size.height)
        };
        let header = container(ui.inset(self.header(ui))).center_y(ui.px(CONTROL + LARGE));
        if width < height || width < ui.px(PANEL[0] + 260.0) {
            let above = round_even(height * 0.37);
            let controls = self.controls(ui.within(Size::new(width, height - above)));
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
        let controls = column![header, self.controls(ui.within(Size::new(panel, height)))];
        let controls = container(controls).padding(ui.px(SMALL));
        row![preview(Size::new(width - panel - 2.0, height)), edge, controls].into()
    }

    fn header<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let title = self.field_text(Field::Title, &self.draft.theme().title);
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

    fn controls<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        if let Some(mistake) = self.draft.mistake() {
            return mistake_in_file(mistake, ui);
        }
        let tabs = [
            (Tab::Start, tr!("tab-start")),
            (Tab::Details, tr!("tab-details")),
            (Tab::Style, tr!("tab-style")),
            (Tab::Check, tr!("tab-check")),
            (Tab::Share, tr!("tab-share")),
        ];
        let tabs = tabs.map(|(tab, name)| ui.segment(name, tab == self.tab, Message::Tab(tab)));
        let body = match self.tab {
            Tab::Start => self.start_tab(ui),
            Tab::Details => self.details_tab(ui),
            Tab::Style => self.style_tab(ui),
            Tab::Check => self.check_tab(ui),
            Tab::Share => self.share_tab(ui),
        };
        let body = Column::with_children(body.into_iter().flatten())
            .spacing(ui.px(if is_cramped(ui) { MEDIUM } else { LARGE }))
            .padding([ui.px(MEDIUM), GUTTER]);
        let body = list::scrolling(body).on_scroll(|_| Message::Scrolled);
        column![ui.inset(ui.segmented(tabs)), body, self.quiet_warning(ui)]
            .spacing(ui.px(SMALL))
            .into()
    }

    fn share_tab<'a>(&'a self, ui: ViewContext<'a>) -> Rows<'a> {
        let button = |icon, label, emphasis, message: Message| {
            ui.action(icon, label, emphasis, Fill, Some(message))
        };
        let manage = row![
            button(Icon::COPY, tr!("duplicate"), Emphasis::Secondary, Message::Duplicate),
            button(Icon::DELETE, Command::Delete.name(), Emphasis::Secondary, Message::Delete),
        ];
        vec![
            Some(ui.text(tr!("share-advice"), Body).into()),
            Some(button(
                Icon::SHARE,
                tr!("share-theme"),
                Emphasis::Primary,
                Command::Export.into(),
            )),
            Some(ui.rule()),
            Some(manage.spacing(ui.px(MEDIUM)).into()),
            Some(
                ui.text(tr!("saved-in", file = &self.session.path), Caption)
                    .wrapping(Wrapping::WordOrGlyph)
                    .into(),
            ),
        ]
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
