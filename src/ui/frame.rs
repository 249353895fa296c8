//! A page that studies a board: a review, a line beside it, or a drill.

use game_core::Shape;
use i18n::{Phrase, tr};
use iced::widget::text::Wrapping;
use iced::widget::{column, container, responsive, row};
use iced::{Center, Fill, Shrink};

use crate::app::Place;
use crate::keys::Command;
use crate::ui::TextSize::{Body, Heading, Title};
use crate::ui::board::Grid;
use crate::ui::board_pointer::{BoardPointer, PointerEvent};
use crate::ui::decorator::Decorator;
use crate::ui::{Element, Emphasis, GAP, Icon, LARGE, SMALL, ViewContext, centre};

/// The width of the column beside the board in a wide window.
pub const SIDE: f32 = 400.0;
/// The height of the card below the board in a narrow window.
pub const CARD: f32 = 164.0;

pub struct Frame<'a, Message> {
    pub place: Place,
    /// The one sentence that the screen says first.
    pub headline: Phrase,
    /// Shown below the headline, where there is room.
    pub note: Phrase,
    pub tools: Element<'a, Message>,
    pub stage: Element<'a, Message>,
    /// Below the board in a narrow window, and beside it in a wide one.
    pub side: Element<'a, Message>,
    pub graph: Option<Element<'a, Message>>,
    pub steps: Element<'a, Message>,
}

impl<'a, Message: 'a> Frame<'a, Message> {
    pub fn map<Outer: 'a>(self, wrap: fn(Message) -> Outer) -> Frame<'a, Outer> {
        let Self { place, headline, note, tools, stage, side, graph, steps } = self;
        let [tools, stage, side, steps] = [tools, stage, side, steps].map(|part| part.map(wrap));
        Frame {
            place,
            headline,
            note,
            tools,
            stage,
            side,
            graph: graph.map(|graph| graph.map(wrap)),
            steps,
        }
    }

    pub fn view(self, ui: ViewContext<'a>) -> Element<'a, Message>
    where
        Message: Clone + From<Command>,
    {
        let Self { place, headline, note, tools, stage, side, graph, steps } = self;
        let gap = ui.px(GAP);
        let body: Element<'a, Message> = match ui.is_wide() {
            true => {
                let words = column![
                    ui.announced(ui.bold(headline, Heading).wrapping(Wrapping::Word)),
                    ui.text(note, Body).class(ui.faint())
                ];
                let side = column![words.spacing(ui.px(SMALL)), side]
                    .spacing(ui.px(LARGE))
                    .width(ui.px(SIDE));
                row![column![stage, graph, steps].spacing(gap), side]
                    .spacing(ui.px(2.0 * LARGE))
                    .into()
            }
            false => {
                let headline = container(ui.announced(ui.fitted(headline, Title, ui.page_width())))
                    .center_x(Fill);
                column![headline, stage, side, row![steps, graph].spacing(gap).align_y(Center)]
                    .spacing(gap)
                    .into()
            }
        };
        ui.page_with_header(
            row![ui.page_title(place.name()), tools].align_y(Center),
            ui.inset(body),
        )
    }
}

/// Opens the position as a drill. It has its name where there is room.
pub fn drill_button<'a, Message: Clone + 'a>(
    message: Option<Message>,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let (icon, emphasis, tip) = (Icon::PRACTICE, Emphasis::Secondary, tr!("drill-this"));
    match ui.is_wide() {
        true => ui.with_tip(ui.action(icon, Place::Drill.name(), emphasis, Shrink, message), tip),
        false => ui.icon_action(icon, emphasis, tip, message),
    }
}

/// A board as large as its room allows, on which a drag makes a move. `ringed` is a cell to circle.
pub fn stage<'a, Message: From<Command> + 'a>(
    shape: Shape,
    ringed: Option<usize>,
    on_point: fn(PointerEvent) -> Option<Message>,
    board: impl Fn(Grid) -> Element<'a, Message> + 'a,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    responsive(move |room| {
        let grid = ui.grid(shape, room);
        let ring = (theme::Part::Board.seen(ui.theme).ink(), ui.px(3.0));
        let pointer = BoardPointer { grid, ringed: Vec::from_iter(ringed), ring, on_point };
        container(pointer.around(board(grid))).padding(centre(room, grid.size())).into()
    })
    .into()
}
