use iced::widget::{Row, center, column, container, responsive, row, space, stack};
use iced::{Bottom, Center, Element, Fill};

use super::layout::{FOOTER, GAP, HEADER, Layout, SIDEBAR};
use super::{Message, Play, overlay};
use crate::game::Mode;
use crate::ui::icon::Icon;
use crate::ui::keys::{Command, MODIFIER};
use crate::ui::look::{BODY_TEXT, CONTROL, Look, MEDIUM, SMALL, Tone, crisp};
use crate::ui::skin::Skin;
use crate::ui::{board, font, gain, words};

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
        let toolbar = row![self.tools(look), space::horizontal(), new_game(look, look.px(160.0))];
        let footer =
            container(look.text(self.caption(), BODY_TEXT)).center_x(Fill).height(look.px(FOOTER));
        let board =
            container(self.board(layout)).padding([0.0, crisp((width - layout.grid.size()) / 2.0)]);
        let above = column![header.height(look.px(HEADER)).align_y(Center), toolbar, board];
        column![above.spacing(look.px(GAP)), footer.align_y(Bottom)].width(width).into()
    }

    fn landscape<'a>(&'a self, layout: Layout<'a>, gap: f32) -> Element<'a, Message> {
        let (look, width) = (layout.look, layout.look.px(SIDEBAR));
        let sidebar = column![
            look.bold("2048", 76.0).line_height(iced::Pixels(look.px(80.0))),
            self.scores(look, crisp((width - look.px(MEDIUM)) / 2.0)),
            new_game(look, width),
            self.tools(look),
            space::vertical(),
            look.text(self.caption(), BODY_TEXT).center(),
        ];
        let sidebar =
            sidebar.width(width).height(layout.grid.size()).spacing(look.px(GAP)).align_x(Center);
        row![sidebar, self.board(layout)].spacing(gap).into()
    }

    fn board<'a>(&'a self, layout: Layout<'a>) -> Element<'a, Message> {
        let board =
            board::view(self.game().board(), self.motion.as_ref(), layout.grid, layout.skin);
        stack![board, overlay::view(self, layout)].into()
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
        row![score, panel("BEST", self.bests.of(self.game()))].spacing(look.px(MEDIUM))
    }

    fn tools<'a>(&self, look: Look<'a>) -> Row<'a, Message> {
        let tool = |icon, tip: String, command| look.icon_button(icon, Tone::Quiet, tip, command);
        row![
            tool(Icon::UNDO, "Undo (U)".into(), self.can_undo().then_some(Command::Undo)),
            tool(
                Icon::REDO,
                format!("Redo ({MODIFIER}+Y)"),
                self.can_redo().then_some(Command::Redo)
            ),
            tool(Icon::THEME, "Next theme (T)".into(), Some(Command::NextTheme)),
            tool(Icon::GALLERY, "All themes (G)".into(), Some(Command::Gallery)),
            tool(Icon::MENU, "Library, statistics and more (F10)".into(), Some(Command::Menu)),
        ]
    }

    /// The line under the board.
    fn caption(&self) -> String {
        let game = self.game();
        if self.is_first_launch() {
            return format!(
                "Join equal tiles with the arrow keys to reach {}.",
                game.side().target()
            );
        }
        let mode = match self.saved.record.facts.daily {
            Some(day) => Some(day.strftime("daily puzzle of %-d %b").to_string()),
            None => (game.mode() != Mode::default()).then(|| game.mode().to_string()),
        };
        words::dotted([
            mode,
            Some(words::count(game.moves(), "move")),
            (game.undos() > 0).then(|| words::count(game.undos(), "undo")),
        ])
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
