//! The page round the board, for a game and a puzzle alike. Its buttons give commands, as keys do.

mod controls;
mod header;
mod layout;
mod result_buttons;

use i18n::Phrase;
use iced::widget::{column, container, responsive, row};
use iced::{Center, Fill, Padding};
pub use layout::{Arrangement, LINE, PlayLayout, STRIP};

use super::gain::Gain;
use super::reader::Mark;
use super::{Element, GAP, LARGE, MEDIUM, SMALL, ViewContext, centre};
use crate::keys::Command;

pub struct BoardPage<'a> {
    pub layout: PlayLayout<'a>,
    /// What is being played, in full and in short.
    pub names: [Phrase; 2],
    pub is_daily_waiting: bool,
    pub figures: [Figure; 2],
    /// Whether a tall column may put one figure above the other.
    pub may_stack_figures: bool,
    pub gain: Option<Gain>,
    /// Needs a layout that has room for it.
    pub strip: Option<Element<'a, Command>>,
    pub buttons: Buttons,
}

/// A number beside the board, such as the score.
pub struct Figure {
    pub label: Phrase,
    pub value: Phrase,
    pub is_ringed: bool,
    pub mark: Mark,
}

pub enum Buttons {
    Playing {
        /// `None` for a game that has no such button.
        can_undo: Option<bool>,
        has_hint: bool,
        /// The label of the button that starts afresh.
        restart: Phrase,
        /// A tip would cover a hint.
        has_tips: bool,
    },
    /// Enter presses the first choice. `undo` is whether Undo is enabled, if it is shown.
    Ended { choices: Vec<(Phrase, Command)>, undo: Option<bool> },
}

/// What the line under the board holds, which decides whether a notice may take its place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LineUse {
    Remark,
    Hint,
    Result,
    Warning,
}

/// What the app puts on the page.
pub struct Slots<'a, Message> {
    pub notice: Option<Element<'a, Message>>,
    /// Takes the place of the column beside the board.
    pub panel: Option<Element<'a, Message>>,
    pub on_command: fn(Command) -> Message,
}

impl<'a> BoardPage<'a> {
    /// Fills the window, right of the list of places. `line` goes under the board. A wide window
    /// has `notes` beside the board instead, which is given the most height that it may take.
    pub fn view<Message: 'a>(
        self,
        board: impl Into<Element<'a, Command>>,
        line: impl FnOnce() -> Element<'a, Command>,
        notes: impl Fn(f32) -> Element<'a, Command> + 'a,
        slots: Slots<'a, Message>,
    ) -> Element<'a, Message> {
        let PlayLayout { ui, stage, grid, arrangement, above, .. } = self.layout;
        let board = container(board).width(stage.width).height(stage.height);
        let board =
            Element::from(board.padding(centre(stage.size(), grid.size()))).map(slots.on_command);
        let (content, top) = match arrangement {
            Arrangement::Portrait => (self.portrait(board, line, slots), stage.y - above),
            Arrangement::Column => (self.with_column(board, notes, slots), 0.0),
            Arrangement::BoardOnly => (board, stage.y),
        };
        container(content)
            .padding(Padding::ZERO.left(stage.x - ui.rail_width()).top(top))
            .width(Fill)
            .height(Fill)
            .into()
    }

    fn take_strip(&mut self) -> Option<Element<'a, Command>> {
        let height = self.layout.ui.px(STRIP);
        self.strip.take().map(|strip| container(strip).width(Fill).height(height).into())
    }

    fn portrait<Message: 'a>(
        mut self,
        board: Element<'a, Message>,
        line: impl FnOnce() -> Element<'a, Command>,
        Slots { notice, on_command, .. }: Slots<'a, Message>,
    ) -> Element<'a, Message> {
        let ui = self.layout.ui;
        let line = notice.unwrap_or_else(|| line().map(on_command));
        let line = container(line).width(Fill).center_y(ui.px(LINE));
        let (places, buttons) = match &self.buttons {
            Buttons::Ended { choices, undo } => (
                Some(controls::place_icons(ui.at_foot()).map(on_command)),
                result_buttons::in_a_row(choices, *undo, self.layout),
            ),
            Buttons::Playing { can_undo, has_hint, restart, has_tips } => {
                (None, controls::toolbar((*can_undo, *has_hint), restart, *has_tips, self.layout))
            }
        };
        column![
            container(self.header().map(on_command))
                .padding(Padding::ZERO.bottom(ui.px(LARGE) - ui.px(MEDIUM))),
            self.take_strip().map(|strip| strip.map(on_command)),
            board,
            row![line, places].spacing(ui.px(SMALL)).align_y(Center),
            buttons.map(on_command),
        ]
        .spacing(ui.px(MEDIUM))
        .width(self.layout.width)
        .into()
    }

    fn with_column<Message: 'a>(
        mut self,
        board: Element<'a, Message>,
        notes: impl Fn(f32) -> Element<'a, Command> + 'a,
        Slots { notice, panel, on_command }: Slots<'a, Message>,
    ) -> Element<'a, Message> {
        let PlayLayout { ui, stage, width, .. } = self.layout;
        let board = container(board).padding(Padding::ZERO.top(stage.y));
        if let Some(panel) = panel {
            return row![board, panel].spacing(ui.px(GAP)).into();
        }
        // In a low column a notice takes the place of the notes.
        let has_notes = notice.is_none() || self.layout.is_tall();
        let notes = responsive(move |room| container(has_notes.then(|| notes(room.height))).into());
        let buttons = match &self.buttons {
            Buttons::Ended { choices, undo } => {
                result_buttons::in_a_column(choices, *undo, ui.at_foot())
            }
            Buttons::Playing { can_undo, has_hint, restart, .. } => {
                controls::column_buttons((*can_undo, *has_hint), restart, ui.at_foot())
            }
        };
        let column = column![
            self.column_header().map(on_command),
            self.column_figures().map(on_command),
            self.take_strip().map(|strip| strip.map(on_command)),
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
}

/// Veils a theme's backdrop behind small text, which is hard to read on a photo.
fn veiled<'a>(
    content: impl Into<Element<'a, Command>>,
    ui: ViewContext<'a>,
) -> Element<'a, Command> {
    let colors = ui.theme.colors;
    let veil = ui
        .loaded
        .has_backdrop()
        .then(|| ui.filled(colors.background.with_alpha(0xb0), colors.text));
    container(content).class(veil.unwrap_or_default()).into()
}
