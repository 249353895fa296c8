//! News from outside: edits in the themes folder, and the desktop turning light or dark.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use iced::Task;
use notify::{Event, EventKind, RecursiveMode, Watcher};

use super::background;

/// An editor saves in several steps, and the file is only whole after the last.
const QUIET: Duration = Duration::from_millis(80);
const LONGEST_WAIT: Duration = Duration::from_millis(400);

/// Yields the files that changed after each burst of changes, or why there will be no news.
pub fn themes(folder: PathBuf) -> Task<Result<Vec<PathBuf>, String>> {
    background::stream(move |outbox| {
        if let Err(error) = watch(&folder, |files| outbox.send(Ok(files))) {
            outbox.send(Err(error.to_string()));
        }
    })
}

/// Runs until `report` returns false.
fn watch(folder: &Path, report: impl Fn(Vec<PathBuf>) -> bool) -> notify::Result<()> {
    // Watching from above also sees the folder itself being deleted and made again.
    let above = folder.parent().unwrap_or(folder);
    if fs::create_dir_all(folder).is_err() && !above.is_dir() {
        return Ok(());
    }
    // macOS reports real paths.
    let above = fs::canonicalize(above)?;
    let name = folder.file_name().unwrap_or_default();
    let folder = above.join(name);
    let (sender, events) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        // Our own reading must not count as a change.
        let paths = event
            .into_iter()
            .filter(|event| !matches!(event.kind, EventKind::Access(_)))
            .flat_map(|event| event.paths);
        paths.filter(|path| path.starts_with(&folder)).for_each(|path| drop(sender.send(path)));
    })?;
    watcher.watch(&above, RecursiveMode::Recursive)?;
    if cfg!(windows) {
        // Wine's recursive watch leaves out the folders that exist already.
        let _ = watcher.watch(&above.join(name), RecursiveMode::Recursive);
    }
    while next_burst(&events).is_some_and(&report) {}
    Ok(())
}

fn next_burst(events: &Receiver<PathBuf>) -> Option<Vec<PathBuf>> {
    let mut files = BTreeSet::from([events.recv().ok()?]);
    let start = Instant::now();
    while start.elapsed() < LONGEST_WAIT
        && let Ok(file) = events.recv_timeout(QUIET)
    {
        files.insert(file);
    }
    Some(files.into_iter().collect())
}

/// Yields whether the desktop is dark: soon after the start, and at every change.
#[cfg(target_os = "linux")]
pub fn desktop_is_dark() -> Task<bool> {
    let preferences = mundy::Preferences::stream(mundy::Interest::ColorScheme);
    Task::run(preferences, |preferences| preferences.color_scheme == mundy::ColorScheme::Dark)
}

/// Yields whether the desktop is dark at the start; `desktop_changes` goes on from there.
#[cfg(not(target_os = "linux"))]
pub fn desktop_is_dark() -> Task<bool> {
    iced::system::theme().map(|mode| mode == iced::theme::Mode::Dark)
}

pub fn desktop_changes() -> iced::Subscription<bool> {
    if cfg!(target_os = "linux") {
        return iced::Subscription::none();
    }
    iced::system::theme_changes().map(|mode| mode == iced::theme::Mode::Dark)
}
