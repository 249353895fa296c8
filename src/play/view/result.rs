//! How a game ended, and what to do next. The final board stays in view.

use game_core::Status;
use i18n::{Phrase, tr};
use iced::widget::{Column, Row, center, column, container, responsive, row};
use iced::{Center, Fill, FillPortion};
use library::record::{Credit, Origin};

use crate::app::Place;
use crate::app::screen::Context;
use crate::keys::Command;
use crate::play::CurrentGame;
use crate::ui::TextSize::{Body, Caption, Heading, Title};
use crate::ui::reader::Mark;
use crate::ui::{CONTROL, Control, Element, Emphasis, MEDIUM, Role, SMALL, ViewContext, phrases};

const BUTTON: f32 = 34.0;
/// The height of the summary, with three lines of remarks.
const SUMMARY: f32 = 150.0;

pub fn view<'a>(
    context: Context<'a>,
    ui: ViewContext<'a>,
    is_beside: bool,
) -> Element<'a, Command> {
    let (current, game) = (context.current, context.current.game());
    let day = current.record().daily;
    let is_daily = day.is_some() && current.record().is_finished();
    let next = if is_todays_waiting(context) {
        tr!("todays-waits")
    } else {
        phrases::next_puzzle(context.services.clock.minutes_to_tomorrow)
    };
    let title = match game.status() {
        Status::Won => tr!("you-win"),
        _ if is_daily && day == Some(context.today) => tr!("daily-done"),
        _ if let Some(day) = day => tr!("day-done", day = phrases::day(day)),
        _ => tr!("game-over"),
    };
    let points = tr!("points", count = game.score());
    let best = tr!("best-is", score = current.bests().in_mode(game.mode()).overall);
    let remarks = match is_daily {
        false if let Some(verdict) = super::race::verdict(current, ui) => {
            [verdict, tr!("moves", count = game.moves())]
        }
        true if current.record().origin == Origin::Seeded => [tr!("daily-practice"), next],
        true => [phrases::streak(current.bests().streak_on(context.today)), next],
        false => {
            let time = phrases::duration(current.record().clock.times.played_ms);
            [
                record_line(current).unwrap_or(best),
                tr!("moves-in", moves = tr!("moves", count = game.moves()), time = time),
            ]
        }
    };
    let offer =
        choices(context).into_iter().take(1).map(|(label, key)| ui.offer_by_key(label, key));
    let lines = [title.clone(), points.clone()].into_iter().chain(remarks.clone());
    let words = Mark::Says(phrases::sentences(lines.chain(offer)));
    let tile = |side| game.board().top_tile().map(|tile| ui.tile(tile, ui.px(side)));
    let mut buttons = choices(context)
        .into_iter()
        .enumerate()
        .map(|(index, choice)| button(choice, index == 0, is_beside, ui));
    // The banner inverts the page's colours, because the board does not show that the game is over.
    let (gap, banner) =
        (ui.px(1.5 * SMALL), ui.filled(ui.theme.colors.text, ui.theme.colors.background));

    if !is_beside {
        let headline = phrases::dotted([Some(title), Some(points)]);
        let lines = responsive(move |room| {
            let remarks =
                ui.fitted_text(phrases::dotted(remarks.clone().map(Some)), Caption, room.width);
            container(column![ui.fitted(headline.clone(), Title, room.width), remarks])
                .center_y(Fill)
                .into()
        });
        let summary = row![tile(38.0), lines].spacing(ui.px(10.0)).align_y(Center);
        let summary = container(summary).padding([0.0, ui.px(SMALL)]).height(Fill).class(banner);
        return column![ui.marked(summary, || words), Row::with_children(buttons).spacing(gap)]
            .spacing(ui.px(SMALL))
            .into();
    }
    let headline =
        column![ui.fitted(title, Heading, ui.px(150.0)), ui.fitted(points, Title, ui.px(150.0))];
    let summary = column![
        row![tile(52.0), headline].spacing(ui.px(12.0)).align_y(Center),
        Column::with_children(remarks.map(|line| ui.text(line, Body).into())),
    ];
    let summary =
        container(summary.spacing(ui.px(MEDIUM))).padding(ui.px(12.0)).width(Fill).class(banner);
    // A low window has room for only two rows of buttons.
    let buttons = match ui.window.height >= ui.px(620.0) {
        true => Column::with_children(buttons),
        false => column![buttons.next(), Row::with_children(buttons).spacing(gap)],
    };
    column![ui.marked(summary, || words), buttons.spacing(gap)].spacing(gap).into()
}

/// The greatest height of the result when it is beside the board.
pub fn height_beside(context: Context<'_>, ui: ViewContext<'_>) -> f32 {
    ui.px(SUMMARY + choices(context).len() as f32 * (CONTROL + 1.5 * SMALL))
}

/// Whether the board holds another day's puzzle, and today's has not been begun.
fn is_todays_waiting(Context { current, today, .. }: Context<'_>) -> bool {
    current.record().daily.is_some_and(|day| day != today) && !current.bests().has_played(today)
}

/// The result's buttons, the likeliest choice first.
fn choices(context: Context<'_>) -> Vec<(Phrase, Command)> {
    let current = context.current;
    let named = |command: Command| (command.name(), command);
    let (record, try_again) = (current.record(), (tr!("try-again"), Command::Confirm));
    match record.daily {
        _ if !record.is_finished() => vec![(tr!("keep-going"), Command::Confirm)],
        Some(_) => {
            let first = match record.origin == Origin::Seeded {
                true => try_again,
                false if is_todays_waiting(context) => (tr!("play-todays"), Command::Confirm),
                false => (tr!("share"), Command::Copy),
            };
            // The Daily button leads to the calendar too.
            let is_own_try = current.is_first_try() && !record.is_past_autoplay();
            let second = if is_own_try {
                Command::Open(Place::Moments)
            } else {
                Command::Open(Place::Calendar)
            };
            vec![first, named(second), named(Command::LeaveDaily)]
        }
        None if record.game.moves() == 0 => vec![try_again],
        None if record.is_past_autoplay() => vec![try_again, (tr!("review-game"), Command::Review)],
        None => vec![try_again, named(Command::Open(Place::Moments))],
    }
}

fn button(
    (label, command): (Phrase, Command),
    is_first: bool,
    is_beside: bool,
    ui: ViewContext<'_>,
) -> Element<'_, Command> {
    let has_room = is_beside && (is_first || ui.window.height >= ui.px(620.0));
    let is_narrow = ui.window.width < ui.px(400.0);
    let shows_key =
        ui.has_key(command) && (has_room || (command == Command::Confirm && !is_narrow));
    let content = row![ui.label(label.clone(), Body), shows_key.then(|| ui.key_note(command))];
    let button = ui
        .bare_button(
            center(content.spacing(ui.px(MEDIUM)).align_y(Center)),
            if is_first { Emphasis::Primary } else { Emphasis::Secondary },
        )
        .width(FillPortion(if matches!(command, Command::Open(Place::Calendar) | Command::Copy) {
            2
        } else {
            3
        }))
        .height(ui.px(BUTTON));
    Control::new(Role::Button, label).wrap(button.on_press(command))
}

fn record_line(current: &CurrentGame) -> Option<Phrase> {
    let (score, best) = (current.game().score(), current.bests().in_mode(current.game().mode()));
    let credit = current.record().conditions().credit();
    match score {
        _ if !current.record().counts() => None,
        0 => None,
        _ if score >= best.overall => Some(tr!("record-best")),
        _ if score >= best.unaided && credit == Credit::Unaided => Some(tr!("record-unaided")),
        _ => None,
    }
}
