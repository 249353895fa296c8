//! `hint`: the coach's view of one board.

use std::io::{self, Write};

use coach::exact::Prospects;
use coach::{Grade, Hint, RISK_HORIZON};
use game_core::{Board, Direction, Rules, Setup};
use serde_json::{Map, Value, json};
use theme::decimal;

use super::Outcome;

pub fn run(board: &str, rules: Rules, as_json: bool) -> Outcome {
    let setup = Board::parse(board, rules).and_then(|board| Setup::new(board, 0));
    let board = setup.unwrap_or_else(|error| super::wrong_usage(error)).board();
    let hint = Hint::new(&board, rules, &super::solve::exact_values(), &|| true);
    let (best, exact) = (hint.best().map(Direction::name), hint.exact());
    let reason =
        |direction| hint.explanation(direction).map(|explanation| explanation.reason.name());

    let mut output = io::stdout().lock();
    if as_json {
        let risk =
            |direction| json!(coach::can_grade(rules).then(|| decimal(hint.risk(direction))));
        let grade =
            |direction| json!(hint.grade(direction).filter(|_| !hint.is_forced()).map(Grade::name));
        let answer = json!({
            "best": best,
            "moves": per_move(|direction| hint.value(direction).map(|value| json!(decimal(value)))),
            "risks": per_move(|direction| hint.value(direction).map(|_| risk(direction))),
            "grades": per_move(|direction| hint.value(direction).map(|_| grade(direction))),
            "reasons": per_move(|direction| hint.value(direction).map(|_| json!(reason(direction)))),
            "exact": exact.map(|exact| per_move(|direction| {
                let Prospects { score, target } = exact.prospects(direction)?;
                Some(json!({ "score": decimal(score), "target": decimal(target) }))
            })),
        });
        return Ok(writeln!(output, "{answer}")?);
    }
    writeln!(
        output,
        "best: {}",
        best.unwrap_or(if rules.has_power_ups {
            "none, no tile can move"
        } else {
            "none, the game is over"
        })
    )?;
    for direction in Direction::ALL {
        let Some(value) = hint.value(direction) else { continue };
        write!(output, "{}: ", direction.name())?;
        match exact.and_then(|exact| exact.prospects(direction)) {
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
    for (direction, reason) in
        Direction::ALL.into_iter().filter_map(|direction| Some((direction, reason(direction)?)))
    {
        writeln!(output, "why not {}: {reason}", direction.name())?;
    }
    Ok(())
}

/// An object with a key for each direction that has a value.
fn per_move(value: impl Fn(Direction) -> Option<Value>) -> Map<String, Value> {
    Direction::ALL
        .into_iter()
        .filter_map(|direction| Some((direction.name().into(), value(direction)?)))
        .collect()
}
