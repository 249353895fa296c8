//! The languages that the window speaks, from the Fluent files in `assets/languages`.

mod locale;
mod phrase;

#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

pub use phrase::Phrase;
pub(crate) use phrase::tr;

/// Each language's tag and messages.
const FILES: [(&str, &str); 4] = [
    ("en", include_str!("../assets/languages/en.ftl")),
    ("zh-Hans", include_str!("../assets/languages/zh-Hans.ftl")),
    ("zh-Hant", include_str!("../assets/languages/zh-Hant.ftl")),
    ("ja", include_str!("../assets/languages/ja.ftl")),
];

/// English by default.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..FILES.len()).map(Self)
    }

    /// The first of the system's locales that there is a translation for.
    pub fn of_system() -> Self {
        locale::of_system().iter().find_map(|locale| Self::for_locale(locale)).unwrap_or_default()
    }

    /// Takes a tag such as `zh-Hant`, or a locale such as `ja_JP.UTF-8`.
    pub fn for_locale(locale: &str) -> Option<Self> {
        let wanted: LanguageIdentifier = match locale.trim().split(['.', '@']).next()? {
            "C" | "POSIX" | "c" | "posix" => return Some(Self::default()),
            name => name.parse().ok()?,
        };
        let known: Vec<_> = Self::all().map(Self::identifier).collect();
        let best =
            negotiate_languages(&[wanted], &known, None, NegotiationStrategy::Matching).pop()?;
        known.iter().position(|it| it == best).map(Self)
    }

    pub fn tag(self) -> &'static str {
        FILES[self.0].0
    }

    pub fn write(self, phrase: impl Into<Phrase>) -> String {
        match phrase.into() {
            Phrase::Text(text) => text,
            Phrase::Number(number @ ..1000) => number.to_string(),
            Phrase::Number(number) => {
                let low = format!("{:03}", number % 1000);
                self.write(tr!("digit-group", high = number / 1000, low = low))
            }
            Phrase::Message(id, arguments) => self.translate(id, arguments),
        }
    }

    fn translate(self, id: &str, arguments: Vec<(&'static str, Phrase)>) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            // A new message is in English until it is translated.
            let english = Self::default();
            return if self == english { id.to_owned() } else { english.translate(id, arguments) };
        };
        let (mut values, mut errors) = (FluentArgs::new(), Vec::new());
        for (name, value) in arguments.into_iter().rev() {
            // Fluent does not group digits, so a number goes in as text, and the first also as itself.
            if let Phrase::Number(number) = value {
                values.set("n", number);
            }
            values.set(name, self.write(value));
        }
        let text = bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned();
        debug_assert_eq!(errors, [], "{id} in {}", self.tag());
        text
    }

    fn identifier(self) -> LanguageIdentifier {
        self.tag().parse().expect("a valid tag")
    }

    /// Parsed on first use.
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; FILES.len()] =
            [const { OnceLock::new() }; FILES.len()];
        BUNDLES[self.0].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.identifier()]);
            // The marks that isolate right-to-left arguments have no glyphs.
            bundle.set_use_isolating(false);
            let messages = FluentResource::try_new(self.file().to_owned()).expect("valid Fluent");
            bundle.add_resource(messages).expect("each message once");
            bundle
        })
    }

    pub fn file(self) -> &'static str {
        FILES[self.0].1
    }
}
