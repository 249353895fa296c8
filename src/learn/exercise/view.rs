use coach::Marks;
use game_core::{Board, Direction};
use i18n::{Phrase, tr};
use iced::widget::{Container, Row, center, column, container, responsive, row, space};
use iced::{Alignment, Center, Fill, Shrink, Size, border};
use theme::Theme;

use super::words::Miss;
use super::{Challenge, Exercise, Stage, chain};
use crate::keys::Command;
use crate::ui::TextSize::{Body, Heading, Label, Title};
use crate::ui::board::{BoardPane, directions_in_a_row};
use crate::ui::board_pointer::BoardPointer;
use crate::ui::decorator::Decorator;
use crate::ui::reader::Mark;
use crate::ui::two_boards::TwoBoards;
use crate::ui::{
    CONTROL, Element, Emphasis, Icon, LARGE, MEDIUM, Renderer, SMALL, ViewContext, advice, centre,
    round_even,
};

/// The height of the card below the board, and its width beside it.
const CARD: Size = Size::new(380.0, 124.0);
const PANEL_HEIGHT: f32 = 340.0;
const LARGEST_BOARD: f32 = 620.0;
/// A wrong move's marks stay on the board for two steps: the slide, and the new tile.
const DRAWN_STEPS: usize = 2;

/// The text that a screen shows round its exercise.
pub struct Prompt<'a> {
    pub title: Phrase,
    /// For each earlier exercise, whether it was missed, or its answer shown.
    pub needed_help: &'a [bool],
    /// The number of exercises, or 0 if it is open.
    pub count: usize,
    pub question: Phrase,
    pub advice: Phrase,
}

impl Exercise {
    pub fn view<'a>(&'a self, prompt: Prompt<'_>, ui: ViewContext<'a>) -> Element<'a, Command> {
        let Prompt { title, needed_help, count, question, advice } = prompt;
        let index = needed_help.len();
        let dots = (0..count).map(|other| {
            let was_helped = needed_help
                .get(other)
                .copied()
                .or((other == index && self.is_solved()).then_some(self.needed_help()));
            let (side, grey) = (ui.px(10.0), ui.theme.shade(0.55));
            // A miss, or an answer that was shown, leaves a hollow dot.
            let (fill, edge) = match was_helped {
                Some(true) => (ui.theme.colors.background, grey),
                Some(false) => [advice::verdict_color(true, ui); 2].into(),
                None => [if other == index { grey } else { ui.theme.shade(0.18) }; 2].into(),
            };
            let class = container::background(fill)
                .border(border::rounded(side / 2.0).width(2).color(edge));
            container(space()).width(side).height(side).class(class).into()
        });
        let dots = Row::with_children(dots).spacing(ui.px(SMALL));
        let room = ui.page_width() - ui.px(CONTROL + 2.0 * LARGE + 14.0 * count as f32);
        let place = tr!("position-of", place = index + 1, count = count);
        let header = row![
            ui.fitted(title, Heading, room).width(Fill),
            (count > 0)
                .then(|| ui.with_tip(ui.marked(dots, || Mark::Says(place.clone())), place.clone()))
        ];
        let (words, gap) = (self.words([question, advice]), ui.px(MEDIUM));
        let body: Element<'a, Command> = match ui.is_wide() {
            true => responsive(move |room| {
                let (card, apart) = (ui.px(CARD.width), ui.px(2.0 * LARGE));
                let side = round_even(
                    (room.width - card - apart).min(room.height).min(ui.px(LARGEST_BOARD)),
                );
                let panel = column![self.card(words.clone(), ui).height(Fill), self.buttons(ui)];
                let panel = panel.spacing(gap).width(card).height(side.min(ui.px(PANEL_HEIGHT)));
                // Leave room for the two boards of a comparison.
                let spread =
                    if matches!(self.challenge, Challenge::BetterMove(_)) { 1.5 } else { 1.0 };
                let width = round_even((spread * side).min(room.width - card - apart));
                let both = row![container(self.stage(ui)).width(width).height(side), panel];
                let used = Size::new(width + apart + card, side);
                container(both.spacing(apart).align_y(Center)).padding(centre(room, used)).into()
            })
            .into(),
            false => {
                let card =
                    self.card(words, ui).height(ui.px(CARD.height).max(7.0 * ui.line_height(Body)));
                column![self.stage(ui), card, self.buttons(ui.at_foot())].spacing(gap).into()
            }
        };
        ui.page_with_header(header.align_y(Center), ui.inset(body))
    }

    /// The card and the buttons, for a screen that places the [stage](Self::stage) itself.
    pub fn panel<'a>(&'a self, asking: [Phrase; 2], ui: ViewContext<'a>) -> Element<'a, Command> {
        let narrow = ui.in_column(CARD.width);
        column![self.card(self.words(asking), narrow).height(Fill), self.buttons(narrow)]
            .spacing(ui.px(MEDIUM))
            .into()
    }

    fn card<'a>(
        &'a self,
        [headline, remark]: [Phrase; 2],
        ui: ViewContext<'a>,
    ) -> Container<'a, Command, Theme, Renderer> {
        let is_judged = self.is_solved() && !self.was_shown || self.miss() == Some(Miss::Mistake);
        let verdict = is_judged.then(|| self.is_solved());
        let color = verdict.map(|is_right| advice::verdict_color(is_right, ui));
        let (padding, is_wide) = (ui.px(if ui.is_wide() { LARGE } else { 10.0 }), ui.is_wide());
        let content = responsive(move |room| {
            // Once the main board has moved on, a small board keeps the marks in view.
            let has_moved_on = matches!(self.stage, Stage::Wrong(..))
                && self.outcome().is_some_and(|outcome| outcome.steps.len() > 1);
            let side = if is_wide { room.height * 0.46 } else { room.height.min(room.width * 0.3) };
            let drawing = self
                .comparison()
                .filter(|_| has_moved_on)
                .map(|boards| boards.fault_only(side, ui));
            let width =
                room.width - if drawing.is_some() && !is_wide { side + padding } else { 0.0 };
            let icon = verdict.map(|is_right| advice::verdict_icon(is_right, ui.px(20.0), ui));
            let headline = ui.fitted(
                headline.clone(),
                Title,
                width - if icon.is_some() { ui.px(24.0) } else { 0.0 },
            );
            let size = match () {
                _ if is_wide && room.height >= ui.px(PANEL_HEIGHT / 1.5) => Title,
                _ if ui.scale() >= 0.9 && drawing.is_none() => Label,
                _ => Body,
            };
            let words = column![
                row![icon, headline].spacing(ui.px(SMALL)).align_y(Center),
                ui.prose(remark.clone(), size, Alignment::Start)
            ];
            let words = words.spacing(ui.px(if is_wide { MEDIUM } else { SMALL })).width(Fill);
            let words = ui.announced(words);
            match is_wide {
                true => column![words, drawing.map(center)].into(),
                false => row![drawing, words].spacing(padding).height(Fill).align_y(Center).into(),
            }
        });
        let border = color.map_or(ui.card().border, |color| ui.card().border.width(2).color(color));
        container(content).padding(padding).width(Fill).class(ui.card().border(border))
    }

    fn buttons<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Command> {
        let show = |width| {
            let label = (Icon::HINT, tr!("show-me"));
            ui.labelled_tool(
                label,
                Emphasis::Secondary,
                width,
                Command::Hint,
                !self.was_shown || self.stage != Stage::Asking,
            )
        };
        let confirm = |icon, label| {
            let key = ui.key_note(Command::Confirm);
            let offer = ui.offer_by_key(Phrase::clone(&label), Command::Confirm);
            let button = ui.icon_and_label(
                (icon, label),
                Some(key),
                Emphasis::Primary,
                Fill,
                Some(Command::Confirm),
            );
            ui.marked(button, || Mark::Says(offer))
        };
        let buttons = match self.stage {
            Stage::Asking => {
                let arrows = directions_in_a_row(self.shape()).into_iter().map(|direction| {
                    ui.tool(
                        Icon::arrow(direction),
                        Emphasis::Secondary,
                        Command::Move(direction),
                        self.game.clone().append(direction),
                    )
                });
                Row::with_children(arrows).push(space::horizontal()).push(show(Shrink))
            }
            Stage::Wrong(..) if self.challenge == Challenge::OneTry => {
                row![confirm(Icon::NEXT, tr!("next"))]
            }
            Stage::Wrong(..) => row![confirm(Icon::UNDO, tr!("take-back")), show(Shrink)],
            Stage::Right(..) => row![confirm(Icon::NEXT, tr!("next"))],
        };
        buttons.spacing(ui.px(SMALL)).into()
    }

    /// The board, or at the end the two boards that the fault and the right move lead to.
    pub fn stage<'a>(&'a self, ui: ViewContext<'a>) -> Element<'a, Command> {
        if let Some(comparison) =
            self.comparison().filter(|_| self.is_solved() && !self.is_playing_out())
        {
            return comparison.view(ui);
        }
        responsive(move |room| {
            let grid = ui.grid(self.shape(), room);
            let board = BoardPane::new(self.board(), grid)
                .stamped()
                .motion(self.motion.as_ref())
                .watched(self.stage != Stage::Asking)
                .nudge(self.nudge)
                .celebration(self.celebration)
                .marks(self.marks(), advice::verdict_color(self.stage == Stage::Asking, ui));
            let pointer = BoardPointer {
                grid,
                ringed: Vec::new(),
                ring: (ui.accent(), 0.0),
                on_point: |_| None,
            };
            container(pointer.around(board.view_with_arrow(self.answer(), ui)))
                .padding(centre(room, grid.size()))
                .into()
        })
        .into()
    }

    fn board(&self) -> Board {
        let steps = self.outcome().map_or(&[][..], |outcome| &outcome.steps);
        steps.get(self.step_shown()).or(steps.last()).map_or(self.game.board(), |step| step.after)
    }

    pub(super) fn answer(&self) -> Option<Direction> {
        let puzzle =
            self.puzzle.as_ref().filter(|_| self.was_shown && self.stage == Stage::Asking)?;
        let best = puzzle.hint.best()?;
        // The engine is in no hurry to merge a chain, so a lesson prefers the good move that scores
        // most.
        let points =
            |&direction: &Direction| self.game.board().slide(direction, self.game.rules()).1;
        let quicker = puzzle.moves(true).filter(|_| matches!(self.challenge, Challenge::Make(_)));
        quicker.chain([best]).max_by_key(points)
    }

    /// The marks that explain a wrong move, or that show the chain to merge.
    fn marks(&self) -> Option<Marks> {
        if let (Stage::Asking, Challenge::Make(_), None) =
            (self.stage, self.challenge, self.answer())
        {
            return Some(chain::marks(&self.board()));
        }
        let why =
            self.outcome()?.explanation.as_ref().filter(|_| self.step_shown() < DRAWN_STEPS)?;
        let (mut marks, board) = (why.marks[0].clone(), self.board());
        let filled = marks.landings.extract_if(.., |cell| board.cells()[*cell].is_some());
        marks.cells.extend(filled);
        Some(marks)
    }

    fn comparison(&self) -> Option<TwoBoards<'_>> {
        let (moves, explanation) = match self.stage {
            Stage::Asking => return None,
            Stage::Wrong(wrong, _) => ([wrong; 2], &self.outcome()?.explanation),
            Stage::Right(right, _) => {
                self.fault.as_ref().map(|(fault, why)| ([*fault, right], why))?
            }
        };
        let (board, rules) = (self.game.board(), self.game.rules());
        Some(TwoBoards { board, rules, moves, explanation: explanation.as_ref() })
    }
}
