use iced::widget::{Row, column, container, mouse_area, row};
use iced::{Element, Fill, Padding, Size};

use super::card::Marks;
use super::layout::Layout;
use super::{Gallery, Message};
use crate::theme::Theme;
use crate::ui::keys::{Command, MODIFIER};
use crate::ui::list::GUTTER;
use crate::ui::look::{Look, MEDIUM, Tone, crisp};

impl Gallery {
    /// `pair` names the light and the dark theme that follow the system.
    pub fn view<'a>(
        &'a self,
        theme: &'a Theme,
        window: Size,
        pair: [&str; 2],
    ) -> Element<'a, Message> {
        let look = Look::for_window(theme, window);
        let hint = match self.previews_system() {
            true => format!(
                "Uses {} or {}: the light and the dark theme that you last kept.",
                pair[0], pair[1]
            ),
            false => "Enter or a click keeps a theme. Escape goes back.".into(),
        };
        let room = (window.width - 2.0 * (GUTTER + look.px(MEDIUM))).min(look.px(480.0));
        let button = |label, share: f32, tip: String, command| {
            let button = look.wide_button(label, Tone::Secondary, crisp(room * share));
            look.with_tip(button.on_press(Message::Command(command)), tip)
        };
        let buttons = row![
            button(
                "Import",
                0.24,
                format!("A theme file, or a base16 or base24 scheme ({MODIFIER}+O)"),
                Command::Import
            ),
            button(
                "Open themes folder",
                0.47,
                "Files there appear here at once (F)".into(),
                Command::Letter('f')
            ),
            button(
                "Customise",
                0.29,
                "Copy this theme to a file that you can edit (C)".into(),
                Command::Letter('c')
            ),
        ];
        let buttons = container(buttons.spacing(look.px(MEDIUM))).center_x(Fill);
        let body = column![self.cards(look), buttons].spacing(look.px(MEDIUM));
        look.page(
            ["Themes".into(), hint],
            Message::Command(Command::Back),
            window.width - 2.0 * GUTTER,
            body,
        )
    }

    fn cards<'a>(&'a self, look: Look<'a>) -> Element<'a, Message> {
        let kept = self.position(&self.kept);
        let rows = |area| Layout::fit(area).rows(self.cards.len());
        let list = self.list.view(look, Message::List, rows, move |area, row| {
            let layout = Layout::fit(area);
            let cards =
                self.cards.iter().enumerate().skip(row * layout.columns).take(layout.columns);
            let cards = cards.map(|(index, card)| {
                let marks =
                    Marks { is_kept: Some(index) == kept, is_previewed: index == self.previewed };
                card.view(index, marks, layout, look.theme)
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
