//! Games that come in or go out: files, pictures and challenge codes.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use game_core::Game;
use iced::Task;

use super::file_dialog::{Filter, Question};
use super::toasts::{self, Toasts, Topic};
use super::{ExportFormat, background};
use crate::format::record::Record;
use crate::format::versioned::Versioned;
use crate::format::{challenge, import, verse};
use crate::keys::Command;
use crate::language::{Language, Phrase, tr};
use crate::play::deal::fresh_seed;
use crate::storage;
use crate::theme::{self, Theme};
use crate::ui::{Icon, Toast, picture};

/// A file has been chosen, or a text pasted.
#[derive(Debug, Clone)]
pub enum Message {
    Import(PathBuf),
    Paste(String),
    Export(Box<Record>, ExportFormat, PathBuf),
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
        ExportFormat::Picture => picture::png(&record.game, theme, language)?,
    };
    storage::write(file, &bytes).map_err(Phrase::from)
}

/// Offers the latest save that can be played on. The player did not ask, so others are passed over.
pub fn offer_gnome_game(mut files: Vec<PathBuf>) -> Task<super::Message> {
    let seed = fresh_seed();
    background::run(move || {
        files.sort_by_cached_key(|file| Reverse(file.metadata().and_then(|it| it.modified()).ok()));
        files.iter().filter_map(|file| import::read(file, seed).ok()).find(|it| !it.is_finished())
    })
    .and_then(|record| {
        let text = tr!("gnome-game", points = tr!("points", count = record.game.score()));
        let offer = Toast::info(text).offering(tr!("continue-it"), imported(record));
        Task::done(toasts::show(Topic::Outcome, offer))
    })
}

impl From<Message> for super::Message {
    fn from(message: Message) -> Self {
        Self::Transfer(message)
    }
}

pub fn update(message: Message, theme: &Theme, language: Language) -> Task<super::Message> {
    let (seed, theme) = (fresh_seed(), theme.clone());
    background::run(move || {
        let outcome = match message {
            Message::Import(file) if theme::is_zip(&file) => {
                Ok(super::themes::Message::Import(file).into())
            }
            Message::Import(file) => import::read(&file, seed).map(imported),
            Message::Paste(text) => Ok(pasted(&text, seed)),
            Message::Export(record, format, file) => {
                export(*record, format, &theme, language, &file).map(|()| {
                    toasts::show(
                        Topic::Outcome,
                        Toast::brief(Icon::CHECK, tr!("exported", file = &file)),
                    )
                })
            }
        };
        outcome.unwrap_or_else(refusal)
    })
}

pub fn refusal(reason: Phrase) -> super::Message {
    toasts::show(Topic::Outcome, Toast::warning(reason.opening()))
}

pub fn import_question() -> Question {
    let games: Filter =
        (tr!("files-games"), &["*.toml", "*.vrs", "*.json", "*.txt", "*.csv", "*.tsv"]);
    Question::open(tr!("choose-game"), games, |file| Message::Import(file).into())
}

pub fn export_question(record: Record, format: ExportFormat) -> Question {
    let (command, name, filter): (_, _, Filter) = match format {
        ExportFormat::Game => {
            (Command::Export, "2048-game.toml", (tr!("files-games"), &["*.toml"]))
        }
        ExportFormat::Replay => {
            (Command::Export, "2048-game.vrs", (tr!("files-replays"), &["*.vrs"]))
        }
        ExportFormat::Picture => {
            (Command::SavePicture, "2048-board.png", (tr!("files-pictures"), &["*.png"]))
        }
    };
    let then = Box::new(move |file| Message::Export(Box::new(record), format, file).into());
    Question { title: command.name(), save_as: Some(name.into()), filters: vec![filter], then }
}

pub fn copy_code(game: &Game, toasts: &mut Toasts) -> Task<super::Message> {
    let code = challenge::code(game);
    let toast = match &code {
        Some(code) => Toast::brief(Icon::COPY, tr!("code-copied", code = code.as_str())),
        None => Toast::warning(tr!("no-code")),
    };
    toasts.show(Topic::Outcome, toast);
    code.map_or_else(Task::none, iced::clipboard::write)
}

/// A challenge code, or anything that could be imported.
fn pasted(text: &str, seed: u64) -> super::Message {
    let cause = match (import::pasted(text, seed), challenge::game(text)) {
        // Sixteen hexadecimal digits can pass a code's checksum.
        (Ok(_), Ok(_)) if text.split_whitespace().count() == 1 && text.trim().len() == 16 => {
            tr!("board-or-code")
        }
        (Ok(record), _) => return imported(record),
        (Err(_), Ok(game)) if !verse::recognises(text.trim()) => {
            return super::Message::Challenge(Box::new(game));
        }
        (Err(error), _) if import::recognises(text) => error.phrase(),
        (Err(_), code) => code.err().unwrap_or(challenge::Error::NotACode).phrase(),
    };
    toasts::show(Topic::Outcome, Toast::warning(tr!("nothing-started", cause = cause)))
}

fn imported(record: Record) -> super::Message {
    super::Message::StartGame(Box::new(record), tr!("imported"))
}
