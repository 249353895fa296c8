//! The embedded fonts. Every text names one, because `Font::DEFAULT` asks the system.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::{Once, PoisonError};

use i18n::Language;
use iced::Font;
use iced::advanced::graphics::text::cosmic_text::skrifa::{FontRef, MetadataProvider};
use iced::advanced::graphics::text::{Paragraph, font_system};
use iced::advanced::text::Paragraph as _;
use iced::font::Weight;

use super::paint;

pub const TEXT: Font = Font { weight: Weight::Medium, ..Font::with_name("Iced2048 Text") };
pub const ICONS: Font = Font::with_name("Iced2048 Icons");

macro_rules! files {
    ($($name:expr),*) => {
        [$(include_bytes!(concat!("../../assets/fonts/", $name))),*]
    };
}

/// The fonts that every language needs. The "common" font covers the names of the languages, and
/// the labels of the built-in themes.
pub static FILES: [&[u8]; 5] =
    files!["text-bold.otf", "common-bold.otf", "text-medium.otf", "common-medium.otf", "icons.ttf"];

/// How many fonts at the start of `FILES` are bold.
const BOLD_FILES: usize = 2;

/// A language's own letterforms.
struct Script {
    tag: &'static str,
    family: &'static str,
    files: [&'static [u8]; 2],
    loading: Once,
}

macro_rules! scripts {
    ($($tag:literal),*) => {
        [$(Script {
            tag: $tag,
            family: concat!("Iced2048 ", $tag),
            files: files![concat!($tag, "-medium.otf"), concat!($tag, "-bold.otf")],
            loading: Once::new(),
        }),*]
    };
}

static SCRIPTS: [Script; 4] = scripts!["ja", "ko", "zh-Hans", "zh-Hant"];

/// Loads a language's own letterforms, if it has any. Call this before building a view in that
/// language.
pub fn load_for(language: Language) {
    let Some(script) = script_of(language) else { return };
    script.loading.call_once(|| {
        let mut fonts = font_system().write().unwrap_or_else(PoisonError::into_inner);
        script.files.into_iter().for_each(|file| fonts.load_font(file.into()));
    });
}

fn script_of(language: Language) -> Option<&'static Script> {
    SCRIPTS.iter().find(|script| script.tag == language.tag())
}

const FIRST_CJK: char = '\u{2e80}';

const WIDEST_DIGIT: char = '4';

/// The font that should have a text's characters. The system's fonts fill any gaps.
pub fn for_text(text: &str, language: Language, weight: Weight) -> Font {
    let font = match script_of(language) {
        _ if text.chars().all(|character| character < FIRST_CJK) => TEXT,
        Some(script) => Font::with_name(script.family),
        None => Font::with_name("Iced2048 common"),
    };
    Font { weight, ..font }
}

/// The bold font for text that looks the same in every language.
pub fn bold_for(text: &str) -> Font {
    for_text(text, Language::default(), Weight::Bold)
}

/// Whether `bold_for` can write a text without the system's fonts.
pub fn has_bold_glyphs(text: &str) -> bool {
    let fonts = Vec::from_iter(
        FILES[..BOLD_FILES].iter().map(|file| FontRef::new(file).expect("fonts are tested")),
    );
    text.chars().all(|character| fonts.iter().any(|font| font.charmap().map(character).is_some()))
}

/// The width of bold text. Numbers of one length get one width, so that tiles match.
pub fn width_at(text: &str, size: f32) -> f32 {
    size * width_in(bold_for(text), WIDEST_DIGIT, text)
}

/// The width of text in a language's font.
pub fn width_of_words(text: &str, language: Language, weight: Weight, size: f32) -> f32 {
    size * width_in(for_text(text, language, weight), WIDEST_DIGIT, text)
}

/// The width of text in any font, as a share of the font size.
pub fn width_in(font: Font, widest_digit: char, text: &str) -> f32 {
    const SIZE: f32 = 100.0;
    thread_local! {
        /// A cache, since tiles ask in every frame and shaping is slow.
        static WIDTHS: RefCell<HashMap<(Font, String), f32>> = RefCell::default();
    }
    let text = text
        .chars()
        .map(|character| if character.is_ascii_digit() { widest_digit } else { character })
        .collect();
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
    use i18n::{DateForm, Phrase};
    use jiff::ToSpan;
    use ttf_parser::{Face, name_id};

    use super::*;

    /// The characters that the font for this text lacks, in either weight.
    fn missing(text: &str, language: Language) -> String {
        let files = FILES.iter().chain(SCRIPTS.iter().flat_map(|script| &script.files));
        let faces = Vec::from_iter(files.map(|file| Face::parse(file, 0).unwrap()));
        let face_for = |(weight, number)| {
            let iced::font::Family::Name(family) = for_text(text, language, weight).family else {
                panic!("an embedded font has a name")
            };
            let is_match = |face: &&Face<'_>| {
                let mut names =
                    face.names().into_iter().filter(|name| name.name_id == name_id::FAMILY);
                face.weight().to_number() == number
                    && names.any(|name| name.to_string().is_some_and(|name| name == family))
            };
            faces.iter().find(is_match).unwrap()
        };
        let faces = [(Weight::Medium, 500), (Weight::Bold, 700)].map(face_for);
        text.chars()
            .filter(|&character| faces.iter().any(|face| face.glyph_index(character).is_none()))
            .collect()
    }

    #[test]
    fn every_character_of_every_language_has_a_glyph() {
        for language in Language::all() {
            let lines = language.file().lines().filter(|line| !line.starts_with('#'));
            let advice = format!("run assets/fonts/build.py for {}", language.tag());
            assert_eq!(missing(&String::from_iter(lines), language), "", "{advice}");
            assert_eq!(missing(language.name(), language), "", "{advice}");
            assert_eq!(missing(language.name(), Language::default()), "", "{advice}");
        }
        assert_eq!(missing("語の", Language::default()), "の");
    }

    #[test]
    fn every_date_and_number_has_its_glyphs() {
        use DateForm::*;
        let days = jiff::civil::date(2026, 1, 1).series(29.days()).take(13);
        let dates = days.flat_map(|day| {
            [Day, DayAndYear, MonthAndYear, Weekday].map(|form| Phrase::Date(day, form))
        });
        let phrases = Vec::from_iter(dates.chain([Phrase::Tenths(12_345_678)]));
        for region in ["AT", "BR", "CA", "CH", "HK", "IN", "MX", "PT", "SG", "US"] {
            for language in Language::all() {
                let language = language.with_formats("", &format!("und_{region}"));
                let text =
                    String::from_iter(phrases.iter().map(|phrase| language.write(phrase.clone())));
                assert_eq!(missing(&text, language), "", "{} in {region}", language.tag());
            }
        }
    }

    #[test]
    fn numbers_of_an_untranslated_locale_have_their_glyphs() {
        for locale in
            ["ar_EG", "ar_MA", "bn_BD", "de_CH", "fa_IR", "fr_CH", "my_MM", "ne_NP", "sv_SE"]
        {
            let language = Language::default().with_formats(locale, "");
            assert_eq!(
                missing(&language.write(Phrase::Tenths(12_345_678)), language),
                "",
                "{locale}"
            );
        }
    }

    #[test]
    fn korean_has_letterforms_of_its_own() {
        let font =
            |tag| for_text("한국어", Language::for_locale(tag).unwrap(), Weight::Bold).family;
        assert_eq!(font("ko"), iced::font::Family::Name("Iced2048 ko"));
        assert_eq!(font("de"), iced::font::Family::Name("Iced2048 common"));
    }
}
