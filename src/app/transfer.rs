//! Games that come in or go out: files, pictures and challenge codes.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use iced::Task;

use super::banners::Topic;
use super::dialog::Question;
use super::{Model, Screen, background, fresh_seed};
use crate::format::record::Record;
use crate::format::versioned::Versioned;
use crate::format::{challenge, import};
use crate::keys::Command;
use crate::language::{Language, Phrase, tr};
use crate::storage;
use crate::theme::Theme;
use crate::ui::banner::Banner;
use crate::ui::{phrases, picture};

#[derive(Debug, Clone)]
pub enum Message {
    Import(PathBuf),
    Imported(Box<Record>),
    FoundGnomeGame(Box<Record>),
    Pasted(String),
    Export(Box<Record>, Export, PathBuf),
    Exported(PathBuf),
    Failed(String),
}

/// What the player asked to save.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Export {
    /// A record, unless the file's name ends in `.png`.
    Game,
    /// A picture, whatever the name.
    Picture,
}

pub fn export(
    record: Record,
    kind: Export,
    theme: &Theme,
    language: Language,
    file: &Path,
) -> Result<(), String> {
    let is_png = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    let bytes = match kind == Export::Picture || is_png {
        true => picture::png(&record.game, theme, language)?,
        false => record.detached().to_text().into_bytes(),
    };
    storage::write(file, &bytes).map_err(|error| error.to_string())
}

/// Offers the latest save that can be played on. The player did not ask, so others are passed over.
pub fn look_for_gnome_game(mut files: Vec<PathBuf>) -> Task<super::Message> {
    let seed = fresh_seed();
    background::run(move || {
        files.sort_by_cached_key(|file| Reverse(file.metadata().and_then(|it| it.modified()).ok()));
        files.iter().filter_map(|file| import::read(file, seed).ok()).find(|it| !it.is_finished())
    })
    .and_then(|record| Task::done(Message::FoundGnomeGame(Box::new(record)).into()))
}

impl From<Message> for super::Message {
    fn from(message: Message) -> Self {
        Self::Transfer(message)
    }
}

impl Model {
    pub(super) fn ask_for_import(&mut self) -> Task<super::Message> {
        self.ask_for_file(tr!("choose-game"), Question::Open, |file| Message::Import(file).into())
    }

    pub(super) fn ask_for_export(&mut self, record: Record, kind: Export) -> Task<super::Message> {
        let (title, name) = match kind {
            Export::Game => (tr!("choose-export"), "2048-game.toml"),
            Export::Picture => (Command::SavePicture.name(), "2048-board.png"),
        };
        self.ask_for_file(title, Question::SaveAs(name), move |file| {
            Message::Export(Box::new(record), kind, file).into()
        })
    }

    pub(super) fn copy_code(&mut self) -> Task<super::Message> {
        let code = challenge::code(self.play.game());
        let banner = match &code {
            Some(code) => Banner::info(tr!("code-copied", code = code.as_str())),
            None => Banner::warning(tr!("no-code")),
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
                let seed = fresh_seed();
                return background::run(move || match import::read(&file, seed) {
                    Ok(record) => Message::Imported(Box::new(record)).into(),
                    Err(error) => Message::Failed(error.to_string()).into(),
                });
            }
            Message::Export(record, kind, file) => {
                let (theme, language) = (self.appearance.loaded().theme.clone(), self.language());
                return background::run(move || {
                    export(*record, kind, &theme, language, &file)
                        .map_or_else(Message::Failed, |()| Message::Exported(file))
                        .into()
                });
            }
            Message::Imported(record) => return self.bring_in(*record, tr!("imported")),
            Message::Pasted(text) => match challenge::game(&text) {
                Ok(game) => {
                    return self
                        .bring_in(Record::from(game).into_practice(), tr!("challenge-begun"));
                }
                Err(error) => Banner::warning(tr!("nothing-started", cause = error.phrase())),
            },
            Message::FoundGnomeGame(record) => {
                let text = tr!("gnome-game", points = tr!("points", count = record.game.score()));
                Banner::info(text).offering(tr!("continue-it"), Message::Imported(record).into())
            }
            Message::Exported(file) => Banner::info(tr!("exported", file = &file)),
            Message::Failed(reason) => {
                Banner::warning(tr!("file-problem", reason = phrases::reason(reason)))
            }
        };
        self.banners.show(Topic::Transfer, banner);
        Task::none()
    }
}
