use game_core::Status;
use iced::widget::{Row, center, column, container, responsive, row, space, stack};
use iced::{Center, Size};

use super::layout::{FOOTER, GAP, HEADER, PlayLayout, SIDEBAR};
use super::{PlayScreen, footer, overlay};
use crate::keys::Command;
use crate::language::tr;
use crate::play::CurrentGame;
use crate::theme::Theme;
use crate::ui::TextSize::{Caption, Heading};
use crate::ui::board::{BoardPane, key_guide};
use crate::ui::{
    CONTROL, Element, Emphasis, Icon, MEDIUM, SMALL, ViewContext, centre, gain, round_even,
};

/// The play screen with its game, while it is being laid out.
#[derive(Clone, Copy)]
struct PlayView<'a> {
    screen: &'a PlayScreen,
    current: &'a CurrentGame,
}

impl PlayScreen {
    pub fn view<'a>(
        &'a self,
        current: &'a CurrentGame,
        ui: ViewContext<'a>,
    ) -> Element<'a, Command> {
        let view = PlayView { screen: self, current };
        responsive(move |window| {
            let layout =
                PlayLayout::fit(window, current.game().shape(), current.needs_key_guide(), ui);
            let content = match layout.sidebar_gap {
                _ if !layout.has_controls => view.board(layout),
                Some(gap) => view.landscape(layout, gap),
                None => view.portrait(layout),
            };
            container(content).padding(layout.offset).into()
        })
        .into()
    }
}

impl<'a> PlayView<'a> {
    fn portrait(self, layout: PlayLayout<'a>) -> Element<'a, Command> {
        let (ui, width) = (layout.ui, layout.width);
        let title = ui.logo((width * 0.13).min(ui.px(56.0)).round());
        let header = row![title, space::horizontal(), self.scores(ui, round_even(width * 0.27))];
        let button = ui.px(168.0);
        let toolbar =
            row![self.tools(ui, width - button), space::horizontal(), new_game(ui, button)];
        let footer = container(footer::view(self.current, ui, 1)).center_y(ui.px(FOOTER));
        let board = container(self.board(layout))
            .padding([0.0, round_even((width - layout.stage.width) / 2.0)]);
        let above = column![header.height(ui.px(HEADER)).align_y(Center), toolbar, board];
        column![above.spacing(ui.px(GAP)), footer].spacing(ui.px(MEDIUM)).width(width).into()
    }

    fn landscape(self, layout: PlayLayout<'a>, gap: f32) -> Element<'a, Command> {
        let (ui, width) = (layout.ui, layout.ui.px(SIDEBAR));
        let sidebar = column![
            ui.logo(ui.px(76.0)),
            self.scores(ui, round_even((width - ui.px(MEDIUM)) / 2.0)),
            new_game(ui, width),
            self.tools(ui, width),
            space::vertical(),
            footer::view(self.current, ui, 2),
        ];
        let sidebar =
            sidebar.width(width).height(layout.stage.height).spacing(ui.px(GAP)).align_x(Center);
        row![sidebar, self.board(layout)].spacing(gap).into()
    }

    fn board(self, layout: PlayLayout<'a>) -> Element<'a, Command> {
        let (current, motion) = (self.current, self.screen.motion.as_ref());
        let board = BoardPane::new(current.game().board(), layout.grid)
            .motion(motion)
            .arrow(current.hint().and_then(|hint| hint.values.best()));
        let PlayLayout { ui, grid, stage, .. } = layout;
        let (board, size) = match current.needs_key_guide() && layout.has_controls {
            true => (
                key_guide::around(board.view(ui), grid, ui),
                grid.size() + Size::new(2.0, 2.0) * key_guide::margin(grid.shape, ui),
            ),
            false => (board.view(ui), grid.size()),
        };
        let board =
            container(board).width(stage.width).height(stage.height).padding(centre(stage, size));
        stack![board, overlay::view(current, motion, layout)].into()
    }

    fn scores(self, ui: ViewContext<'a>, width: f32) -> Row<'a, Command, Theme> {
        let panel = |label, points: u64| {
            let number = ui.fitted(points, Heading, width - ui.px(MEDIUM));
            let content = column![ui.bold(label, Caption), number].align_x(Center);
            center(content)
                .width(width)
                .height(ui.px(HEADER))
                .class(ui.filled(ui.theme.colors.panel, ui.theme.colors.panel_text))
        };
        let score = stack![
            panel(tr!("score"), self.current.game().score()),
            self.screen.gain.map(|gain| gain::view(gain, ui))
        ];
        row![
            score,
            panel(tr!("best"), self.current.bests().in_mode(self.current.game().mode()).overall)
        ]
        .spacing(ui.px(MEDIUM))
    }

    /// As many as fit in `room`. The menu has the rest.
    fn tools(self, ui: ViewContext<'a>, room: f32) -> Row<'a, Command, Theme> {
        let game = self.current.game();
        let goes_on = !game.board().ends_game(game.rules());
        let (show_undo, show_hint) = (ui.settings.show_undo, ui.settings.show_hint);
        let mut tools: Vec<_> = [
            show_undo.then_some((Icon::UNDO, Command::Undo, self.current.can_undo())),
            show_undo.then_some((Icon::REDO, Command::Redo, self.current.can_redo())),
            show_hint.then_some((Icon::HINT, Command::Hint, game.status() == Status::Playing)),
            show_hint.then_some((Icon::AUTOPLAY, Command::Autoplay, goes_on)),
            Some((Icon::THEME, Command::NextTheme, true)),
            Some((Icon::GALLERY, Command::Gallery, true)),
            Some((Icon::MENU, Command::Menu, true)),
        ]
        .into_iter()
        .flatten()
        .collect();
        for spare in [Command::Gallery, Command::Autoplay] {
            if tools.len() as f32 * ui.px(CONTROL) > room {
                tools.retain(|(_, command, _)| *command != spare);
            }
        }
        let tool =
            |(icon, command, is_possible)| ui.tool(icon, Emphasis::Quiet, command, is_possible);
        Row::with_children(tools.into_iter().map(tool))
    }
}

/// New Game, and the mode chooser beside it.
fn new_game(ui: ViewContext<'_>, width: f32) -> Element<'_, Command> {
    let (gap, command) = (ui.px(SMALL), Command::NewGame);
    let button =
        ui.button(command.name(), Emphasis::Primary, width - gap - ui.px(CONTROL), Some(command));
    let modes = ui.tool(Icon::EXPAND, Emphasis::Primary, Command::Modes, true);
    row![ui.with_tip(button, ui.with_key(command.name(), command)), modes].spacing(gap).into()
}
