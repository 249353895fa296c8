//! Puts the window together: the list of places, the board or a page, and a menu or a dialog.

use iced::widget::{column, container, mouse_area, opaque, responsive, row, stack};
use iced::{Fill, Padding, Size};

use super::navigation::OpenScreen;
use super::screen::{Layer, Screen};
use super::{Message, Model, rail};
use crate::keys::Command;
use crate::ui::board_page::{LineUse, PlayLayout, Slots};
use crate::ui::{Element, GAP, ViewContext, entrance, focus, input};

/// The most height that a notice takes from the foot of a page.
const NOTICE: f32 = 56.0;

impl Model {
    pub(super) fn view(&self) -> Element<'_, Message> {
        responsive(|size| {
            let reader = self.reader.link();
            let ui = ViewContext::new(
                self.loaded(),
                &self.services.settings,
                self.services.language(),
                size,
            )
            .with_text_scale(self.desktop_style.text_scale)
            .with_speed(self.speed())
            .with_reader(reader.is_some());
            let (navigation, shape) = (&self.navigation, self.context().board_shape());
            let layout = self.context().board_layout(ui);
            let top = navigation.top().zip(navigation.top_layer());
            let section = navigation.screens().filter_map(|open| open.place.section()).next_back();
            let rail = (ui.rail_width() > 0.0).then(|| rail::view(section, ui).map(Message::Event));
            let on_board = |board| ui.loaded.with_backdrop(board);
            let (content, swipe_edge) = match (top, layout.panel()) {
                (None | Some((_, Layer::Floating)), _) => {
                    (on_board(row![rail, self.board(layout, None)]), size.width)
                }
                (Some((open, Layer::Panel)), Some(area)) => {
                    let ground = container::background(ui.theme.colors.background);
                    let panel =
                        container(self.page(open, ui.in_panel(area.size()))).width(area.width);
                    let panel = panel.class(if ui.loaded.has_backdrop() {
                        ground
                    } else {
                        Default::default()
                    });
                    (
                        on_board(row![rail, self.board(layout, Some(focus::top_layer(panel)))]),
                        area.x,
                    )
                }
                (Some((open, _)), _) => {
                    let mut beside = ui.within(size - Size::new(ui.rail_width(), 0.0));
                    beside.is_listed = rail.is_some()
                        && section == Some(open.place)
                        && navigation.screens().count() == 1;
                    (row![rail, self.page(open, beside)].into(), 0.0)
                }
            };
            let floating = top.filter(|(_, layer)| *layer == Layer::Floating).map(|(open, _)| {
                let area = mouse_area(focus::top_layer(self.screen(open, ui)));
                opaque(area.on_press(Message::Screen(open.id, Command::Back.into())))
            });
            let notice = self
                .services
                .notices
                .expanded_view(ui)
                .map(|dialog| opaque(focus::top_layer(dialog)).map(Message::Notices));
            let content = stack![content, floating, notice].width(Fill).height(Fill);
            let content =
                focus::root(content, navigation.focus_key(), navigation.focus_keys(), reader, ui);
            let previews = self.puzzles.open().is_none() && self.play.current().previews_drags();
            let pitch = previews.then_some(layout.grid.cell + layout.grid.gap);
            column![content, input::listener(shape, swipe_edge, pitch)].into()
        })
        .into()
    }

    fn board<'a>(
        &'a self,
        layout: PlayLayout<'a>,
        panel: Option<Element<'a, Message>>,
    ) -> Element<'a, Message> {
        let line = self.line_use();
        // Enter belongs to a game's result, if there is one.
        let has_keys = self.navigation.is_playing() && line != LineUse::Result;
        let room =
            layout.notice_room(line, self.services.notices.can_wait()).filter(|_| panel.is_none());
        let notice = room.and_then(|room| {
            self.services.notices.view(layout.ui.within(room).at_foot(), has_keys)
        });
        let on_command = if panel.is_some() { Message::BesidePanel } else { Message::Command };
        let notice = notice.map(|notice| notice.map(Message::Notices));
        let slots = Slots { notice, panel, on_command };
        match self.puzzles.open() {
            Some(attempt) => self.puzzles.view(attempt, layout, self.context(), slots),
            None => self.play.view(layout, self.context(), slots),
        }
    }

    pub(super) fn line_use(&self) -> LineUse {
        self.puzzles.line_use().unwrap_or_else(|| self.play.line_use())
    }

    /// A screen that fills `ui.window`, and makes room at its foot for a notice.
    fn page<'a>(&'a self, open: &'a OpenScreen, ui: ViewContext<'a>) -> Element<'a, Message> {
        let room = Size::new(ui.page_width().min(ui.px(720.0)), ui.px(NOTICE));
        let notice = self.services.notices.view(ui.within(room).at_foot(), false);
        let notice = notice.map(|notice| {
            container(notice.map(Message::Notices))
                .center_x(Fill)
                .padding(Padding::ZERO.bottom(ui.px(GAP)))
        });
        column![container(self.screen(open, ui)).height(Fill), notice].into()
    }

    fn screen<'a>(&'a self, open: &'a OpenScreen, ui: ViewContext<'a>) -> Element<'a, Message> {
        let ui = ui.with_key_scope(self.navigation.key_scope(self.context().board_keys()));
        let screen =
            open.screen.view(ui, self.context()).map(|message| Message::Screen(open.id, message));
        entrance::view(screen, open.opened, ui)
    }
}
