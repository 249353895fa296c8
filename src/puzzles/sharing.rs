//! A daily puzzle's result, as a message for a friend.

use game_core::Board;
use i18n::{Language, tr};
use jiff::civil::Date;
use library::challenge;
use library::record::Conditions;

use super::daily;
use crate::app::notices::Notice;
use crate::app::screen::{Context, Response};
use crate::share;
use crate::ui::{Icon, board, phrases};

pub fn copy_result<Message: Send + 'static>(
    day: Date,
    board: &Board,
    score: u64,
    conditions: Conditions,
    context: Context<'_>,
) -> Response<Message> {
    let streak = if day == context.today { context.current.bests().streak_on(day) } else { 0 };
    let text = message(day, board, score, conditions, streak, context.services.language());
    share::copy(text, Notice::brief(Icon::CHECK, tr!("result-copied")))
}

pub fn message(
    day: Date,
    board: &Board,
    score: u64,
    conditions: Conditions,
    streak: u32,
    language: Language,
) -> String {
    let result = phrases::dotted([
        Some(tr!("points", count = score)),
        board.top_tile().map(|tile| tr!("top-tile", tile = board::number(tile))),
        conditions.had_autoplay.then(|| tr!("aid-autoplay")),
        (streak > 1).then(|| phrases::streak(streak)),
    ]);
    let code = challenge::code(&daily::puzzle(day, day).game).unwrap_or_default();
    let lines = [
        tr!("share-title", date = phrases::day_and_year(day)),
        result,
        daily::squares(board).into(),
        tr!("share-code", code = code),
    ];
    lines.map(|line| language.write(line)).join("\n")
}
