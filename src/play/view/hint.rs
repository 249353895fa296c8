//! What the coach thinks of each direction.

use coach::exact::Goal;
use coach::{Grade, Hint, Merit, RISK_HORIZON, Reason};
use game_core::Direction;
use i18n::{Phrase, tr};
use iced::font::Weight;
use iced::widget::{Column, Row, center, column, container, row};
use iced::{Alignment, Center, Fill, border};

use crate::keys::Command;
use crate::ui::TextSize::{Body, Caption};
use crate::ui::board::{directions_in_a_row, screen_direction};
use crate::ui::reader::Mark;
use crate::ui::{
    Control, Element, Emphasis, GAP, Icon, MEDIUM, Role, SMALL, ViewContext, advice, phrases,
    reasons,
};

/// The best move in a sentence, above a button for each direction, within `height`.
pub fn line<'a>(hint: &Hint, height: f32, ui: ViewContext<'a>) -> Element<'a, Command> {
    if !coach::can_grade(hint.rules()) {
        return ui.announced(container(ui.prose(suggestion(hint), Body, Center)).center_x(Fill));
    }
    let sentence = container(ui.label_in(
        exact_remark(hint).unwrap_or_else(|| suggestion(hint)),
        Caption,
        Weight::Medium,
    ))
    .center_x(Fill);
    let count = hint.board().shape().directions().len();
    let buttons = options(hint, count, height - ui.line_height(Caption) - 2.0, ui);
    spoken(column![sentence, buttons].spacing(2.0), hint, ui)
}

pub fn card<'a>(hint: &Hint, ui: ViewContext<'a>) -> Element<'a, Command> {
    let remark = exact_remark(hint);
    let words = remark.map_or_else(
        || suggestion(hint),
        |remark| tr!("two-sentences", first = suggestion(hint), next = remark),
    );
    let words =
        container(ui.prose(words, Body, Alignment::Start)).padding(ui.px(GAP)).class(ui.card());

    let options = coach::can_grade(hint.rules()).then(|| options(hint, 2, ui.px(36.0), ui));
    spoken(column![options, words].spacing(ui.px(MEDIUM)), hint, ui)
}

fn spoken<'a>(
    content: impl Into<Element<'a, Command>>,
    hint: &Hint,
    ui: ViewContext<'a>,
) -> Element<'a, Command> {
    ui.marked(content, || {
        Mark::Says(phrases::sentences(in_words(hint).into_iter().chain(merit(hint))))
    })
}

/// The best move, and what is good about it if that is plain to see.
fn suggestion(hint: &Hint) -> Phrase {
    let Some(best) = hint.best() else { return Phrase::default() };
    let first = tr!("try-move", way = Command::Move(best).name());
    match merit(hint) {
        Some(merit) => tr!("two-sentences", first = first, next = merit),
        None => first,
    }
}

fn merit(hint: &Hint) -> Option<Phrase> {
    Merit::of(hint, hint.best()?).map(reasons::merit)
}

/// The best move, and then how the other legal moves compare.
pub fn in_words(hint: &Hint) -> Option<Phrase> {
    let (best, shape) = (hint.best()?, hint.board().shape());
    let others = shape.directions().iter().filter(|&&way| way != best && hint.grade(way).is_some());
    let others = others.map(|&way| {
        tr!("said-graded", way = Command::Move(way).name(), grade = verdict(hint, way))
    });
    let first = tr!("answer-is", best = Command::Move(best).name());
    Some(phrases::sentences([first].into_iter().chain(others)))
}

/// If the hint's figures are exact, a remark that says so and names what they measure.
pub fn exact_remark(hint: &Hint) -> Option<Phrase> {
    hint.exact().map(|exact| match exact.goal {
        Goal::Tile(tile) => tr!("exact-chances", tile = tile.to_string()),
        Goal::Score => tr!("exact-scores"),
    })
}

pub fn exact_figure(hint: &Hint, direction: Direction) -> Option<Phrase> {
    let exact = hint.exact()?;
    Some(advice::amount(exact.goal, exact.toward_goal(direction)?))
}

/// A button of this height for each direction.
pub fn options<'a>(
    hint: &Hint,
    columns: usize,
    height: f32,
    ui: ViewContext<'a>,
) -> Element<'a, Command> {
    let mut directions = directions_in_a_row(hint.board().shape());
    // Upward directions come first. Left and Right share a row, or else Left goes in the upper row.
    let way = screen_direction;
    match directions.len().div_ceil(columns) {
        1 => {}
        2 => directions.sort_by_key(|&direction| (way(direction).y, way(direction).x) > (0.0, 0.0)),
        _ => directions.sort_by_key(|&direction| way(direction).y.partial_cmp(&0.0)),
    }
    let rows = directions.chunks(columns).map(|directions| {
        Row::with_children(
            directions.iter().map(|&direction| option(hint, direction, height, columns <= 4, ui)),
        )
        .spacing(ui.px(SMALL))
        .into()
    });
    Column::with_children(rows).spacing(ui.px(SMALL)).into()
}

/// A button that makes the move that it describes. Without words, its edge shows the grade.
fn option<'a>(
    hint: &Hint,
    direction: Direction,
    height: f32,
    has_words: bool,
    ui: ViewContext<'a>,
) -> Element<'a, Command> {
    let (is_best, grade, risk) =
        (hint.best() == Some(direction), hint.grade(direction), hint.risk(direction));
    let risk = (risk > 0.0).then(|| tr!("risk", percent = phrases::percent(risk)));
    let words = exact_figure(hint, direction).or(risk).unwrap_or_else(|| verdict(hint, direction));
    let content = row![
        ui.icon(Icon::arrow(direction)).size(ui.px(14.0)),
        has_words.then(|| ui.label(words, Caption))
    ];
    let edge = grade
        .and_then(|grade| advice::grade_color(grade, ui))
        .map(|color| border::rounded(ui.radius()).width(2).color(color));
    let content = center(content.spacing(2.0).align_y(Center))
        .class(container::Style::default().border(edge.unwrap_or_default()));
    let emphasis =
        if is_best { advice::best_look(ui) } else { Emphasis::Choice { is_selected: false } };
    let button = ui
        .bare_button(content, emphasis)
        .width(Fill)
        .height(height)
        .on_press_maybe(grade.map(|_| Command::Move(direction)));
    let control =
        Control::new(Role::Button, Command::Move(direction).name()).enabled(grade.is_some());
    ui.with_tip(control.wrap(button), explanation(hint, direction))
}

pub fn verdict(hint: &Hint, direction: Direction) -> Phrase {
    match hint.grade(direction) {
        None => tr!("no-move"),
        Some(Grade::Best) if hint.best() != Some(direction) => tr!("as-good"),
        Some(grade) => advice::grade_name(grade),
    }
}

/// The text of a direction's tooltip.
pub fn explanation(hint: &Hint, direction: Direction) -> Phrase {
    let figure = figure_in_words(hint, direction);
    match hint.explanation(direction).filter(|why| why.reason != Reason::DeadEnd) {
        Some(why) => {
            tr!("two-lines", first = reasons::sentence(Some(&why), direction, false), next = figure)
        }
        None => figure,
    }
}

fn figure_in_words(hint: &Hint, direction: Direction) -> Phrase {
    let (cost, risk) = (hint.cost(direction), hint.risk(direction));
    let is_best = hint.best() == Some(direction);
    if let Some((exact, amount)) = hint.exact().zip(exact_figure(hint, direction)) {
        return match exact.goal {
            Goal::Tile(tile) => tr!("exact-chance-tip", tile = tile.to_string(), percent = amount),
            Goal::Score => tr!("exact-score-tip", points = amount),
        };
    }
    match (cost, hint.grade(direction)) {
        _ if risk > 0.0 => tr!("risk-tip", percent = phrases::percent(risk), count = RISK_HORIZON),
        (None, _) => tr!("no-move-tip"),
        _ if is_best => tr!("best-tip"),
        (_, Some(Grade::Best)) => tr!("as-good-tip"),
        _ => verdict(hint, direction),
    }
}
