//! Games that come in or go out: files, pictures and challenge codes.

use std::path::{Path, PathBuf};

use iced::Task;

use super::banners::Topic;
use super::dialog::Question;
use super::{Model, Screen, background, fresh_seed};
use crate::format::record::Record;
use crate::format::versioned::Versioned;
use crate::format::{challenge, import};
use crate::language::{Language, Phrase, say};
use crate::storage;
use crate::theme::Theme;
use crate::ui::banner::Banner;
use crate::ui::{picture, words};

#[derive(Debug, Clone)]
pub enum Message {
    Import(PathBuf),
    Imported(Box<Record>),
    FoundGnomeGame(Box<Record>),
    Pasted(String),
    Export(Box<Record>, PathBuf),
    Exported(PathBuf),
    Failed(String),
}

/// Writes a picture if the name ends in `.png`, and otherwise a record.
pub fn export(
    record: Record,
    theme: &Theme,
    language: Language,
    file: &Path,
) -> Result<(), String> {
    let bytes = match file.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("png") => {
            picture::png(&record.game, theme, language)?
        }
        _ => record.detached().to_text().into_bytes(),
    };
    storage::write(file, &bytes).map_err(|error| error.to_string())
}

/// The player did not ask for this, so a save that cannot be played is passed over.
pub fn look_for_gnome_game(file: PathBuf) -> Task<super::Message> {
    background::run(move || import::read(&file, fresh_seed()).ok())
        .and_then(|record| Task::done(Message::FoundGnomeGame(Box::new(record)).into()))
}

impl From<Message> for super::Message {
    fn from(message: Message) -> Self {
        Self::Transfer(message)
    }
}

impl Model {
    pub(super) fn ask_for_import(&mut self) -> Task<super::Message> {
        self.ask_for_file(say!("choose-game"), Question::Open, |file| Message::Import(file).into())
    }

    /// The name that the player settles on decides between a record and a picture.
    pub(super) fn ask_for_export(
        &mut self,
        record: Record,
        name: &'static str,
    ) -> Task<super::Message> {
        let title = say!("choose-export");
        self.ask_for_file(title, Question::SaveAs(name), move |file| {
            Message::Export(Box::new(record), file).into()
        })
    }

    pub(super) fn copy_code(&mut self) -> Task<super::Message> {
        let code = challenge::code(self.play.game());
        let banner = match &code {
            Some(code) => Banner::info(say!("code-copied", code = code.as_str())),
            None => Banner::warning(say!("no-code")),
        };
        self.banners.show(Topic::Transfer, banner);
        code.map_or_else(Task::none, |code| self.copy(code))
    }

    fn bring_in(&mut self, record: Record, news: Phrase) -> Task<super::Message> {
        self.start(record);
        self.banners.show(Topic::Transfer, Banner::info(news));
        self.go(Screen::Play)
    }

    pub(super) fn transfer(&mut self, message: Message) -> Task<super::Message> {
        let banner = match message {
            Message::Import(file) => {
                return background::run(move || match import::read(&file, fresh_seed()) {
                    Ok(record) => Message::Imported(Box::new(record)).into(),
                    Err(error) => Message::Failed(error.to_string()).into(),
                });
            }
            Message::Export(record, file) => {
                let (theme, language) = (self.appearance.skin().theme.clone(), self.language());
                return background::run(move || {
                    export(*record, &theme, language, &file)
                        .map_or_else(Message::Failed, |()| Message::Exported(file))
                        .into()
                });
            }
            Message::Imported(record) => return self.bring_in(*record, say!("imported")),
            Message::Pasted(text) => match challenge::game(&text) {
                Ok(game) => return self.bring_in(game.into(), say!("challenge-begun")),
                Err(error) => Banner::warning(say!("nothing-started", cause = error.phrase())),
            },
            Message::FoundGnomeGame(record) => {
                let text = say!("gnome-game", points = say!("points", count = record.game.score()));
                Banner::info(text).offering(say!("continue-it"), Message::Imported(record).into())
            }
            Message::Exported(file) => Banner::info(say!("exported", file = &file)),
            Message::Failed(reason) => {
                Banner::warning(say!("file-problem", reason = words::reason(reason)))
            }
        };
        self.banners.show(Topic::Transfer, banner);
        Task::none()
    }
}
