use std::fmt;
use std::path::{Path, PathBuf};

use i18n::{Phrase, tr};

/// Why a theme cannot be used, with the file, line and key where they are known.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Problem {
    pub file: Option<PathBuf>,
    pub location: Location,
    pub reason: Phrase,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Location {
    pub line: Option<usize>,
    pub key: Option<String>,
}

/// A problem that does not stop the theme from working.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Warning {
    pub kind: WarningKind,
    pub problem: Problem,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WarningKind {
    UnknownKey,
    TilePicture,
    /// The font or the backdrop.
    StyleFile,
    /// The font or the backdrop, with a path that leads out of the theme's folder.
    StyleFileOutside,
}

impl Location {
    pub fn problem(&self, reason: impl Into<Phrase>) -> Problem {
        Problem { file: None, location: self.clone(), reason: reason.into() }
    }
}

impl Problem {
    pub fn new(reason: impl Into<Phrase>) -> Self {
        Location::default().problem(reason)
    }

    /// Names the file, unless the problem already names one, such as a base theme's.
    pub fn within(self, file: &Path) -> Self {
        Self { file: self.file.or_else(|| Some(file.to_owned())), ..self }
    }

    /// Shortens the path to the file's name.
    pub fn brief(&self) -> Self {
        Self {
            file: self.file.as_deref().and_then(Path::file_name).map(PathBuf::from),
            ..self.clone()
        }
    }

    pub fn phrase(&self) -> Phrase {
        let line = self.location.line.map(|line| tr!("cause-line", line = line.to_string()));
        let parts = [
            self.file.as_ref().map(Phrase::from),
            line,
            self.location.key.clone().map(Phrase::from),
        ];
        match Phrase::list(parts.into_iter().flatten()) {
            Some(place) => tr!("cause-at", place = place, reason = self.reason.clone()),
            None => self.reason.clone(),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrase().fmt(f)
    }
}

impl std::error::Error for Problem {}
