//! The first tab: the few choices from which every colour is made.

use i18n::tr;
use iced::widget::{Row, center, container, row};
use iced::{Fill, Shrink, Size};

use super::view::{Rows, column_width, is_cramped, swatch};
use super::{Message, Slot, Stop, Studio, Target};
use crate::ui::TextSize::Caption;
use crate::ui::{Emphasis, Icon, MEDIUM, SMALL, ViewContext};

impl Studio {
    pub(super) fn start_tab<'a>(&'a self, ui: ViewContext<'a>) -> Rows<'a> {
        let palette = self.draft.palette();
        let schemes = [(false, tr!("light")), (true, tr!("dark"))].map(|(is_dark, name)| {
            ui.segment(name, is_dark == palette.is_dark, Message::Dark(is_dark))
        });
        let photo = Some(Message::Choose(Slot::Photo));
        let photo = ui.action(Icon::PICTURE, tr!("from-photo"), Emphasis::Secondary, Fill, photo);
        let top = row![ui.segmented(schemes), ui.with_tip(photo, tr!("from-photo-tip"))];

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
                    let add = ui.action(Icon::PLUS, name, Emphasis::Quiet, Fill, Some(select));
                    center(ui.with_tip(add, tr!("add-middle")))
                        .width(size.width)
                        .height(size.height)
                        .padding(ui.px(SMALL))
                        .into()
                }
            }
        });

        let remove = palette.middle.map(|_| {
            let two = Some(Message::Middle(false));
            ui.with_tip(
                ui.button(tr!("two-colors"), Emphasis::Quiet, Shrink, two),
                tr!("remove-middle"),
            )
        });
        let shuffle = Some(Message::Shuffle);
        let shuffle =
            ui.action(Icon::SHUFFLE, tr!("shuffle"), Emphasis::Secondary, Shrink, shuffle);
        let beside = container(row![remove, shuffle].spacing(ui.px(SMALL))).align_right(Fill);
        vec![
            Some(top.spacing(ui.px(MEDIUM)).into()),
            Some(container(Row::with_children(stops)).center_x(Fill).into()),
            self.picker(Some(beside.into()), ui),
            Some(ui.text(tr!("start-advice"), Caption).into()),
        ]
    }
}
