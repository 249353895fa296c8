//! Importing and exporting games.

use std::path::{Path, PathBuf};

use iced::Task;

use super::banners::Topic;
use super::dialog::Question;
use super::{Model, background, fresh_seed};
use crate::format::import;
use crate::format::record::Record;
use crate::format::versioned::Versioned;
use crate::game::Game;
use crate::storage;
use crate::theme::Theme;
use crate::ui::banner::Banner;
use crate::ui::{font, picture};

#[derive(Debug, Clone)]
pub enum Message {
    Import(PathBuf),
    Imported(Box<Game>),
    FoundGnomeGame(Box<Game>),
    Export(PathBuf),
    Exported(PathBuf),
    Failed(String),
}

/// Writes a picture if the name ends in `.png`, and otherwise a record.
pub fn export(game: Game, theme: &Theme, file: &Path) -> Result<(), String> {
    let bytes = match file.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("png") => picture::png(&game, theme)?,
        _ => Record::from(game).to_text().into_bytes(),
    };
    storage::write(file, &bytes).map_err(|error| error.to_string())
}

/// The player did not ask for this, so a save that cannot be played is passed over.
pub fn look_for_gnome_game(file: PathBuf) -> Task<super::Message> {
    background::run(move || import::read(&file, fresh_seed()).ok())
        .and_then(|game| Task::done(Message::FoundGnomeGame(Box::new(game)).into()))
}

impl From<Message> for super::Message {
    fn from(message: Message) -> Self {
        Self::Transfer(message)
    }
}

impl Model {
    pub(super) fn ask_for_import(&mut self) -> Task<super::Message> {
        self.ask_for_file("Import a game", Question::Open, |file| Message::Import(file).into())
    }

    pub(super) fn ask_for_export(&mut self) -> Task<super::Message> {
        let title = "Export this game (end the name in .png for a picture)";
        self.ask_for_file(title, Question::SaveAs("2048-game.toml"), |file| {
            Message::Export(file).into()
        })
    }

    pub(super) fn transfer(&mut self, message: Message) -> Task<super::Message> {
        let banner = match message {
            Message::Import(file) => {
                return background::run(move || match import::read(&file, fresh_seed()) {
                    Ok(game) => Message::Imported(Box::new(game)).into(),
                    Err(error) => Message::Failed(error.to_string()).into(),
                });
            }
            Message::Export(file) => {
                let (game, theme) =
                    (self.play.game().clone(), self.appearance.skin().theme.clone());
                return background::run(move || {
                    export(game, &theme, &file)
                        .map_or_else(Message::Failed, |()| Message::Exported(file))
                        .into()
                });
            }
            Message::Imported(game) => {
                self.start(*game);
                Banner::info("The game is imported, and the one before it is kept.")
            }
            Message::FoundGnomeGame(game) => {
                let text = format!(
                    "You have a game in GNOME 2048, with {} points.",
                    font::grouped(game.score())
                );
                Banner::info(text).offering("Continue it", Message::Imported(game).into())
            }
            Message::Exported(file) => Banner::info(format!("Exported to {}", file.display())),
            Message::Failed(reason) => Banner::warning(reason),
        };
        self.banners.show(Topic::Transfer, banner);
        Task::none()
    }
}
