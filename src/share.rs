//! Games that come in or go out: files, pictures, pasted boards and challenge codes.

mod export;
mod result;
mod sheet;

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use game_core::{Game, Status};
use i18n::{Phrase, tr};
use iced::Task;
use library::record::Record;
use library::{challenge, import, verse};

use crate::app::notices::{Notice, Topic};
use crate::app::screen::{Context, Response};
use crate::app::{Event, Services};
use crate::platform::background;
use crate::platform::clipboard;
use crate::platform::file_dialog::FileRequest;
use crate::play::deal::fresh_seed;
use crate::ui::{Icon, rules};
use crate::{play, puzzles, themes};

pub use export::{ExportFormat, export};
pub use result::has_result;
pub use sheet::ShareSheet;

#[derive(Debug, Clone)]
pub enum Message {
    Import(PathBuf),
    /// Several pictures, or a folder of them, start a theme. Other files are imported.
    Dropped(Vec<PathBuf>),
    Paste(String),
    /// Closes the sheet, and copies a challenge to the game.
    Challenge(Box<Record>),
    /// Closes the sheet, and asks where to save.
    ChooseFile(Box<Record>, ExportFormat),
    Export(Box<Record>, ExportFormat, PathBuf),
}

pub fn update(message: Message, context: Context<'_>) -> Response<Event> {
    let seed = fresh_seed();
    match message {
        Message::Import(file) => background::run(move || match theme::is_zip(&file) {
            true => themes::Message::Import(vec![file]).into(),
            false if let Some(found) = puzzles::sharing::in_file(&file) => {
                found.map_or_else(Event::refusal, puzzles::open)
            }
            false => import::read(&file, seed).map_or_else(Event::refusal, start_imported),
        })
        .into(),
        Message::Dropped(files) => background::stream(move |sender| {
            let is_many = files.len() > 1 || files.iter().any(|file| file.is_dir());
            if is_many && theme::theme_files(&files).is_empty() {
                sender.send(themes::Message::Import(files).into());
            } else {
                files.into_iter().for_each(|file| _ = sender.send(Message::Import(file).into()));
            }
        })
        .into(),
        Message::Paste(text) => background::run(move || start_pasted(&text, seed)).into(),
        Message::Challenge(record) => {
            let Response { task, event } = result::copy(&record, context);
            Response::from(Event::Close).and(task).and(event.map_or_else(Task::none, Task::done))
        }
        Message::ChooseFile(record, format) => {
            Response::from(Event::Close).and(choose_export_file(record, format, context.services))
        }
        Message::Export(record, format, file) => {
            let (theme, language) =
                (context.themes.active().theme.clone(), context.services.language());
            save(file, move |file| export(*record, format, &theme, language, file)).into()
        }
    }
}

/// Writes a file in the background, and says how that went.
pub fn save(
    file: PathBuf,
    write: impl FnOnce(&Path) -> Result<(), Phrase> + Send + 'static,
) -> Task<Event> {
    background::run(move || match write(&file) {
        Ok(()) => {
            Event::notice(Topic::Outcome, Notice::brief(Icon::CHECK, tr!("exported", file = &file)))
        }
        Err(reason) => Event::refusal(reason),
    })
}

pub fn choose_import(services: &Services) -> Task<Event> {
    let games = (tr!("files-games"), &["*.toml", "*.vrs", "*.json", "*.txt", "*.csv", "*.tsv"][..]);
    let file = services.choose_file(FileRequest::open(tr!("choose-game"), games));
    file.map(|file| Message::Import(file).into())
}

pub fn choose_picture_file(context: Context<'_>) -> Task<Event> {
    let record = Box::new(context.current.record().clone());
    choose_export_file(record, ExportFormat::Picture, context.services)
}

fn choose_export_file(
    record: Box<Record>,
    format: ExportFormat,
    services: &Services,
) -> Task<Event> {
    let file = services.choose_file(format.file_request());
    file.map(move |file| Message::Export(record.clone(), format, file).into())
}

pub fn paste() -> Task<Event> {
    clipboard::text().map(|text| Message::Paste(text).into())
}

/// Copies the result of a game that has ended, and otherwise its code.
pub fn copy_current(context: Context<'_>) -> Response<Event> {
    let record = context.current.record();
    if record.game.status() == Status::Playing {
        copy_code(&record.game)
    } else {
        result::copy(record, context)
    }
}

fn copy_code(game: &Game) -> Response<Event> {
    match challenge::code(game) {
        Some(code) => {
            copy(code.clone(), Notice::brief(Icon::COPY, tr!("code-copied", code = code)))
        }
        None => Event::refusal(tr!("no-code")).into(),
    }
}

/// Puts text on the clipboard, and says so.
pub fn copy<Message: Send + 'static>(text: String, news: Notice) -> Response<Message> {
    Response::from(Event::notice(Topic::Outcome, news)).and(iced::clipboard::write(text))
}

/// Offers the latest unfinished GNOME 2048 save. Unreadable saves are skipped silently, because the
/// player did not ask for them.
pub fn offer_gnome_game(mut files: Vec<PathBuf>) -> Task<Event> {
    let seed = fresh_seed();
    background::run(move || {
        files.sort_by_cached_key(|file| {
            Reverse(file.metadata().and_then(|file| file.modified()).ok())
        });
        files
            .iter()
            .filter_map(|file| import::read(file, seed).ok())
            .find(|game| !game.is_finished())
    })
    .and_then(|record| {
        let text = tr!("gnome-game", points = tr!("points", count = record.game.score()));
        let offer = Notice::info(text).offering(tr!("continue-it"), start_imported(record));
        Task::done(Event::notice(Topic::OtherGame, offer))
    })
}

/// Takes a puzzle, a challenge code, or anything that could be imported.
fn start_pasted(text: &str, seed: u64) -> Event {
    let refusal = |cause| Event::refusal(tr!("nothing-started", cause = cause));
    if let Some(found) = puzzles::sharing::in_text(text) {
        return found.map_or_else(refusal, puzzles::open);
    }
    let cause = match (import::pasted(text, seed), challenge::game(text)) {
        // Sixteen hexadecimal digits can pass a code's checksum.
        (Ok(_), Ok(_)) if text.split_whitespace().count() == 1 && text.trim().len() == 16 => {
            tr!("board-or-code")
        }
        (Ok(record), _) => return start_imported(record),
        (Err(_), Ok(game)) if !verse::recognises(text.trim()) => {
            let score_to_beat = challenge::score_to_beat(text, &game);
            let news = score_to_beat.map_or(tr!("challenge-begun"), |score| {
                tr!("beat-friend", score = rules::to_beat(game.mode(), score))
            });
            let record = Record { score_to_beat, ..Record::from(game).into_practice() };
            return play::Message::StartFromOutside(Box::new(record), news).into();
        }
        (Err(error), _) if import::recognises(text) => error.phrase(),
        (Err(_), code) => code.err().unwrap_or(challenge::Error::NotACode).phrase(),
    };
    refusal(cause)
}

fn start_imported(record: Record) -> Event {
    play::Message::StartFromOutside(Box::new(record), tr!("imported")).into()
}
