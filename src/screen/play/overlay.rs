//! What covers the board after a win or a loss.

use game_core::Status;
use iced::widget::{center, column, container, row};
use iced::{Center, Color, Padding, border};

use super::layout::PlayLayout;
use crate::format::record::Credit;
use crate::keys::Command;
use crate::language::{Phrase, tr};
use crate::play::CurrentGame;
use crate::ui::TextSize::{Body, Caption, Display, Title};
use crate::ui::board::Motion;
use crate::ui::{Element, Emphasis, LARGE, MEDIUM, SMALL, fade_in, phrases, round_even};

pub fn view<'a>(
    current: &'a CurrentGame,
    motion: Option<&Motion>,
    PlayLayout { ui, grid, stage, .. }: PlayLayout<'a>,
) -> Option<Element<'a, Command>> {
    let game = current.game();
    let named = |command: Command| (command.name(), command);
    let undo = ui.settings.show_undo.then(|| named(Command::Undo));
    let ended =
        || [(tr!("try-again"), Command::Confirm), named(Command::Review)].into_iter().chain(undo);
    let (title, choices): (_, Vec<_>) = match game.status() {
        Status::Playing => return None,
        Status::Won if game.rules().target_ends_game => (tr!("you-win"), ended().collect()),
        Status::Won => {
            (tr!("you-win"), vec![(tr!("keep-going"), Command::Confirm), named(Command::NewGame)])
        }
        Status::Over => (tr!("game-over"), ended().collect()),
    };
    let summary =
        phrases::figures(&game.board(), game.moves(), current.record().metadata.played_ms);
    let summary = column![
        ui.bold(title, Display),
        ui.bold(tr!("points", count = game.score()), Title),
        record_line(current).map(|line| ui.bold(line, Body)),
        ui.text(summary, Body).center(),
    ];

    // A banner in the smallest window leaves only a small board.
    let padding = ui.px(LARGE * 1.5).min(round_even(stage.width.min(stage.height) / 16.0));
    let (gap, count) = (ui.px(1.5 * SMALL), choices.len() as f32);
    let room = stage.width - 2.0 * (ui.px(MEDIUM) + padding) + gap;
    let button_width = ui.px(106.0).min(round_even(room / count - gap));
    let choice = |(index, (label, command))| {
        let emphasis = if index == 0 { Emphasis::Primary } else { Emphasis::Secondary };
        let is_possible = match command {
            Command::Undo => current.can_undo(),
            Command::Review => game.moves() > 0,
            _ => true,
        };
        let button = ui.button(label, emphasis, button_width, is_possible.then_some(command));
        column![button, ui.text(ui.key(command), Caption)]
            .spacing(ui.px(SMALL))
            .align_x(Center)
            .into()
    };
    let content = column![
        summary.align_x(Center),
        row(choices.into_iter().enumerate().map(choice)).spacing(gap),
    ];
    let colors = &ui.theme.colors;
    // It may reach past a narrow board, onto a page of its own colour.
    let edge = border::rounded(ui.radius()).width(1).color(ui.theme.shade(0.25));
    let card = container(content.spacing(round_even(padding * 0.7)).align_x(Center))
        .padding(Padding::new(padding).bottom(round_even(padding * 0.7)))
        .class(ui.filled(colors.background, colors.text).border(edge));
    let tint = match game.status() {
        Status::Won => ui.theme.tile(game.shape().target()).color,
        _ if ui.theme.is_dark() => colors.cell,
        _ => colors.text,
    };
    let tint = Color::from(tint).scale_alpha(0.5);
    let started = motion.map(|motion| motion.started);
    Some(fade_in::view(center(card).padding(ui.px(MEDIUM)), started, ui.speed, tint, grid))
}

fn record_line(current: &CurrentGame) -> Option<Phrase> {
    let (score, best) = (current.game().score(), current.bests().in_mode(current.game().mode()));
    let credit = current.record().aids().credit();
    match score {
        _ if current.record().is_past_autoplay() || !credit.counts_as_best() => None,
        0 => None,
        _ if score >= best.overall => Some(tr!("record-best")),
        _ if score >= best.unaided && credit == Credit::Unaided => Some(tr!("record-unaided")),
        _ => None,
    }
}
