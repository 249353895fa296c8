//! Writes all of a theme's files or none, and cleans up after a writer that was killed.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use store::Paths;
use store::disk::{self, Disk, RealDisk, TEMPORARY_PREFIX, WriteError};

/// A lock file in each temporary folder. While it is locked, the folder's writer is alive.
const LOCK: &str = "lock";

/// Writes the files to a temporary folder, then moves them into `themes` in order.
pub fn write_together(themes: &Path, files: &[(PathBuf, Cow<'_, [u8]>)]) -> Result<(), WriteError> {
    let files = files.iter().map(|(file, bytes)| (themes.join(file), &bytes[..]));
    let missing = Vec::from_iter(files.filter(|(file, _)| !file.exists()));
    let Some((theme_file, _)) = missing.last() else { return Ok(()) };
    let folders = missing.iter().flat_map(|(file, _)| file.ancestors().skip(1));
    let new_folders = Vec::from_iter(folders.filter(|folder| !folder.exists()));

    let mut moved = Vec::new();
    let outcome = gather_and_move(themes, &missing, &mut moved);
    if outcome.is_err() {
        moved.iter().for_each(|file| _ = fs::remove_file(file));
        new_folders.iter().for_each(|folder| _ = fs::remove_dir(folder));
    }
    outcome.map_err(WriteError::at(theme_file))
}

fn gather_and_move<'a>(
    themes: &Path,
    files: &'a [(PathBuf, &[u8])],
    moved: &mut Vec<&'a Path>,
) -> io::Result<()> {
    fs::create_dir_all(themes)?;
    // The folder is removed on drop.
    let temporary = tempfile::Builder::new().prefix(TEMPORARY_PREFIX).tempdir_in(themes)?;
    let _lock = RealDisk.lock(&temporary.path().join(LOCK), false)?;
    let gathered = |index: usize| temporary.path().join(index.to_string());
    for (index, (_, bytes)) in files.iter().enumerate() {
        RealDisk.write(&gathered(index), bytes)?;
    }
    for (index, (file, _)) in files.iter().enumerate() {
        fs::create_dir_all(file.parent().unwrap_or(themes))?;
        RealDisk.rename(&gathered(index), file)?;
        moved.push(file);
    }
    Ok(())
}

/// Removes temporary files from the themes folder and from each theme's subfolder.
pub fn remove_unfinished_themes(paths: &Paths) {
    let is_temporary = |path: &PathBuf| {
        path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(TEMPORARY_PREFIX))
    };
    let themes = paths.themes();
    let (mut leftovers, others): (Vec<_>, Vec<_>) =
        RealDisk.list(&themes).into_iter().partition(is_temporary);
    leftovers.extend(others.iter().flat_map(|folder| RealDisk.list(folder)).filter(is_temporary));
    if leftovers.is_empty() {
        return;
    }
    let Ok(_lock) = disk::lock(&paths.lock()) else { return };
    for leftover in leftovers {
        // An import that timed out on the lock above may still be writing.
        if File::open(leftover.join(LOCK)).is_ok_and(|lock| lock.try_lock().is_err()) {
            continue;
        }
        let _ = fs::remove_file(&leftover).or_else(|_| fs::remove_dir_all(&leftover));
        let _ = leftover.parent().filter(|&folder| folder != themes).map(fs::remove_dir);
    }
}
