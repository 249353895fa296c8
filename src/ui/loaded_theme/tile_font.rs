//! The font in which tiles are written.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use fontdb::{FaceInfo, ID, Language, Source, Stretch, Style, Weight};
use i18n::tr;
use iced::advanced::graphics::text::font_system;
use iced::{Color, Rectangle, Vector};
use theme::{Font, FontFace, Problem};

use crate::ui::{Renderer, font, paint};

/// The height of the standard font's digits, as a share of its size.
const DIGIT_HEIGHT: f32 = 0.75;

#[derive(Debug, Clone, Copy)]
pub enum TileFont {
    Standard,
    Own(&'static OwnFont),
}

/// A theme's font. iced cannot unload a font and needs a `'static` name, so each font is leaked.
#[derive(Debug)]
pub struct OwnFont {
    font: iced::Font,
    /// The characters that the font has, sorted.
    characters: Vec<char>,
    widest_digit: char,
    /// `scale` makes the digits as tall as the standard font's, and `drop` centres them on a tile.
    scale: f32,
    drop: f32,
}

impl TileFont {
    /// Slow: not for the UI thread.
    pub fn load(wanted: &Font) -> Result<Self, Problem> {
        static BY_SOURCE: Mutex<Vec<(theme::FontSource, &OwnFont)>> = Mutex::new(Vec::new());
        let mut known = BY_SOURCE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, font)) = known.iter().find(|(source, _)| source == wanted.source()) {
            return Ok(Self::Own(font));
        }
        let font = OwnFont::of(wanted.read()?);
        let font = font.ok_or_else(|| wanted.problem(&io::Error::other(tr!("cause-damaged"))))?;
        known.push((wanted.source().clone(), font));
        Ok(Self::Own(font))
    }

    /// Identifies the font. `None` for the standard font.
    pub fn id(self) -> Option<iced::Font> {
        self.own_for("").map(|own| own.font)
    }

    pub fn width_at(self, text: &str, size: f32) -> f32 {
        match self.own_for(text) {
            Some(own) => font::width_in(own.font, own.widest_digit, text) * own.scale * size,
            None => font::width_at(text, size),
        }
    }

    /// One line in the middle of `bounds`.
    pub fn write(
        self,
        renderer: &mut Renderer,
        text: String,
        size: f32,
        bounds: Rectangle,
        ink: impl Into<Color>,
    ) {
        match self.own_for(&text) {
            Some(own) => {
                let size = size * own.scale;
                let bounds = bounds + Vector::new(0.0, (size * own.drop).round());
                paint::centred_in(renderer, text, own.font, size, bounds, ink);
            }
            None => paint::centred(renderer, text, size, bounds, ink),
        }
    }

    /// A text that the theme's font cannot write whole is left to the standard one.
    fn own_for(self, text: &str) -> Option<&'static OwnFont> {
        let Self::Own(own) = self else { return None };
        text.chars()
            .all(|character| own.characters.binary_search(&character).is_ok())
            .then_some(own)
    }
}

impl OwnFont {
    /// Registers the font with iced under a name of ours, so that no installed font replaces it.
    fn of(file: FontFace) -> Option<&'static Self> {
        // Keyed by checksum, since copies of a theme have copies of its font.
        static BY_NAME: Mutex<BTreeMap<&str, &OwnFont>> = Mutex::new(BTreeMap::new());
        let name = format!("Iced2048 {:x} {}", crc32fast::hash(&file.bytes), file.index);
        let mut known = BY_NAME.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(font) = known.get(name.as_str()) {
            return Some(font);
        }
        let name: &'static str = name.leak();
        let own = Self::measure(&file, name)?;
        let face = FaceInfo {
            id: ID::dummy(),
            source: Source::Binary(Arc::new(file.bytes)),
            index: file.index,
            families: vec![(name.to_owned(), Language::English_UnitedStates)],
            post_script_name: name.to_owned(),
            style: Style::Normal,
            weight: Weight::BOLD,
            stretch: Stretch::Normal,
            monospaced: false,
        };
        if !super::label::can_write_digits(face.clone(), own.font) {
            return None;
        }
        font_system().write().ok()?.raw().db_mut().push_face_info(face);
        Some(*known.entry(name).or_insert(Box::leak(Box::new(own))))
    }

    fn measure(file: &FontFace, name: &'static str) -> Option<Self> {
        let face = file.parse()?;
        let em = f32::from(face.units_per_em());
        let advance = |digit| face.glyph_hor_advance(face.glyph_index(digit)?);
        // In a font whose digits rise and fall, an 8 is among the tall ones.
        let eight = face.glyph_bounding_box(face.glyph_index('8')?)?;
        let [low, high] = [eight.y_min, eight.y_max].map(|units| f32::from(units) / em);
        let line_middle = (f32::from(face.ascender()) + f32::from(face.descender())) / 2.0 / em;
        let is_sane =
            (0.2..2.0).contains(&(high - low)) && low.abs() < 1.0 && line_middle.abs() < 2.0;
        is_sane.then_some(Self {
            font: iced::Font { weight: iced::font::Weight::Bold, ..iced::Font::with_name(name) },
            characters: ('\0'..='\u{ffff}')
                .filter(|&character| face.glyph_index(character).is_some())
                .collect(),
            widest_digit: ('0'..='9').max_by_key(|&digit| advance(digit))?,
            scale: DIGIT_HEIGHT / (high - low),
            drop: (low + high) / 2.0 - line_middle,
        })
    }
}
