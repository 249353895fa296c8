//! The desktop's file dialogs.
//!
//! Asking again always opens another dialog. GNOME 43 gives `rfd` no way to tie one to our window,
//! so the last may be hidden behind it; and `rfd` never answers for a portal that has died.

mod failure;

use std::path::{Path, PathBuf};

use iced::Task;
use rfd::AsyncFileDialog;

use super::toasts::{self, Topic};
use super::window::{self, Window};
use super::{Message, background};
use crate::language::{Language, Phrase, tr};
use crate::platform::{self, Platform};
use crate::ui::Toast;

/// A kind of file, with its patterns: `*.toml`, or `*` for any.
pub type Filter = (Phrase, &'static [&'static str]);

pub struct Question {
    pub title: Phrase,
    /// The name to suggest, for a dialog that saves.
    pub save_as: Option<String>,
    pub filters: Vec<Filter>,
    pub then: Box<dyn FnOnce(PathBuf) -> Message + Send>,
}

impl Question {
    pub fn open(
        title: Phrase,
        filter: Filter,
        then: impl FnOnce(PathBuf) -> Message + Send + 'static,
    ) -> Self {
        let mut filters = vec![filter];
        // macOS has no menu of filters: it allows what any of them names.
        if Platform::CURRENT != Platform::MacOs {
            filters.push((tr!("files-all"), &["*"]));
        }
        Self { title, save_as: None, filters, then: Box::new(then) }
    }
}

/// The dialog opens in the folder of the file that was chosen last.
pub fn ask(question: Question, language: Language, window: &Window) -> Task<Message> {
    let Some(id) = window.id() else { return Task::none() };
    let Question { title, save_as, filters, then } = question;
    let mut dialog = AsyncFileDialog::new().set_title(language.write(title));
    for (name, patterns) in filters {
        let extensions = patterns.iter().map(|pattern| pattern.trim_start_matches("*."));
        dialog = dialog.add_filter(language.write(name), &Vec::from_iter(extensions));
    }
    let folder = window.saved().dialog_folder.clone().map(PathBuf::from);
    let dialog = background::run(move || match folder.filter(|folder| folder.is_dir()) {
        Some(folder) => dialog.set_directory(folder),
        None => dialog,
    });
    let choice = dialog.then(move |dialog| {
        let save_as = save_as.clone();
        iced::window::run(id, |parent| choose(dialog.set_parent(parent), save_as))
    });
    let mut then = Some(then);
    choice.then(Task::future).then(move |file| match file.zip(then.take()) {
        Some((file, then)) => remember_folder(&file).chain(Task::done(then(file))),
        None if failure::take() => {
            Task::done(toasts::show(Topic::Outcome, Toast::warning(tr!("no-dialog"))))
        }
        None => Task::none(),
    })
}

async fn choose(dialog: AsyncFileDialog, save_as: Option<String>) -> Option<PathBuf> {
    failure::listen();
    let file = match save_as {
        Some(name) => dialog.set_file_name(name).save_file().await,
        None => dialog.pick_file().await,
    };
    file.map(PathBuf::from)
}

fn remember_folder(file: &Path) -> Task<Message> {
    // A sandbox hides the real folder.
    let folder = file.parent().filter(|_| platform::sandboxed_name(file).is_none());
    folder.and_then(Path::to_str).map_or_else(Task::none, |folder| {
        Task::done(window::Message::DialogFolder(folder.to_owned()).into())
    })
}
