use iced::widget::{Row, center, column, container, responsive, row, space, stack};
use iced::{Center, Element};

use super::layout::{FOOTER, GAP, HEADER, Layout, SIDEBAR};
use super::{Message, Play, overlay};
use crate::game::Status;
use crate::ui::icon::Icon;
use crate::ui::keys::{Command, MODIFIER};
use crate::ui::look::{CONTROL, Look, MEDIUM, SMALL, Tone, crisp};
use crate::ui::skin::Skin;
use crate::ui::{advice, board, font, gain, words};

impl Play {
    pub fn view<'a>(&'a self, skin: &'a Skin) -> Element<'a, Message> {
        responsive(move |window| {
            let layout = Layout::fit(window, self.game().side(), skin);
            let content = match layout.sidebar_gap {
                Some(gap) => self.landscape(layout, gap),
                None => self.portrait(layout),
            };
            container(content).padding(layout.offset).into()
        })
        .into()
    }

    fn portrait<'a>(&'a self, layout: Layout<'a>) -> Element<'a, Message> {
        let (look, width) = (layout.look, layout.width);
        let title = look.bold("2048", (width / look.px(100.0) * 13.0).min(56.0));
        let title = title.line_height(iced::Pixels(look.px(HEADER)));
        let header = row![title, space::horizontal(), self.scores(look, crisp(width * 0.27))];
        let button = look.px(160.0);
        let toolbar =
            row![self.tools(look, width - button), space::horizontal(), new_game(look, button)];
        let footer = container(self.footer(look, 4)).center_y(look.px(FOOTER));
        let board =
            container(self.board(layout)).padding([0.0, crisp((width - layout.grid.size()) / 2.0)]);
        let above = column![header.height(look.px(HEADER)).align_y(Center), toolbar, board];
        column![above.spacing(look.px(GAP)), footer].spacing(look.px(MEDIUM)).width(width).into()
    }

    fn landscape<'a>(&'a self, layout: Layout<'a>, gap: f32) -> Element<'a, Message> {
        let (look, width) = (layout.look, layout.look.px(SIDEBAR));
        let sidebar = column![
            look.bold("2048", 76.0).line_height(iced::Pixels(look.px(80.0))),
            self.scores(look, crisp((width - look.px(MEDIUM)) / 2.0)),
            new_game(look, width),
            self.tools(look, width),
            space::vertical(),
            self.footer(look, 2),
        ];
        let sidebar =
            sidebar.width(width).height(layout.grid.size()).spacing(look.px(GAP)).align_x(Center);
        row![sidebar, self.board(layout)].spacing(gap).into()
    }

    fn board<'a>(&'a self, layout: Layout<'a>) -> Element<'a, Message> {
        let board =
            board::view(self.game().board(), self.motion.as_ref(), layout.grid, layout.skin);
        let best = self.hint.and_then(|hint| hint.options.best());
        let arrow =
            best.map(|best| advice::arrow(best, self.game().side(), layout.grid, layout.look));
        stack![board, arrow, overlay::view(self, layout)].into()
    }

    fn scores<'a>(&self, look: Look<'a>, width: f32) -> Row<'a, Message> {
        let panel = |label, points| {
            let number = words::grouped(points);
            let size = font::size_to_fit(&number, width - look.px(MEDIUM)).min(look.px(24.0));
            let number = look.bold(number, 22.0).size(size);
            let content = column![look.bold(label, 12.0), number].align_x(Center);
            center(content).width(width).height(look.px(HEADER)).style(look.panel())
        };
        let score = stack![
            panel("SCORE", self.game().score()),
            self.gain.map(|gain| gain::view(gain, look))
        ];
        row![score, panel("BEST", self.bests.of(&self.saved.record))].spacing(look.px(MEDIUM))
    }

    /// As many as fit in `room`. The menu has the rest.
    fn tools<'a>(&self, look: Look<'a>, room: f32) -> Row<'a, Message> {
        let game = self.game();
        let goes_on = !game.board().ends_game(game.rules());
        // Each with the number of buttons from which it is shown.
        let tools = [
            (0, Icon::UNDO, "Undo (U)".into(), Command::Undo, self.can_undo()),
            (0, Icon::REDO, format!("Redo ({MODIFIER}+Y)"), Command::Redo, self.can_redo()),
            (0, Icon::HINT, "Hint (Space)".into(), Command::Hint, game.status() == Status::Playing),
            (6, Icon::AUTOPLAY, "Autoplay (P)".into(), Command::Autoplay, goes_on),
            (0, Icon::THEME, "Next theme (T)".into(), Command::NextTheme, true),
            (7, Icon::GALLERY, "All themes (G)".into(), Command::Gallery, true),
            (0, Icon::MENU, "Library, statistics and more (F10)".into(), Command::Menu, true),
        ];
        let places = (room / look.px(CONTROL)) as usize;
        let shown = tools.into_iter().filter(|(needed, ..)| *needed <= places);
        Row::with_children(shown.map(
            |(_, icon, tip, command, is_possible): (_, _, String, _, bool)| {
                look.icon_button(icon, Tone::Quiet, tip, is_possible.then_some(command))
            },
        ))
    }
}

/// New Game, and the mode chooser beside it.
fn new_game(look: Look<'_>, width: f32) -> Element<'_, Message> {
    let gap = look.px(SMALL);
    let button = look
        .wide_button("New Game", Tone::Primary, width - gap - look.px(CONTROL))
        .on_press(Command::NewGame);
    let modes = look.icon_button(
        Icon::EXPAND,
        Tone::Primary,
        "Modes and daily puzzle (M)",
        Some(Command::Modes),
    );
    row![look.with_tip(button, "New game (N)"), modes].spacing(gap).into()
}
