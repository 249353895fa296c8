use std::fmt;
use std::path::PathBuf;

/// Why a theme cannot be used, with as much of its place as is known.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Problem {
    pub file: Option<PathBuf>,
    pub place: Place,
    pub reason: String,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Place {
    pub line: Option<usize>,
    pub key: Option<String>,
}

impl Place {
    pub fn problem(&self, reason: impl ToString) -> Problem {
        Problem { file: None, place: self.clone(), reason: reason.to_string() }
    }
}

impl Problem {
    pub fn new(reason: impl ToString) -> Self {
        Place::default().problem(reason)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = self.file.as_ref().map(|file| file.display().to_string());
        let line = self.place.line.map(|line| format!("line {line}"));
        let place: Vec<_> = [file, line, self.place.key.clone()].into_iter().flatten().collect();
        if !place.is_empty() {
            write!(f, "{}: ", place.join(", "))?;
        }
        f.write_str(&self.reason)
    }
}

impl std::error::Error for Problem {}
