//! The style's tab: heading, backdrop, corners, gap, font and outline.

use game_core::Shape;
use i18n::{Phrase, tr};
use iced::widget::{Column, column, container, row, space};
use iced::{Center, Fill, Right, Shrink};
use theme::{BUILT_IN_FONTS, Edit, Font, Style, ThemeKey};

use super::view::Rows;
use super::{Field, Message, Slot, Studio};
use crate::platform::file_dialog::Wanted;
use crate::ui::TextSize::{Body, Caption, Label};
use crate::ui::{CONTROL, Element, Emphasis, Icon, MEDIUM, SMALL, ViewContext, rules};

const CROP_PAD: f32 = 120.0;
const MOST_SUGGESTIONS: usize = 5;
/// Wider gaps can be written in the file.
const WIDEST_GAP: f32 = 0.3;

fn set(key: &'static str, value: &str) -> Message {
    Message::Edit(vec![Edit::set(ThemeKey::Style(key), value)])
}

fn labelled<'a>(
    label: Phrase,
    control: impl Into<Element<'a, Message>>,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let label = container(ui.fitted_text(label, Label, ui.px(84.0))).width(ui.px(88.0));
    row![label, control.into()].height(ui.px(CONTROL)).align_y(Center).into()
}

fn slider<'a>(
    label: Phrase,
    key: &'static str,
    [share, most]: [f32; 2],
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let [value, most] = [share, most].map(|share| (share * 100.0).round() as usize);
    let slider = ui
        .slider(label.clone(), 0..=most.max(value), value, move |value| Message::Slide(key, value));
    let figure = ui.text(tr!("percent", number = value), Body).width(ui.px(48.0)).align_x(Right);
    labelled(label, row![slider, figure, space().width(ui.px(SMALL))].align_y(Center), ui)
}

impl Studio {
    /// `aspect` is the width over the height of the window, which a backdrop fills.
    pub(super) fn style_rows<'a>(&'a self, aspect: f32, ui: ViewContext<'a>) -> Rows<'a> {
        let theme = self.draft.theme();
        let style = &theme.style;
        let line = theme.colors.text.with_alpha(0x60).to_string();
        let outline = set("outline", if style.outline.is_some() { "" } else { &line });
        let shapes = [None].into_iter().chain(Shape::named().map(Some)).map(|shape| {
            let name = shape.map_or(tr!("shape-grid"), rules::shape_title);
            ui.segment(name, shape == self.preview.chosen_shape, Message::Shape(shape))
        });
        let heading = self.field_text(Field::Heading, style.heading.as_deref().unwrap_or_default());
        let heading = ui
            .text_field(tr!("heading-field"), &heading, |text| Message::Type(Field::Heading, text));
        let sliders = column![
            slider(tr!("corners"), "radius", [style.radius, Style::DISC], ui),
            slider(tr!("gap"), "gap", [style.gap, WIDEST_GAP], ui),
        ];
        vec![
            Some(labelled(tr!("heading"), heading, ui)),
            Some(self.backdrop(aspect, ui)),
            Some(sliders.into()),
            Some(self.fonts(ui)),
            Some(labelled(tr!("preview-on"), ui.segmented(shapes), ui)),
            Some(ui.switch(tr!("outline"), style.outline.is_some(), outline)),
            self.picker(None, ui),
        ]
    }

    fn fonts<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let own = self.draft.theme().style.font.as_ref().map_or("", Font::name);
        let names =
            [tr!("font-standard"), tr!("font-rounded"), tr!("font-serif"), tr!("font-digital")];
        let built_in = [""].into_iter().chain(BUILT_IN_FONTS);
        let is_built_in = built_in.clone().any(|font| own.eq_ignore_ascii_case(font));
        let built_in = built_in.zip(names).map(|(font, name)| {
            ui.segment(name, own.eq_ignore_ascii_case(font), set("font", font))
        });

        let held = if is_built_in { "" } else { own.rsplit('/').next().unwrap_or(own) };
        let typed = self.field_text(Field::Family, held);
        let field =
            ui.text_field(tr!("font-field"), &typed, |text| Message::Type(Field::Family, text));
        let file = Some(Message::Choose(Slot::Font, Wanted::File));
        let file = ui.action(Icon::OPEN, tr!("font-file"), Emphasis::Secondary, Shrink, file);
        let other = row![field, file].spacing(ui.px(MEDIUM)).align_y(Center);
        let suggestions =
            (typed != held && !typed.trim().is_empty()).then(|| self.suggestions(&typed, ui));
        column![ui.text(tr!("font"), Label), ui.segmented(built_in), other, suggestions]
            .spacing(ui.px(1.5 * SMALL))
            .into()
    }

    /// The installed families whose names contain `typed`, with prefix matches first.
    fn suggestions<'a>(&'a self, typed: &str, ui: ViewContext<'a>) -> Element<'a, Message> {
        let typed = typed.trim().to_lowercase();
        let found = self
            .families
            .iter()
            .filter_map(|name| Some((name.to_lowercase().find(&typed)? > 0, name.len(), name)));
        let mut found: Vec<_> = found.collect();
        found.sort();
        if found.is_empty() {
            return ui.text(tr!("no-such-font"), Caption).into();
        }
        let buttons = found.into_iter().take(MOST_SUGGESTIONS).map(|(.., name)| {
            ui.button(name.as_str().into(), Emphasis::Quiet, Shrink, Some(set("font", name)))
        });
        Column::with_children(buttons).into()
    }

    fn backdrop<'a>(&'a self, aspect: f32, ui: ViewContext<'a>) -> Element<'a, Message> {
        let style = &self.draft.theme().style;
        let choose = Some(Message::Choose(Slot::Backdrop, Wanted::File));
        let choose = ui.action(Icon::PICTURE, tr!("picture"), Emphasis::Secondary, Fill, choose);
        let remove = style.backdrop.as_ref().map(|_| {
            ui.action(
                Icon::DELETE,
                tr!("remove"),
                Emphasis::Secondary,
                Fill,
                Some(set("backdrop", "")),
            )
        });
        let placing = style.backdrop.as_ref().map(|picture| {
            let [pad, zoom] = self.crop_controls(picture, ui.px(CROP_PAD), Some(aspect), ui);
            let dim = slider(tr!("dim"), "dim", [style.dim, 1.0], ui);
            column![container(pad).center_x(Fill), labelled(tr!("zoom"), zoom, ui), dim]
        });
        let buttons = labelled(tr!("backdrop"), row![choose, remove].spacing(ui.px(MEDIUM)), ui);
        column![buttons, placing].spacing(ui.px(MEDIUM)).into()
    }
}
