//! The desktop's file dialogs.
//!
//! Asking again always opens another dialog. GNOME 43 gives `rfd` no way to tie a dialog to our
//! window, so the previous dialog may be hidden behind the window; and `rfd` never answers for a
//! portal that has died.

mod failure;

use std::path::{Path, PathBuf};

use i18n::{Language, Phrase, tr};
use iced::Task;
use rfd::AsyncFileDialog;

use super::background;
use super::window::Window;
use crate::platform::Platform;

/// A kind of file, with its patterns: `*.toml`, or `*` for any.
pub type Filter = (Phrase, &'static [&'static str]);

pub struct FileRequest {
    pub title: Phrase,
    pub wanted: Wanted,
    pub filters: Vec<Filter>,
}

#[derive(Debug, Clone)]
pub enum Wanted {
    File,
    Files,
    Folder,
    /// A file to save, with the name to suggest.
    NewFile(String),
}

/// Nothing on this desktop can show a dialog.
pub struct NoDialog;

impl FileRequest {
    pub fn open(title: Phrase, filter: Filter) -> Self {
        let mut filters = vec![filter];
        // macOS has no menu of filters: it allows a file that matches any filter.
        if Platform::CURRENT != Platform::MacOs {
            filters.push((tr!("files-all"), &["*"]));
        }
        Self { title, wanted: Wanted::File, filters }
    }
}

/// The dialog opens in the folder of the file that was chosen last. It yields nothing if the
/// player cancels.
pub fn ask(
    request: FileRequest,
    language: Language,
    window: &Window,
) -> Task<Result<Vec<PathBuf>, NoDialog>> {
    let Some(id) = window.id() else { return Task::none() };
    let FileRequest { title, wanted, filters } = request;
    let mut dialog = AsyncFileDialog::new().set_title(language.write(title));
    for (name, patterns) in filters {
        let extensions = patterns.iter().map(|pattern| pattern.trim_start_matches("*."));
        dialog = dialog.add_filter(language.write(name), &Vec::from_iter(extensions));
    }
    let folder = window.saved.dialog_folder.clone().map(PathBuf::from);
    let dialog = background::run(move || match folder.filter(|folder| folder.is_dir()) {
        Some(folder) => dialog.set_directory(folder),
        None => dialog,
    });
    let choice = dialog.then(move |dialog| {
        let wanted = wanted.clone();
        iced::window::run(id, |parent| choose(dialog.set_parent(parent), wanted))
    });
    choice.then(Task::future).then(|files| match files.filter(|files| !files.is_empty()) {
        Some(files) => Task::done(Ok(files)),
        None if failure::take() => Task::done(Err(NoDialog)),
        None => Task::none(),
    })
}

async fn choose(dialog: AsyncFileDialog, wanted: Wanted) -> Option<Vec<PathBuf>> {
    failure::listen();
    let files = match wanted {
        Wanted::File => vec![dialog.pick_file().await?],
        Wanted::Files => dialog.pick_files().await?,
        Wanted::Folder => vec![dialog.pick_folder().await?],
        Wanted::NewFile(name) => vec![dialog.set_file_name(name).save_file().await?],
    };
    Some(files.into_iter().map(PathBuf::from).collect())
}

/// `None` in a sandbox, which hides the real folder.
pub fn folder_to_remember(file: &Path) -> Option<String> {
    let folder = file.parent().filter(|_| i18n::sandboxed_name(file).is_none())?;
    folder.to_str().map(str::to_owned)
}
