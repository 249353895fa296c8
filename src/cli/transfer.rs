//! `import` and `export`.

use std::io::{self, Write};
use std::path::Path;

use i18n::Language;
use library::import;
use store::Paths;

use super::Outcome;
use crate::play::deal;
use crate::share;
use crate::storage::Archive;

pub fn import(file: &Path) -> Outcome {
    let record = import::read(file, deal::fresh_seed())?;
    let game = &record.game;
    let shape = game
        .shape()
        .dimensions()
        .map_or(game.shape().to_string(), |(rows, columns)| format!("{rows}×{columns}"));
    let summary = format!("Imported a {shape} game with score {}.", game.score());

    let (mut archive, _) = Archive::open(Paths::of_user()?);
    archive.start(record);
    let saved = archive.close();
    super::warn(archive.take_notices());
    saved?;
    Ok(writeln!(io::stdout(), "{summary}")?)
}

pub fn export(file: &Path) -> Outcome {
    let (record, _, appearance) = super::status::peek()?;
    Ok(share::export(
        record,
        share::ExportFormat::of_file(file),
        &appearance.loaded().theme,
        Language::default(),
        file,
    )?)
}
