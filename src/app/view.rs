//! Puts the window together: the board or a page, a side panel, a menu or a dialog, and a notice.

use game_core::Status;
use iced::alignment::Vertical;
use iced::widget::{column, container, mouse_area, opaque, responsive, row, space, stack};
use iced::{Center, Fill, Padding, Rectangle, Size};

use super::navigation::OpenScreen;
use super::screen::{Layer, Screen};
use super::{Message, Model};
use crate::keys::{Command, KeyScope};
use crate::play::view::PlayLayout;
use crate::ui::{Element, MEDIUM, ViewContext, focus, input, round_even};

/// The least and the greatest width of a side panel.
const PANEL: [f32; 2] = [440.0, 560.0];
/// The least width that a side panel leaves for the board.
const BESIDE_PANEL: f32 = 400.0;
/// On a narrow page, a notice stays this far above the bottom edge to clear the buttons.
const PAGE_BOTTOM_MARGIN: f32 = 104.0;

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
            let (navigation, shape) = (&self.navigation, self.play.current().game().shape());
            let board_width = match navigation.top_layer() {
                None | Some(Layer::Floating) => size.width,
                Some(Layer::Panel { .. }) => {
                    panel_width(ui).map_or(0.0, |panel| size.width - panel)
                }
                Some(Layer::Page) => 0.0,
            };
            let (layout, content) = match navigation.top() {
                Some(page) if board_width == 0.0 => (None, [Some(self.screen(page, ui)), None]),
                _ => {
                    let beside = ui.within(Size::new(board_width, size.height));
                    let layout = PlayLayout::fit(
                        self.play.current(),
                        beside.with_key_scope(KeyScope::of_board(shape)),
                    );
                    (Some(layout), self.board_and_layer(layout, ui))
                }
            };
            let [below, above] = content;
            let content = stack![below, above, self.notice(layout, ui)].width(Fill).height(Fill);
            let content =
                focus::root(content, navigation.focus_key(), navigation.focus_keys(), reader, ui);
            column![content, input::listener(shape, board_width)].into()
        })
        .into()
    }

    /// The board with any panel beside it, and whatever floats above.
    fn board_and_layer<'a>(
        &'a self,
        layout: PlayLayout<'a>,
        ui: ViewContext<'a>,
    ) -> [Option<Element<'a, Message>>; 2] {
        let board = self.play.view(layout, self.context());
        match self.navigation.top().zip(self.navigation.top_layer()) {
            None => [Some(board.map(Message::Command)), None],
            Some((floating, Layer::Floating)) => {
                let area = mouse_area(focus::top_layer(self.screen(floating, ui)));
                let closing = area.on_press(Message::Screen(floating.id, Command::Back.into()));
                [Some(board.map(Message::Command)), Some(opaque(closing))]
            }
            Some((panel, _)) => {
                let width = ui.window.width - layout.ui.window.width;
                let edge = container(space())
                    .width(1)
                    .height(Fill)
                    .class(container::background(ui.theme.shade(0.14)));
                let panel = container(self.screen(
                    panel,
                    ui.in_panel(Size::new(width - 2.0 * ui.px(MEDIUM), ui.window.height)),
                ))
                .padding(Padding::from([0.0, ui.px(MEDIUM)]).left(ui.px(MEDIUM) - 1.0))
                .width(width - 1.0);
                [
                    Some(
                        row![board.map(Message::BesidePanel), edge, focus::top_layer(panel)].into(),
                    ),
                    None,
                ]
            }
        }
    }

    fn screen<'a>(&'a self, open: &'a OpenScreen, ui: ViewContext<'a>) -> Element<'a, Message> {
        let ui = ui.with_key_scope(self.navigation.key_scope(self.play.current().game().shape()));
        open.screen.view(ui, self.context()).map(|message| Message::Screen(open.id, message))
    }

    fn notice<'a>(
        &'a self,
        layout: Option<PlayLayout<'a>>,
        ui: ViewContext<'a>,
    ) -> Option<Element<'a, Message>> {
        let window = Rectangle::with_size(ui.window);
        let (area, side) = match layout {
            Some(layout) => layout.notice_area(self.play.current()),
            None if ui.is_wide() => (window.shrink(ui.px(2.0 * MEDIUM)), Vertical::Bottom),
            None => (
                window.shrink(Padding::new(ui.px(MEDIUM)).bottom(ui.px(PAGE_BOTTOM_MARGIN))),
                Vertical::Bottom,
            ),
        };
        let ui = layout.map_or(ui, |layout| layout.ui).within(area.size());
        let notice = self
            .services
            .notices
            .view(
                if side == Vertical::Bottom { ui.at_foot() } else { ui },
                // Enter belongs to a game's result, if there is one.
                self.navigation.is_playing()
                    && self.play.current().game().status() == Status::Playing,
            )?
            .map(Message::Notices);
        let notice =
            container(notice).width(area.width).height(area.height).align_x(Center).align_y(side);
        Some(container(notice).padding(Padding::ZERO.left(area.x).top(area.y)).into())
    }
}

/// `None` if a panel would leave no room for the board.
fn panel_width(ui: ViewContext<'_>) -> Option<f32> {
    let width = round_even(ui.window.width * 0.3).clamp(ui.px(PANEL[0]), ui.px(PANEL[1]));
    (ui.window.width - width >= ui.px(BESIDE_PANEL)).then_some(width)
}
