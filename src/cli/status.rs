//! `status`: the saved game, read-only.

use std::io::{self, Write};

use game_core::{Aid, Rules, Status, Tile, Timed};
use library::record::Record;
use library::{Bests, challenge};
use serde_json::{Value, json};
use store::Paths;

use super::Outcome;
use crate::puzzles::{Attempt, Attempts, Stars};
use crate::storage::Archive;
use crate::themes::Appearance;

/// What is on the board, and what it is shown with.
pub(super) struct Saved {
    pub record: Record,
    /// A puzzle that lies over the game.
    pub attempt: Option<Attempt>,
    pub appearance: Appearance,
    bests: Bests,
    stars: Stars,
}

type Fields = Vec<(&'static str, Value)>;

pub fn run(as_json: bool) -> Outcome {
    let saved = peek()?;
    let mut fields = game_fields(&saved);
    for (key, value) in
        saved.attempt.iter().flat_map(|attempt| puzzle_fields(attempt, &saved.stars))
    {
        fields
            .iter_mut()
            .filter(|(known, _)| *known == key)
            .for_each(|field| field.1 = value.clone());
    }

    let mut output = io::stdout().lock();
    if as_json {
        writeln!(output, "{}", Value::from_iter(fields))?;
    } else {
        for (key, value) in fields {
            writeln!(
                output,
                "{key}: {}",
                value.as_str().map_or_else(|| value.to_string(), str::to_owned)
            )?;
        }
    }
    Ok(())
}

fn game_fields(Saved { record, bests, appearance, .. }: &Saved) -> Fields {
    let game = &record.game;
    let status = match game.status() {
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Over => "over",
    };
    let power_ups = game.power_ups().map(|held| {
        let [undo, swap, clear] = Aid::ALL.map(|aid| held.count(aid));
        json!({ "undo": undo, "swap": swap, "clear": clear })
    });
    let next = Vec::from_iter(game.next_tiles().into_iter().map(Tile::value));
    let (race, minutes) = match game.timed() {
        Some(Timed::Race(tile)) => (Some(tile.value()), None),
        Some(Timed::Minutes(minutes)) => (None, Some(minutes)),
        None => (None, None),
    };
    vec![
        ("board", json!(game.board().to_string())),
        ("score", json!(game.score())),
        ("best", json!(bests.in_mode(game.mode()).overall)),
        ("moves", json!(game.moves())),
        ("undos", json!(game.undos())),
        ("status", json!(status)),
        ("target_reached", json!(game.has_target())),
        ("rules", json!(game.rules().to_string())),
        ("size", json!(game.shape().side())),
        ("shape", json!(game.shape().to_string())),
        ("seed", json!(game.seed())),
        ("played_ms", json!(record.time_ms())),
        (
            "splits",
            record.splits().into_iter().map(|(tile, at_ms)| (tile.to_string(), at_ms)).collect(),
        ),
        ("run", json!(record.is_run())),
        ("code", json!(challenge::code(game))),
        ("puzzle", Value::Null),
        ("power_ups", json!(power_ups)),
        ("next", json!((!next.is_empty()).then_some(next))),
        ("race", json!(race)),
        ("minutes", json!(minutes)),
        ("theme", json!(appearance.name())),
        ("follow_system", json!(appearance.follows_system())),
    ]
}

/// The values that take the place of the game's. A puzzle has no score, clock or seed.
fn puzzle_fields(attempt: &Attempt, stars: &Stars) -> Fields {
    let (board, is_solved) = (attempt.board(), attempt.is_solved());
    let own_stars = if is_solved { attempt.stars() } else { 0 };
    let puzzle = json!({
        "id": attempt.id().map_or("own".into(), |id| id.to_string()),
        "par": attempt.puzzle.par,
        "stars": attempt.id().map_or(own_stars, |id| stars.of(id)),
    });
    let zeros = ["score", "best", "undos", "seed", "played_ms"].map(|key| (key, json!(0)));
    let others = [
        ("board", json!(board.to_string())),
        ("moves", json!(attempt.moves())),
        ("status", json!(if is_solved { "won" } else { "playing" })),
        ("target_reached", json!(is_solved)),
        ("rules", json!(Rules::CLASSIC.name())),
        ("size", json!(board.side())),
        ("shape", json!(board.shape().to_string())),
        ("splits", json!({})),
        ("run", json!(false)),
        ("puzzle", puzzle),
    ];
    let nulls = ["code", "power_ups", "next", "race", "minutes"].map(|key| (key, Value::Null));
    zeros.into_iter().chain(nulls).chain(others).collect()
}

/// Reads what is on the board, the best scores and the theme, and writes nothing.
pub(super) fn peek() -> Outcome<Saved> {
    let paths = Paths::of_user()?;
    let (mut archive, stored) = Archive::open_to_read(paths.clone());
    let attempt = archive.load::<Attempts>().and_then(|attempts| attempts.open().cloned());
    let stars = attempt.as_ref().and_then(|_| archive.load()).unwrap_or_default();
    super::warn(archive.take_notices());
    let mut record = stored.current.ok_or("there is no saved game: run iced-2048 to start one")?;
    record.stop_if_out_of_time(crate::play::moment());
    let (appearance, problem) =
        Appearance::restore(paths.themes(), &stored.theme_names, stored.desktop);
    super::warn(problem);
    Ok(Saved { record, attempt, appearance, bests: stored.bests, stars })
}
