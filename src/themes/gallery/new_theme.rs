//! The three ways to start a theme.

use game_core::Tile;
use i18n::tr;
use iced::widget::{center, column, container, row};
use iced::{Fill, Shrink};

use super::{Gallery, Message};
use crate::platform::file_dialog::Wanted;
use crate::themes::studio::Start;
use crate::ui::TextSize::Caption;
use crate::ui::board::single_tile;
use crate::ui::reader::Mark;
use crate::ui::{CONTROL, Element, Emphasis, GAP, Icon, MEDIUM, ViewContext, list};

impl Gallery {
    pub(super) fn new_theme_page<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (side, colors) = (ui.px(CONTROL), ui.theme.colors);
        let badge = |icon| {
            center(ui.icon(icon))
                .width(side)
                .height(side)
                .class(ui.filled(colors.accent, colors.accent_text))
                .into()
        };
        let pictures = [tr!("from-pictures"), tr!("from-pictures-note")];
        let pictures = ui.link_card(
            badge(Icon::PICTURE),
            pictures,
            Some(Message::ChoosePictures(Wanted::Files)),
        );
        let folder = Some(Message::ChoosePictures(Wanted::Folder));
        let folder =
            ui.action(Icon::OPEN, tr!("whole-folder"), Emphasis::Secondary, Shrink, folder);
        let advice = ui.text(tr!("drop-or-paste"), Caption).width(Fill);
        let folder = row![advice, folder].spacing(ui.px(MEDIUM)).align_y(iced::Center);

        let from_colors = [tr!("from-colors"), tr!("from-colors-note")];
        let from_colors =
            ui.link_card(badge(Icon::THEME), from_colors, Some(Message::Start(Start::Colors)));
        let sample = ui.marked(single_tile(Tile::from_rank(7), side, ui), || Mark::Silent);
        let copy =
            [tr!("from-this-theme"), tr!("from-this-theme-note", title = ui.theme.shown_title())];
        let copy = ui.link_card(sample, copy, self.preview().map(|_| Message::Start(Start::Copy)));

        let ways = column![column![pictures, folder].spacing(ui.px(MEDIUM)), from_colors, copy];
        let ways = container(ways.spacing(ui.px(2.0 * GAP))).max_width(ui.px(520.0));
        let body = list::scrolling(ui.inset(container(ways).center_x(Fill)));
        ui.as_part().page(tr!("new-theme"), body)
    }
}
