//! The board's page. Its buttons give commands, as keys do.

mod controls;
mod header;
pub mod hint;
mod layout;
mod notes;
pub mod race;
mod result;
mod tutorial;
mod warning;

use coach::Hint;
use game_core::Status;
use iced::widget::{column, container, responsive, row, stack};
use iced::{Center, Fill, Padding};
use layout::{Arrangement, HEADER, LINE};

use super::Play;
use crate::app::screen::Context;
use crate::keys::Command;
use crate::play::CurrentGame;
use crate::ui::board::{BoardPane, key_guide};
use crate::ui::{Element, GAP, LARGE, MEDIUM, SMALL, ViewContext, centre};

pub use layout::PlayLayout;

/// What the app puts on the board's page.
pub struct Slots<'a, Message> {
    pub notice: Option<Element<'a, Message>>,
    /// Takes the place of the column beside the board.
    pub panel: Option<Element<'a, Message>>,
    pub on_command: fn(Command) -> Message,
}

/// The arguments that the parts of the view share.
#[derive(Clone, Copy)]
struct PlayView<'a> {
    play: &'a Play,
    current: &'a CurrentGame,
    context: Context<'a>,
    layout: PlayLayout<'a>,
    ui: ViewContext<'a>,
}

impl Play {
    /// Fills the window, right of the list of places.
    pub fn view<'a, Message: 'a>(
        &'a self,
        layout: PlayLayout<'a>,
        context: Context<'a>,
        slots: Slots<'a, Message>,
    ) -> Element<'a, Message> {
        let PlayLayout { ui, stage, .. } = layout;
        let view = PlayView { play: self, current: &self.current, context, layout, ui };
        let (content, top) = match layout.arrangement {
            Arrangement::Portrait => (view.portrait(slots), stage.y - ui.px(HEADER) - ui.px(LARGE)),
            Arrangement::Column => (view.with_column(slots), 0.0),
            Arrangement::BoardOnly => (view.board().map(slots.on_command), stage.y),
        };
        container(content)
            .padding(Padding::ZERO.left(stage.x - ui.rail_width()).top(top))
            .width(Fill)
            .height(Fill)
            .into()
    }
}

impl<'a> PlayView<'a> {
    fn has_ended(self) -> bool {
        self.current.game().status() != Status::Playing
    }

    fn portrait<Message: 'a>(
        self,
        Slots { notice, on_command, .. }: Slots<'a, Message>,
    ) -> Element<'a, Message> {
        let ui = self.ui;
        let foot = Self { ui: ui.at_foot(), ..self };
        let line = notice.unwrap_or_else(|| {
            if self.has_ended() { foot.result_line() } else { foot.line() }.map(on_command)
        });
        let line = container(line).width(Fill).center_y(ui.px(LINE));
        let (places, buttons) = match self.has_ended() {
            true => (Some(foot.place_icons().map(on_command)), foot.result_row()),
            false => (None, foot.toolbar()),
        };
        column![
            container(self.header().map(on_command))
                .padding(Padding::ZERO.bottom(ui.px(LARGE) - ui.px(MEDIUM))),
            self.board().map(on_command),
            row![line, places].spacing(ui.px(SMALL)).align_y(Center),
            buttons.map(on_command),
        ]
        .spacing(ui.px(MEDIUM))
        .width(self.layout.width)
        .into()
    }

    fn with_column<Message: 'a>(
        self,
        Slots { notice, panel, on_command }: Slots<'a, Message>,
    ) -> Element<'a, Message> {
        let (ui, PlayLayout { stage, width, .. }) = (self.ui, self.layout);
        let board = container(self.board().map(on_command)).padding(Padding::ZERO.top(stage.y));
        if let Some(panel) = panel {
            return row![board, panel].spacing(ui.px(GAP)).into();
        }
        let is_stacked = self.layout.is_tall() && !self.current.record().is_race;
        let foot = Self { ui: ui.at_foot(), ..self };
        // In a low column a notice takes the place of the notes.
        let has_notes = notice.is_none() || self.layout.is_tall();
        let notes = responsive(move |room| {
            let notes = has_notes.then(|| {
                if self.has_ended() {
                    self.result_card(room.height)
                } else {
                    self.notes(room.height)
                }
            });
            container(notes).into()
        });
        let buttons = if self.has_ended() { foot.result_buttons() } else { foot.column_buttons() };
        let column = column![
            self.column_header().map(on_command),
            self.column_scores(is_stacked).map(on_command),
            Element::from(notes).map(on_command),
            container(notice),
            buttons.map(on_command),
        ];
        let column = column.spacing(ui.px(GAP)).width(width).height(stage.height);
        row![
            board,
            container(column).padding(Padding::ZERO.top(stage.y).left(self.layout.column_gap()))
        ]
        .into()
    }

    fn board(self) -> Element<'a, Command> {
        let Self {
            play: Play { animation, .. },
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
            .status(current.game().status());
        let has_guides = arrangement != Arrangement::BoardOnly;
        let lesson = current.tutorial_step().filter(|_| current.hint().is_none() && has_guides);
        let board = stack![
            board.view_with_arrow(current.hint().and_then(Hint::best), ui),
            lesson.map(|step| tutorial::view(&step, current.game(), grid, ui)),
            (current.needs_key_guide() && has_guides && !self.has_ended())
                .then(|| key_guide::view(grid, ui)),
        ];
        container(board)
            .width(stage.width)
            .height(stage.height)
            .padding(centre(stage.size(), grid.size()))
            .into()
    }

    /// Veils a theme's backdrop behind small text, which is hard to read on a photo.
    fn veiled(self, content: impl Into<Element<'a, Command>>) -> Element<'a, Command> {
        let (ui, colors) = (self.ui, self.ui.theme.colors);
        let veil = ui
            .loaded
            .has_backdrop()
            .then(|| ui.filled(colors.background.with_alpha(0xb0), colors.text));
        container(content).class(veil.unwrap_or_default()).into()
    }
}
