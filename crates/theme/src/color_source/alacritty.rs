//! Reads the colours of the Alacritty terminal, from TOML or from its older YAML.

use i18n::tr;
use toml_edit::Document;

use super::scheme::Scheme;
use super::yaml::{self, NamedValue};
use crate::spec::Entry;
use crate::{Color, Problem};

const GROUPS: [&str; 3] = ["primary", "normal", "bright"];
/// Each colour's name, with its base16 slot and the base24 slot of its bright form.
const HUES: [(&str, u8, u8); 6] = [
    ("red", 0x08, 0x12),
    ("yellow", 0x0a, 0x13),
    ("green", 0x0b, 0x14),
    ("cyan", 0x0c, 0x15),
    ("blue", 0x0d, 0x16),
    ("magenta", 0x0e, 0x17),
];

/// `None` if the text has none of Alacritty's tables of colours.
pub fn read(text: &str) -> Option<Result<Scheme, Problem>> {
    let mut values = match Document::parse(text) {
        Ok(document) => toml_values(text, &document).ok()?,
        Err(_) => yaml::values(text).ok()?,
    };
    values.retain(|value| {
        matches!(&value.path[..], [top, group, _] if top == "colors" && GROUPS.contains(&group.as_str()))
    });
    (!values.is_empty()).then(|| scheme(&values))
}

fn toml_values(text: &str, document: &Document<&str>) -> Result<Vec<NamedValue>, Problem> {
    let mut values = Vec::new();
    let tables =
        |entries: Vec<_>| entries.into_iter().filter(|entry: &Entry| entry.item.is_table_like());
    for top in tables(Entry::all(text, document.as_table(), None)?) {
        for group in tables(top.children()?) {
            for entry in group.children()? {
                let text = entry.string().unwrap_or(entry.source_text()).to_owned();
                let path = vec![top.key.clone(), group.key.clone(), entry.key];
                values.push(NamedValue { path, text, location: entry.location });
            }
        }
    }
    Ok(values)
}

fn scheme(values: &[NamedValue]) -> Result<Scheme, Problem> {
    let find = |group: &str, name: &str| {
        let value = values.iter().find(|value| value.path[1..] == [group, name]);
        let parse = |value: &NamedValue| {
            let color = value.text.trim().parse().map(Color::opaque);
            color.map_err(|error| value.location.problem(error))
        };
        value.map(parse).transpose()
    };
    let require = |group, name| {
        let missing = tr!("cause-terminal-color-missing", key = format!("colors.{group}.{name}"));
        find(group, name)?.ok_or(Problem::new(missing))
    };
    let (background, text) = (require("primary", "background")?, require("primary", "foreground")?);
    let mut scheme = Scheme::default();
    scheme.palette.extend([(0x00, background), (0x05, text), (0x06, text), (0x07, text)]);
    for (name, slot, bright_slot) in HUES {
        scheme.palette.insert(slot, require("normal", name)?);
        scheme.palette.extend(find("bright", name)?.map(|bright| (bright_slot, bright)));
    }
    // A terminal has no orange or brown, so those tiles are mixed from its other colours.
    let [red, yellow, blue, magenta] = [0x08, 0x0a, 0x0d, 0x0e].map(|slot| scheme.color(slot));
    scheme.palette.extend([(0x09, red.mix(yellow, 0.5)), (0x0f, blue.mix(magenta, 0.5))]);
    Ok(scheme)
}
