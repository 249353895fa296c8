//! `review`: the grade of every move of a game.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use coach::{Grade, GradedMove, Reason, Review};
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
    review.extend(coach::graded_moves(record.game, &super::solve::exact_values()));
    let (moves, points) = (review.graded_moves(), review.turning_points());

    let mut output = BufWriter::new(io::stdout().lock());
    if as_json {
        let report = json!({
            "accuracy": review.accuracy(),
            "moves": Vec::from_iter(moves.iter().map(entry)),
            "turning_points": Vec::from_iter(points.iter().map(|index| index + 1)),
        });
        writeln!(output, "{report}")?;
        return Ok(output.flush()?);
    }
    let accuracy = review.accuracy().map_or("none".into(), |accuracy| format!("{accuracy:.1}"));
    writeln!(output, "moves: {}\naccuracy: {accuracy}", moves.len())?;
    for grade in Grade::ALL {
        writeln!(output, "{}: {}", grade.name(), review.count(grade))?;
    }
    for &index in points {
        let graded = &moves[index];
        let (played, best, grade) =
            (graded.played.name(), graded.best.name(), graded.grade().name());
        let (number, percent) = (index + 1, 100.0 * graded.cost);
        let reason =
            graded.reason().map(|reason| format!(" ({})", reason.name())).unwrap_or_default();
        writeln!(output, "move {number}, {played}: {grade}, {percent:.1}% behind {best}{reason}")?;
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
