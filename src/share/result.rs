//! A game's result as a message for a friend, who gets the same tiles and a score to beat.

use game_core::{Board, Tile, Timed};
use i18n::{Language, tr};
use library::challenge;
use library::record::Record;

use crate::app::Event;
use crate::app::notices::Notice;
use crate::app::screen::{Context, Response};
use crate::ui::{Icon, board, phrases, rules};

/// Whether the game has a code, and a score of the player's own.
pub fn has_result(record: &Record) -> bool {
    record.game.setup().is_none() && record.game.score() > 0 && !record.is_past_autoplay()
}

/// Copies only the code of a game that has no result.
pub fn copy(record: &Record, context: Context<'_>) -> Response<Event> {
    match message(record, context.services.language()) {
        Some(text) => super::copy(text, Notice::brief(Icon::CHECK, tr!("challenge-copied"))),
        None => super::copy_code(&record.game),
    }
}

pub fn message(record: &Record, language: Language) -> Option<String> {
    let game = &record.game;
    let code = challenge::code(game).filter(|_| has_result(record))?;
    let (tile, points) = (board::number(game.biggest_tile()?), tr!("points", count = game.score()));
    let (result, challenge) = match game.timed() {
        Some(Timed::Race(_)) if game.has_target() => (
            tr!("share-race", tile = tile, time = phrases::stopwatch(record.time_ms(), 2)),
            tr!("share-race-challenge", code = challenge::with_score(&code, record.time_ms())),
        ),
        Some(Timed::Race(_)) => {
            (tr!("share-result", tile = tile, points = points), tr!("share-tiles", code = code))
        }
        _ => (
            tr!("share-result", tile = tile, points = points),
            tr!("share-challenge", code = challenge::with_score(&code, game.score())),
        ),
    };
    let is_other_game = game.timed().is_some() || rules::card(game.rules()).is_some();
    let lines = [
        is_other_game.then(|| rules::mode_name(game.mode())),
        Some(result),
        game.shape().dimensions().map(|_| squares(&game.board()).into()),
        Some(challenge),
    ];
    Some(Vec::from_iter(lines.into_iter().flatten().map(|line| language.write(line))).join("\n"))
}

/// A board as lines of squares in the default theme's colours, for a message.
fn squares(board: &Board) -> String {
    let square = |cell: &Option<Tile>| match cell.map_or(0, |tile| tile.as_classic().value()) {
        0 => '⬛',
        1..8 => '⬜',
        8..32 => '🟧',
        32..128 => '🟥',
        128..512 => '🟪',
        512 => '🟦',
        1024 => '🟩',
        2048 => '🟨',
        _ => '🟫',
    };
    let rows = board.cells().chunks(board.shape().rows()[0]);
    Vec::from_iter(rows.map(|row| String::from_iter(row.iter().map(square)))).join("\n")
}
