//! A game's result as a message for a friend, who gets the same tiles and a score to beat.

use i18n::{Language, tr};
use library::challenge;
use library::record::Record;

use crate::app::Event;
use crate::app::notices::Notice;
use crate::app::screen::{Context, Response};
use crate::puzzles::{daily, sharing};
use crate::ui::{Icon, board};

/// Whether the game has a code, and a score of the player's own.
pub fn has_result(record: &Record) -> bool {
    record.game.setup().is_none() && record.game.score() > 0 && !record.is_past_autoplay()
}

/// Copies only the code of a game that has no result.
pub fn copy(record: &Record, context: Context<'_>) -> Response<Event> {
    let game = &record.game;
    match (record.daily, message(record, context.services.language())) {
        (Some(day), _) => {
            sharing::copy_result(day, &game.board(), game.score(), record.conditions(), context)
        }
        (None, Some(text)) => super::copy(text, Notice::brief(Icon::CHECK, tr!("result-copied"))),
        (None, None) => super::copy_code(game),
    }
}

pub fn message(record: &Record, language: Language) -> Option<String> {
    let game = &record.game;
    let code =
        challenge::with_score(&challenge::code(game).filter(|_| has_result(record))?, game.score());
    let (tile, points) =
        (board::number(game.board().top_tile()?), tr!("points", count = game.score()));
    let lines = [
        Some(tr!("share-result", tile = tile, points = points)),
        game.shape().dimensions().map(|_| daily::squares(&game.board()).into()),
        Some(tr!("share-challenge", code = code)),
    ];
    Some(Vec::from_iter(lines.into_iter().flatten().map(|line| language.write(line))).join("\n"))
}
