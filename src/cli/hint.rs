//! `hint`: the coach's view of one board.

use std::io::{self, Write};

use coach::{Hint, RISK_HORIZON};
use game_core::{Board, Direction, Rules, Setup};
use serde_json::{Map, Value, json};

use super::Outcome;

pub fn run(board: Board, rules: Rules, as_json: bool) -> Outcome {
    if let Err(error) = Setup::new(board, 0) {
        super::wrong_usage(error);
    }
    let hint = Hint::new(&board, rules, &|| true);
    let best = hint.values.best().map(Direction::name);
    let moves = Direction::ALL.into_iter().filter_map(|direction| {
        Some((direction.name(), hint.values.value(direction)?, hint.risk(direction)))
    });

    let mut output = io::stdout().lock();
    if as_json {
        // By way of text, or a single-precision 0.1 would be written with seventeen digits.
        let number = |number: f32| json!(number.to_string().parse::<f64>().ok());
        let (values, risks): (Map<_, _>, Map<_, _>) = moves
            .map(|(name, value, risk)| ((name.into(), number(value)), (name.into(), number(risk))))
            .unzip();
        let answer: Value = json!({ "best": best, "moves": values, "risks": risks });
        return Ok(writeln!(output, "{answer}")?);
    }
    writeln!(output, "best: {}", best.unwrap_or("none, the game is over"))?;
    for (name, value, risk) in moves {
        write!(output, "{name}: {value:.1}")?;
        if risk > 0.0 {
            write!(output, " ({:.2}% chance of losing within {RISK_HORIZON} moves)", risk * 100.0)?;
        }
        writeln!(output)?;
    }
    Ok(())
}
