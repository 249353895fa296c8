//! Hand-edited TOML, in which a broken line costs only that line.

use toml_edit::{DocumentMut, Item, Value};

use crate::format::text::{self, Limit};
use crate::format::versioned::{self, Error, VERSION, Versioned};

/// Past this many the file is garbled rather than mistyped.
const MAX_BROKEN_LINES: usize = 8;

#[derive(Debug)]
pub(super) struct Document {
    /// The text, with each broken line turned into a comment.
    toml: toml_edit::Document<String>,
    broken_lines: Vec<(usize, String)>,
}

impl Default for Document {
    fn default() -> Self {
        Self::parse(&format!("version = {VERSION}\n")).expect("a version alone is valid")
    }
}

impl Versioned for Document {
    const LIMIT: Limit = Limit::kib(256);

    fn parse(text: &str) -> Result<Self, Error> {
        if let Some(version) = versioned::version_of(text).filter(|&version| version > VERSION) {
            return Err(Error::Newer(version));
        }
        let mut text = text.to_owned();
        let mut broken_lines = Vec::new();
        while broken_lines.len() <= MAX_BROKEN_LINES {
            let error = match toml_edit::Document::parse(text.clone()) {
                Ok(toml) => {
                    broken_lines.sort();
                    return Ok(Self { toml, broken_lines });
                }
                Err(error) => error,
            };
            let mut lines: Vec<_> = text.split('\n').map(str::to_owned).collect();
            let reported = text::line_at(&text, error.span().map_or(0, |span| span.start));
            // An unclosed bracket or quote is reported past the line that opened it.
            let is_code = |line: &String| !line.trim().is_empty() && !line.trim().starts_with('#');
            let Some(index) = lines[..reported].iter().rposition(is_code) else {
                break;
            };
            lines[index].insert_str(0, "# ");
            broken_lines.push((index + 1, error.message().to_owned()));
            text = lines.join("\n");
        }
        Err(Error::Invalid("it is not TOML".into()))
    }

    fn to_text(&self) -> String {
        self.toml.raw().to_owned()
    }
}

impl Document {
    pub fn broken_lines(&self) -> &[(usize, String)] {
        &self.broken_lines
    }

    /// The line and value of a top-level key, in any letter case.
    pub fn get(&self, key: &str) -> Option<(usize, &Item)> {
        let (key, item) = self.toml.get_key_value(self.spelling_of(key)?)?;
        Some((text::line_at(self.toml.raw(), key.span()?.start), item))
    }

    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        let mut value = value.into();
        let mut toml: DocumentMut = self.toml.clone().into_mut();
        if self.spelling_of("version").is_none() {
            toml["version"] = toml_edit::value(VERSION as i64);
        }
        let item = &mut toml[self.spelling_of(key).unwrap_or(key)];
        if let Some(old) = item.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *item = Item::Value(value);
        if let Ok(edited) = toml_edit::Document::parse(toml.to_string()) {
            self.toml = edited;
        }
    }

    /// Whether this is nothing, or `whole` up to the middle of a line, which no edit leaves.
    pub fn is_cut_from(&self, whole: &Self) -> bool {
        let mut lines: Vec<_> = self.toml.raw().split('\n').collect();
        for (line, _) in &self.broken_lines {
            lines[line - 1] = lines[line - 1].trim_start_matches("# ");
        }
        let text = lines.join("\n");
        let rest = whole.toml.raw().strip_prefix(&text).filter(|rest| !rest.is_empty());
        rest.is_some_and(|rest| {
            !text.ends_with('\n') && (text.is_empty() || !rest.starts_with('\n'))
        })
    }

    fn spelling_of(&self, key: &str) -> Option<&str> {
        self.toml
            .iter()
            .map(|(written, _)| written)
            .find(|written| written.eq_ignore_ascii_case(key))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{fuzzing, mutations};

    const SAMPLE: &str = "# Mine\nversion = 1\ntheme = \"midnight\" # dark\nlist = [\n  1,\n]\na.b = 2\n\n[table]\ntheme = 3\n";

    proptest! {
        #![proptest_config(fuzzing())]

        #[test]
        fn fuzzed_settings_are_refused_or_take_a_change(bytes in mutations(vec![SAMPLE.into()])) {
            if let Ok(Ok(mut document)) = text::decode(&bytes).map(|text| Document::parse(&text)) {
                prop_assert!(!document.is_cut_from(&Document::parse("x = 1").unwrap()) || bytes.len() < 5);
                document.set("theme", "classic");
                let reread = Document::parse(&document.to_text()).unwrap();
                prop_assert_eq!(reread.broken_lines(), []);
                prop_assert_eq!(reread.get("theme").and_then(|(_, item)| item.as_str()), Some("classic"));
            }
        }
    }
}
