//! The theme that is open in the studio: its name, its file, and the pictures that it is given.

use std::fs;
use std::path::PathBuf;

use i18n::{Phrase, tr};
use store::disk::{self, Disk, RealDisk};
use store::merge::Change;
use store::versioned::Versioned;
use store::{Paths, text};
use theme::install::{add_theme, delete_theme, is_mentioned_elsewhere, mentions};
use theme::{Bundle, Catalog, Problem, Theme, ThemeText, read_text, slug};

use crate::storage::Archive;

#[derive(Debug)]
pub struct ThemeFile {
    paths: Paths,
    pub name: String,
    pub path: PathBuf,
    /// Whether the file was made only to be edited, like the copy of a built-in theme. If it stays
    /// unchanged, closing deletes it.
    pub is_provisional: bool,
    /// The text as last seen, including unsaved edits.
    text: ThemeText,
    original_text: ThemeText,
    original_theme: Theme,
    /// The pictures and fonts that were copied in, relative to the themes folder.
    added: Vec<PathBuf>,
}

impl ThemeFile {
    pub fn open(archive: &mut Archive, name: &str) -> Result<Self, Problem> {
        let paths = archive.paths().clone();
        let catalog = Catalog::scan(&paths.themes());
        let missing = || Problem::new(tr!("cause-no-theme-file", name = Phrase::quoted(name)));
        let path = catalog.file_of(name).ok_or_else(missing)?.to_owned();
        let text = archive.theme_text(&path);
        let original_theme = catalog.load(name)?;
        let text = text.ok_or_else(missing)?;
        Ok(Self {
            paths,
            name: catalog.spelling_of(name).unwrap_or(name).to_owned(),
            path,
            is_provisional: false,
            original_text: text.clone(),
            original_theme,
            text,
            added: Vec::new(),
        })
    }

    /// Opens a provisional copy of a theme. `retitle` makes the copy's title from the original's.
    pub fn create(
        archive: &mut Archive,
        name: &str,
        retitle: impl FnOnce(Phrase) -> String,
    ) -> Result<Self, Problem> {
        let catalog = Catalog::scan(&archive.paths().themes());
        let title = free_title(retitle(catalog.load(name)?.shown_title()), &catalog);
        let copy = Self::add_and_open(archive, &Bundle::copy(name, &title, &catalog)?)?;
        Ok(Self { is_provisional: true, ..copy })
    }

    /// Edits that could not be saved here move to the copy.
    pub fn duplicate(
        &self,
        archive: &mut Archive,
        retitle: impl FnOnce(Phrase) -> String,
    ) -> Result<Self, Problem> {
        let catalog = Catalog::scan(&self.paths.themes());
        let (theme, _) = catalog.load_text(self.text.as_str(), &self.path)?;
        let title = free_title(retitle(theme.shown_title()), &catalog);
        let bundle = Bundle::copy_of_text(&self.text, &self.path, &title, &catalog)?;
        archive.write_themes();
        let copy = Self::add_and_open(archive, &bundle)?;
        archive.stash_theme_edits(&self.path);
        Ok(copy)
    }

    fn add_and_open(archive: &mut Archive, bundle: &Bundle) -> Result<Self, Problem> {
        let name = add_theme(archive.paths(), bundle).map_err(Problem::new)?;
        // Any unsaved edits under this name belong to an earlier theme.
        archive.stash_theme_edits(&archive.paths().themes().join(format!("{name}.toml")));
        Self::open(archive, &name)
    }

    pub fn text(&self) -> &ThemeText {
        &self.text
    }

    pub fn is_changed(&self) -> bool {
        self.text != self.original_text
    }

    /// Whether saving the file would lose characters that could not be decoded.
    pub fn has_unknown_encoding(&self) -> bool {
        text::read_bytes(&self.path, ThemeText::LIMIT).is_ok_and(|bytes| !text::is_unicode(&bytes))
    }

    pub fn edit(&mut self, archive: &mut Archive, change: Change<ThemeText>) {
        self.follow_rename();
        archive.change_theme(&self.path, change);
    }

    /// Takes in what editors and other windows have done. Returns whether the theme still exists.
    pub fn refresh(&mut self, archive: &mut Archive) -> bool {
        self.follow_rename();
        archive.theme_text(&self.path).map(|text| self.text = text).is_some()
    }

    /// If the file is missing and another has its last known text, takes that as a rename.
    fn follow_rename(&mut self) {
        if self.path.exists() {
            return;
        }
        // The backup has another window's edits from before the rename.
        let backup = read_text(&self.paths.theme(&self.path).backup).ok();
        let catalog = Catalog::scan(&self.paths.themes());
        let renamed = catalog
            .texts_except(&self.name)
            .find(|(_, text)| text == self.text.as_str() || Some(text) == backup.as_ref());
        if let Some((name, path)) =
            renamed.and_then(|(name, _)| Some((name, catalog.file_of(name)?)))
        {
            (self.name, self.path, self.is_provisional) = (name.into(), path.into(), false);
        }
    }

    /// Puts a picture or a font beside the theme, and returns the path for the theme to use. The
    /// name includes a checksum, so Undo never finds other contents under it.
    pub fn add(&mut self, stem: &str, extension: &str, bytes: &[u8]) -> Result<String, Problem> {
        let (folder, sum) = (slug(&self.name), crc32fast::hash(bytes));
        let name = format!("{folder}/{}-{sum:08x}.{extension}", slug(stem));
        let file = self.paths.themes().join(&name);
        if !file.exists() {
            disk::write(&file, bytes).map_err(Problem::new)?;
            self.added.push(name.clone().into());
        }
        Ok(name)
    }

    /// Removes the added files that only Undo still needed.
    pub fn remove_unused_files(&mut self) {
        let (themes, Ok(saved)) = (self.paths.themes(), read_text(&self.path)) else { return };
        let is_used_elsewhere = is_mentioned_elsewhere(&Catalog::scan(&themes), &self.name);
        for file in std::mem::take(&mut self.added) {
            let is_used = mentions(&saved, &file) || mentions(self.text.as_str(), &file);
            if !is_used && !is_used_elsewhere(&file) {
                let file = themes.join(file);
                let _ = fs::remove_file(&file);
                let _ = file.parent().map(fs::remove_dir);
            }
        }
    }

    /// Tidies up, and returns the theme's name from now on: `None` for a copy that was never
    /// changed.
    pub fn close(&mut self, archive: &mut Archive) -> Option<String> {
        if !self.refresh(archive) {
            return None;
        }
        let is_saved = archive.write_themes().iter().all(|unsaved| unsaved.file != self.path);
        self.remove_unused_files();
        let catalog = Catalog::scan(&self.paths.themes());
        let Some(theme) = catalog.load(&self.name).ok().filter(|_| is_saved) else {
            return Some(self.name.clone());
        };
        // Themes differ also if one of their files has been replaced.
        if self.is_provisional && !self.is_changed() && theme == self.original_theme {
            let Ok(deleted) = delete_theme(&self.paths, &self.name) else {
                return Some(self.name.clone());
            };
            deleted.forget();
            let _ = fs::remove_file(self.paths.theme(&self.path).backup);
            return None;
        }
        if self.follow_title(&theme.title, &catalog).is_some() {
            // Refreshing writes a backup under the new name.
            self.refresh(archive);
        }
        Some(self.name.clone())
    }

    /// Renames a file that was named after the old title, unless that would break something. Its
    /// pictures and font stay where they are.
    fn follow_title(&mut self, title: &str, catalog: &Catalog) -> Option<()> {
        let (old, new) = (slug(&self.original_theme.title), slug(title));
        let number = self.name.strip_prefix(&old)?;
        let must_keep_name = Catalog::default().spelling_of(&self.name).is_some()
            || catalog.dependant_of(&self.name).is_some()
            || self.path.is_symlink();
        let is_numbered = number.chars().all(|digit| digit == '-' || digit.is_ascii_digit());
        if old == new || must_keep_name || !is_numbered {
            return None;
        }
        let _lock = disk::lock(&self.paths.lock());
        let name = Catalog::scan(&self.paths.themes()).free_name(&new);
        let path = self.path.with_file_name(format!("{name}.toml"));
        RealDisk.rename(&self.path, &path).ok()?;
        (self.name, self.path) = (name, path);
        Some(())
    }
}

/// Numbers a title that is taken, since two cards with one title could not be told apart.
fn free_title(title: String, catalog: &Catalog) -> String {
    let numbered = (2..100).map(|number| format!("{title} {number}"));
    let mut titles = [title.clone()].into_iter().chain(numbered);
    titles.find(|title| catalog.spelling_of(&slug(title)).is_none()).unwrap_or(title.clone())
}
