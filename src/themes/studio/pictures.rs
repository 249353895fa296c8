//! The pictures' tab: adding many, and the selected tile's picture and label.

use game_core::Tile;
use i18n::tr;
use iced::widget::{column, container, row};
use iced::{Center, Fill};
use theme::{Edit, Part, Picture, ThemeKey};

use super::view::{Rows, is_cramped, stepper};
use super::{Field, Message, Slot, Studio};
use crate::keys::Command;
use crate::platform::file_dialog::Wanted;
use crate::ui::TextSize::{Body, Caption, Label};
use crate::ui::{CONTROL, Element, Emphasis, Icon, MEDIUM, SMALL, ViewContext};

impl Studio {
    pub(super) fn picture_rows<'a>(&'a self, ui: ViewContext<'a>) -> Rows<'a> {
        let (theme, tile) = (self.draft.theme(), self.tile());
        if let Some((done, total)) = self.progress.filter(|&(_, total)| total > 1) {
            let words = ui.text(tr!("reading-pictures", done = done, total = total), Body);
            let progress = column![words, ui.meter(done as f32 / total as f32)];
            return vec![Some(
                progress.spacing(ui.px(MEDIUM)).padding([ui.px(CONTROL), 0.0]).into(),
            )];
        }
        let button =
            |icon, label, message| ui.action(icon, label, Emphasis::Secondary, Fill, Some(message));
        let add = row![
            button(
                Icon::PLUS,
                tr!("add-pictures"),
                Message::Choose(Slot::FreeTiles, Wanted::Files)
            ),
            button(Icon::OPEN, tr!("add-folder"), Message::Choose(Slot::FreeTiles, Wanted::Folder)),
            button(Icon::PASTE, tr!("paste-position"), Command::Paste.into()),
        ];
        let has_pictures = theme.last_picture().is_some();
        let advice = (!has_pictures).then(|| ui.text(tr!("pictures-advice"), Caption).into());

        let style = theme.tile(tile);
        let label = self.field_text(Field::Label, style.label.as_deref().unwrap_or_default());
        let label =
            ui.text_field(tr!("label-field"), &label, |text| Message::Type(Field::Label, text));
        let tiles = Vec::from_iter(self.preview.tiles().map(Part::Tile));
        let naming = column![stepper(Part::Tile(tile), &tiles, ui), label].spacing(ui.px(MEDIUM));
        let own = match &style.picture {
            Some(picture) => self.picture_controls(picture, naming, ui),
            None => naming
                .push(button(
                    Icon::PICTURE,
                    tr!("picture"),
                    Message::Choose(Slot::Tile(tile), Wanted::File),
                ))
                .into(),
        };
        let switch = |label, key, is_on: bool| {
            ui.switch(label, is_on, Message::Edit(vec![Edit::set(ThemeKey::Style(key), !is_on)]))
        };
        let switches = column![
            switch(tr!("corner-numbers"), "corner_numbers", theme.style.has_corner_numbers),
            has_pictures.then(|| switch(
                tr!("repeat-pictures"),
                "repeat_pictures",
                theme.style.repeats_pictures
            )),
        ];
        let add = Some(add.spacing(ui.px(MEDIUM)).into());
        match has_pictures {
            true => vec![Some(own), add, Some(switches.into())],
            false => vec![advice, add, Some(ui.rule()), Some(own), Some(switches.into())],
        }
    }

    /// With little height, the picture lies beside `naming`. Otherwise it is larger, and below.
    fn picture_controls<'a>(
        &'a self,
        picture: &Picture,
        naming: iced::widget::Column<'a, Message, theme::Theme, crate::ui::Renderer>,
        ui: ViewContext<'a>,
    ) -> Element<'a, Message> {
        let is_beside = is_cramped(ui);
        let side = if is_beside { 3.0 * ui.px(CONTROL) + ui.px(SMALL) } else { ui.px(220.0) };
        let [pad, zoom] = self.crop_controls(picture, side, None, ui);
        let zoom = row![ui.text(tr!("zoom"), Label), zoom].spacing(ui.px(MEDIUM)).align_y(Center);
        let zoom = zoom.height(ui.px(CONTROL - 12.0));
        let shift = |icon, command| {
            let other = self.tile_beside(command == Command::PageDown);
            let label = tr!("picture-to", tile = other.unwrap_or(self.tile()).to_string());
            ui.labelled_tool((icon, label), Emphasis::Secondary, Fill, command, other.is_some())
        };
        let replace = Some(Message::Choose(Slot::Tile(self.tile()), Wanted::File));
        let actions = row![
            shift(Icon::BACK, Command::PageUp),
            shift(Icon::arrow(game_core::Direction::Right), Command::PageDown),
            ui.icon_action(Icon::PICTURE, Emphasis::Secondary, tr!("replace-picture"), replace),
            ui.icon_button(
                Icon::DELETE,
                Emphasis::Secondary,
                tr!("remove-picture"),
                Command::Delete,
                true
            ),
        ];
        let controls = match is_beside {
            true => column![
                row![container(pad).width(side * 1.2), naming.push(zoom)].spacing(ui.px(MEDIUM))
            ],
            false => naming.push(pad).push(zoom),
        };
        controls.push(actions.spacing(ui.px(MEDIUM))).spacing(ui.px(MEDIUM)).into()
    }

    /// The tile above or below the selected one, if the preview shows it.
    pub(super) fn tile_beside(&self, is_above: bool) -> Option<Tile> {
        let rank = if is_above { self.tile().rank() + 1 } else { self.tile().rank() - 1 };
        self.preview.tiles().find(|tile| tile.rank() == rank)
    }
}
