//! Three-way merging of what the player has made.

use serde::Deserialize;
use serde::de::IntoDeserializer;
use toml_edit::{Item, TableLike, Value};

/// An edit from `before` to `after`. With no `before`, a version whose ancestor is unknown.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Change<T> {
    pub before: Option<T>,
    pub after: T,
}

impl<T> Change<T> {
    pub fn between(before: T, after: T) -> Self {
        Self { before: Some(before), after }
    }

    pub fn adding(after: T) -> Self {
        Self { before: None, after }
    }
}

/// Which side wins where both have changed the same thing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Winner {
    /// The change is what the player has just done.
    Change,
    /// The change was found on the disk, and may be old.
    Present,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Merged {
    Whole,
    /// The losing side held something that the result lacks.
    WithLoss,
}

pub trait Merge: Sized {
    /// Merging is idempotent, so a retry is safe.
    fn merge(&mut self, change: &Change<Self>, winner: Winner) -> Merged;
}

/// Merges a value that has no parts: the winner is kept whole.
pub fn replace<T: Clone>(present: &mut T, change: &Change<T>, winner: Winner) -> Merged {
    if winner == Winner::Change {
        present.clone_from(&change.after);
    }
    Merged::Whole
}

/// Applies to `present` each key that differs between `before` and `after`. The comments, order and
/// spelling of `present` stay.
pub fn merge_tables(
    present: &mut dyn TableLike,
    before: Option<&dyn TableLike>,
    after: &dyn TableLike,
    winner: Winner,
) -> Merged {
    let mut outcome = Merged::Whole;
    for (key, _) in after.iter().chain(before.into_iter().flat_map(TableLike::iter)) {
        let (old, new) = (before.and_then(|table| find(table, key)), find(after, key));
        let key = find_key_ignoring_case(present, key).unwrap_or(key).to_owned();
        let own = plain_value(present.get(&key));
        if plain_value(new) == plain_value(old) || plain_value(new) == own {
            continue;
        }
        let inner = present.get_mut(&key).and_then(Item::as_table_like_mut);
        if let Some((inner, new)) = inner.zip(new.and_then(Item::as_table_like)) {
            let old = old.and_then(Item::as_table_like);
            if merge_tables(inner, old, new, winner) == Merged::WithLoss {
                outcome = Merged::WithLoss;
            }
            continue;
        }
        if own != plain_value(old) {
            outcome = Merged::WithLoss;
            if winner == Winner::Present {
                continue;
            }
        }
        match new {
            Some(Item::Value(value)) => put(present, &key, value.clone()),
            Some(table) => drop(present.insert(&key, table.clone())),
            None => drop(present.remove(&key)),
        }
    }
    outcome
}

/// Whether `text` lacks a key of `other`, or gives it another value. False unless both are TOML.
pub fn lacks_a_value(text: &str, other: &str) -> bool {
    fn lacks(table: &toml::Table, other: &toml::Table) -> bool {
        other.iter().any(|(key, wanted)| match (table.get(key), wanted) {
            (Some(toml::Value::Table(inner)), toml::Value::Table(wanted)) => lacks(inner, wanted),
            (own, _) => own != Some(wanted),
        })
    }
    text.parse().ok().zip(other.parse().ok()).is_some_and(|(table, other)| lacks(&table, &other))
}

/// Sets a key. The spaces and the comment round an old value stay.
pub fn put(table: &mut dyn TableLike, key: &str, mut value: Value) {
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => drop(table.insert(key, value.into())),
    }
}

/// Finds `key` in any letter case, and returns it as the table spells it.
pub fn find_key_ignoring_case<'a>(table: &'a dyn TableLike, key: &str) -> Option<&'a str> {
    table.iter().map(|(written, _)| written).find(|written| written.eq_ignore_ascii_case(key))
}

fn find<'a>(table: &'a dyn TableLike, key: &str) -> Option<&'a Item> {
    table.get(find_key_ignoring_case(table, key)?)
}

/// A value without its formatting, for comparison.
fn plain_value(item: Option<&Item>) -> Option<toml::Value> {
    toml::Value::deserialize(item?.clone().into_value().ok()?.into_deserializer()).ok()
}

#[cfg(test)]
mod tests {
    use toml_edit::DocumentMut;

    use super::*;

    fn merged([present, before, after]: [&str; 3], winner: Winner) -> (String, Merged) {
        let [mut present, before, after] =
            [present, before, after].map(|text| text.parse::<DocumentMut>().unwrap());
        let (before, after) = (before.as_table(), after.as_table());
        let outcome = merge_tables(present.as_table_mut(), Some(before), after, winner);
        (present.to_string(), outcome)
    }

    #[test]
    fn changes_to_different_keys_are_all_kept() {
        let before = "gone = 1\n[tiles]\n2 = 'red'\n4 = { color = 'red' }\n";
        let present = "gone = 1\n[Tiles]\n2 = \"red\" # warm\n4 = { color = 'tan' }\n";
        let after = "[tiles]\n2 = 'teal'\n4 = { color = 'red' }\n8 = 'gold'\n";
        let expected = "[Tiles]\n2 = 'teal' # warm\n4 = { color = 'tan' }\n8 = 'gold'\n";
        for winner in [Winner::Change, Winner::Present] {
            assert_eq!(merged([present, before, after], winner), (expected.into(), Merged::Whole));
            assert_eq!(merged([expected, before, after], winner), (expected.into(), Merged::Whole));
        }
    }

    #[test]
    fn two_changes_to_one_key_have_a_loser() {
        let texts = ["a = 2\nb = 1\n", "a = 1\nb = 1\n", "a = 3\nb = 3\n"];
        assert_eq!(merged(texts, Winner::Change), ("a = 3\nb = 3\n".into(), Merged::WithLoss));
        assert_eq!(merged(texts, Winner::Present), ("a = 2\nb = 3\n".into(), Merged::WithLoss));
    }
}
