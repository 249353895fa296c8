//! The desktop's file dialogs.

#[cfg(not(target_os = "linux"))]
mod native;
#[cfg(target_os = "linux")]
mod portal;
#[cfg(target_os = "linux")]
mod zenity;

use std::path::PathBuf;

use iced::Task;

use super::toasts::{self, Topic};
use super::window::Window;
use crate::language::{Language, Phrase, tr};
use crate::ui::Toast;
#[cfg(not(target_os = "linux"))]
use native::ask;
#[cfg(target_os = "linux")]
use portal::ask;

/// Only one is open at a time.
#[derive(Default)]
pub struct FileDialog {
    is_open: bool,
}

#[derive(Debug, Clone)]
pub enum Message {
    Chosen(Box<super::Message>),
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
    Other(Phrase),
}

/// A kind of file, with its patterns.
pub type Filter = (Phrase, &'static [&'static str]);

pub struct Question {
    pub title: Phrase,
    /// The name to suggest, for a dialog that saves.
    pub save_as: Option<String>,
    pub filters: Vec<Filter>,
    pub then: Box<dyn FnOnce(PathBuf) -> super::Message + Send>,
}

/// A question, in the player's language.
#[derive(Debug, Clone)]
struct Request {
    title: String,
    save_as: Option<String>,
    filters: Vec<(String, &'static [&'static str])>,
}

/// The file, unless the player cancelled.
type Outcome = Result<Option<PathBuf>, Failure>;

impl Question {
    pub fn open(
        title: Phrase,
        filter: Filter,
        then: impl FnOnce(PathBuf) -> super::Message + Send + 'static,
    ) -> Self {
        let filters = vec![filter, (tr!("files-all"), &["*"])];
        Self { title, save_as: None, filters, then: Box::new(then) }
    }
}

impl FileDialog {
    pub fn ask(
        &mut self,
        question: Question,
        language: Language,
        window: &Window,
    ) -> Task<super::Message> {
        if std::mem::replace(&mut self.is_open, true) {
            return Task::none();
        }
        let Question { title, save_as, filters, then } = question;
        let filters = filters.into_iter().map(|(name, patterns)| (language.write(name), patterns));
        let request = Request { title: language.write(title), save_as, filters: filters.collect() };
        let answer = |outcome: Outcome| match outcome {
            Ok(Some(file)) => Message::Chosen(Box::new(then(file))),
            Ok(None) => Message::Cancelled,
            Err(failure) => Message::Failed(failure),
        };
        let dialog = window.run(|parent| {
            let outcome = ask(request, parent);
            async { answer(outcome.await) }
        });
        dialog.then(|answer| Task::perform(answer, super::Message::FileDialog))
    }

    /// Returns what is to happen next.
    pub fn update(&mut self, message: Message) -> Option<super::Message> {
        self.is_open = false;
        let toast = match message {
            Message::Chosen(next) => return Some(*next),
            Message::Cancelled => return None,
            Message::Failed(Failure::NoDialog) => Toast::warning(tr!("no-dialog")),
            Message::Failed(Failure::Ended) => Toast::info(tr!("dialog-ended")),
            Message::Failed(Failure::PortalStopped) => Toast::warning(tr!("portal-stopped")),
            Message::Failed(Failure::Other(reason)) => {
                Toast::warning(tr!("dialog-failed", reason = reason))
            }
        };
        Some(toasts::show(Topic::Outcome, toast))
    }
}
