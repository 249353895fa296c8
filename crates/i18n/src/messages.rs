//! Fills in Fluent messages.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::{Pattern, PatternElement};

use crate::{Language, Phrase, TRANSLATIONS, formats, tr};

type Bundle = FluentBundle<&'static FluentResource>;

const SENTENCE_ENDS: [char; 9] = ['.', '!', '?', ':', '…', '。', '！', '？', '：'];

impl Language {
    pub(super) fn translate(self, id: &str, arguments: Vec<(&'static str, Phrase)>) -> String {
        let mut values = FluentArgs::new();
        for (name, value) in arguments {
            match value {
                // Passed as a number, so that Fluent can choose a plural form.
                Phrase::Number(number) => values.set(name, number),
                _ => values.set(name, self.write(value)),
            }
        }
        formats::MESSAGE_LANGUAGE.set(self);
        let text = self.with_pattern(id, |bundle, pattern| {
            let mut errors = Vec::new();
            let text = bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned();
            debug_assert_eq!(errors, [], "{id} in {}", self.tag());
            text
        });
        text.unwrap_or_else(|| id.to_owned())
    }

    /// Capitalises the first letter, unless the message starts with an argument such as a file
    /// name.
    pub(super) fn write_opening(self, phrase: Phrase) -> String {
        let starts_with_words = |_: &Bundle, pattern: &Pattern<&str>| {
            matches!(pattern.elements.first(), Some(PatternElement::TextElement { .. }))
        };
        let needs_capital = match phrase {
            Phrase::Message(id, _) => self.with_pattern(id, starts_with_words) == Some(true),
            _ => matches!(phrase, Phrase::Date(..)),
        };
        let text = self.write(phrase);
        let mut characters = text.chars();
        match characters.next().filter(|_| needs_capital) {
            Some('i') if self.tag() == "tr" => format!("İ{}", characters.as_str()),
            Some(first) => format!("{}{}", first.to_uppercase(), characters.as_str()),
            None => text,
        }
    }

    pub(super) fn write_sentences(self, parts: Vec<Phrase>) -> String {
        let texts = parts.into_iter().map(|part| self.write(part)).filter(|text| !text.is_empty());
        let closed = texts.map(|text| match text.ends_with(SENTENCE_ENDS) {
            true => text,
            false => self.write(tr!("said-word", text = text)),
        });
        let joined = closed
            .reduce(|first, next| self.write(tr!("two-sentences", first = first, next = next)));
        joined.unwrap_or_default()
    }

    /// Falls back to English for a message that the language lacks.
    fn with_pattern<T>(self, id: &str, read: impl Fn(&Bundle, &Pattern<&str>) -> T) -> Option<T> {
        [self, Self::default().with_formats_of(self)].into_iter().find_map(|language| {
            let bundle = language.bundle();
            Some(read(&bundle, bundle.get_message(id)?.value()?))
        })
    }

    fn bundle(self) -> Rc<Bundle> {
        thread_local! {
            static BUNDLES: RefCell<HashMap<Language, Rc<Bundle>>> = RefCell::default();
        }
        let build = || {
            let mut bundle = Bundle::new(vec![self.identifier()]);
            // The marks that isolate right-to-left arguments have no glyphs.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(formats::number_in_message));
            bundle.add_resource(self.resource()).expect("each message once");
            Rc::new(bundle)
        };
        BUNDLES.with_borrow_mut(|bundles| bundles.entry(self).or_insert_with(build).clone())
    }

    /// Parsed on first use.
    fn resource(self) -> &'static FluentResource {
        static RESOURCES: [OnceLock<FluentResource>; TRANSLATIONS.len()] =
            [const { OnceLock::new() }; TRANSLATIONS.len()];
        RESOURCES[self.index]
            .get_or_init(|| FluentResource::try_new(self.file().to_owned()).expect("valid Fluent"))
    }
}
