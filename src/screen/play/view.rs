use game_core::Status;
use iced::widget::{Row, center, column, container, responsive, row, space, stack};
use iced::{Center, Element};

use super::layout::{FOOTER, GAP, HEADER, Layout, SIDEBAR};
use super::{Message, Play, overlay};
use crate::keys::Command;
use crate::language::say;
use crate::ui::icon::Icon;
use crate::ui::look::{CONTROL, Look, MEDIUM, SMALL, Tone, crisp};
use crate::ui::skin::Skin;
use crate::ui::{advice, board, gain};

impl Play {
    pub fn view<'a>(&'a self, skin: &'a Skin, look: Look<'a>) -> Element<'a, Message> {
        responsive(move |window| {
            let layout = Layout::fit(window, self.game().side(), skin, look);
            let content = match layout.sidebar_gap {
                _ if !layout.has_controls => self.board(layout),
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
        let button = look.px(168.0);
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
        let board = board::moving(
            self.game().board(),
            self.motion.as_ref(),
            layout.look.preferences.speed,
            layout.grid,
            layout.skin,
        );
        let best = self.hint.and_then(|hint| hint.options.best());
        let arrow =
            best.map(|best| advice::arrow(best, self.game().side(), layout.grid, layout.look));
        stack![board, arrow, overlay::view(self, layout)].into()
    }

    fn scores<'a>(&self, look: Look<'a>, width: f32) -> Row<'a, Message> {
        let panel = |label, points: u64| {
            let number = look.fitted(points, 23.0, width - look.px(MEDIUM));
            let content = column![look.bold(label, 12.0), number].align_x(Center);
            center(content).width(width).height(look.px(HEADER)).style(look.panel())
        };
        let score = stack![
            panel(say!("score"), self.game().score()),
            self.gain.map(|gain| gain::view(gain, look))
        ];
        row![score, panel(say!("best"), self.bests.in_mode(self.game().mode()).overall)]
            .spacing(look.px(MEDIUM))
    }

    /// As many as fit in `room`. The menu has the rest.
    fn tools<'a>(&self, look: Look<'a>, room: f32) -> Row<'a, Message> {
        let game = self.game();
        let goes_on = !game.board().ends_game(game.rules());
        let (shows_undo, shows_hint) = (look.preferences.shows_undo, look.preferences.shows_hint);
        let mut tools: Vec<_> = [
            shows_undo.then_some((Icon::UNDO, Command::Undo, self.can_undo())),
            shows_undo.then_some((Icon::REDO, Command::Redo, self.can_redo())),
            shows_hint.then_some((Icon::HINT, Command::Hint, game.status() == Status::Playing)),
            shows_hint.then_some((Icon::AUTOPLAY, Command::Autoplay, goes_on)),
            Some((Icon::THEME, Command::NextTheme, true)),
            Some((Icon::GALLERY, Command::Gallery, true)),
            Some((Icon::MENU, Command::Menu, true)),
        ]
        .into_iter()
        .flatten()
        .collect();
        for spare in [Command::Gallery, Command::Autoplay] {
            if tools.len() as f32 * look.px(CONTROL) > room {
                tools.retain(|(_, command, _)| *command != spare);
            }
        }
        let tool =
            |(icon, command, is_possible)| look.tool(icon, Tone::Quiet, command, is_possible);
        Row::with_children(tools.into_iter().map(tool))
    }
}

/// New Game, and the mode chooser beside it.
fn new_game(look: Look<'_>, width: f32) -> Element<'_, Message> {
    let (gap, command) = (look.px(SMALL), Command::NewGame);
    let button =
        look.button(command.name(), Tone::Primary, width - gap - look.px(CONTROL), Some(command));
    let modes = look.tool(Icon::EXPAND, Tone::Primary, Command::Modes, true);
    row![look.with_tip(button, look.with_key(command.name(), command)), modes].spacing(gap).into()
}
