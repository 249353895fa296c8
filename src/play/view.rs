//! The board, with its scores, buttons and notes. Its buttons give commands, as keys do.

mod controls;
pub mod hint;
mod layout;
mod notes;
pub mod race;
mod result;
mod tutorial;
mod warning;

pub use controls::tools;
use i18n::tr;
use iced::widget::{center, column, container, row, space, stack};
use iced::{Center, Fill, Size};
pub use layout::PlayLayout;
use layout::{Arrangement, FOOTER, GAP, HEADER, LOGO, TOOL, TOOLBAR};

use super::{Animation, Play};
use crate::app::screen::Context;
use crate::keys::Command;
use crate::play::CurrentGame;
use crate::ui::TextSize::{Caption, Display, Heading};
use crate::ui::board::{BoardPane, key_guide};
use crate::ui::reader::Mark;
use crate::ui::{CONTROL, Element, LARGE, MEDIUM, ViewContext, centre, gain, round_even};

/// The arguments that the parts of the view share.
#[derive(Clone, Copy)]
struct PlayView<'a> {
    animation: &'a Animation,
    current: &'a CurrentGame,
    context: Context<'a>,
    layout: PlayLayout<'a>,
    ui: ViewContext<'a>,
}

impl Play {
    pub fn view<'a>(
        &'a self,
        layout: PlayLayout<'a>,
        context: Context<'a>,
    ) -> Element<'a, Command> {
        let view = PlayView {
            animation: &self.animation,
            current: context.current,
            context,
            layout,
            ui: layout.ui,
        };
        let content = match layout.arrangement {
            Arrangement::Portrait => view.portrait(),
            Arrangement::Sidebar => view.sidebar(),
            Arrangement::Columns => view.columns(),
            Arrangement::BoardOnly => view.board(),
        };
        let page = container(content).padding(layout.offset).width(Fill).height(Fill);
        layout.ui.loaded.with_backdrop(page)
    }
}

impl<'a> PlayView<'a> {
    fn portrait(self) -> Element<'a, Command> {
        let Self { ui, layout, current, .. } = self;
        let panel =
            round_even(layout.width * if layout.has_logo() { 0.27 } else { 0.3 }).min(ui.px(150.0));
        let (header, toolbar) = match layout.has_logo() {
            true => (
                row![ui.logo(ui.px(54.0)), space::horizontal()],
                row![
                    controls::toolbar(current, ui, Some(ui.px(TOOL))),
                    space::horizontal(),
                    controls::new_game(ui, panel.min(layout.width - 5.0 * ui.px(TOOL)), CONTROL)
                ],
            ),
            false => (row![], row![controls::toolbar(current, ui, None)]),
        };
        // New Game goes on the right. On the left, a double click on a page's back button would hit
        // it.
        let new_game = (!layout.has_logo()).then(|| controls::new_game(ui, Fill, HEADER));
        let header = header
            .extend(self.scores(panel, HEADER))
            .push(new_game)
            .spacing(ui.px(MEDIUM))
            .height(ui.px(HEADER));
        let toolbar = toolbar.height(ui.px(TOOLBAR));
        let notes =
            container(notes::view(self.context, ui, false, ui.px(FOOTER))).height(ui.px(FOOTER));
        let centred = |part: Element<'a, Command>| {
            container(container(part).width(layout.width))
                .padding([0.0, layout.left() - layout.offset.left])
        };
        column![
            centred(header.align_y(Center).into()),
            centred(toolbar.align_y(Center).into()),
            self.board(),
            centred(notes.into())
        ]
        .spacing(ui.px(GAP))
        .into()
    }

    fn sidebar(self) -> Element<'a, Command> {
        let Self { ui, layout, .. } = self;
        let panel = round_even((layout.width - ui.px(MEDIUM)) / 2.0);
        let above =
            [LOGO, HEADER, CONTROL, TOOLBAR, 4.0 * GAP].map(|part| ui.px(part)).iter().sum::<f32>();
        let sidebar = column![
            ui.logo(ui.px(LOGO)),
            row(self.scores(panel, HEADER)).spacing(layout.width - 2.0 * panel),
            controls::new_game(ui, Fill, CONTROL),
            controls::toolbar(self.current, ui, None),
            container(notes::view(self.context, ui, true, layout.stage.height - above))
                .align_bottom(Fill),
        ];
        let sidebar = sidebar.width(layout.width).height(layout.stage.height).spacing(ui.px(GAP));
        row![sidebar.align_x(Center), self.board()].spacing(layout.side_gap).into()
    }

    fn columns(self) -> Element<'a, Command> {
        let Self { ui, layout, .. } = self;
        let left = column![
            ui.logo(ui.px(LOGO)),
            controls::new_game(ui, Fill, TOOLBAR),
            controls::list(self.current, ui)
        ];
        let below_scores = layout.stage.height - 2.0 * ui.px(80.0 + GAP + MEDIUM);
        let right = column(self.scores(layout.width, 80.0)).push(
            container(notes::view(self.context, ui, true, below_scores))
                .padding([ui.px(MEDIUM), 0.0]),
        );
        let [left, right] = [left, right]
            .map(|side| side.width(layout.width).height(layout.stage.height).spacing(ui.px(GAP)));
        row![left, self.board(), right].spacing(layout.side_gap).into()
    }

    fn board(self) -> Element<'a, Command> {
        let Self {
            animation,
            current,
            ui,
            layout: PlayLayout { grid, stage, arrangement, .. },
            ..
        } = self;
        let board = BoardPane::new(current.game().board(), grid)
            .stamped()
            .motion(animation.motion.as_ref())
            .nudge(animation.nudge)
            .celebration(animation.celebration)
            .arrow(current.hint().and_then(|hint| hint.best()));
        let lesson = current
            .tutorial_step()
            .filter(|_| current.hint().is_none() && arrangement != Arrangement::BoardOnly);
        let board = stack![
            board.view(ui),
            lesson.map(|step| tutorial::view(&step, current.game(), grid, ui))
        ]
        .into();
        let (board, size) = match current.needs_key_guide() && arrangement != Arrangement::BoardOnly
        {
            true => (
                key_guide::around(board, grid, ui),
                grid.size() + Size::new(2.0, 2.0) * key_guide::margin(grid.shape, ui),
            ),
            false => (board, grid.size()),
        };
        container(board).width(stage.width).height(stage.height).padding(centre(stage, size)).into()
    }

    /// The score and the best score, which has a ring once it has been passed.
    fn scores(self, width: f32, height: f32) -> [Element<'a, Command>; 2] {
        let Self { ui, animation, current, .. } = self;
        let colors = ui.theme.colors;
        let panel = |label, points: u64, class| {
            let number = ui.fitted(
                points,
                if height > HEADER { Display } else { Heading },
                width - ui.px(LARGE),
            );
            let content = column![ui.bold(label, Caption), number].align_x(Center);
            center(content).width(width).height(ui.px(height)).class(class)
        };
        let plain = ui.filled(colors.panel, colors.panel_text);
        let passed = plain.border(plain.border.width(ui.px(2.0)).color(ui.accent()));
        let best = current.bests().in_mode(current.game().mode()).overall;
        let both = || Mark::Reads(tr!("said-score", score = current.game().score(), best = best));
        [
            stack![
                ui.marked(panel(tr!("score"), current.game().score(), plain), both),
                animation.gain.map(|gain| gain::points(gain, ui))
            ],
            stack![
                ui.marked(
                    panel(tr!("best"), best, if current.holds_new_best() { passed } else { plain }),
                    || Mark::Silent
                ),
                animation.passed_best.map(|started| gain::new_best(started, ui))
            ],
        ]
        .map(Into::into)
    }
}
