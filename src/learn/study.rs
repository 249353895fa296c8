//! Finding the faults of the player's latest games.

use coach::{Findings, Reason};
use game_core::Game;
use jiff::civil::Date;
use library::GameEntry;
use library::record::{GameId, Summary};

use super::{course, lesson_after};
use crate::learn::learning::{GameFaults, Learning, PracticePosition};

pub const RECENT_GAMES: usize = 20;
/// The name under which faults with no reason are counted.
const UNEXPLAINED: &str = "other";

/// Only the player's own games are studied, under rules that the coach can grade.
pub fn is_studied(entry: &GameEntry) -> bool {
    let conditions = entry.summary.conditions;
    coach::can_grade(entry.summary.mode.rules)
        && !conditions.had_autoplay
        && conditions.credit().counts_as_best()
}

pub fn is_up_to_date(learning: &Learning, entry: &GameEntry) -> bool {
    let Summary { moves, score, .. } = entry.summary;
    learning.game(entry.id).is_some_and(|game| {
        (game.length, game.score) == fingerprint(moves, score) && game.accuracy.is_some()
    })
}

/// What a game adds to the player's learning.
pub fn change(id: GameId, game: &Game, findings: &Findings, today: Date) -> Learning {
    let (length, score) = fingerprint(game.moves(), game.score());
    let faults =
        findings.faults.iter().map(|(&reason, &count)| (name(reason).into(), count as u16));
    let in_corner = findings.share_in_corner.map(|share| (100.0 * share).round() as u8);
    let faults = GameFaults {
        length,
        score,
        moves: findings.moves as u32,
        in_corner,
        accuracy: Some(findings.accuracy.unwrap_or(100.0) as u8),
        lesson: lesson_after(findings).map(|index| course()[index].name.clone()),
        faults: faults.collect(),
    };
    let moments =
        findings.moments.iter().filter(|moment| moment.is_fault && moment.reason.is_some());
    Learning {
        positions: moments
            .map(|moment| PracticePosition {
                played: Some(moment.played),
                ..PracticePosition::new(moment.board, game.rules(), today)
            })
            .collect(),
        games: [(id, faults)].into(),
        ..Learning::default()
    }
}

pub fn name(reason: Option<Reason>) -> &'static str {
    reason.map_or(UNEXPLAINED, Reason::name)
}

/// The lower bits are enough to tell two endings apart.
fn fingerprint(moves: usize, score: u64) -> (u32, u32) {
    (moves as u32, score as u32)
}
