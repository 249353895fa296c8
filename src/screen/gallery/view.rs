use iced::widget::{
    Column, Id, Row, column, container, mouse_area, responsive, row, scrollable, sensor,
};
use iced::{Element, Fill, Padding, Size};

use super::card::Marks;
use super::layout::{GUTTER, Layout};
use super::{Gallery, Message};
use crate::theme::Theme;
use crate::ui::keys::{Command, MODIFIER};
use crate::ui::look::{Look, MEDIUM, Tone, crisp};

/// The list that scrolls.
pub const CARDS: Id = Id::new("cards");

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
        let header = look.header("Themes", hint, Message::Command(Command::Back));
        let cards = sensor(responsive(move |area| self.cards(area, theme)))
            .on_show(Message::Resized)
            .on_resize(Message::Resized);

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
                Command::OpenFolder
            ),
            button(
                "Customise",
                0.29,
                "Copy this theme to a file that you can edit (C)".into(),
                Command::Customise
            ),
        ];
        let buttons = container(buttons.spacing(look.px(MEDIUM))).center_x(Fill);
        column![container(header).padding([0.0, GUTTER]), cards, buttons]
            .spacing(look.px(MEDIUM))
            .padding([look.px(GUTTER), 0.0])
            .into()
    }

    fn cards<'a>(&'a self, area: Size, theme: &'a Theme) -> Element<'a, Message> {
        let layout = Layout::fit(area);
        let (kept, rows) = (
            self.position(&self.kept),
            layout.visible_rows(self.cards.len(), self.scroll, area.height),
        );
        let row = |row: usize| {
            let cards =
                self.cards.iter().enumerate().skip(row * layout.columns).take(layout.columns);
            let cards = cards.map(|(index, card)| {
                let marks =
                    Marks { is_kept: Some(index) == kept, is_previewed: index == self.previewed };
                card.view(index, marks, layout, theme)
            });
            Row::with_children(cards).spacing(layout.gap).height(layout.row_height()).into()
        };
        let list = Column::with_children(rows.clone().map(row))
            .padding(Padding::ZERO.left(layout.left).top(rows.start as f32 * layout.row_height()))
            .width(Fill)
            .height(layout.list_height(self.cards.len()));

        let bar = scrollable::Scrollbar::new().width(GUTTER).scroller_width(GUTTER / 2.0);
        let list = scrollable(list)
            .id(CARDS)
            .direction(scrollable::Direction::Vertical(bar))
            .height(Fill)
            .style(Look::new(theme, 1.0).scroll_bar())
            .on_scroll(|viewport| Message::Scrolled(viewport.absolute_offset().y));
        mouse_area(list).on_move(Message::PointerAt).on_exit(Message::PointerLeft).into()
    }
}
