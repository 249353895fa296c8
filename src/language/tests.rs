use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::*;

/// Each message's id, and the arguments that it shows.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let entries = fluent_syntax::parser::parse(language.file()).unwrap().body.into_iter();
    let messages = entries.filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, arguments(message.value.unwrap()))),
        _ => None,
    });
    messages.collect()
}

fn arguments(pattern: Pattern<&str>) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    for element in pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                names.extend([id.name])
            }
            Expression::Select { variants, .. } => {
                names.extend(variants.into_iter().flat_map(|variant| arguments(variant.value)));
            }
            Expression::Inline(_) => {}
        }
    }
    names
}

fn ids_in_use(folder: &Path, ids: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            ids_in_use(&path, ids);
        } else if path != Path::new(file!()) {
            let source = fs::read_to_string(path).unwrap();
            let source = source.replace("include_str!", "");
            let calls = source.split("tr!(").skip(1);
            ids.extend(calls.filter_map(|call| Some(call.split('"').nth(1)?.to_owned())));
        }
    }
}

#[test]
fn every_translation_has_its_messages_arguments() {
    let english = messages(Language::default());
    for language in Language::all() {
        // A language with names for the months chooses one by `$n`.
        for (id, arguments) in messages(language).into_iter().filter(|(id, _)| *id != "month") {
            assert_eq!(Some(&arguments), english.get(id), "{id} in {}", language.tag());
        }
    }
}

#[test]
#[ignore = "a message may be tried out before it is translated; .ci/run runs this"]
fn every_message_is_translated() {
    for language in Language::all() {
        let mut ids = messages(Language::default());
        ids.retain(|id, _| !language.bundle().has_message(id));
        assert_eq!(Vec::from_iter(ids.into_keys()), [""; 0], "missing in {}", language.tag());
    }
}

#[test]
fn the_messages_are_exactly_those_in_use() {
    let mut used = BTreeSet::from(["month".to_owned()]);
    ids_in_use(Path::new("src"), &mut used);
    for lesson in crate::learn::course() {
        used.extend([lesson.title.clone(), lesson.rule.clone()]);
        used.extend(lesson.boards.iter().filter_map(|board| board.note.clone()));
    }
    let written = messages(Language::default()).into_keys().map(str::to_owned).collect();
    assert_eq!(used.symmetric_difference(&written).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn locales_choose_their_language() {
    for (locales, tag) in [
        ("en en_GB.UTF-8 C C.UTF-8 POSIX", Some("en")),
        ("zh zh_CN.UTF-8 zh-SG zh-Hans-HK", Some("zh-Hans")),
        ("zh_TW zh-HK ZH-HANT zh-Hant-CN", Some("zh-Hant")),
        ("ja ja_JP.eucJP", Some("ja")),
        ("fr_FR jav ", None),
    ] {
        for locale in locales.split(' ') {
            assert_eq!(Language::for_locale(locale).map(Language::tag), tag, "{locale}");
        }
    }
}

#[test]
fn a_players_text_stays_text() {
    let name = "{ $file } { -x }\n*[a]";
    assert_eq!(tr!("exported", file = name).to_string(), format!("Exported to {name}"));
}

#[test]
fn the_environment_is_read_as_gettext_reads_it() {
    for (environment, expected) in [
        ("LC_ALL=de_DE LANG=ja_JP", "de_DE"),
        ("LC_MESSAGES=de_DE LANG=ja_JP", "de_DE"),
        ("LC_ALL= LANG=ja_JP", "ja_JP"),
        ("LC_ALL=C LANGUAGE=ja", "C"),
        ("LANG=POSIX LANGUAGE=ja", "POSIX"),
        ("LC_ALL=de_DE LANGUAGE=fr:ja", "fr ja de_DE"),
        ("LANGUAGE=ja", "ja"),
    ] {
        let variable = |name: &str| {
            let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|(known, _)| *known == name).map(|(_, value)| value.to_owned())
        };
        assert_eq!(locale::of_environment(variable).join(" "), expected, "{environment}");
    }
}
