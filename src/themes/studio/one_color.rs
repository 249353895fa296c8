//! The colours' tab while one part of the theme is selected: its colour, and that of its text.

use i18n::{Phrase, tr};
use iced::widget::row;
use iced::{Center, Fill, Shrink};
use theme::Part;

use super::view::{Rows, stepper};
use super::{Message, Stop, Studio};
use crate::ui::TextSize::Caption;
use crate::ui::{Emphasis, Icon, MEDIUM, ViewContext};

/// A part's name, for use within a sentence.
pub fn name(part: Part) -> Phrase {
    match part {
        Part::Page => tr!("part-page"),
        Part::Board => tr!("part-board"),
        Part::Cell => tr!("part-cell"),
        Part::Panel => tr!("part-panel"),
        Part::Accent => tr!("part-accent"),
        Part::Tile(tile) => tr!("part-tile", tile = tile.to_string()),
    }
}

impl Studio {
    pub(super) fn one_color_rows<'a>(&'a self, ui: ViewContext<'a>) -> Rows<'a> {
        let (theme, part) = (self.draft.theme(), self.part);
        let sides = [(false, tr!("fill")), (true, tr!("text"))].map(|(is_text, name)| {
            ui.segment(name, is_text == self.is_text_selected, Message::SelectText(is_text))
        });
        let sides = part.text(theme).map(|_| ui.segmented(sides));
        let parts =
            Vec::from_iter(Part::OF_PAGE.into_iter().chain(self.preview.tiles().map(Part::Tile)));
        let all = Some(Message::SelectStop(Stop::First));
        let all = ui.action(Icon::BACK, tr!("all-colors"), Emphasis::Secondary, Shrink, all);
        let heading = row![all, stepper(part, &parts, ui)].spacing(ui.px(MEDIUM));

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
        vec![
            Some(heading.into()),
            sides,
            self.picker(Some(beside.into()), ui),
            Some(self.visions(ui)),
        ]
    }
}
