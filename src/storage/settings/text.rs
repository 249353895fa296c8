//! Hand-edited TOML, in which a broken line costs only that line.

use toml_edit::{DocumentMut, Item, Value};

use crate::format::text::{self, Limit};
use crate::format::versioned::{self, Error, Versioned};
use crate::language::{Phrase, tr};

/// Past this many the file is garbled rather than mistyped.
const MAX_BROKEN_LINES: usize = 16;
/// In lines. A value that is still open after so many was never closed.
const LONGEST_STATEMENT: usize = 64;
const LONGEST_KEY: usize = 80;
/// Each gets a toast.
const MOST_STRAYS: usize = 3;
const COMMENT: &str = "# ";

#[derive(Debug)]
pub(super) struct Document {
    /// The text, with each broken line turned into a comment.
    toml: toml_edit::Document<String>,
    broken_lines: Vec<(usize, Phrase)>,
}

impl Default for Document {
    fn default() -> Self {
        Self::parse(&format!("version = {}\n", Self::VERSION)).expect("a version alone is valid")
    }
}

impl Versioned for Document {
    const LIMIT: Limit = Limit::kib(256);

    fn parse(text: &str) -> Result<Self, Error> {
        let text = text::as_typed(text);
        if let Some(version) =
            versioned::version_of(&text).filter(|&version| version > Self::VERSION)
        {
            return Err(Error::Newer(version));
        }
        let mut lines: Vec<_> = text.split('\n').map(str::to_owned).collect();
        let mut broken_lines = Vec::new();
        while broken_lines.len() <= MAX_BROKEN_LINES {
            let text = lines.join("\n");
            let error = match toml_edit::Document::parse(text.clone()) {
                Ok(toml) => {
                    broken_lines.sort_by_key(|&(line, _)| line);
                    let document = Self { toml, broken_lines };
                    return if document.is_garbled() { break } else { Ok(document) };
                }
                Err(error) => error,
            };
            let reported = text::line_at(&text, error.span().map_or(0, |span| span.start));
            // An unclosed bracket or quote is reported past the line that opened it.
            let (index, reason) = first_bad_statement(&lines[..], reported)
                .unwrap_or((reported - 1, tr!("cause-syntax", detail = error.message())));
            lines[index].insert_str(0, COMMENT);
            broken_lines.push((index + 1, reason));
        }
        Err(Error::Invalid(tr!("cause-not-toml")))
    }

    fn to_text(&self) -> String {
        self.toml.raw().to_owned()
    }
}

impl Document {
    pub fn broken_lines(&self) -> &[(usize, Phrase)] {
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
            toml["version"] = toml_edit::value(Self::VERSION as i64);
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

    /// Whether a line that could not be read was meant to set this key.
    pub fn has_broken_line_for(&self, key: &str) -> bool {
        self.broken_texts().any(|line| {
            let mut words = line.split(|it: char| !it.is_alphanumeric() && it != '_');
            words.find(|word| !word.is_empty()).is_some_and(|word| word.eq_ignore_ascii_case(key))
        })
    }

    /// Writes in the backup's value for each broken line, which would otherwise be lost with it.
    pub fn fill_in_from(&mut self, backup: &Self) {
        let is_lost = |key: &str| self.get(key).is_none() && self.has_broken_line_for(key);
        let lost: Vec<_> = backup
            .toml
            .clone()
            .into_mut()
            .iter()
            .filter(|(key, _)| is_lost(key))
            .filter_map(|(key, item)| Some((key.to_owned(), item.as_value()?.clone())))
            .collect();
        lost.into_iter().for_each(|(key, value)| self.set(&key, value));
    }

    /// The first few lines that set nothing, though they look as if they did, and why.
    pub fn strays(&self, known: &[String]) -> Vec<(usize, Phrase)> {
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
            let start = self.toml.key(name)?.span()?.start;
            Some((text::line_at(self.toml.raw(), start), reason))
        };
        let short = self.toml.iter().filter(|(name, _)| name.len() <= LONGEST_KEY);
        short.filter_map(stray).take(MOST_STRAYS).collect()
    }

    /// Whether this is nothing, or `whole` up to a place where no edit would stop.
    pub fn is_cut_from(&self, whole: &Self) -> bool {
        let mut lines: Vec<_> = self.toml.raw().split('\n').collect();
        for (line, _) in &self.broken_lines {
            lines[line - 1] = &lines[line - 1][COMMENT.len()..];
        }
        let ends_broken = self.broken_lines.last().is_some_and(|(line, _)| *line == lines.len());
        let text = lines.join("\n");
        (text.is_empty() || ends_broken) && whole.toml.raw().starts_with(&text)
    }

    /// Whether something is broken, and nothing even looks like a setting.
    fn is_garbled(&self) -> bool {
        let is_assignment = |line: &str| {
            let start = line.trim_start().starts_with(|it: char| it.is_ascii_alphabetic());
            start && line.contains([' ', '=', ':'])
        };
        !self.broken_lines.is_empty()
            && self.toml.is_empty()
            && !self.broken_texts().any(is_assignment)
    }

    fn broken_texts(&self) -> impl Iterator<Item = &str> {
        let lines = self
            .broken_lines
            .iter()
            .filter_map(|(line, _)| self.toml.raw().split('\n').nth(line - 1));
        lines.filter_map(|line| line.strip_prefix(COMMENT))
    }

    fn spelling_of(&self, key: &str) -> Option<&str> {
        self.toml
            .iter()
            .map(|(written, _)| written)
            .find(|written| written.eq_ignore_ascii_case(key))
    }
}

/// The index of the first line, among the first `count`, that begins nothing valid, and why.
fn first_bad_statement(lines: &[String], count: usize) -> Option<(usize, Phrase)> {
    let parse = |lines: &[String]| toml_edit::Document::parse(lines.join("\n"));
    let mut start = 0;
    while start < count {
        let Err(error) = parse(&lines[start..=start]) else {
            start += 1;
            continue;
        };
        let mut ends = start + 1..lines.len().min(start + LONGEST_STATEMENT);
        match ends.find(|&end| parse(&lines[start..=end]).is_ok()) {
            Some(end) => start = end + 1,
            None => return Some((start, tr!("cause-syntax", detail = error.message()))),
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{fuzzing, mutations};

    const SAMPLE: &str = "# Mine\nversion = 1\ntheme = \"midnight\" # dark\nlist = [\n  1,\n]\na.b = 2\n\n[table]\ntheme = 3\n";

    #[test]
    fn a_file_is_cut_short_only_if_it_is_empty_or_ends_in_a_broken_line() {
        let whole = Document::parse("theme = \"midnight\" # dark\nshow_undo = true\n").unwrap();
        for (text, is_cut) in [
            ("", true),
            ("theme = \"mid", true),
            ("theme = \"midnight\" # dark\nshow_undo = tr", true),
            ("theme = \"midnight\"", false),
            ("theme = \"midnight\" ", false),
            ("theme = \"midnight\" # dark\n", false),
            ("theme = \"day", false),
        ] {
            assert_eq!(Document::parse(text).unwrap().is_cut_from(&whole), is_cut, "{text}");
        }
    }

    proptest! {
        #![proptest_config(fuzzing())]

        #[test]
        fn fuzzed_settings_are_refused_or_take_a_change(bytes in mutations(vec![SAMPLE.into()])) {
            if let Ok(Ok(mut document)) = text::decode(&bytes).map(|text| Document::parse(&text)) {
                document.set("theme", "classic");
                let reread = Document::parse(&document.to_text()).unwrap();
                prop_assert_eq!(reread.broken_lines(), []);
                prop_assert_eq!(reread.get("theme").and_then(|(_, item)| item.as_str()), Some("classic"));
            }
        }
    }
}
