//! The coach's view of the position: every move, and its best line.

use game_core::Direction;
use i18n::{Phrase, tr};
use iced::widget::{Column, Row, center, container, row, space};
use iced::{Center, Fill, Right};
use theme::widget_style;

use super::{Line, Message};
use crate::keys::Command;
use crate::play::view::hint;
use crate::ui::TextSize::{Body, Caption, Label};
use crate::ui::{
    CONTROL, Control, Element, Emphasis, Icon, MEDIUM, Role, SMALL, ViewContext, advice, phrases,
};

const ROW: f32 = 34.0;

impl Line {
    /// Why the coach cannot advise on this position, if it cannot.
    fn why_no_advice(&self) -> Option<Phrase> {
        let node = self.analysis.current();
        match node.board.top_tile() {
            None => Some(tr!("analysis-empty")),
            _ if node.awaits_tile => Some(tr!("place-tile")),
            _ if node.board.ends_game(node.rules) => Some(tr!("analysis-over")),
            _ => None,
        }
    }

    pub(super) fn exact_remark(&self) -> Option<Phrase> {
        hint::exact_remark(&self.hint.filter(|_| self.why_no_advice().is_none())?.1)
    }

    /// Empty until the coach has answered for this position.
    pub(super) fn hint_in_words(&self) -> Phrase {
        let hint = self.hint.filter(|(board, _)| *board == self.board());
        let words = || hint::in_words(&hint?.1);
        self.why_no_advice().or_else(words).unwrap_or_default()
    }

    pub(super) fn best_move(&self) -> Option<Direction> {
        self.hint
            .filter(|(board, _)| *board == self.board() && self.why_no_advice().is_none())?
            .1
            .best()
    }

    /// The graded moves. The previous hint stays in view until the next arrives.
    pub(super) fn moves<'a>(&self, is_list: bool, ui: ViewContext<'a>) -> Element<'a, Message> {
        let (shape, gap) = (self.shape(), ui.px(SMALL));
        let count = shape.directions().len();
        let height = if is_list { count as f32 * (ui.px(ROW) + gap) - gap } else { ui.px(CONTROL) };
        let hint = self.hint.filter(|(board, _)| board.shape() == shape);
        let content: Element<'a, Message> = match (self.why_no_advice(), hint) {
            (Some(text), _) => center(ui.prose(text, Body, Center))
                .padding([0.0, ui.px(MEDIUM)])
                .class(ui.card())
                .into(),
            _ if !self.has_coach() => {
                let ask = ui.action(
                    Icon::HINT,
                    tr!("ask-coach"),
                    Emphasis::Secondary,
                    Fill,
                    Some(Command::Review.into()),
                );
                ui.with_tip(ask, tr!("review-is-advice"))
            }
            (None, None) => space().into(),
            (None, Some((_, hint))) if !is_list => {
                hint::options(&hint, count, height, ui).map(play)
            }
            (None, Some((_, hint))) => {
                let mut directions = shape.directions().to_vec();
                let cost = |direction: &Direction| hint.cost(*direction).unwrap_or(f32::MAX);
                directions.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
                let rows = directions.into_iter().map(|direction| move_row(&hint, direction, ui));
                Column::with_children(rows).spacing(gap).into()
            }
        };
        container(content).width(Fill).height(height).into()
    }

    /// A click on a move plays the line up to that move.
    pub(super) fn best_line<'a>(&self, ui: ViewContext<'a>) -> Element<'a, Message> {
        let steps =
            self.line_for_board().filter(|_| self.why_no_advice().is_none()).unwrap_or_default();
        let steps = steps.iter().zip(1..).map(|(step, count)| {
            let arrow = center(ui.icon(Icon::arrow(step.direction)).size(ui.px(16.0)));
            let button =
                ui.bare_button(arrow, Emphasis::Secondary).width(ui.px(28.0)).height(ui.px(28.0));
            let name = Command::Move(step.direction).name();
            Control::new(Role::Button, name).wrap(button.on_press(Message::Follow(count)))
        });
        let label = (steps.size_hint().0 > 0)
            .then(|| ui.with_tip(ui.label(tr!("best-line"), Body), tr!("best-line-tip")));
        row![container(label).width(Fill), Row::with_children(steps).spacing(ui.px(2.0))]
            .spacing(ui.px(MEDIUM))
            .height(ui.px(28.0))
            .align_y(Center)
            .into()
    }
}

/// A move's button plays the move, even while the arrows choose a cell.
pub(super) fn play(command: Command) -> Message {
    match command {
        Command::Move(direction) => Message::Play(direction),
        other => other.into(),
    }
}

fn move_row<'a>(
    hint: &coach::Hint,
    direction: Direction,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let (grade, risk) = (hint.grade(direction), hint.risk(direction));
    let is_best = hint.best() == Some(direction);
    let verdict =
        container(ui.bold(hint::verdict(hint, direction), Caption)).padding([2.0, ui.px(MEDIUM)]);
    let verdict = match grade.and_then(|grade| advice::grade_color(grade, ui)) {
        Some(color) => verdict.class(widget_style::filled(color, color.ink(), ui.px(6.0))),
        None => verdict,
    };
    let figure = hint::exact_figure(hint, direction);
    let name = Command::Move(direction).name();
    let content = row![
        ui.icon(Icon::arrow(direction)).size(ui.px(16.0)),
        ui.bold(name.clone(), Label),
        space::horizontal(),
        (risk > 0.0 && hint.exact().is_none())
            .then(|| ui.text(tr!("risk", percent = phrases::percent(risk)), Caption)),
        verdict,
        figure.map(|figure| ui.text(figure, Caption).width(ui.px(46.0)).align_x(Right)),
    ];
    let emphasis =
        if is_best { advice::best_look(ui) } else { Emphasis::Choice { is_selected: false } };
    let button = ui.bare_button(
        container(content.spacing(ui.px(6.0)).align_y(Center)).center_y(Fill),
        emphasis,
    );
    let button = button.width(Fill).height(ui.px(ROW)).padding([0.0, ui.px(10.0)]);
    let control = Control::new(Role::Button, name).enabled(grade.is_some());
    let control = control.wrap(button.on_press_maybe(grade.map(|_| Message::Play(direction))));
    ui.with_tip(control, hint::explanation(hint, direction))
}
