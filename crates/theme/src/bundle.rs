//! A theme with the files that it needs, on its way into the themes folder or out of it.

mod archive;
mod folder;
mod write_out;

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};

pub use archive::is_zip;
pub use folder::theme_files;
use i18n::tr;
use store::text;
use store::versioned::Versioned;
use toml_edit::Value;
use unicode_segmentation::UnicodeSegmentation;

use crate::asset::FileLookup;
use crate::spec::{Inheritable, Spec, is_meant_as_theme, shortened_title};
use crate::{
    Catalog, Edit, Font, FontSource, Picture, Problem, Source, Theme, ThemeKey, ThemeText,
    WarningKind, catalog, color_source,
};

const LONGEST_NAME: usize = 48;

#[derive(Debug, Clone)]
pub struct Bundle {
    name: String,
    pieces: Vec<Piece>,
    /// Whether the bundle is for someone else. If so, an installed font is included, and pictures
    /// lose their metadata.
    is_shared: bool,
    /// Problems that do not stop the theme from working.
    pub warnings: Vec<Problem>,
}

/// A stretch of the theme's text.
#[derive(Debug, Clone)]
enum Piece {
    Text(String),
    /// Its path depends on the name under which the theme is installed.
    File {
        name: String,
        bytes: Cow<'static, [u8]>,
    },
}

impl Bundle {
    fn named(name: &str) -> Self {
        let name = slug(name);
        Self { name, pieces: Vec::new(), is_shared: false, warnings: Vec::new() }
    }

    /// Reads a zip or a TOML theme with its files, or makes a theme from colours or from pictures.
    pub fn import(paths: &[PathBuf], catalog: &Catalog) -> Result<Self, Problem> {
        match &theme_files(paths)[..] {
            [] => folder::of_pictures(paths),
            [file] => Self::import_file(file, catalog),
            [one, other, ..] => {
                Err(Problem::new(tr!("cause-one-theme-at-a-time", one = one, other = other)))
            }
        }
    }

    pub(super) fn import_file(file: &Path, catalog: &Catalog) -> Result<Self, Problem> {
        if is_zip(file) {
            return archive::import(file, catalog);
        }
        let text = catalog::read_text(file)?;
        let bundle = Self::named(&file.file_stem().unwrap_or_default().to_string_lossy());
        if let Some(converted) = color_source::convert(file, &text, &bundle.name) {
            let (theme, author) = converted.map_err(|problem| problem.within(file))?;
            let credit = author.map(|author| format!("#\n# From a colour scheme by {author}\n"));
            return bundle.write_out(&theme, &credit.unwrap_or_default());
        }
        check_is_theme(file, &text)?;
        bundle.of_file(file, &load_by_either([&catalog.beside(file), catalog], file)?, catalog)
    }

    /// The theme called `name`, to be given to someone as `new_name`.
    pub fn export(name: &str, new_name: &str, catalog: &Catalog) -> Result<Self, Problem> {
        let bundle = Self { is_shared: true, ..Self::named(new_name) };
        let theme = catalog.load(name)?;
        match catalog.file_of(name) {
            Some(file) => bundle.of_file(file, &theme, &Catalog::default()),
            None => bundle.write_out(&theme, ""),
        }
    }

    /// A copy of the theme `name`, with a new title and a file name made from that title.
    pub fn copy(name: &str, title: &str, catalog: &Catalog) -> Result<Self, Problem> {
        match catalog.file_of(name) {
            Some(file) => Self::copy_of_text(
                &ThemeText::new(&catalog::read_text(file)?),
                file,
                title,
                catalog,
            ),
            None => Self::named(title)
                .write_out(&Theme { title: title.to_owned(), ..catalog.load(name)? }, ""),
        }
    }

    /// Like [`Self::copy`], for the theme that `file` would be if it held `text`.
    pub fn copy_of_text(
        text: &ThemeText,
        file: &Path,
        title: &str,
        catalog: &Catalog,
    ) -> Result<Self, Problem> {
        let text = text.edited(&[Edit::set(ThemeKey::Title, shortened_title(title))])?;
        let spec = Spec::parse(text.as_str(), FileLookup::File(file))
            .map_err(|problem| problem.within(file))?;
        let (base, own) = (spec.extends.as_ref(), Catalog::name_of(file));
        // Under another name, a file that overrides a built-in theme would extend itself.
        match base.zip(own).is_some_and(|((base, _), own)| catalog::same_name(base, &own)) {
            true => Self::named(title).write_out(&catalog.load_text(text.as_str(), file)?.0, ""),
            false => Self::named(title).of_text(text.as_str(), spec),
        }
    }

    /// The preferred name. Installing adds a number if it is taken.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The files to write in the themes folder. The TOML comes last, after the files that it names.
    pub fn files(&self, name: &str) -> Vec<(PathBuf, Cow<'_, [u8]>)> {
        let (mut files, mut text) = (Vec::new(), String::new());
        for piece in &self.pieces {
            match piece {
                Piece::Text(piece) => text += piece,
                Piece::File { name: file, bytes } => {
                    text += &format!("\"{name}/{file}\"");
                    files.push((Path::new(name).join(file), Cow::from(&bytes[..])));
                }
            }
        }
        files.push((format!("{name}.toml").into(), text.into_bytes().into()));
        files
    }

    /// `theme` is what `file` resolves to where it is now, and must still resolve to in
    /// `destination`.
    fn of_file(
        mut self,
        file: &Path,
        theme: &Theme,
        destination: &Catalog,
    ) -> Result<Self, Problem> {
        let text = catalog::read_text(file)?;
        if text.trim().is_empty() {
            return Err(Problem::new(tr!("cause-empty")).within(file));
        }
        if let Some(warning) =
            theme.warnings.iter().find(|warning| warning.kind == WarningKind::StyleFileOutside)
        {
            return Err(warning.problem.clone());
        }
        self.warnings = theme.check_files()?;
        if !text::read_bytes(file, ThemeText::LIMIT).is_ok_and(|bytes| text::is_unicode(&bytes)) {
            self.warnings.insert(0, Problem::new(tr!("cause-not-utf-8")).within(file));
        }
        let means_the_same = destination.load_file(file).is_ok_and(|there| there == *theme);
        match means_the_same {
            true => self.of_text(&text, Spec::parse(&text, FileLookup::File(file))?),
            // The base theme stays behind, so every value has to be written out.
            false => self.write_out(theme, ""),
        }
    }

    /// Keeps the text as it is, except for the paths of its files.
    fn of_text(mut self, text: &str, spec: Spec) -> Result<Self, Problem> {
        let tiles = spec.tiles.into_iter().map(|(tile, given)| (tile.to_string(), given.picture));
        let mut files = Vec::new();
        for (stem, picture) in tiles {
            if let Some((picture, span)) = picture {
                files.push((span, self.picture(&stem, &picture)?));
            }
        }
        if let Inheritable::Own(Some((backdrop, span))) = spec.style.backdrop {
            files.push((span, self.backdrop(&backdrop)?));
        }
        if let Inheritable::Own(Some((font, span))) = spec.style.font {
            files.push((span, self.font(&font)));
        }
        files.sort_by_key(|(span, _)| span.start);
        let mut copied = 0;
        for (span, file) in files {
            self.pieces.extend([Piece::Text(text[copied..span.start].to_owned()), file]);
            copied = span.end;
        }
        self.pieces.push(Piece::Text(text[copied..].to_owned()));
        Ok(self)
    }

    fn picture(&self, stem: &str, picture: &Picture) -> Result<Piece, Problem> {
        let (extension, bytes) = match self.is_shared {
            true => {
                picture.without_metadata().map(|(extension, bytes)| (extension, bytes.into()))?
            }
            false => (picture.extension(), picture.bytes()?),
        };
        Ok(Piece::File { name: format!("{stem}.{extension}"), bytes })
    }

    /// A backdrop that cannot be decoded cannot be stripped of metadata, so it is not shared.
    fn backdrop(&mut self, backdrop: &Picture) -> Result<Piece, Problem> {
        match self.picture("backdrop", backdrop) {
            Err(problem) if self.is_shared => {
                self.warnings.retain(|warning| warning.location != problem.location);
                self.warnings.insert(0, problem);
                Ok(Piece::Text(Value::from("").to_string()))
            }
            piece => piece,
        }
    }

    /// The font's file, or only its name if the file is not needed, unreadable or not to be shared.
    fn font(&mut self, font: &Font) -> Piece {
        let is_installed = matches!(font.source(), FontSource::Family(_));
        let is_needed = matches!(font.source(), FontSource::File(Source::File { .. }))
            || (is_installed && self.is_shared);
        match is_needed.then(|| font.read().ok()).flatten() {
            Some(face) if is_installed && !face.may_be_shared() => {
                let reason = tr!("cause-font-licence");
                self.warnings.push(font.problem(&io::Error::other(reason)));
            }
            Some(face) => {
                return Piece::File {
                    name: format!("font.{}", face.extension()),
                    bytes: face.into_file(),
                };
            }
            None => {}
        }
        Piece::Text(Value::from(font.name()).to_string())
    }
}

/// Every key of a theme is optional, so any other TOML would pass for a copy of the default theme.
fn check_is_theme(file: &Path, text: &str) -> Result<(), Problem> {
    let reason = match text.trim() {
        _ if is_meant_as_theme(text) => return Ok(()),
        "" => tr!("cause-empty"),
        _ => tr!("cause-not-importable"),
    };
    Err(catalog::or_picture(Problem::new(reason), file))
}

/// Loads a file, looking for its base theme in the first catalogue and then in the second.
fn load_by_either([first, second]: [&Catalog; 2], file: &Path) -> Result<Theme, Problem> {
    first.load_file(file).or_else(|problem| second.load_file(file).or(Err(problem)))
}

/// A name that is safe as a file name, in a shell and between TOML's quotes.
pub fn slug(text: &str) -> String {
    let lower: String = text.to_lowercase().chars().take(LONGEST_NAME).collect();
    // Combining marks stay with their letter, though they are not alphanumeric themselves.
    let letters =
        lower.graphemes(true).map(|letter| match letter.starts_with(char::is_alphanumeric) {
            true => letter,
            false => " ",
        });
    let spaced: String = letters.collect();
    let words: Vec<_> = spaced.split_whitespace().collect();
    if words.is_empty() { "theme".into() } else { words.join("-") }
}
