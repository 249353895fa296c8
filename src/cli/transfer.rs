//! `import` and `export`.

use std::io::{self, Write};
use std::path::Path;

use i18n::Language;
use library::import;
use store::Paths;

use super::Outcome;
use crate::app::Start;
use crate::play::deal;
use crate::puzzles::sharing;
use crate::share;
use crate::storage::Archive;

pub fn import(file: &Path) -> Outcome {
    if let Some(found) = sharing::in_file(file) {
        let attempt = found?;
        let summary = format!("Imported a puzzle with par {}.", attempt.puzzle.par);
        return store_start(Start::Puzzle(Box::new(attempt)), &summary);
    }
    let record = import::read(file, deal::fresh_seed())?;
    let game = &record.game;
    let shape = game
        .shape()
        .dimensions()
        .map_or(game.shape().to_string(), |(rows, columns)| format!("{rows}×{columns}"));
    let summary = format!("Imported a {shape} game with score {}.", game.score());
    store_start(Start::With(Box::new(record)), &summary)
}

fn store_start(start: Start, summary: &str) -> Outcome {
    let (mut archive, stored) = Archive::open(Paths::of_user()?);
    start.store(&mut archive, stored.current);
    let saved = archive.close();
    super::warn(archive.take_notices());
    saved?;
    Ok(writeln!(io::stdout(), "{summary}")?)
}

pub fn export(file: &Path) -> Outcome {
    let saved = super::status::peek()?;
    let (theme, language) = (&saved.appearance.loaded().theme, Language::default());
    Ok(match &saved.attempt {
        Some(attempt) => sharing::export(attempt, theme, language, file),
        None => {
            share::export(saved.record, share::ExportFormat::of_file(file), theme, language, file)
        }
    }?)
}
