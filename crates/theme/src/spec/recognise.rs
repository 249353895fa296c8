//! Tells a theme's file from another program's TOML.

use toml_edit::{Document, Item, TableLike};

use super::{COLOR_KEYS, STYLE_KEYS, standard_key};

/// Also true of a theme that has a mistake, so that the mistake can be named.
pub fn is_meant_as_theme(text: &str) -> bool {
    let Ok(document) = Document::parse(text) else {
        let text = standard_key(text);
        return ["extends", "colors", "tiles", "style"].iter().any(|key| text.contains(key));
    };
    let top = entries(document.as_table());
    let item = |wanted: &str| top.iter().find(|(key, _)| key == wanted).map(|&(_, item)| item);
    let table = |name| item(name).and_then(Item::as_table_like).map(entries).unwrap_or_default();

    let has_tiles = table("tiles").iter().any(|(key, _)| key.parse::<u64>().is_ok());
    let has_base = item("extends").is_some_and(Item::is_str);
    // Terminals and editors have a table of colours too, with a few of our keys among their own.
    let (mut known, mut unknown) = (0, 0);
    for (name, keys) in [("colors", &COLOR_KEYS[..]), ("style", &STYLE_KEYS)] {
        for (key, value) in table(name) {
            match keys.contains(&key.as_str()) && !value.is_table_like() {
                true => known += 1,
                false => unknown += 1,
            }
        }
    }
    let is_only_named = top.len() == 1 && item("name").is_some_and(Item::is_str);
    has_tiles || has_base || known >= unknown.max(1) || is_only_named
}

fn entries(table: &dyn TableLike) -> Vec<(String, &Item)> {
    table.iter().map(|(key, item)| (standard_key(key), item)).collect()
}
