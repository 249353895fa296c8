//! A tile's picture: finding its file within its theme's folder, and reading it.

mod decode;
mod jpeg;
mod profile;
mod square;

use std::borrow::Cow;
use std::fs;
use std::io::{self, BufReader};
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use image::{ImageFormat, RgbaImage};

use super::built_in;
use super::problem::{Location, Problem};
use crate::format::text::{self, Limit};

pub use square::resize;

const FILE_LIMIT: Limit = Limit::mib(100);

/// The theme file that names a picture.
#[derive(Debug, Clone, Copy)]
pub enum Home<'a> {
    BuiltIn,
    File(&'a Path),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Picture {
    source: Source,
    format: ImageFormat,
    /// As the theme wrote it, in which file, and where.
    path: String,
    theme: Option<PathBuf>,
    location: Location,
}

/// Where a picture's pixels come from. It is equal for as long as they are unchanged.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Source {
    /// An index into the embedded pictures.
    BuiltIn(usize),
    File {
        path: PathBuf,
        len: u64,
        modified: Option<SystemTime>,
    },
}

impl Picture {
    /// Checks the picture's place, size and header, and decodes nothing.
    pub(super) fn find(path: &str, home: Home, location: &Location) -> Result<Self, Problem> {
        let (found, theme) = match home {
            Home::BuiltIn => (find_built_in(path), None),
            Home::File(theme) => (find_file(path, theme), Some(theme.to_owned())),
        };
        let (source, format) = found.map_err(|error| unusable(path, location, &error))?;
        Ok(Self { source, format, path: path.to_owned(), theme, location: location.clone() })
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub(super) fn bytes(&self) -> Result<Cow<'static, [u8]>, Problem> {
        match &self.source {
            Source::BuiltIn(index) => Ok(built_in::PICTURES[*index].1.into()),
            Source::File { path, .. } => text::read_bytes(path, FILE_LIMIT)
                .map(Cow::from)
                .map_err(|error| self.problem(&error)),
        }
    }

    pub(super) fn extension(&self) -> &'static str {
        self.format.extensions_str()[0]
    }

    /// The picture as an upright sRGB square. One with see-through parts is fitted whole; any
    /// other is cropped.
    pub fn decode(&self, side: u32) -> Result<RgbaImage, Problem> {
        decode::square(&self.bytes()?, self.format, side).map_err(|error| self.problem(&error))
    }

    fn problem(&self, reason: &io::Error) -> Problem {
        Problem { file: self.theme.clone(), ..unusable(&self.path, &self.location, reason) }
    }
}

fn unusable(path: &str, location: &Location, reason: &io::Error) -> Problem {
    let path = format!("{path:.80}");
    location.problem(format!("cannot use the picture \"{}\": {reason}", path.escape_debug()))
}

fn find_built_in(path: &str) -> io::Result<(Source, ImageFormat)> {
    let index = built_in::PICTURES.iter().position(|(name, _)| *name == path);
    Ok((Source::BuiltIn(index.ok_or(io::ErrorKind::NotFound)?), ImageFormat::Png))
}

fn find_file(path: &str, theme: &Path) -> io::Result<(Source, ImageFormat)> {
    let path = confine(path, theme)?;
    let file = text::open(&path, FILE_LIMIT)?;
    let metadata = file.metadata()?;
    let format = decode::check_header(BufReader::new(file))?;
    Ok((Source::File { path, len: metadata.len(), modified: metadata.modified().ok() }, format))
}

/// The real place of a picture, if that is in the theme's folder or below it. A theme that is a
/// link has two folders: the link's, and the real file's.
fn confine(path: &str, theme: &Path) -> io::Result<PathBuf> {
    let outside = || io::Error::other("it is outside the theme's folder");
    // Themes are shared between systems, so either slash divides folders.
    let path = PathBuf::from(path.replace('\\', "/"));
    if !path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
        return Err(outside());
    }
    let theme = std::path::absolute(theme)?;
    let folder = theme.parent().ok_or_else(outside)?;
    let real_theme = fs::canonicalize(&theme)?;
    let real_folder = real_theme.parent().ok_or_else(outside)?;

    let wanted = folder.join(&path);
    let found = fs::canonicalize(&wanted)
        .or_else(|error| fs::canonicalize(real_folder.join(&path)).map_err(|_| error));
    let real = found.map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => {
            io::Error::other(format!("there is no file {:.400}", wanted.display().to_string()))
        }
        _ => error,
    })?;
    if real.starts_with(real_folder) || real.starts_with(fs::canonicalize(folder)?) {
        Ok(real)
    } else {
        Err(outside())
    }
}
