//! Under the board: a hint's four directions, autoplay's controls, or a line about the game.

use coach::{Grade, Hint, RISK_HORIZON};
use game_core::{Direction, Mode};
use iced::widget::{Column, Row, center, column, container, row};
use iced::{Center, Fill, Shrink};

use crate::keys::Command;
use crate::language::{Phrase, tr};
use crate::play::CurrentGame;
use crate::ui::TextSize::{Body, Caption};
use crate::ui::board::screen_direction;
use crate::ui::{
    CONTROL, Control, Element, Emphasis, Icon, MEDIUM, Role, SMALL, ViewContext, advice, phrases,
    rules,
};

/// A hint's directions go in so many `rows`.
pub fn view<'a>(
    current: &'a CurrentGame,
    ui: ViewContext<'a>,
    rows: usize,
) -> Element<'a, Command> {
    let ui = ui.at_foot();
    if let Some(pace) = current.autoplay_pace() {
        let stop =
            ui.button(tr!("stop-autoplay"), Emphasis::Secondary, Shrink, Some(Command::Autoplay));
        let tip = ui.with_key(tr!("stop-autoplay-tip"), Command::Autoplay);
        let controls = row![ui.with_tip(stop, tip), ui.pace(pace)];
        return container(controls.spacing(ui.px(MEDIUM)).wrap().align_x(Center))
            .center_x(Fill)
            .into();
    }
    let Some(hint) = current.hint() else {
        let line = |line| ui.text(line, Body).width(Fill).center().into();
        return Column::with_children(caption(current, ui).into_iter().map(line)).into();
    };
    // From left to right, as they point.
    let mut directions = current.game().shape().directions().to_vec();
    directions.sort_by(|&a, &b| screen_direction(a).x.total_cmp(&screen_direction(b).x));
    let columns = directions.len().div_ceil(rows);
    let rows = directions.chunks(columns).map(|directions| {
        let values = directions.iter().map(|&direction| option(hint, direction, columns > 4, ui));
        Row::with_children(values).spacing(ui.px(SMALL)).into()
    });
    Column::with_children(rows).spacing(ui.px(SMALL)).into()
}

fn caption(current: &CurrentGame, ui: ViewContext<'_>) -> Vec<Phrase> {
    let game = current.game();
    let keys = current.needs_key_guide().then(|| match game.shape().layers() {
        1 => tr!("guide-flat"),
        _ => tr!(
            "guide-layers",
            back = ui.letter_key(Command::Move(Direction::Back)),
            front = ui.letter_key(Command::Move(Direction::Front))
        ),
    });
    if current.is_first_launch() && keys.is_none() {
        return vec![
            tr!("welcome", target = game.shape().target().to_string()),
            tr!("welcome-help", key = ui.key(Command::Help)),
        ];
    }
    let mode = match current.record().metadata.daily {
        Some(day) => Some(tr!("puzzle-of", day = phrases::day(day))),
        None => (game.mode() != Mode::default()).then(|| rules::mode_name(game.mode())),
    };
    let summary = phrases::dotted([
        mode,
        (current.record().metadata.daily.is_some() && current.record().aids().practice)
            .then(|| tr!("aid-retry")),
        Some(tr!("moves", count = game.moves())),
        (game.undos() > 0).then(|| tr!("undos", count = game.undos())),
        current.record().is_past_autoplay().then(|| tr!("not-counted")),
    ]);
    keys.into_iter().chain([summary]).collect()
}

/// A button that makes the move that it describes.
fn option<'a>(
    hint: &Hint,
    direction: Direction,
    is_narrow: bool,
    ui: ViewContext<'a>,
) -> Element<'a, Command> {
    let is_best = hint.values.best() == Some(direction);
    let (cost, risk) = (hint.values.cost(direction), hint.risk(direction));
    let small = |icon| ui.icon(icon).size(ui.px(14.0));
    let figure = cost.map(|cost| if is_best { tr!("grade-best") } else { advice::cost(cost) });
    let remark = match hint.values.grade(direction) {
        _ if risk > 0.0 => Some(tr!("risk", percent = phrases::percent(risk))),
        None => Some(tr!("no-move")),
        Some(Grade::Best) => (!is_best).then(|| tr!("as-good")),
        Some(grade) => Some(advice::grade_name(grade)),
    };
    let (arrow, warning) =
        (small(Icon::arrow(direction)), (risk > 0.0).then(|| small(Icon::WARNING)));
    let figure = figure.map(|figure| ui.bold(figure, Caption));
    let lines = match is_narrow {
        true => [row![arrow, warning], row![figure]],
        false => [row![arrow, figure], row![warning, remark.map(|it| ui.text(it, Caption))]],
    }
    .map(|line| line.spacing(2.0).align_y(Center).into());
    let emphasis = if is_best { Emphasis::Primary } else { Emphasis::Secondary };
    // Small print needs more contrast than some themes give a button's label.
    let ink = (!is_best && cost.is_some()).then(|| ui.theme.colors.panel_prose().into());
    let style = container::Style { text_color: ink, ..Default::default() };
    let button = ui
        .bare_button(center(column(lines).align_x(Center)).class(style), emphasis)
        .width(Fill)
        .height(ui.px(CONTROL + SMALL))
        .on_press_maybe(cost.map(|_| Command::Move(direction)));
    let tip = match cost {
        _ if risk > 0.0 => {
            tr!("risk-tip", percent = phrases::percent(risk), count = RISK_HORIZON)
        }
        None => tr!("no-move-tip"),
        Some(_) if is_best => tr!("best-tip"),
        Some(cost) => tr!("cost-tip", percent = phrases::percent(cost)),
    };
    let control =
        Control::new(Role::Button, Command::Move(direction).name()).enabled(cost.is_some());
    ui.with_tip(control.wrap(button), tip)
}
