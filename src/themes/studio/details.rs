//! The second tab: one part's colours, and a tile's label or picture.

use game_core::Tile;
use i18n::{Phrase, tr};
use iced::widget::{Column, Row, container, row};
use iced::{Center, Fill, Shrink, Size};
use theme::{Edit, Part, ThemeKey};

use super::view::{Rows, column_width, is_cramped, swatch};
use super::{Field, Message, Slot, Studio};
use crate::ui::TextSize::{Caption, Title};
use crate::ui::{Element, Emphasis, Icon, MEDIUM, ViewContext};

/// A part's name, for use within a sentence.
pub fn name(part: Part) -> Phrase {
    match part {
        Part::Tile(tile) => tr!("part-tile", tile = tile.to_string()),
        _ => short_name(part),
    }
}

fn short_name(part: Part) -> Phrase {
    match part {
        Part::Page => tr!("part-page"),
        Part::Board => tr!("part-board"),
        Part::Cell => tr!("part-cell"),
        Part::Panel => tr!("part-panel"),
        Part::Accent => tr!("part-accent"),
        Part::Tile(tile) => tile.to_string().into(),
    }
}

impl Studio {
    pub(super) fn details_tab<'a>(&'a self, ui: ViewContext<'a>) -> Rows<'a> {
        let (theme, part) = (self.draft.theme(), self.part);
        let sides = [(false, tr!("fill")), (true, tr!("text"))].map(|(is_text, name)| {
            ui.segment(name, is_text == self.is_text_selected, Message::SelectText(is_text))
        });
        let sides = part.text(theme).map(|_| container(ui.segmented(sides)).width(ui.px(190.0)));
        let heading =
            row![ui.bold(name(part), Title).width(Fill), sides].height(ui.px(40.0)).align_y(Center);

        let automatic = self.is_text_selected.then(|| {
            let edits = Some(Message::Edit(part.choose_text(theme)));
            let button =
                ui.action(Icon::SPARKLES, tr!("automatic"), Emphasis::Secondary, Shrink, edits);
            ui.with_tip(button, tr!("automatic-tip"))
        });
        let contrast = part.contrast(theme).map(|contrast| {
            ui.text(tr!("contrast", ratio = super::check::ratio(contrast)), Caption).width(Fill)
        });
        let beside = row![contrast, automatic].align_y(Center);
        let face = if let Part::Tile(tile) = part { Some(self.face(tile, ui)) } else { None };
        let own = [Some(heading.into()), self.picker(Some(beside.into()), ui), face];
        // With little room, the pointer chooses parts in the preview, so the swatches go last.
        match is_cramped(ui) {
            true => own.into_iter().chain([Some(self.parts(ui))]).collect(),
            false => [Some(self.parts(ui))].into_iter().chain(own).collect(),
        }
    }

    fn parts<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let theme = self.draft.theme();
        let tiles: Vec<_> = theme.usual_tiles().map(|(tile, _)| Part::Tile(tile)).collect();
        let rows = [(&Part::OF_PAGE[..], Part::OF_PAGE.len())]
            .into_iter()
            .chain(tiles.chunks(6).map(|parts| (parts, 6)));
        let rows = rows.map(|(parts, count)| {
            let size = Size::new(column_width(count, ui), ui.px(40.0));
            let swatches = parts.iter().map(|&part| {
                swatch(
                    short_name(part),
                    part.seen(theme),
                    part == self.part,
                    size,
                    Message::SelectPart(part),
                    ui,
                )
            });
            Row::with_children(swatches).into()
        });
        container(Column::with_children(rows)).center_x(Fill).into()
    }

    fn face<'a>(&'a self, tile: Tile, ui: ViewContext<'a>) -> Element<'a, Message> {
        let style = self.draft.theme().tile(tile);
        let other = match style.picture {
            Some(_) => {
                let clear = Message::Edit(vec![Edit::set(ThemeKey::Tile(tile, "image"), "")]);
                ui.action(
                    Icon::DELETE,
                    tr!("remove-picture"),
                    Emphasis::Secondary,
                    Fill,
                    Some(clear),
                )
            }
            None => {
                let label =
                    self.field_text(Field::Label, style.label.as_deref().unwrap_or_default());
                ui.text_field(tr!("label-field"), &label, |text| Message::Type(Field::Label, text))
            }
        };
        let choose = Some(Message::Choose(Slot::Tile(tile)));
        let choose = ui.action(Icon::PICTURE, tr!("picture"), Emphasis::Secondary, Shrink, choose);
        row![other, ui.with_tip(choose, tr!("picture-tip"))]
            .spacing(ui.px(MEDIUM))
            .align_y(Center)
            .into()
    }
}
