//! What covers the board after a win or a loss.

use game_core::Status;
use iced::widget::{center, column, container, row};
use iced::{Center, Color, Element, Padding};

use super::layout::Layout;
use super::{Message, Play};
use crate::format::record::Credit;
use crate::keys::Command;
use crate::language::{Phrase, say};
use crate::ui::look::{BODY_TEXT, LARGE, MEDIUM, SMALL, Tone, crisp};
use crate::ui::{reveal, words};

pub fn view<'a>(
    play: &'a Play,
    Layout { look, grid, .. }: Layout<'a>,
) -> Option<Element<'a, Message>> {
    let game = play.game();
    let named = |command: Command| (command.name(), command);
    let undo = look.preferences.shows_undo.then(|| named(Command::Undo));
    let ended =
        || [(say!("try-again"), Command::Confirm), named(Command::Review)].into_iter().chain(undo);
    let (title, choices): (_, Vec<_>) = match game.status() {
        Status::Playing => return None,
        Status::Won if game.rules().target_ends_game => (say!("you-win"), ended().collect()),
        Status::Won => {
            (say!("you-win"), vec![(say!("keep-going"), Command::Confirm), named(Command::NewGame)])
        }
        Status::Over => (say!("game-over"), ended().collect()),
    };
    let summary = words::figures(&game.board(), game.moves(), play.record.facts.played_ms);
    let summary = column![
        look.bold(title, 38.0),
        look.bold(say!("points", count = game.score()), 19.0),
        record_line(play).map(|line| look.bold(line, BODY_TEXT)),
        look.text(summary, BODY_TEXT).center(),
    ];

    // A banner in the smallest window leaves only a small board.
    let padding = look.px(LARGE * 1.5).min(crisp(grid.size() / 16.0));
    let (gap, count) = (look.px(1.5 * SMALL), choices.len() as f32);
    let room = grid.size() - 2.0 * (look.px(MEDIUM) + padding) + gap;
    let button_width = look.px(106.0).min(crisp(room / count - gap));
    let choice = |(index, (label, command))| {
        let tone = if index == 0 { Tone::Primary } else { Tone::Secondary };
        let is_possible = match command {
            Command::Undo => play.can_undo(),
            Command::Review => game.moves() > 0,
            _ => true,
        };
        let button = look.button(label, tone, button_width, is_possible.then_some(command));
        column![button, look.text(look.key(command), 12.0)]
            .spacing(look.px(SMALL))
            .align_x(Center)
            .into()
    };
    let content = column![
        summary.align_x(Center),
        row(choices.into_iter().enumerate().map(choice)).spacing(gap),
    ];
    let colors = &look.theme.colors;
    let card = container(content.spacing(crisp(padding * 0.7)).align_x(Center))
        .padding(Padding::new(padding).bottom(crisp(padding * 0.7)))
        .style(look.filled(colors.background, colors.text));
    let veil = match game.status() {
        Status::Won => look.theme.tile(game.side().target()).color,
        _ if look.theme.is_dark() => colors.cell,
        _ => colors.text,
    };
    let veil = Color::from(veil).scale_alpha(0.5);
    let started = play.motion.as_ref().map(|motion| motion.started);
    Some(reveal::view(
        center(card).padding(look.px(MEDIUM)),
        started,
        look.preferences.speed,
        veil,
        grid.radius(),
    ))
}

fn record_line(play: &Play) -> Option<Phrase> {
    let (score, best) = (play.game().score(), play.bests.in_mode(play.game().mode()));
    let credit = play.record.aids().credit();
    match score {
        _ if play.record.is_past_autoplay() || !credit.counts_as_best() => None,
        0 => None,
        _ if score >= best.overall => Some(say!("record-best")),
        _ if score >= best.unaided && credit == Credit::Unaided => Some(say!("record-unaided")),
        _ => None,
    }
}
