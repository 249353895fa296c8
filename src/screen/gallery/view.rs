use iced::widget::{Row, column, container, mouse_area, row, space};
use iced::{Fill, Padding};

use super::card::Marks;
use super::layout::CardLayout;
use super::{Gallery, GalleryMessage, Message};
use crate::keys::Command;
use crate::language::tr;
use crate::ui::list::GUTTER;
use crate::ui::{Element, Emphasis, MEDIUM, ViewContext, round_even};

impl Gallery {
    pub(super) fn page<'a>(&'a self, ui: ViewContext<'a>, selected: &str) -> Element<'a, Message> {
        let [light, dark] = self.cards.pair();
        let caption = match (self.previewed, self.cards.system()) {
            (1.., _) | (_, "") => tr!("themes-caption"),
            (_, theme) if theme == light || theme == dark => {
                tr!("system-caption", light = light, dark = dark)
            }
            (_, theme) => tr!("contrast-caption", theme = theme),
        };
        let room = (ui.window.width - 2.0 * (GUTTER + ui.px(MEDIUM))).min(ui.px(480.0));
        let button = |label, share: f32, tip, command| {
            let message = Some(Message::Command(command));
            let button = ui.button(label, Emphasis::Secondary, round_even(room * share), message);
            ui.at_foot().with_tip(button, ui.with_key(tip, command))
        };
        let buttons = row![
            button(tr!("import"), 0.22, tr!("import-theme-tip"), Command::Import),
            button(Command::OpenFolder.name(), 0.49, tr!("open-folder-tip"), Command::OpenFolder),
            button(Command::Customise.name(), 0.29, tr!("customise-tip"), Command::Customise),
        ];
        let buttons = container(buttons.spacing(ui.px(MEDIUM))).center_x(Fill);
        let body = column![self.cards(ui, selected), buttons].spacing(ui.px(MEDIUM));
        ui.page([Command::Gallery.name(), caption], body)
    }

    fn cards<'a>(&'a self, ui: ViewContext<'a>, selected: &str) -> Element<'a, Message> {
        let selected = self.cards.position(selected);
        let rows = |area| CardLayout::fit(area).rows(self.cards.len());
        let list = self.list.view(Message::List, rows, move |area, row| {
            let layout = CardLayout::fit(area);
            let cards = (row * layout.columns..(row + 1) * layout.columns).map(|index| {
                let marks = Marks {
                    is_selected: Some(index) == selected,
                    is_previewed: index == self.previewed,
                };
                match self.cards.get(index) {
                    Some(card) => card.view(index, marks, layout, ui),
                    None => space().width(layout.card.width).into(),
                }
            });
            Row::with_children(cards)
                .spacing(layout.gap)
                .height(layout.row_height())
                .padding(Padding::ZERO.left(layout.left))
                .into()
        });
        mouse_area(list)
            .on_move(|point| Message::Gallery(GalleryMessage::PointerAt(point)))
            .on_exit(Message::Gallery(GalleryMessage::PointerLeft))
            .into()
    }
}
