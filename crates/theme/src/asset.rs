//! A file that a theme names: finding it within the theme's folder, and reading it.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use i18n::{Phrase, tr};
use store::text::{self, Limit};
use unicode_normalization::UnicodeNormalization;

use crate::problem::{Location, Problem};
use crate::{Theme, built_in};

/// The error kind for a path that leads out of the theme's folder.
pub const OUTSIDE: io::ErrorKind = io::ErrorKind::InvalidFilename;

/// Where to look for the files that a theme's text names.
#[derive(Debug, Clone, Copy)]
pub enum FileLookup<'a> {
    BuiltIn,
    /// Beside this theme file.
    File(&'a Path),
    /// Among the files that this theme has already found, with no disk access.
    Known(&'a Theme),
}

/// Where a file's bytes come from. It changes when the file does, so it can be a cache key.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Source {
    /// An index into the embedded files.
    BuiltIn(usize),
    File {
        path: PathBuf,
        len: u64,
        modified: Option<SystemTime>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum FileKind {
    Picture,
    Font,
}

/// A file name as a theme writes it, and where, so that an error can point at the line.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct FileReference {
    pub kind: FileKind,
    pub written: String,
    pub theme: Option<PathBuf>,
    pub location: Location,
}

impl FileReference {
    /// For a file that no theme names yet.
    pub fn of_picked(kind: FileKind, file: &Path) -> Self {
        let written = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { kind, written, theme: None, location: Location::default() }
    }

    pub fn problem(&self, reason: &io::Error) -> Problem {
        let name = Phrase::quoted(format!("{:.80}", self.written));
        let reason = match self.kind {
            FileKind::Picture => tr!("cause-bad-picture", name = name, reason = reason),
            FileKind::Font => tr!("cause-bad-font", name = name, reason = reason),
        };
        Problem { file: self.theme.clone(), ..self.location.problem(reason) }
    }

    /// Finds the file, and checks that it is within the theme's folder and the size limit.
    pub fn find(&self, limit: Limit) -> io::Result<Source> {
        match &self.theme {
            Some(theme) => Source::of_file(confine(&self.written, theme)?, limit),
            None => Source::built_in(&self.written).ok_or(io::ErrorKind::NotFound.into()),
        }
    }
}

impl Source {
    pub(super) fn built_in(path: &str) -> Option<Self> {
        built_in::FILES.iter().position(|(name, _)| *name == path).map(Self::BuiltIn)
    }

    pub(super) fn of_file(path: PathBuf, limit: Limit) -> io::Result<Self> {
        let metadata = text::open(&path, limit)?.metadata()?;
        Ok(Self::File { path, len: metadata.len(), modified: metadata.modified().ok() })
    }

    pub(super) fn read(&self, limit: Limit) -> io::Result<Cow<'static, [u8]>> {
        match self {
            Self::BuiltIn(index) => Ok(built_in::FILES[*index].1.into()),
            Self::File { path, .. } => text::read_bytes(path, limit).map(Cow::from),
        }
    }
}

/// `None` for a path that is absolute or has `..`. Themes are shared between systems, so either
/// slash divides folders.
pub fn inner_path(written: &str) -> Option<PathBuf> {
    let has_drive = matches!(written.as_bytes(), [_, b':', b'/' | b'\\', ..]);
    let path = PathBuf::from(written.replace('\\', "/"));
    let is_inner = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    (path.components().all(is_inner) && !has_drive).then_some(path)
}

/// The canonical path of a file, if it is in the theme's folder or below. A theme that is a symlink
/// has two folders: the link's, and the target's.
fn confine(path: &str, theme: &Path) -> io::Result<PathBuf> {
    let outside = || io::Error::new(OUTSIDE, tr!("cause-outside"));
    let path = inner_path(path).ok_or_else(outside)?;
    let theme = std::path::absolute(theme)?;
    let folder = theme.parent().ok_or_else(outside)?;
    let real_theme = fs::canonicalize(&theme)?;
    let real_folder = real_theme.parent().ok_or_else(outside)?;

    let found = fs::canonicalize(in_any_case(folder, &path))
        .or_else(|error| fs::canonicalize(in_any_case(real_folder, &path)).map_err(|_| error));
    let real = found.map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => {
            let wanted = folder.join(&path).display().to_string();
            io::Error::other(tr!("cause-no-file", file = format!("{wanted:.400}")))
        }
        _ => error,
    })?;
    if real.starts_with(real_folder) || real.starts_with(fs::canonicalize(folder)?) {
        Ok(real)
    } else {
        Err(outside())
    }
}

/// A theme that was written on Windows or a Mac may spell a file in another letter case, or with
/// its accents composed another way.
fn in_any_case(folder: &Path, path: &Path) -> PathBuf {
    let plain = |name: &OsStr| name.to_string_lossy().to_lowercase().nfc().collect::<String>();
    path.iter().fold(folder.to_owned(), |folder, name| {
        let exact = folder.join(name);
        if exact.exists() {
            return exact;
        }
        let mut entries = fs::read_dir(&folder).into_iter().flatten().flatten();
        entries
            .find(|entry| plain(&entry.file_name()) == plain(name))
            .map_or(exact, |entry| entry.path())
    })
}
