use iced::widget::{Row, column, container, mouse_area, row, space};
use iced::{Element, Fill, Padding};

use super::card::Marks;
use super::layout::Layout;
use super::{Gallery, Message};
use crate::keys::Command;
use crate::language::say;
use crate::ui::list::GUTTER;
use crate::ui::look::{Look, MEDIUM, Tone, crisp};

impl Gallery {
    /// `pair` names the light and the dark theme that follow the system.
    pub fn view<'a>(&'a self, look: Look<'a>, [light, dark]: [&str; 2]) -> Element<'a, Message> {
        let caption = match (self.previewed, self.cards.system()) {
            (1.., _) | (_, "") => say!("themes-caption"),
            (_, theme) if theme == light || theme == dark => {
                say!("system-caption", light = light, dark = dark)
            }
            (_, theme) => say!("contrast-caption", theme = theme),
        };
        let room = (look.window.width - 2.0 * (GUTTER + look.px(MEDIUM))).min(look.px(480.0));
        let button = |label, share: f32, tip, command| {
            let message = Some(Message::Command(command));
            let button = look.button(label, Tone::Secondary, crisp(room * share), message);
            look.at_foot().with_tip(button, look.with_key(tip, command))
        };
        let buttons = row![
            button(say!("import"), 0.22, say!("import-theme-tip"), Command::Import),
            button(Command::OpenFolder.name(), 0.49, say!("open-folder-tip"), Command::OpenFolder),
            button(Command::Customise.name(), 0.29, say!("customise-tip"), Command::Customise),
        ];
        let buttons = container(buttons.spacing(look.px(MEDIUM))).center_x(Fill);
        let body = column![self.cards(look), buttons].spacing(look.px(MEDIUM));
        look.page(
            [Command::Gallery.name(), caption],
            Message::Command(Command::Back),
            look.window.width - 2.0 * GUTTER,
            body,
        )
    }

    fn cards<'a>(&'a self, look: Look<'a>) -> Element<'a, Message> {
        let kept = self.cards.position(&self.kept);
        let rows = |area| Layout::fit(area).rows(self.cards.len());
        let list = self.list.view(look, Message::List, rows, move |area, row| {
            let layout = Layout::fit(area);
            let cards = (row * layout.columns..(row + 1) * layout.columns).map(|index| {
                let marks =
                    Marks { is_kept: Some(index) == kept, is_previewed: index == self.previewed };
                match self.cards.get(index) {
                    Some(card) => card.view(index, marks, layout, look),
                    None => space().width(layout.card.width).into(),
                }
            });
            Row::with_children(cards)
                .spacing(layout.gap)
                .height(layout.row_height())
                .padding(Padding::ZERO.left(layout.left))
                .into()
        });
        mouse_area(list).on_move(Message::PointerAt).on_exit(Message::PointerLeft).into()
    }
}
