//! The Fluent files, against English and against the code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::Language;

/// Each message's id, and the arguments that it uses.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let resource = fluent_syntax::parser::parse(language.file());
    let resource = resource.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", language.tag()));
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let earlier = messages.insert(message.id.name, arguments(message.value.unwrap()));
            assert_eq!(earlier, None, "{} twice in {}", message.id.name, language.tag());
        }
    }
    messages
}

fn arguments(pattern: Pattern<&str>) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    for element in pattern.elements {
        let inline = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression: Expression::Inline(inline) } => inline,
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                names.extend(variants.into_iter().flat_map(|variant| arguments(variant.value)));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name);
        }
    }
    names
}

fn ids_in_use(folder: &Path, ids: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            ids_in_use(&path, ids);
        } else if path.extension() == Some("rs".as_ref()) && !path.ends_with(file!()) {
            let source = fs::read_to_string(path).unwrap();
            let source = source.replace("include_str!", "");
            let calls = source.split("tr!(").skip(1);
            ids.extend(calls.filter_map(|call| Some(call.split('"').nth(1)?.to_owned())));
        }
    }
}

#[test]
fn every_translation_has_the_id_and_arguments_of_an_english_message() {
    let mut english = messages(Language::default());
    // A parser's own words are for the English message alone.
    english.values_mut().for_each(|arguments| _ = arguments.remove("detail"));
    for language in Language::all().skip(1) {
        for (id, arguments) in messages(language) {
            assert_eq!(Some(&arguments), english.get(id), "{id} in {}", language.tag());
        }
    }
}

#[test]
#[ignore = "a message may be tried out before it is translated; .ci/run runs this"]
fn german_and_russian_have_every_message() {
    for language in Language::all().filter(|language| ["de", "ru"].contains(&language.tag())) {
        let (mut ids, translated) = (messages(Language::default()), messages(language));
        ids.retain(|id, _| !translated.contains_key(id));
        assert_eq!(Vec::from_iter(ids.into_keys()), [""; 0], "missing in {}", language.tag());
    }
}

#[test]
fn the_messages_are_exactly_those_in_use() {
    let mut used = BTreeSet::new();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    ["src", "crates"].iter().for_each(|folder| ids_in_use(&root.join(folder), &mut used));
    for lesson in fs::read_dir(root.join("assets/lessons")).unwrap() {
        let text = fs::read_to_string(lesson.unwrap().path()).unwrap();
        let entries = text.lines().filter_map(|line| line.split_once(" = "));
        let ids = entries.filter(|(key, _)| ["title", "rule", "note"].contains(key));
        used.extend(ids.map(|(_, id)| id.trim_matches('"').to_owned()));
    }
    let written = messages(Language::default()).into_keys().map(str::to_owned).collect();
    assert_eq!(used.symmetric_difference(&written).collect::<Vec<_>>(), [""; 0]);
}
