//! The embedded fonts. Every text names one, because `Font::DEFAULT` asks the system.

use std::cell::RefCell;
use std::collections::HashMap;

use iced::Font;
use iced::advanced::graphics::text::Paragraph;
use iced::advanced::graphics::text::cosmic_text::skrifa::{FontRef, MetadataProvider};
use iced::advanced::text::Paragraph as _;
use iced::font::Weight;

use super::paint;
use crate::language::Language;

pub const TEXT: Font = Font { weight: Weight::Medium, ..Font::with_name("Iced2048 Text") };
pub const ICONS: Font = Font::with_name("Iced2048 Icons");

macro_rules! files {
    ($($name:literal),*) => {
        [$(include_bytes!(concat!("../../assets/fonts/", $name))),*]
    };
}

pub static FILES: [&[u8]; 9] = files![
    "text-medium.otf",
    "text-bold.otf",
    "icons.ttf",
    "ja-medium.otf",
    "ja-bold.otf",
    "zh-Hans-medium.otf",
    "zh-Hans-bold.otf",
    "zh-Hant-medium.otf",
    "zh-Hant-bold.otf"
];

/// Those of `FILES` that `bold_for` chooses between.
const BOLD_FILES: [usize; 2] = [1, 6];

const FIRST_CJK: char = '\u{2e80}';

const WIDEST_DIGIT: char = '4';

/// The font that should have a text's characters. The system's fonts fill any gaps.
pub fn for_text(text: &str, language: Language, weight: Weight) -> Font {
    let font = match language.tag() {
        _ if text.chars().all(|character| character < FIRST_CJK) => TEXT,
        "ja" => Font::with_name("Iced2048 ja"),
        "zh-Hant" => Font::with_name("Iced2048 zh-Hant"),
        // This one also has the labels of the built-in themes.
        _ => Font::with_name("Iced2048 zh-Hans"),
    };
    Font { weight, ..font }
}

/// For what looks the same in every language.
pub fn bold_for(text: &str) -> Font {
    for_text(text, Language::default(), Weight::Bold)
}

/// Whether `bold_for` can write a text without the system's fonts.
pub fn has_bold_glyphs(text: &str) -> bool {
    let fonts = BOLD_FILES.map(|index| FontRef::new(FILES[index]).expect("fonts are tested"));
    text.chars().all(|character| fonts.iter().any(|font| font.charmap().map(character).is_some()))
}

/// The width of bold text. Numbers of one length get one width, so that tiles match.
pub fn width_at(text: &str, size: f32) -> f32 {
    size * width_in(bold_for(text), WIDEST_DIGIT, text)
}

/// The same in any font, as a share of its size.
pub fn width_in(font: Font, widest_digit: char, text: &str) -> f32 {
    const SIZE: f32 = 100.0;
    thread_local! {
        /// Tiles ask in every frame, and shaping is slow.
        static WIDTHS: RefCell<HashMap<(Font, String), f32>> = RefCell::default();
    }
    let text = text.chars().map(|it| if it.is_ascii_digit() { widest_digit } else { it }).collect();
    let measure = |(font, text): &(Font, String)| {
        Paragraph::with_text(paint::line(text.as_str(), *font, SIZE)).min_width().max(1.0) / SIZE
    };
    WIDTHS.with_borrow_mut(|widths| *widths.entry((font, text)).or_insert_with_key(measure))
}

/// The largest size at which bold text fits a width.
pub fn size_to_fit(text: &str, width: f32) -> f32 {
    width / width_at(text, 1.0)
}

#[cfg(test)]
mod tests {
    use ttf_parser::{Face, name_id};

    use super::*;

    fn has_glyph(font: Font, character: char) -> bool {
        let weight = if font.weight == Weight::Bold { 700 } else { 500 };
        FILES.iter().map(|file| Face::parse(file, 0).unwrap()).any(|face| {
            let mut names = face.names().into_iter().filter(|it| it.name_id == name_id::FAMILY);
            let is_family = |name: String| font.family == iced::font::Family::Name(name.leak());
            face.weight().to_number() == weight
                && face.glyph_index(character).is_some()
                && names.any(|name| name.to_string().is_some_and(is_family))
        })
    }

    #[test]
    fn every_character_of_every_language_has_a_glyph() {
        for language in Language::all() {
            for line in language.file().lines().filter(|line| !line.starts_with('#')) {
                for weight in [Weight::Medium, Weight::Bold] {
                    let font = for_text(line, language, weight);
                    let missing: String = line.chars().filter(|&it| !has_glyph(font, it)).collect();
                    assert_eq!(missing, "", "run assets/fonts/build.py for {line}");
                }
            }
        }
        assert!(!has_glyph(TEXT, '語'));
    }
}
