//! Adds themes to the player's themes folder, and takes them out again.

mod unfinished;

use std::fs;
use std::path::{Path, PathBuf};

use i18n::{Phrase, tr};
use store::Paths;
use store::disk::{self, Disk, RealDisk, WriteError};
use store::text::{self, Limit};
pub use unfinished::remove_unfinished_themes;

use crate::{Bundle, Catalog, Problem, numbered, slug};

/// The trash folder. It is within the themes folder, so that a rename never crosses file systems.
const DELETED: &str = ".deleted";

/// Installs a theme under the first name that is free or already has identical files. Returns that
/// name.
pub fn install_theme(paths: &Paths, bundle: &Bundle) -> Result<String, WriteError> {
    install(paths, bundle, true)
}

/// Like [`install_theme`], but always under a free name.
pub fn add_theme(paths: &Paths, bundle: &Bundle) -> Result<String, WriteError> {
    install(paths, bundle, false)
}

fn install(paths: &Paths, bundle: &Bundle, may_exist: bool) -> Result<String, WriteError> {
    remove_unfinished_themes(paths);
    let _lock = disk::lock(&paths.lock());
    let folder = paths.themes();
    let catalog = Catalog::scan(&folder);
    // An existing file must match the bundle's. For a taken name, every file must exist.
    let fits = |name: &String| {
        let is_taken = catalog.is_taken(name);
        (may_exist || !is_taken)
            && bundle.files(name).iter().all(|(file, bytes)| {
                let file = folder.join(file);
                if file.exists() { holds(&file, bytes) } else { !is_taken }
            })
    };
    let name = numbered(bundle.name()).find(fits).expect("the names never run out");
    if !catalog.is_taken(&name) {
        unfinished::write_together(&folder, &bundle.files(&name))?;
    }
    Ok(name)
}

fn holds(file: &Path, bytes: &[u8]) -> bool {
    text::read_bytes(file, Limit(bytes.len())).is_ok_and(|old| old == bytes)
}

/// A theme in the trash folder.
#[derive(Debug, Clone)]
pub struct DeletedTheme {
    pub name: String,
    pub title: String,
    folder: PathBuf,
    /// Relative to `folder`, as they were to the themes folder. The TOML file comes first.
    files: Vec<PathBuf>,
}

pub fn delete_theme(paths: &Paths, name: &str) -> Result<DeletedTheme, Problem> {
    let (themes, _lock) = (paths.themes(), disk::lock(&paths.lock()));
    let files = files_of(&themes, name)?;
    let title = Catalog::scan(&themes).load(name).map_or(name.to_owned(), |theme| theme.title);
    let mut folders =
        (1..).map(|number| themes.join(DELETED).join(format!("{}-{number}", slug(name))));
    let folder = folders.find(|folder| !folder.exists()).expect("the names never run out");
    files.iter().try_for_each(|file| move_file(file, &themes, &folder))?;
    Ok(DeletedTheme { name: name.to_owned(), title, folder, files })
}

impl DeletedTheme {
    /// Where the theme's file was before it was deleted.
    pub fn file(&self, paths: &Paths) -> PathBuf {
        paths.themes().join(&self.files[0])
    }

    /// Overwrites nothing.
    pub fn restore(&self, paths: &Paths) -> Result<(), Problem> {
        let (themes, _lock) = (paths.themes(), disk::lock(&paths.lock()));
        let mut places = self.files.iter().map(|file| themes.join(file));
        if let Some(taken) = places.find(|place| place.symlink_metadata().is_ok()) {
            let reason = tr!("cause-name-taken", folder = &self.folder);
            return Err(Problem::new(reason).within(&taken));
        }
        self.files.iter().rev().try_for_each(|file| move_file(file, &self.folder, &themes))?;
        self.forget();
        Ok(())
    }

    /// Removes the theme from the trash for good.
    pub fn forget(&self) {
        let _ = fs::remove_dir_all(&self.folder);
        let _ = self.folder.parent().map(fs::remove_dir);
    }
}

/// A theme's file, and the files in subfolders that only it uses.
fn files_of(themes: &Path, name: &str) -> Result<Vec<PathBuf>, Problem> {
    let catalog = Catalog::scan(themes);
    let file = catalog
        .file_of(name)
        .ok_or_else(|| Problem::new(tr!("cause-no-theme-file", name = Phrase::quoted(name))))?;
    if let Some(other) = catalog.dependant_of(name) {
        return Err(Problem::new(tr!("cause-extended", name = Phrase::quoted(other))).within(file));
    }
    let (real, is_shared) =
        (fs::canonicalize(themes).unwrap_or_default(), is_mentioned_elsewhere(&catalog, name));
    let used = catalog.load(name).map(|theme| theme.files()).unwrap_or_default();
    let inner = used.iter().filter_map(|file| file.strip_prefix(&real).ok());
    let own = inner.filter(|file| file.iter().count() > 1 && !is_shared(file)).map(PathBuf::from);
    Ok(file.file_name().map(PathBuf::from).into_iter().chain(own).collect())
}

/// Returns a test of whether a theme other than `name` may need a file. Themes that fail to load
/// count too.
pub fn is_mentioned_elsewhere(catalog: &Catalog, name: &str) -> impl Fn(&Path) -> bool + use<> {
    let others: String = catalog.texts_except(name).map(|(_, text)| text).collect();
    move |file| mentions(&others, file)
}

/// Whether a theme's text holds a path, in any letter case and with any slashes.
pub fn mentions(text: &str, file: &Path) -> bool {
    let plain = |text: &str| text.to_lowercase().replace(['\\', '/'], "");
    plain(text).contains(&plain(&file.to_string_lossy()))
}

/// Also removes the file's subfolder if that is left empty.
fn move_file(file: &Path, from: &Path, to: &Path) -> Result<(), Problem> {
    let (old, new) = (from.join(file), to.join(file));
    let moved =
        fs::create_dir_all(new.parent().unwrap_or(to)).and_then(|()| RealDisk.rename(&old, &new));
    moved.map_err(|error| Problem::new(tr!("cause-cannot-move", reason = error)).within(&old))?;
    let _ = old.parent().filter(|&folder| folder != from).map(fs::remove_dir);
    Ok(())
}
