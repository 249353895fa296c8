//! The desktop's file dialogs.

#[cfg(not(target_os = "linux"))]
mod native;
#[cfg(target_os = "linux")]
mod portal;
#[cfg(target_os = "linux")]
mod zenity;

use std::path::PathBuf;

use iced::Task;

use super::banners::Topic;
use super::{Message, Model};
use crate::language::{Phrase, tr};
use crate::ui::banner::Banner;
use crate::ui::phrases;
#[cfg(not(target_os = "linux"))]
use native::ask;
#[cfg(target_os = "linux")]
use portal::ask;

#[derive(Debug, Clone)]
pub enum Answer {
    Chosen(Box<Message>),
    Cancelled,
    Failed(Failure),
}

#[derive(Debug, Clone)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub enum Failure {
    /// Nothing here can show a dialog.
    NoDialog,
    /// The portal gives one answer for a dialog that failed and for one whose window was closed.
    Ended,
    PortalStopped,
    Other(String),
}

#[derive(Debug)]
pub enum Question {
    /// For a game.
    Open,
    OpenTheme,
    SaveAs(&'static str),
}

/// A question, in the player's language.
#[derive(Debug, Clone)]
struct Request {
    title: String,
    /// The name to suggest, for a dialog that saves.
    save_as: Option<&'static str>,
    /// Each kind of file, with its patterns.
    filters: Vec<(String, &'static [&'static str])>,
}

/// The file, unless the player cancelled.
type Outcome = Result<Option<PathBuf>, Failure>;

impl Question {
    fn filters(&self) -> Vec<(Phrase, &'static [&'static str])> {
        let any = (tr!("files-all"), &["*"][..]);
        let picture = (tr!("files-pictures"), &["*.png"][..]);
        match self {
            // GNOME 2048 calls its file "saved".
            Self::Open => {
                vec![(tr!("files-games"), &["*.toml", "*.json", "*.txt", "saved"]), any]
            }
            Self::OpenTheme => vec![(tr!("files-themes"), &["*.toml", "*.yaml", "*.yml"]), any],
            Self::SaveAs(name) if name.ends_with(".png") => vec![picture],
            Self::SaveAs(_) => vec![(tr!("files-games"), &["*.toml"]), picture],
        }
    }
}

impl Model {
    pub(super) fn ask_for_file(
        &mut self,
        title: Phrase,
        question: Question,
        then: impl FnOnce(PathBuf) -> Message + Send + 'static,
    ) -> Task<Message> {
        if std::mem::replace(&mut self.window.is_choosing_file, true) {
            return Task::none();
        }
        let (language, filters) = (self.language(), question.filters().into_iter());
        let request = Request {
            title: language.write(title),
            save_as: if let Question::SaveAs(name) = question { Some(name) } else { None },
            filters: filters.map(|(name, patterns)| (language.write(name), patterns)).collect(),
        };
        let answer = |outcome: Outcome| match outcome {
            Ok(Some(file)) => Answer::Chosen(Box::new(then(file))),
            Ok(None) => Answer::Cancelled,
            Err(failure) => Answer::Failed(failure),
        };
        let dialog = self.window.run(|parent| {
            let outcome = ask(request, parent);
            async { answer(outcome.await) }
        });
        dialog.then(|answer| Task::perform(answer, Message::Dialog))
    }

    pub(super) fn take_answer(&mut self, answer: Answer) -> Task<Message> {
        self.window.is_choosing_file = false;
        let banner = match answer {
            Answer::Chosen(message) => return self.update(*message),
            Answer::Cancelled => return Task::none(),
            Answer::Failed(Failure::NoDialog) => Banner::warning(tr!("no-dialog")),
            Answer::Failed(Failure::Ended) => Banner::info(tr!("dialog-ended")),
            Answer::Failed(Failure::PortalStopped) => Banner::warning(tr!("portal-stopped")),
            Answer::Failed(Failure::Other(reason)) => {
                Banner::warning(tr!("dialog-failed", reason = phrases::reason(reason)))
            }
        };
        self.banners.show(Topic::Transfer, banner);
        Task::none()
    }
}
