//! The colours' tab: the few choices from which every colour is made.

use i18n::tr;
use iced::widget::{Row, center, container, row};
use iced::{Fill, Size};

use theme::Part;

use super::view::{Rows, column_width, is_cramped, swatch};
use super::{Message, Slot, Stop, Studio, Target};
use crate::keys::Command;
use crate::platform::file_dialog::Wanted;
use crate::ui::{Emphasis, Icon, MEDIUM, SMALL, ViewContext};

impl Studio {
    pub(super) fn palette_rows<'a>(&'a self, ui: ViewContext<'a>) -> Rows<'a> {
        let palette = self.draft.palette();
        let schemes = [(false, tr!("light")), (true, tr!("dark"))].map(|(is_dark, name)| {
            ui.segment(name, is_dark == palette.is_dark, Message::Dark(is_dark))
        });
        let button = |icon, label, message: Message| {
            ui.action(icon, label, Emphasis::Secondary, Fill, Some(message))
        };
        let sources = row![
            ui.with_tip(
                button(Icon::PASTE, tr!("paste-colors"), Command::Paste.into()),
                tr!("paste-colors-tip")
            ),
            ui.with_tip(
                button(Icon::PICTURE, tr!("from-file"), Message::Choose(Slot::Photo, Wanted::File)),
                tr!("from-file-tip")
            ),
            button(Icon::SHUFFLE, tr!("shuffle"), Message::Shuffle),
        ];

        let size = Size::new(column_width(4, ui), ui.px(if is_cramped(ui) { 48.0 } else { 68.0 }));
        let stops = [
            (Stop::First, tr!("stop-first")),
            (Stop::Middle, tr!("stop-middle")),
            (Stop::Last, tr!("stop-last")),
            (Stop::Accent, tr!("part-accent")),
        ];
        let stops = stops.map(|(stop, name)| {
            let (select, is_selected) =
                (Message::SelectStop(stop), self.target() == Some(Target::Stop(stop)));
            match stop.color(palette) {
                Some(color) => swatch(name, color, is_selected, size, select, ui),
                None => {
                    let add = ui.action(Icon::PLUS, name, Emphasis::Secondary, Fill, Some(select));
                    center(ui.with_tip(add, tr!("add-middle")))
                        .width(size.width)
                        .height(size.height)
                        .padding(ui.px(SMALL))
                        .into()
                }
            }
        });

        let two = palette.middle.map(|_| Message::Middle(false));
        let two = ui.with_tip(
            ui.button(tr!("no-middle"), Emphasis::Secondary, Fill, two),
            tr!("remove-middle"),
        );
        let one_by_one = button(Icon::EDIT, tr!("one-by-one"), Message::SelectPart(Part::Page));
        vec![
            Some(sources.spacing(ui.px(MEDIUM)).into()),
            Some(container(Row::with_children(stops)).center_x(Fill).into()),
            self.picker(Some(ui.segmented(schemes)), ui),
            Some(row![two, one_by_one].spacing(ui.px(MEDIUM)).into()),
            Some(self.visions(ui)),
        ]
    }
}
