//! Adds themes to the player's themes folder, and takes them out again.

use std::fs;
use std::path::{Path, PathBuf};

use super::Paths;
use super::disk::{self, Disk, RealDisk, WriteError};
use crate::theme::{Bundle, Catalog, Problem, read_text, slug};

/// Within the themes folder, so that a rename always reaches it.
const DELETED: &str = ".deleted";

/// Installs a theme under the first name that is free or already holds it, and returns that name.
pub fn install_theme(paths: &Paths, bundle: &Bundle) -> Result<String, WriteError> {
    install(paths, bundle, true)
}

/// The same, but always as a new theme.
pub fn add_theme(paths: &Paths, bundle: &Bundle) -> Result<String, WriteError> {
    install(paths, bundle, false)
}

fn install(paths: &Paths, bundle: &Bundle, may_exist: bool) -> Result<String, WriteError> {
    let _lock = disk::lock(&paths.lock());
    let folder = paths.themes();
    let catalog = Catalog::scan(&folder);
    let fits = |(name, is_taken): &(String, bool)| {
        let holds = |(file, bytes): &(PathBuf, std::borrow::Cow<[u8]>)| match fs::metadata(
            folder.join(file),
        ) {
            Ok(old) => {
                old.len() == bytes.len() as u64
                    && fs::read(folder.join(file)).is_ok_and(|old| old == **bytes)
            }
            Err(_) => !is_taken,
        };
        (may_exist || !is_taken) && bundle.files(name).iter().all(holds)
    };
    let (name, is_installed) = bundle.names(&catalog).find(fits).expect("the names never run out");
    if !is_installed {
        for (file, bytes) in bundle.files(&name) {
            disk::write(&folder.join(file), &bytes)?;
        }
    }
    Ok(name)
}

/// A theme that lies among the deleted ones.
#[derive(Debug, Clone)]
pub struct DeletedTheme {
    pub name: String,
    folder: PathBuf,
    /// Within that folder, and before within the themes folder. The theme's own comes first.
    files: Vec<PathBuf>,
}

pub fn delete_theme(paths: &Paths, name: &str) -> Result<DeletedTheme, Problem> {
    let (themes, _lock) = (paths.themes(), disk::lock(&paths.lock()));
    let files = files_of(&themes, name)?;
    let mut folders =
        (1..).map(|number| themes.join(DELETED).join(format!("{}-{number}", slug(name))));
    let folder = folders.find(|folder| !folder.exists()).expect("the names never run out");
    files.iter().try_for_each(|file| move_file(file, &themes, &folder))?;
    Ok(DeletedTheme { name: name.to_owned(), folder, files })
}

impl DeletedTheme {
    /// Overwrites nothing.
    pub fn restore(&self, paths: &Paths) -> Result<(), Problem> {
        let (themes, _lock) = (paths.themes(), disk::lock(&paths.lock()));
        let mut places = self.files.iter().map(|file| themes.join(file));
        if let Some(taken) = places.find(|place| place.symlink_metadata().is_ok()) {
            let reason = format!(
                "this name is taken again; the deleted theme is in {}",
                self.folder.display()
            );
            return Err(Problem::new(reason).within(&taken));
        }
        self.files.iter().rev().try_for_each(|file| move_file(file, &self.folder, &themes))?;
        self.forget();
        Ok(())
    }

    /// Removes it for good.
    pub fn forget(&self) {
        let _ = fs::remove_dir_all(&self.folder);
        let _ = self.folder.parent().map(fs::remove_dir);
    }
}

/// A theme's file, and those in the folder of its name that no other theme mentions.
fn files_of(themes: &Path, name: &str) -> Result<Vec<PathBuf>, Problem> {
    let catalog = Catalog::scan(themes);
    let file =
        catalog.file_of(name).ok_or_else(|| Problem::new(format!("{name:?} has no file")))?;
    if let Some(other) = catalog.dependant_of(name) {
        return Err(
            Problem::new(format!("it has to stay, because {other:?} extends it")).within(file)
        );
    }
    let own = read_text(file).unwrap_or_default();
    let others: String = catalog.texts_except(name).map(|(_, text)| text).collect();
    let within = |path: &Path| path.strip_prefix(themes).unwrap_or(path).to_owned();
    let beside = RealDisk.list(&themes.join(slug(name))).into_iter().map(|it| within(&it));
    let beside = beside.filter(|file| mentions(&own, file) && !mentions(&others, file));
    Ok([within(file)].into_iter().chain(beside).collect())
}

/// Whether a theme's text holds a path, in any letter case and with any slashes.
pub(super) fn mentions(text: &str, file: &Path) -> bool {
    let plain = |text: &str| text.to_lowercase().replace(['\\', '/'], "");
    plain(text).contains(&plain(&file.to_string_lossy()))
}

/// A subfolder that this leaves empty goes too.
fn move_file(file: &Path, from: &Path, to: &Path) -> Result<(), Problem> {
    let (old, new) = (from.join(file), to.join(file));
    let moved =
        fs::create_dir_all(new.parent().unwrap_or(to)).and_then(|()| RealDisk.rename(&old, &new));
    moved.map_err(|error| Problem::new(format!("cannot move it: {error}")).within(&old))?;
    let _ = old.parent().filter(|&folder| folder != from).map(fs::remove_dir);
    Ok(())
}
