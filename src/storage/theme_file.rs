//! The file of the theme that is open in the studio. An editor may be saving it too, and then the
//! editor wins: the studio writes only over the text that it has seen.

use std::fs;
use std::path::PathBuf;

use super::Paths;
use super::disk::{self, Disk, RealDisk};
use super::themes::{add_theme, delete_theme, is_mentioned_elsewhere, mentions};
use crate::format::text::{self, Limit};
use crate::language::{Phrase, tr};
use crate::theme::{Bundle, Catalog, Problem, Theme, ThemeText, read_text, slug};

#[derive(Debug)]
pub struct ThemeFile {
    paths: Paths,
    pub name: String,
    pub path: PathBuf,
    /// Whether it was made only to be edited, as the copy of a built-in theme is.
    pub is_provisional: bool,
    /// As it was last read or written.
    known: FileText,
    /// The studio's text, for as long as that could not be written.
    unsaved: Option<ThemeText>,
    text_at_first: ThemeText,
    theme_at_first: Theme,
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
    pub fn open(paths: Paths, name: &str) -> Result<Self, Problem> {
        let catalog = Catalog::scan(&paths.themes());
        let theme_at_first = catalog.load(name)?;
        let path = catalog
            .file_of(name)
            .ok_or_else(|| Problem::new(tr!("cause-no-theme-file", name = Phrase::quoted(name))))?;
        let text = ThemeText::new(&read_text(path)?);
        Ok(Self {
            paths,
            name: catalog.spelling_of(name).unwrap_or(name).to_owned(),
            path: path.to_owned(),
            is_provisional: false,
            text_at_first: text.clone(),
            theme_at_first,
            known: FileText { text, outside_edits: 0 },
            unsaved: None,
            added: Vec::new(),
        })
    }

    /// Opens a provisional copy of a theme, with the title that `retitle` makes of that one's.
    pub fn create(
        paths: Paths,
        name: &str,
        retitle: impl FnOnce(Phrase) -> String,
    ) -> Result<Self, Problem> {
        let catalog = Catalog::scan(&paths.themes());
        let title = free_title(retitle(catalog.load(name)?.shown_title()), &catalog);
        let copy = Self::add_and_open(paths, &Bundle::copy(name, &title, &catalog)?)?;
        Ok(Self { is_provisional: true, ..copy })
    }

    /// The copy has any edits that could not be saved here.
    pub fn duplicate(&self, retitle: impl FnOnce(Phrase) -> String) -> Result<Self, Problem> {
        let catalog = Catalog::scan(&self.paths.themes());
        let text = self.unsaved.as_ref().unwrap_or(&self.known.text);
        let title = free_title(
            retitle(catalog.load_text(text.as_str(), &self.path)?.0.shown_title()),
            &catalog,
        );
        Self::add_and_open(
            self.paths.clone(),
            &Bundle::copy_of_text(text, &self.path, &title, &catalog)?,
        )
    }

    fn add_and_open(paths: Paths, bundle: &Bundle) -> Result<Self, Problem> {
        let name = add_theme(&paths, bundle).map_err(Problem::new)?;
        Self::open(paths, &name)
    }

    pub fn text(&self) -> &FileText {
        &self.known
    }

    pub fn is_changed(&self) -> bool {
        self.known.text != self.text_at_first
    }

    /// Does nothing if the file has been edited from outside since `draft` began from it.
    pub fn save(&mut self, draft: FileText) -> Result<(), Problem> {
        if draft.outside_edits == self.known.outside_edits {
            self.unsaved = Some(draft.text);
        }
        self.sync()
    }

    /// Takes in any edit from outside, or else writes what is unsaved.
    pub fn sync(&mut self) -> Result<(), Problem> {
        let bytes = || text::read_bytes(&self.path, Limit::mib(1)).ok();
        let before = bytes();
        if self.path.exists() {
            let text = ThemeText::new(&read_text(&self.path)?);
            if text != self.known.text {
                self.known = FileText { text, outside_edits: self.known.outside_edits + 1 };
                self.unsaved = None;
            }
        }
        let Some(unsaved) = self.unsaved.clone() else { return Ok(()) };
        let has_crlf = before.as_ref().is_some_and(|it| it.windows(2).any(|pair| pair == b"\r\n"));
        let text = unsaved.as_str().replace('\n', if has_crlf { "\r\n" } else { "\n" });
        if !disk::write_if(&self.path, text.as_bytes(), || bytes() == before)
            .map_err(Problem::new)?
        {
            return self.sync();
        }
        (self.known.text, self.unsaved) = (unsaved, None);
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
        let (themes, text) = (self.paths.themes(), read_text(&self.path));
        let is_used_elsewhere = is_mentioned_elsewhere(&Catalog::scan(&themes), &self.name);
        for file in std::mem::take(&mut self.added) {
            if text.as_ref().is_ok_and(|text| !mentions(text, &file)) && !is_used_elsewhere(&file) {
                let _ = fs::remove_file(themes.join(file));
                let _ = fs::remove_dir(themes.join(slug(&self.name)));
            }
        }
    }

    /// Tidies up, and returns the theme's name from now on: `None` for a copy that was never changed.
    pub fn close(&mut self) -> Option<String> {
        // A failure has been told already.
        let _ = self.sync();
        self.remove_unused_files();
        let catalog = Catalog::scan(&self.paths.themes());
        let Ok(theme) = catalog.load(&self.name) else { return Some(self.name.clone()) };
        // Themes differ also if one of their files has been replaced.
        if self.is_provisional && !self.is_changed() && theme == self.theme_at_first {
            let deleted = delete_theme(&self.paths, &self.name);
            return deleted.map(|deleted| deleted.forget()).err().map(|_| self.name.clone());
        }
        Some(self.follow_title(&theme.title, &catalog).unwrap_or(self.name.clone()))
    }

    /// A file that was named after its theme's title takes the new one, unless that would break
    /// something. The files that it names stay where they are.
    fn follow_title(&self, title: &str, catalog: &Catalog) -> Option<String> {
        let (old, new) = (slug(&self.theme_at_first.title), slug(title));
        let number = self.name.strip_prefix(&old)?;
        let is_held = Catalog::default().spelling_of(&self.name).is_some()
            || catalog.dependant_of(&self.name).is_some()
            || self.path.is_symlink();
        if old == new || is_held || number.contains(|it: char| it != '-' && !it.is_ascii_digit()) {
            return None;
        }
        let _lock = disk::lock(&self.paths.lock());
        let name = Catalog::scan(&self.paths.themes()).free_name(&new);
        RealDisk.rename(&self.path, &self.path.with_file_name(format!("{name}.toml"))).ok()?;
        Some(name)
    }
}

/// Two cards with one title could not be told apart.
fn free_title(title: String, catalog: &Catalog) -> String {
    let numbered = (2..100).map(|number| format!("{title} {number}"));
    let mut titles = [title.clone()].into_iter().chain(numbered);
    titles.find(|it| catalog.spelling_of(&slug(it)).is_none()).unwrap_or(title.clone())
}
