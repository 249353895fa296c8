//! A theme as one zip: our own, or one that a file manager made of a theme's folder.

use std::cell::Cell;
use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use i18n::{Phrase, tr};
use store::memory;
use store::text::{self, Limit};
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, SUPPORTED_COMPRESSION_METHODS, ZipArchive, ZipWriter};

use super::{Bundle, check_is_theme, load_by_either};
use crate::asset::inner_path;
use crate::{Catalog, Problem, read_text, same_name};

/// Limits the zip itself, and separately its unpacked size.
const SIZE_LIMIT: Limit = Limit::mib(256);
const MOST_ENTRIES: usize = 1000;
/// How much may be read to list the entries. `MOST_ENTRIES` need far less.
const LIST_LIMIT: Limit = Limit::mib(4);

/// Judges by the extension or the first bytes.
pub fn is_zip(file: &Path) -> bool {
    let mut start = [0; 4];
    let read =
        text::open(file, Limit(usize::MAX)).and_then(|mut opened| opened.read_exact(&mut start));
    (read.is_ok() && start == *b"PK\x03\x04")
        || (file.is_file()
            && file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")))
}

impl Bundle {
    /// The zip to save as `file`. Refuses to overwrite a file that is not a zip, such as the theme.
    pub fn zip_for(&self, file: &Path) -> Result<Vec<u8>, Problem> {
        match file.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0)
            && !is_zip(file)
        {
            true => Err(Problem::new(tr!("cause-not-overwritten")).within(file)),
            false => self.zip(),
        }
    }

    pub(crate) fn zip(&self) -> Result<Vec<u8>, Problem> {
        let files = self.files(&self.name);
        let write = || {
            let size = files.iter().map(|(_, bytes)| bytes.len()).sum();
            SIZE_LIMIT.check(size)?;
            memory::check(2 * size as u64)?;
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            let options = SimpleFileOptions::default();
            for (path, bytes) in files.iter().rev() {
                zip.start_file_from_path(
                    path,
                    options.compression_method(CompressionMethod::Deflated),
                )?;
                zip.write_all(bytes)?;
            }
            io::Result::Ok(zip.finish()?.into_inner())
        };
        write().map_err(Problem::new)
    }
}

/// Unpacks into a temporary folder, which is removed whatever the outcome.
pub fn import(zip: &Path, catalog: &Catalog) -> Result<Bundle, Problem> {
    let refusal = |error: io::Error| Problem::new(error).within(zip);
    let folder = tempfile::tempdir().map_err(refusal)?;
    let files = unpack(zip, folder.path()).map_err(refusal)?;
    let zip_name = zip.file_stem().unwrap_or_default().to_string_lossy();
    let file = theme_among(&files, &zip_name).map_err(refusal)?;
    let name = Catalog::name_of(file).filter(|name| !same_name(name, "theme"));

    // A base theme is looked for in the zip, then among the built-in themes as its author saw them.
    let theme = check_file(file).and_then(|()| {
        load_by_either([&Catalog::default().beside(file), &catalog.beside(file)], file)
    });
    let bundle = Bundle::named(name.as_deref().unwrap_or(&zip_name));
    let as_in_zip = |problem: Problem| {
        let inner = problem.file.as_deref().and_then(|file| file.strip_prefix(folder.path()).ok());
        let file = inner.map(|inner| zip.join(inner)).or(problem.file.clone());
        let [from, to] = [folder.path(), zip].map(Path::to_string_lossy);
        Problem { file, reason: problem.reason.replace(&from, &to), ..problem }
    };
    let bundle =
        theme.and_then(|theme| bundle.of_file(file, &theme, catalog)).map_err(as_in_zip)?;
    Ok(Bundle { warnings: bundle.warnings.into_iter().map(as_in_zip).collect(), ..bundle })
}

/// Checks every entry before it writes any. Returns the files.
fn unpack(zip: &Path, folder: &Path) -> io::Result<Vec<PathBuf>> {
    let allowance = Cell::new(LIST_LIMIT.0);
    let file =
        LimitedReader { file: BufReader::new(text::open(zip, SIZE_LIMIT)?), allowance: &allowance };
    let mut archive = ZipArchive::new(file).map_err(|error| match allowance.get() {
        0 => io::Error::other(tr!("cause-damaged-or-too-many", most = MOST_ENTRIES)),
        _ => explain(error),
    })?;
    allowance.set(usize::MAX);
    if archive.len() > MOST_ENTRIES {
        return Err(io::Error::other(tr!("cause-too-many-files", most = MOST_ENTRIES)));
    }

    let (mut wanted, mut total) = (Vec::new(), 0u64);
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index).map_err(explain)?;
        let name = entry.name().map_err(explain)?;
        let shown = || Phrase::quoted(format!("{name:.80}"));
        let path = inner_path(&name)
            .ok_or_else(|| io::Error::other(tr!("cause-entry-outside", name = shown())))?;
        if entry.is_symlink() {
            return Err(io::Error::other(tr!("cause-entry-link", name = shown())));
        } else if entry.encrypted() {
            return Err(io::Error::other(tr!("cause-entry-locked", name = shown())));
        }
        total = total.saturating_add(entry.size());
        if !entry.is_dir() && !path.starts_with("__MACOSX") {
            if !SUPPORTED_COMPRESSION_METHODS.contains(&entry.compression()) {
                let method = entry.compression().to_string();
                return Err(io::Error::other(tr!("cause-compression", method = method)));
            }
            wanted.push((index, folder.join(path), entry.size()));
        }
    }
    if total > SIZE_LIMIT.0 as u64 {
        return Err(io::Error::other(tr!(
            "cause-unpacks-too-large",
            limit = SIZE_LIMIT.to_string()
        )));
    }

    for (index, path, size) in &wanted {
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        // An entry may lie about its size.
        let mut entry = archive.by_index(*index).map_err(explain)?.take(size + 1);
        let copied =
            io::copy(&mut entry, &mut File::create(path)?).map_err(|error| explain(error.into()));
        if copied? != *size {
            return Err(io::Error::other(tr!("cause-wrong-size")));
        }
    }
    Ok(wanted.into_iter().map(|(_, path, _)| path).collect())
}

pub(super) fn check_file(file: &Path) -> Result<(), Problem> {
    check_is_theme(file, &read_text(file)?)
}

/// Picks among the least deeply nested themes: the one named like the zip, the only one, or the
/// only one that no other extends. With no theme, returns the first TOML file, so that loading it
/// reports what is wrong.
pub(super) fn theme_among<'a>(files: &'a [PathBuf], zip_name: &str) -> io::Result<&'a Path> {
    let named = files.iter().filter_map(|file| Some((file.as_path(), Catalog::name_of(file)?)));
    let (mut themes, others): (Vec<_>, Vec<_>) =
        named.partition(|(file, _)| check_file(file).is_ok());
    if let (None, Some((other, _))) = (themes.first(), others.first()) {
        return Ok(other);
    }
    let top = themes.iter().map(|(file, _)| file.iter().count()).min();
    themes.retain(|(file, _)| Some(file.iter().count()) == top);
    if let Some((file, _)) = themes.iter().find(|(_, name)| same_name(name, zip_name)) {
        return Ok(file);
    }
    // This is quadratic, so it is only done for a theme and a few bases.
    if let [(file, _), _, ..] = themes[..]
        && themes.len() <= 16
    {
        let catalog = Catalog::default().beside(file);
        let mut leaves = themes.clone();
        leaves.retain(|(_, name)| catalog.dependant_of(name).is_none());
        themes = if leaves.is_empty() { themes } else { leaves };
    }
    match &themes[..] {
        [(file, _)] => Ok(file),
        [] => Err(io::Error::other(tr!("cause-zip-without-theme"))),
        [(_, one), (_, other), ..] => Err(io::Error::other(tr!(
            "cause-several-themes",
            one = Phrase::quoted(one),
            other = Phrase::quoted(other)
        ))),
    }
}

fn explain(error: ZipError) -> io::Error {
    match error {
        ZipError::Io(error) if error.raw_os_error().is_some() => error,
        ZipError::InvalidArchive(_) | ZipError::Io(_) => io::Error::other(tr!("cause-not-a-zip")),
        other => io::Error::other(other),
    }
}

/// A reader that fails once its allowance of bytes is used up.
struct LimitedReader<'a> {
    file: BufReader<File>,
    allowance: &'a Cell<usize>,
}

impl Read for LimitedReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        self.allowance.set(self.allowance.get().saturating_sub(count));
        if self.allowance.get() == 0 { Err(io::ErrorKind::QuotaExceeded.into()) } else { Ok(count) }
    }
}

impl Seek for LimitedReader<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
