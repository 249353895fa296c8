//! The card for today's puzzle.

use i18n::tr;
use iced::widget::{center, column, container, row};
use iced::{Center, Fill};
use puzzle::PuzzleId;
use puzzle::daily::Day;

use super::words;
use crate::app::Place;
use crate::app::screen::Context;
use crate::keys::Command;
use crate::ui::TextSize::{Label, Title};
use crate::ui::board::BoardPane;
use crate::ui::reader::Mark;
use crate::ui::{
    CONTROL, Control, Element, Emphasis, GAP, Icon, LARGE, MEDIUM, Role, SMALL, ViewContext,
    phrases,
};

pub fn height(ui: ViewContext<'_>) -> f32 {
    2.0 * (ui.px(CONTROL) + ui.px(LARGE)) + ui.px(MEDIUM)
}

/// Its buttons give [`Command::Daily`], and the command that opens the calendar.
pub fn card<'a>(ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Command> {
    let Context { puzzles, current, today, services, .. } = context;
    let day = Day::nearest(today);
    let (id, puzzle) = (PuzzleId::Daily(day), day.puzzle());
    let stars = if puzzles.stars.is_done(day, today) { puzzles.stars.of(id) } else { 0 };
    let is_begun =
        puzzles.attempts.at(id).is_some_and(|attempt| attempt.moves() > 0 && !attempt.is_solved());
    let goal = words::challenge(&puzzle);
    let (label, note) = match stars {
        0 if is_begun => (tr!("resume"), goal),
        0 => (tr!("play"), goal),
        _ => (tr!("open"), phrases::next_puzzle(services.clock.minutes_to_tomorrow)),
    };
    let days = puzzles.stars.streak(today, current.bests());
    let streak = (days > 0).then(|| {
        let flame = ui.colored_icon(Icon::STREAK, ui.px(16.0), ui.accent());
        row![flame, ui.card_note(phrases::streak(days))].spacing(ui.px(SMALL)).align_y(Center)
    });
    let words = column![
        ui.label(tr!("todays-puzzle"), Title),
        (stars > 0).then(|| words::stars(stars, Title, ui)),
        ui.card_note(note),
        streak
    ];
    let emphasis = if stars == 0 { Emphasis::Primary } else { Emphasis::Page };
    let play = ui
        .bare_button(center(ui.label(label, Label)), emphasis)
        .width(Fill)
        .on_press(Command::Daily);
    let play = Control::new(Role::Button, tr!("todays-puzzle"))
        .starting_focused(puzzles.is_open(id))
        .wrap(play);
    let calendar = Command::Open(Place::Calendar);
    let buttons = column![play, ui.button(calendar.name(), Emphasis::Page, Fill, Some(calendar))]
        .spacing(ui.px(MEDIUM))
        .width(ui.px(if ui.is_wide() { 170.0 } else { 112.0 }));
    let picture = BoardPane::picture_with_goal(puzzle.board, Some(puzzle.goal), ui);
    let is_narrow = ui.page_width() < ui.px(440.0);
    let side = if is_narrow { ui.px(64.0) } else { height(ui) - 2.0 * ui.px(LARGE) };
    // In a narrow card, the time until the next puzzle needs the picture's room.
    let picture = (stars == 0 || !is_narrow)
        .then(|| container(ui.marked(picture, || Mark::Silent)).width(side));
    let content =
        row![picture, words.spacing(2.0).width(Fill), buttons].spacing(ui.px(GAP)).align_y(Center);
    container(content).padding(ui.px(LARGE)).height(height(ui)).class(ui.card()).into()
}
