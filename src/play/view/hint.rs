//! What the coach thinks of each direction.

use coach::exact::Goal;
use coach::{Grade, Hint, RISK_HORIZON, Reason};
use game_core::{Direction, Shape};
use i18n::{Phrase, tr};
use iced::font::Weight;
use iced::widget::{Column, Row, center, column, container, row};
use iced::{Center, Fill, border};

use crate::keys::Command;
use crate::ui::TextSize::Caption;
use crate::ui::board::{directions_in_a_row, screen_direction};
use crate::ui::reader::Mark;
use crate::ui::{
    CONTROL, Control, Element, Emphasis, Icon, Role, SMALL, ViewContext, advice, phrases, reasons,
};

pub fn view<'a>(
    hint: &Hint,
    shape: Shape,
    ui: ViewContext<'a>,
    is_beside: bool,
) -> Element<'a, Command> {
    let has_room = is_beside || shape.directions().len() <= 4;
    // The buttons already show the risk of a dead end.
    let why = reasons::why_not(hint, Some(Reason::DeadEnd)).map(|(_, why)| why);
    let remarks = [exact_remark(hint), why.clone(), Some(tr!("hint-is-help"))];
    let remarks = remarks.into_iter().flatten().take(if is_beside { 2 } else { has_room.into() });
    let remarks = remarks.map(|remark| ui.text(remark, Caption).width(Fill).center().into());
    let all = column![options(hint, shape, is_beside, ui)].extend(remarks).spacing(ui.px(SMALL));
    ui.marked(all, || Mark::Says(phrases::sentences(in_words(hint, shape).into_iter().chain(why))))
}

/// The best move, and then how the other legal moves compare.
pub fn in_words(hint: &Hint, shape: Shape) -> Option<Phrase> {
    let best = hint.best()?;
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

pub fn options<'a>(
    hint: &Hint,
    shape: Shape,
    is_beside: bool,
    ui: ViewContext<'a>,
) -> Element<'a, Command> {
    let mut directions = directions_in_a_row(shape);
    let columns = match directions.len() {
        _ if is_beside => 2,
        count @ 5.. => count.div_ceil(2),
        count => count,
    };
    // Upward directions come first. Left and Right share a row, or else Left goes in the upper row.
    let way = screen_direction;
    match directions.len().div_ceil(columns) {
        1 => {}
        2 => directions.sort_by_key(|&direction| (way(direction).y, way(direction).x) > (0.0, 0.0)),
        _ => directions.sort_by_key(|&direction| way(direction).y.partial_cmp(&0.0)),
    }
    let rows = directions.chunks(columns).map(|directions| {
        Row::with_children(directions.iter().map(|&direction| option(hint, direction, ui)))
            .spacing(ui.px(SMALL))
            .into()
    });
    Column::with_children(rows).spacing(ui.px(SMALL)).into()
}

/// A button that makes the move that it describes.
fn option<'a>(hint: &Hint, direction: Direction, ui: ViewContext<'a>) -> Element<'a, Command> {
    let is_best = hint.best() == Some(direction);
    let (cost, risk) = (hint.cost(direction), hint.risk(direction));
    let figure = exact_figure(hint, direction);
    let arrow = ui.icon(Icon::arrow(direction)).size(ui.px(14.0));
    let fault = hint.grade(direction).and_then(|grade| advice::grade_color(grade, ui));
    let lines = column![
        row![arrow, ui.label(verdict(hint, direction), Caption)].spacing(2.0).align_y(Center),
        figure.clone().map(|figure| ui.text(figure, Caption)),
        (risk > 0.0 && figure.is_none()).then(|| {
            let risk =
                ui.label_in(tr!("risk", percent = phrases::percent(risk)), Caption, Weight::Medium);
            row![ui.icon(Icon::WARNING).size(ui.px(12.0)), risk].spacing(2.0).align_y(Center)
        }),
    ];
    let emphasis = if is_best { Emphasis::Primary } else { Emphasis::Secondary };
    // Small print needs more contrast than some themes give a button's label.
    let ink = (!is_best && cost.is_some()).then(|| ui.theme.colors.panel_prose().into());
    let border = fault.map(|color| border::rounded(ui.radius()).width(2).color(color));
    let style = container::Style {
        text_color: ink,
        border: border.unwrap_or_default(),
        ..Default::default()
    };
    let button = ui
        .bare_button(center(lines.align_x(Center)).class(style), emphasis)
        .width(Fill)
        .height(ui.px(CONTROL))
        .on_press_maybe(cost.map(|_| Command::Move(direction)));
    let control =
        Control::new(Role::Button, Command::Move(direction).name()).enabled(cost.is_some());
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
        (Some(cost), _) => {
            let percent = phrases::percent(cost);
            match hint.goal() {
                Some(Goal::Tile(tile)) => {
                    tr!("less-chance-tip", percent = percent, tile = tile.to_string())
                }
                Some(Goal::Score) => tr!("less-score-tip", percent = percent),
                None => tr!("cost-tip", percent = percent),
            }
        }
    }
}
