//! The font for a theme's tiles: a built-in one, a file beside the theme, or an installed family.

mod installed;

use std::borrow::Cow;
use std::io;
use std::path::Path;

use fontdb::{Stretch, Style, Weight};
use i18n::tr;
pub use installed::installed_fonts;
use store::memory;
use store::text::Limit;
use ttf_parser::{Face, Permissions};

use crate::asset::{FileKind, FileLookup, FileReference, Source};
use crate::problem::Problem;

pub const BUILT_IN_FONTS: [&str; 3] = ["rounded", "serif", "digital"];
const EXTENSIONS: [&str; 6] = ["ttf", "otf", "ttc", "otc", "woff", "woff2"];
const FILE_LIMIT: Limit = Limit::mib(32);

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Font {
    source: FontSource,
    reference: FileReference,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum FontSource {
    File(Source),
    /// An installed family's name, in lower case. It is looked up only when the font is read.
    Family(String),
}

/// A font's file, and the index of the face to use, which has all ten digits.
pub struct FontFace {
    pub bytes: Cow<'static, [u8]>,
    pub index: u32,
}

impl Font {
    pub(super) fn find(reference: &FileReference, lookup: FileLookup) -> io::Result<Self> {
        let name = reference.written.to_lowercase();
        let source = match lookup {
            _ if BUILT_IN_FONTS.contains(&name.as_str()) => FontSource::File(
                Source::built_in(&format!("../assets/fonts/tiles-{name}.ttf"))
                    .expect("built-in fonts are tested"),
            ),
            _ if !Self::is_file_name(Path::new(&name)) && !name.contains(['/', '\\']) => {
                FontSource::Family(name)
            }
            FileLookup::Known(theme) => {
                let known =
                    theme.style.font.clone().filter(|font| font.name() == reference.written);
                return known.ok_or(io::ErrorKind::NotFound.into());
            }
            _ => FontSource::File(reference.find(FILE_LIMIT)?),
        };
        Ok(Self { source, reference: reference.clone() })
    }

    /// Opens a font that the player has picked, from any folder.
    pub fn open(file: &Path) -> Result<Self, Problem> {
        let reference = FileReference::of_picked(FileKind::Font, file);
        let source = Source::of_file(file.to_owned(), FILE_LIMIT);
        let source = FontSource::File(source.map_err(|error| reference.problem(&error))?);
        Ok(Self { source, reference })
    }

    pub fn is_file_name(file: &Path) -> bool {
        file.extension()
            .is_some_and(|own| EXTENSIONS.iter().any(|known| own.eq_ignore_ascii_case(known)))
    }

    /// The names of the installed families. Slow the first time.
    pub fn installed_families() -> Vec<String> {
        installed::families()
    }

    /// The name as the theme wrote it.
    pub fn name(&self) -> &str {
        &self.reference.written
    }

    pub fn source(&self) -> &FontSource {
        &self.source
    }

    pub fn read(&self) -> Result<FontFace, Problem> {
        let face = match &self.source {
            FontSource::File(source) => source.read(FILE_LIMIT).and_then(FontFace::of_file),
            FontSource::Family(name) => FontFace::of_family(name),
        };
        face.and_then(FontFace::checked).map_err(|error| self.problem(&error))
    }

    pub fn problem(&self, reason: &io::Error) -> Problem {
        self.reference.problem(reason)
    }
}

impl FontFace {
    pub fn parse(&self) -> Option<Face<'_>> {
        Face::parse(&self.bytes, self.index).ok()
    }

    pub fn extension(&self) -> &'static str {
        match self.bytes.get(..4) {
            Some(b"OTTO") => "otf",
            Some(b"ttcf") => "ttc",
            _ => "ttf",
        }
    }

    /// A font file for just this face. A collection's header is cut down to list no other.
    pub(super) fn into_file(mut self) -> Cow<'static, [u8]> {
        let entry = 12 + 4 * self.index as usize;
        if self.bytes.starts_with(b"ttcf") && entry + 4 <= self.bytes.len() {
            let bytes = self.bytes.to_mut();
            bytes.copy_within(entry..entry + 4, 12);
            // Version 1.0, and one face.
            bytes[4..12].copy_from_slice(&[0, 1, 0, 0, 0, 0, 0, 1]);
        }
        self.bytes
    }

    /// False if the font's embedding permissions are restricted.
    pub(super) fn may_be_shared(&self) -> bool {
        self.parse().is_some_and(|face| face.permissions() != Some(Permissions::Restricted))
    }

    fn of_file(bytes: Cow<'static, [u8]>) -> io::Result<Self> {
        // A collection's header could claim billions of faces.
        const MOST_FACES: u32 = 64;
        let count = ttf_parser::fonts_in_collection(&bytes).unwrap_or(1).min(MOST_FACES);
        let faces = (0..count).filter_map(|index| {
            let face = Face::parse(&bytes, index).ok()?;
            let weight = face.weight().to_number();
            Some((distance_from_bold(face.is_italic(), face.width(), weight), index))
        });
        let not_a_font = || io::Error::other(tr!("cause-not-a-font"));
        let (_, index) = faces.min().ok_or_else(not_a_font)?;
        Ok(Self { bytes, index })
    }

    fn of_family(name: &str) -> io::Result<Self> {
        let read = |bytes: &[u8], index| {
            FILE_LIMIT.check(bytes.len())?;
            memory::check(bytes.len() as u64)?;
            Ok(Self { bytes: bytes.to_vec().into(), index })
        };
        let best = installed::faces_named(name).into_iter().min_by_key(|face| {
            distance_from_bold(face.style != Style::Normal, face.stretch, face.weight.0)
        });
        best.and_then(|face| installed_fonts().with_face_data(face.id, read))
            .unwrap_or_else(|| Err(io::Error::other(tr!("cause-font-not-installed"))))
    }

    fn checked(self) -> io::Result<Self> {
        let has_digits = self.parse().is_some_and(|face| {
            let outline = |digit| face.glyph_bounding_box(face.glyph_index(digit)?);
            ('0'..='9').all(|digit| outline(digit).is_some())
        });
        has_digits.then_some(self).ok_or_else(|| io::Error::other(tr!("cause-no-digits")))
    }
}

fn distance_from_bold(is_italic: bool, width: Stretch, weight: u16) -> (bool, bool, u16) {
    (is_italic, width != Stretch::Normal, weight.abs_diff(Weight::BOLD.0))
}
