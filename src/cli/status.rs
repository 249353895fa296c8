//! `status`: the saved game, read-only.

use std::io::{self, Write};

use game_core::Status;
use library::record::Record;
use library::{Bests, challenge};
use serde_json::{Value, json};
use store::Paths;

use super::Outcome;
use crate::storage::Archive;
use crate::themes::Appearance;

pub fn run(as_json: bool) -> Outcome {
    let (record, bests, appearance) = peek()?;
    let game = &record.game;
    let status = match game.status() {
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Over => "over",
    };
    let fields = [
        ("board", json!(game.board().to_string())),
        ("score", json!(game.score())),
        ("best", json!(bests.in_mode(game.mode()).overall)),
        ("moves", json!(game.moves())),
        ("undos", json!(game.undos())),
        ("status", json!(status)),
        ("target_reached", json!(game.board().has_target())),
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
        ("theme", json!(appearance.name())),
        ("follow_system", json!(appearance.follows_system())),
    ];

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

/// Reads the current game, the best scores and the theme, and writes nothing.
pub(super) fn peek() -> Outcome<(Record, Bests, Appearance)> {
    let paths = Paths::of_user()?;
    let (stored, notices) = Archive::peek(paths.clone());
    super::warn(notices);
    let saved = stored.current.ok_or("there is no saved game: run iced-2048 to start one")?;
    let (appearance, problem) =
        Appearance::restore(paths.themes(), &stored.theme_names, stored.desktop);
    super::warn(problem);
    Ok((saved, stored.bests, appearance))
}
