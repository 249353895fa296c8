//! `puzzle`, and what `--puzzle` names.

use std::io::{self, Write};
use std::path::Path;

use game_core::Board;
use i18n::{Phrase, tr};
use puzzle::campaign::Level;
use puzzle::daily::Day;
use puzzle::{Goal, Puzzle, PuzzleId, text};
use serde_json::{Value, json};

use super::arguments::PuzzleCommand;
use super::{Outcome, wrong_usage};
use crate::puzzles::{Attempt, sharing};

pub fn run(command: PuzzleCommand) -> Outcome {
    let mut output = io::stdout().lock();
    let ids = Level::all().map(PuzzleId::Campaign);
    match command {
        PuzzleCommand::List { json: true } => {
            writeln!(output, "{}", Value::from_iter(ids.map(object)))?
        }
        PuzzleCommand::List { json: false } => {
            ids.map(line).try_for_each(|line| writeln!(output, "{line}"))?
        }
        PuzzleCommand::Show { puzzle, json } => {
            let id = id_of(&puzzle).unwrap_or_else(|| wrong_usage(unknown(&puzzle)));
            writeln!(output, "{}", if json { object(id).to_string() } else { line(id) })?;
        }
        PuzzleCommand::Solve { board, tile, cell, json } => {
            let cell = cell.map(|cell| {
                text::read_cell(board.shape(), &cell).unwrap_or_else(|error| wrong_usage(error))
            });
            writeln!(output, "{}", solution(&board, Goal { tile, cell }, json)?)?;
        }
    }
    Ok(())
}

/// The puzzle that `--puzzle` names. An id or a date comes before a file of that name.
pub fn named(name: &Path) -> Result<Attempt, Phrase> {
    if let Some(id) = name.to_str().and_then(id_of) {
        return Ok(Attempt::at_shipped(id));
    }
    let found = match store::text::read(name, sharing::LIMIT) {
        Ok(text) => sharing::in_text(&text).unwrap_or(Err(puzzle::Error::Syntax.phrase())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            return Err(format!("{}; nor is it a file", unknown(&name.to_string_lossy())).into());
        }
        Err(error) => Err(error.into()),
    };
    found.map_err(|reason| tr!("cause-cannot-import", file = &name.to_owned(), reason = reason))
}

fn id_of(text: &str) -> Option<PuzzleId> {
    match text.trim().eq_ignore_ascii_case("today") {
        true => Some(PuzzleId::Daily(Day::nearest(crate::app::today()))),
        false => PuzzleId::parse(text),
    }
}

fn unknown(text: &str) -> String {
    format!(
        "{:?} is not a puzzle: use an id from \"puzzle list\", a date from {} on, or today",
        game_core::Error::excerpt(text),
        Day::FIRST.date()
    )
}

fn object(id: PuzzleId) -> Value {
    let Puzzle { board, goal, par } = id.puzzle();
    let (chapter, number) = match id {
        PuzzleId::Campaign(level) => (level.chapter().name(), level.number()),
        PuzzleId::Daily(day) => ("daily", day.number()),
    };
    json!({
        "id": id.to_string(),
        "chapter": chapter,
        "number": number,
        "board": board.to_string(),
        "tile": goal.tile.value(),
        "cell": goal.cell.map(|cell| text::row_and_place(board.shape(), cell)),
        "par": par,
    })
}

fn line(id: PuzzleId) -> String {
    let Puzzle { board, goal, par } = id.puzzle();
    format!("{id}: {} par {par}", text::write(&board, goal))
}

fn solution(board: &Board, goal: Goal, as_json: bool) -> Outcome<String> {
    let moves = match puzzle::solve(board, goal, &|| true) {
        Ok(moves) => Ok(Vec::from_iter(moves.into_iter().map(|direction| direction.name()))),
        Err(error) if error.is_unsolvable() => Err(error),
        Err(error) => return Err(error.into()),
    };
    Ok(match moves {
        _ if as_json => {
            json!({ "par": moves.as_ref().ok().map(Vec::len), "moves": moves.ok() }).to_string()
        }
        Ok(moves) => format!("par {}: {}", moves.len(), moves.join(" ")),
        Err(reason) => format!("no solution: {reason}"),
    })
}
