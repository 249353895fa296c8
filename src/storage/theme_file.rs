//! The file of the theme that is open in the studio. An editor may be saving it too, and then the
//! editor wins: the studio writes only over the text that it has seen.

use std::fs;
use std::path::PathBuf;

use super::themes::{add_theme, delete_theme, mentions};
use super::{Paths, disk};
use crate::format::text::{self, Limit};
use crate::theme::{Bundle, Catalog, Problem, ThemeText, read_text, slug};

#[derive(Debug)]
pub struct ThemeFile {
    paths: Paths,
    pub name: String,
    pub path: PathBuf,
    /// As it was last read or written.
    known: FileText,
    /// What it was when it was opened.
    first: (ThemeText, String),
    /// Whether it was made only to be edited, as the copy of a built-in theme is.
    is_provisional: bool,
    /// Pictures and fonts that were copied in, within the themes folder.
    added: Vec<PathBuf>,
}

/// A text, and how many edits from outside had been seen when it came to be.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FileText {
    pub text: ThemeText,
    pub outside_edits: u64,
}

impl ThemeFile {
    /// A built-in theme is first copied, with the title that `title_of_copy` makes of its own.
    pub fn open(
        paths: Paths,
        name: &str,
        title_of_copy: impl FnOnce(&str) -> String,
    ) -> Result<Self, Problem> {
        let catalog = Catalog::scan(&paths.themes());
        let title = catalog.load(name)?.title;
        match (catalog.file_of(name), catalog.spelling_of(name)) {
            (Some(path), Some(name)) => {
                let text = ThemeText::new(&read_text(path)?);
                Ok(Self {
                    paths,
                    name: name.to_owned(),
                    path: path.to_owned(),
                    first: (text.clone(), title),
                    known: FileText { text, outside_edits: 0 },
                    is_provisional: false,
                    added: Vec::new(),
                })
            }
            _ => Ok(Self { is_provisional: true, ..Self::open_copy(paths, name, title_of_copy)? }),
        }
    }

    pub fn open_copy(
        paths: Paths,
        name: &str,
        title_of_copy: impl FnOnce(&str) -> String,
    ) -> Result<Self, Problem> {
        let catalog = Catalog::scan(&paths.themes());
        let title = title_of_copy(&catalog.load(name)?.title);
        // Two cards with one title could not be told apart.
        let numbered = (2..100).map(|number| format!("{title} {number}"));
        let mut titles = [title.clone()].into_iter().chain(numbered);
        let title =
            titles.find(|it| catalog.spelling_of(&slug(it)).is_none()).unwrap_or(title.clone());
        let copy =
            add_theme(&paths, &Bundle::copy(name, &title, &catalog)?).map_err(Problem::new)?;
        Self::open(paths, &copy, str::to_owned)
    }

    pub fn text(&self) -> &FileText {
        &self.known
    }

    pub fn is_changed(&self) -> bool {
        self.known.text != self.first.0
    }

    /// Takes in any edit from outside. A file that has gone is written again at the next save.
    pub fn refresh(&mut self) -> Result<(), Problem> {
        if self.path.exists() {
            let text = ThemeText::new(&read_text(&self.path)?);
            if text != self.known.text {
                self.known = FileText { text, outside_edits: self.known.outside_edits + 1 };
            }
        }
        Ok(())
    }

    /// Does nothing if the file has been edited from outside since `draft` began from it.
    pub fn save(&mut self, draft: FileText) -> Result<(), Problem> {
        self.refresh()?;
        if draft.outside_edits == self.known.outside_edits {
            let old = text::read_bytes(&self.path, Limit::mib(1)).unwrap_or_default();
            let ending = if old.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };
            let text = draft.text.as_str().replace('\n', ending);
            disk::write(&self.path, text.as_bytes()).map_err(Problem::new)?;
            self.known = draft;
        }
        Ok(())
    }

    /// Puts a picture or a font beside the theme, and returns the path by which to name it. No name
    /// is used for two contents, so Undo always finds what it names.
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

    /// Of those that were added, which only Undo still needed.
    pub fn remove_unused_files(&mut self) {
        let themes = self.paths.themes();
        let is_read = self.refresh().is_ok();
        let is_unused = |file: &PathBuf| is_read && !mentions(self.known.text.as_str(), file);
        for file in std::mem::take(&mut self.added).into_iter().filter(is_unused) {
            let _ = fs::remove_file(themes.join(file));
            let _ = fs::remove_dir(themes.join(slug(&self.name)));
        }
    }

    /// Tidies up, and returns the theme's name from now on: `None` for a copy that was never changed.
    pub fn close(&mut self) -> Option<String> {
        self.remove_unused_files();
        if self.is_provisional && self.refresh().is_ok() && !self.is_changed() {
            let _ = delete_theme(&self.paths, &self.name).map(|deleted| deleted.forget());
            return None;
        }
        Some(self.follow_title().unwrap_or(self.name.clone()))
    }

    /// A file that was named after its theme's title takes the new one, unless that would break
    /// something or leave something behind.
    fn follow_title(&self) -> Option<String> {
        let catalog = Catalog::scan(&self.paths.themes());
        let theme = catalog.load(&self.name).ok()?;
        let is_free = slug(&self.first.1) == self.name
            && slug(&theme.title) != self.name
            && Catalog::default().spelling_of(&self.name).is_none()
            && catalog.dependant_of(&self.name).is_none()
            && !self.path.is_symlink();
        let copy = is_free.then(|| Bundle::copy(&self.name, &theme.title, &catalog).ok())??;
        let name = add_theme(&self.paths, &copy).ok()?;
        let _ = delete_theme(&self.paths, &self.name).map(|deleted| deleted.forget());
        Some(name)
    }
}
