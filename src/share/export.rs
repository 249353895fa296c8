//! The formats in which a game can be exported.

use std::path::Path;

use i18n::{Language, Phrase, tr};
use library::record::Record;
use library::verse;
use store::versioned::Versioned;
use theme::Theme;

use crate::keys::Command;
use crate::platform::file_dialog::{FileRequest, Filter, Wanted};
use crate::ui::picture;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ExportFormat {
    Game,
    Replay,
    Picture,
}

impl ExportFormat {
    /// The format for a file's extension.
    pub fn of_file(file: &Path) -> Self {
        match file.extension().map(|ending| ending.to_ascii_lowercase()) {
            Some(ending) if ending == verse::EXTENSION => Self::Replay,
            Some(ending) if ending == "png" => Self::Picture,
            _ => Self::Game,
        }
    }

    pub fn file_request(self) -> FileRequest {
        let (command, name, filter): (_, _, Filter) = match self {
            Self::Game => (Command::Export, "2048-game.toml", (tr!("files-games"), &["*.toml"])),
            Self::Replay => (Command::Export, "2048-game.vrs", (tr!("files-replays"), &["*.vrs"])),
            Self::Picture => {
                (Command::SavePicture, "2048-board.png", (tr!("files-pictures"), &["*.png"]))
            }
        };
        FileRequest {
            title: command.name(),
            wanted: Wanted::NewFile(name.into()),
            filters: vec![filter],
        }
    }
}

pub fn export(
    record: Record,
    format: ExportFormat,
    theme: &Theme,
    language: Language,
    file: &Path,
) -> Result<(), Phrase> {
    let bytes = match format {
        ExportFormat::Game => record.detached().to_text().into_bytes(),
        ExportFormat::Replay => verse::write(&record)?,
        ExportFormat::Picture => {
            let score = tr!("points", count = record.game.score());
            picture::png((record.game.board(), None), score, theme, language)?
        }
    };
    store::write(file, &bytes).map_err(Phrase::from)
}
