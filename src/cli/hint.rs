//! `hint`: the coach's view of one board.

use std::io::{self, Write};

use coach::exact::Prospects;
use coach::{Hint, RISK_HORIZON};
use game_core::{Board, Direction, Rules, Setup};
use serde_json::{Map, Value, json};
use theme::decimal;

use super::Outcome;

pub fn run(board: Board, rules: Rules, as_json: bool) -> Outcome {
    if let Err(error) = Setup::new(board, 0) {
        super::wrong_usage(error);
    }
    let hint = Hint::new(&board, rules, &super::solve::exact_values(), &|| true);
    let (best, exact) = (hint.best().map(Direction::name), hint.exact());
    let reason = |direction| hint.explanation(direction).map(|it| it.reason.name());

    let mut output = io::stdout().lock();
    if as_json {
        let answer = json!({
            "best": best,
            "moves": per_move(|it| hint.value(it).map(|value| json!(decimal(value)))),
            "risks": per_move(|it| hint.value(it).map(|_| json!(decimal(hint.risk(it))))),
            "grades": per_move(|it| hint.grade(it).map(|grade| json!((!hint.is_forced()).then(|| grade.name())))),
            "reasons": per_move(|it| hint.grade(it).map(|_| json!(reason(it)))),
            "exact": exact.map(|exact| per_move(|direction| {
                let it = exact.prospects(direction)?;
                Some(json!({ "score": decimal(it.score), "target": decimal(it.target) }))
            })),
        });
        return Ok(writeln!(output, "{answer}")?);
    }
    writeln!(output, "best: {}", best.unwrap_or("none, the game is over"))?;
    for direction in Direction::ALL {
        let Some(value) = hint.value(direction) else { continue };
        write!(output, "{}: ", direction.name())?;
        match exact.and_then(|it| it.prospects(direction)) {
            Some(Prospects { score, target }) => {
                let (tile, percent) = (board.shape().target(), 100.0 * target);
                write!(
                    output,
                    "exactly {score:.1} more points on average, or {tile} in {percent:.2}% of games"
                )?
            }
            None => write!(output, "{value:.1}")?,
        }
        let risk = hint.risk(direction);
        if risk > 0.0 {
            write!(output, " ({:.2}% chance of losing within {RISK_HORIZON} moves)", risk * 100.0)?;
        }
        writeln!(output)?;
    }
    for (direction, reason) in Direction::ALL.into_iter().filter_map(|it| Some((it, reason(it)?))) {
        writeln!(output, "why not {}: {reason}", direction.name())?;
    }
    Ok(())
}

/// An object with a key for each direction that has a value.
fn per_move(value: impl Fn(Direction) -> Option<Value>) -> Map<String, Value> {
    Direction::ALL.into_iter().filter_map(|it| Some((it.name().into(), value(it)?))).collect()
}
