//! `review`: the grade of every move of a game.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use coach::{Cause, Findings, Grade, GradedMove, Reason, Review};
use library::import;
use serde_json::{Value, json};
use theme::decimal;

use super::Outcome;

pub fn run(file: Option<&Path>, as_json: bool) -> Outcome {
    let record = match file {
        Some(file) => import::read(file, 0)?,
        None => super::status::peek()?.record,
    };
    let rules = record.game.rules();
    if !coach::can_grade(rules) {
        return Err(format!("the coach cannot grade a game under the rules {rules}").into());
    }
    let mut review = Review::default();
    review.extend(coach::graded_moves(record.game.clone(), &super::solve::exact_values()));
    let moves = review.graded_moves();
    let moments = Findings::of_graded(&record.game, moves).moments;

    let mut output = BufWriter::new(io::stdout().lock());
    if as_json {
        let report = json!({
            "accuracy": review.accuracy(),
            "moves": Vec::from_iter(moves.iter().map(entry)),
            "turning_points": Vec::from_iter(moments.iter().map(|moment| moment.number)),
        });
        writeln!(output, "{report}")?;
        return Ok(output.flush()?);
    }
    let accuracy = review.accuracy().map_or("none".into(), |accuracy| format!("{accuracy:.1}"));
    writeln!(output, "moves: {}\naccuracy: {accuracy}", moves.len())?;
    for grade in Grade::ALL {
        writeln!(output, "{}: {}", grade.name(), review.count(grade))?;
    }
    for moment in moments {
        let (number, played) = (moment.number, moment.played.name());
        let best = moves[number - 1].best.name();
        let reason =
            moment.reason.map(|reason| format!(" ({})", reason.name())).unwrap_or_default();
        let cause = match moment.cause {
            Cause::Mistake => format!("a mistake{reason}; {best} was better"),
            Cause::Risk(_) => format!("a risk that came true{reason}; {best} was safer"),
            Cause::Luck => "bad luck".into(),
        };
        writeln!(output, "move {number}, {played}: {cause}")?;
    }
    Ok(output.flush()?)
}

fn entry(graded: &GradedMove) -> Value {
    json!({
        "played": graded.played.name(),
        "best": graded.best.name(),
        "grade": (!graded.is_forced).then(|| graded.grade().name()),
        "cost": decimal(graded.cost),
        "reason": graded.reason().map(Reason::name),
    })
}
