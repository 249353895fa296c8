//! A game in format 1 or 2.

use game_core::{Rules, Shape};
use i18n::tr;
use jiff::civil::Date;
use serde::Deserialize;
use serde::de::IgnoredAny;
use store::versioned::{self, Error};

use super::{LAST_OLD_FORMAT, is_old, move_times, shape_name};
use crate::record::file::{GameFile, StartEntry};
use crate::record::{GameId, Help, Origin, Times};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldGame {
    version: IgnoredAny,
    rules: String,
    size: Option<usize>,
    shape: Option<String>,
    seed: String,
    start: Option<StartEntry>,
    board: String,
    score: u64,
    undone: usize,
    undos: u32,
    kept_going: bool,
    target_move: Option<usize>,
    #[serde(default)]
    facts: Facts,
    previous: Option<GameId>,
    next: Option<Next>,
    tiles: Option<String>,
    moves: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Facts {
    played_ms: u64,
    target_ms: Option<u64>,
    partly_timed: IgnoredAny,
    daily: Option<Date>,
    /// A practice game, or with a `start` an import.
    branch: bool,
    hints: u32,
    autoplay_from: Option<usize>,
}

#[derive(Deserialize)]
struct Next {
    game: GameId,
}

/// `None` unless the text is in an old format.
pub fn game(text: &str) -> Option<Result<GameFile, Error>> {
    is_old(text).then(|| convert(versioned::deserialize(text, LAST_OLD_FORMAT)?, text))
}

fn convert(old: OldGame, text: &str) -> Result<GameFile, Error> {
    // Files with `size` only ever had known squares and rules, so any other is damage, not a newer
    // game.
    if let Some(side) = old.size {
        let _: (Rules, Shape) = (old.rules.parse()?, side.to_string().parse()?);
    }
    let Facts { played_ms, target_ms, daily, branch, hints, autoplay_from, .. } = old.facts;
    let origin = match &old.start {
        None if branch => Origin::Seeded,
        None => Origin::Dealt,
        Some(start) if branch || start.score > 0 => Origin::Imported,
        Some(_) if old.tiles.is_some() => Origin::Replay,
        Some(_) => Origin::Typed,
    };
    let clock = move_times::read(text);
    let is_target_timed = |clock: &Times| old.target_move > Some(clock.untimed_moves);
    let target_ms =
        target_ms.filter(|_| !clock.as_ref().is_some_and(|(times, _)| is_target_timed(times)));
    let (times, move_times) = clock.unwrap_or_default();
    Ok(GameFile {
        _version: old.version,
        rules: old.rules,
        shape: shape_name(old.size, old.shape, tr!("cause-size-or-shape"))?,
        seed: old.seed,
        origin,
        daily,
        race_to: None,
        minutes: None,
        finished: None,
        biggest_tile: None,
        score_to_beat: None,
        start: old.start,
        board: old.board,
        score: old.score,
        undone: old.undone,
        undos: old.undos,
        kept_going: old.kept_going,
        target_move: old.target_move,
        help: Help { hints, advice: false, autoplay_from },
        time: Times { played_ms, target_ms, ..times },
        splits: move_times::splits(text),
        previous: old.previous,
        next: old.next.map(|next| next.game),
        move_times,
        tiles: old.tiles.unwrap_or_default(),
        moves: old.moves,
    })
}
