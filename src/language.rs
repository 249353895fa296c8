//! The languages that the window speaks, from the Fluent files in `assets/languages`.

mod cause;
mod formats;
mod locale;
mod messages;
mod phrase;

#[cfg(test)]
mod tests;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;
use unic_langid::subtags::Region;

pub use formats::DateForm;
pub use phrase::Phrase;
pub(crate) use phrase::tr;

struct Translation {
    tag: &'static str,
    /// In its own words. It is not a message, so that listing the languages loads none of them.
    name: &'static str,
    messages: &'static str,
}

macro_rules! translations {
    ($($tag:literal: $name:literal),* $(,)?) => {
        &[$(Translation {
            tag: $tag,
            name: $name,
            messages: include_str!(concat!("../assets/languages/", $tag, ".ftl")),
        }),*]
    };
}

/// English, and then the others in the order of their names.
const TRANSLATIONS: &[Translation] = translations![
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
    /// Where the player is, which shapes numbers, dates and the calendar.
    region: Option<Region>,
}

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TRANSLATIONS.len()).map(|index| Self { index, region: None })
    }

    /// The first of the system's locales that there is a translation for, in the system's region.
    pub fn of_system() -> Self {
        let locales = locale::of_system();
        let language = locales.messages.iter().find_map(|locale| Self::for_locale(locale));
        language.unwrap_or_default().in_region_of_locale(&locales.formats)
    }

    /// Takes a tag such as `zh-Hant`, or a locale such as `ja_JP.UTF-8`. It keeps no region.
    pub fn for_locale(locale: &str) -> Option<Self> {
        let wanted = [locale::parse(locale)?];
        let known: Vec<_> = Self::all().map(Self::identifier).collect();
        let best =
            negotiate_languages(&wanted, &known, None, NegotiationStrategy::Matching).pop()?;
        Self::all().find(|it| it.identifier() == *best)
    }

    pub fn in_region_of_locale(self, locale: &str) -> Self {
        Self { region: locale::parse(locale).and_then(|it| it.region), ..self }
    }

    pub fn in_region_of(self, other: Self) -> Self {
        Self { region: other.region, ..self }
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
