//! The window's languages, from the Fluent files in `assets/languages`.

mod cause;
mod formats;
mod locale;
mod messages;
mod path;
mod phrase;

#[cfg(test)]
mod tests;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
pub use formats::DateForm;
pub use path::sandboxed_name;
pub use phrase::Phrase;
use unic_langid::LanguageIdentifier;
use unic_langid::subtags::{self, Region};

struct Translation {
    tag: &'static str,
    /// The language's own name for itself. Not a message, so that listing the languages parses no
    /// file.
    name: &'static str,
    messages: &'static str,
}

macro_rules! translations {
    ($($tag:literal: $name:literal),* $(,)?) => {
        &[$(Translation {
            tag: $tag,
            name: $name,
            messages: include_str!(concat!("../../../assets/languages/", $tag, ".ftl")),
        }),*]
    };
}

/// English, and then the others in the order of their names.
static TRANSLATIONS: &[Translation] = translations![
    "en": "English",
    "id": "Bahasa Indonesia",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "pl": "Polski",
    "pt": "Português",
    "vi": "Tiếng Việt",
    "tr": "Türkçe",
    "ru": "Русский",
    "uk": "Українська",
    "ko": "한국어",
    "ja": "日本語",
    "zh-Hans": "简体中文",
    "zh-Hant": "繁體中文",
];

/// English by default.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Language {
    index: usize,
    /// The region whose order of dates and first weekday the player uses.
    region: Option<Region>,
    /// The locale that gives numbers their separators, if the system names one.
    numbers: Option<(subtags::Language, Option<Region>)>,
}

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TRANSLATIONS.len()).map(|index| Self { index, ..Self::default() })
    }

    /// The first of the system's locales that there is a translation for, with the system's
    /// formats.
    pub fn of_system() -> Self {
        Self::of_locales(&locale::of_system())
    }

    fn of_locales(locales: &locale::Locales) -> Self {
        let language = locales.messages.iter().find_map(|locale| Self::for_locale(locale));
        language.unwrap_or_default().with_formats(&locales.numbers, &locales.dates)
    }

    /// Takes a tag such as `zh-Hant`, or a locale such as `ja_JP.UTF-8`. The region is not kept.
    pub fn for_locale(locale: &str) -> Option<Self> {
        let wanted = [locale::parse(locale)?];
        let known: Vec<_> = Self::all().map(Self::identifier).collect();
        let best =
            negotiate_languages(&wanted, &known, None, NegotiationStrategy::Matching).pop()?;
        Self::all().find(|language| language.identifier() == *best)
    }

    /// Writes numbers and dates as these two locales do. Months and weekdays keep this language's
    /// words.
    pub fn with_formats(self, numbers: &str, dates: &str) -> Self {
        Self {
            region: locale::parse(dates).and_then(|locale| locale.region),
            numbers: locale::parse(numbers).map(|locale| (locale.language, locale.region)),
            ..self
        }
    }

    pub fn with_formats_of(self, other: Self) -> Self {
        Self { index: self.index, ..other }
    }

    pub fn tag(self) -> &'static str {
        TRANSLATIONS[self.index].tag
    }

    pub fn name(self) -> &'static str {
        TRANSLATIONS[self.index].name
    }

    pub fn write(self, phrase: impl Into<Phrase>) -> String {
        match phrase.into() {
            Phrase::Text(text) => text,
            Phrase::Number(number) => self.write_number(number, 0),
            Phrase::Tenths(tenths) => self.write_number(tenths, 1),
            Phrase::Stopwatch(time) => time.replace('.', self.write_number(0, 1).trim_matches('0')),
            Phrase::Date(date, form) => self.write_date(date, form),
            Phrase::Message(id, arguments) => self.translate(id, arguments),
            Phrase::Opening(phrase) => self.write_opening(*phrase),
            Phrase::Sentences(parts) => self.write_sentences(parts),
        }
    }

    pub fn file(self) -> &'static str {
        TRANSLATIONS[self.index].messages
    }

    fn identifier(self) -> LanguageIdentifier {
        let mut identifier: LanguageIdentifier = self.tag().parse().expect("a valid tag");
        identifier.region = self.region;
        identifier
    }
}
