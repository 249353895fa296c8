//! The text of `settings.toml`, with its comments and the keys that are not ours.

use i18n::{Phrase, tr};
use store::merge::{self, Change, Merge, Merged, Winner};
use store::stored::Storable;
use store::text::{self, Limit};
use store::versioned::{self, Error, Versioned};
use toml_edit::{Document, Item};

use super::Located;
use crate::settings::Setting;

const LONGEST_KEY: usize = 80;
/// Each stray key gets a notice, so their number is limited.
const MOST_STRAYS: usize = 3;

#[derive(Debug, Clone)]
pub struct SettingsText(Document<String>);

impl Storable for SettingsText {
    const IS_EDITED_BY_HAND: bool = true;
}

impl PartialEq for SettingsText {
    fn eq(&self, other: &Self) -> bool {
        self.0.raw() == other.0.raw()
    }
}

impl Default for SettingsText {
    fn default() -> Self {
        Self::parse(&format!("version = {}\n", Self::VERSION)).expect("a version alone is valid")
    }
}

impl Versioned for SettingsText {
    const LIMIT: Limit = Limit::kib(256);

    fn parse(text: &str) -> Result<Self, Error> {
        let text = text::with_plain_spaces(text.to_owned());
        if let Some(version) =
            versioned::version_of(&text).filter(|&version| version > Self::VERSION)
        {
            return Err(Error::Newer(version));
        }
        Document::parse(text.clone()).map(Self).map_err(|error| {
            let line = text::line_at(&text, error.span().map_or(0, |span| span.start));
            let place = tr!("cause-line", line = line.to_string());
            let reason = tr!("cause-syntax", detail = error.message());
            Error::Invalid(tr!("cause-at", place = place, reason = reason))
        })
    }

    fn to_text(&self) -> String {
        self.0.raw().to_owned()
    }
}

/// Overwriting a setting with a later value does not count as a loss.
impl Merge for SettingsText {
    fn merge(&mut self, Change { before, after }: &Change<Self>, winner: Winner) -> Merged {
        let editable = |text: &Self| text.0.clone().into_mut();
        let (mut merged, before, after) =
            (editable(self), before.as_ref().map(editable), editable(after));
        let before = before.as_ref().map(|before| before.as_table() as _);
        merge::merge_tables(merged.as_table_mut(), before, after.as_table(), winner);
        if let Ok(merged) = Document::parse(merged.to_string()) {
            self.0 = merged;
        }
        Merged::Whole
    }
}

impl SettingsText {
    /// A file with only this setting.
    pub fn of(setting: &Setting) -> Self {
        let (mut document, (key, value)) = (Self::default().0.into_mut(), setting.entry());
        document[key] = Item::Value(value);
        Self(Document::parse(document.to_string()).expect("it was just written as TOML"))
    }

    /// The value of a top-level key, in any letter case.
    pub fn get(&self, key: &str) -> Option<Located<&Item>> {
        let key = merge::find_key_ignoring_case(self.0.as_table(), key)?;
        Some(Located { value: self.0.get(key)?, line: self.line_of(key)? })
    }

    /// The first few keys that look like settings but have no effect, each with the reason.
    pub fn strays(&self, known: &[String]) -> Vec<Located<Phrase>> {
        let is_known = |name: &str| known.iter().any(|key| key.eq_ignore_ascii_case(name));
        let stray = |(name, item): (&str, &Item)| {
            let mut within = item.as_table_like().into_iter().flat_map(|table| table.iter());
            let reason = match within.find(|(key, _)| is_known(key)) {
                _ if is_known(name) => return None,
                Some((key, _)) => {
                    tr!("cause-under-table", key = key, table = name)
                }
                None => {
                    let distance = |key: &&String| strsim::osa_distance(key, &name.to_lowercase());
                    match known.iter().min_by_key(distance).filter(|key| distance(key) <= 2) {
                        Some(key) => tr!("cause-near-setting", name = name, key = key.as_str()),
                        None => tr!("cause-not-a-setting", name = name),
                    }
                }
            };
            Some(Located { value: reason, line: self.line_of(name)? })
        };
        let short = self.0.iter().filter(|(name, _)| name.len() <= LONGEST_KEY);
        short.filter_map(stray).take(MOST_STRAYS).collect()
    }

    fn line_of(&self, key: &str) -> Option<usize> {
        Some(text::line_at(self.0.raw(), self.0.key(key)?.span()?.start))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use testing::{fuzzing, mutations};

    use super::*;

    const SAMPLE: &str = "# Mine\nversion = 1\ntheme = \"midnight\" # dark\nlist = [\n  1,\n]\na.b = 2\n\n[table]\ntheme = 3\n";

    proptest! {
        #![proptest_config(fuzzing())]

        #[test]
        fn fuzzed_settings_are_refused_or_take_a_change(bytes in mutations(vec![SAMPLE.into()])) {
            if let Ok(Ok(mut settings)) = text::decode(&bytes).map(|text| SettingsText::parse(&text)) {
                let change = Change::adding(SettingsText::of(&Setting::Theme("classic".into())));
                settings.merge(&change, Winner::Change);
                let reread = SettingsText::parse(&settings.to_text()).unwrap();
                prop_assert_eq!(reread.get("theme").and_then(|theme| theme.value.as_str()), Some("classic"));
            }
        }
    }
}
