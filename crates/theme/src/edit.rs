//! Changes a theme's text in place. Comments, order, spelling and unknown keys stay as they are.

use std::sync::Arc;

use game_core::Tile;
use i18n::tr;
use store::merge::{self, Change, Merge, Merged, Winner, put};
use store::stored::Storable;
use store::text::Limit;
use store::versioned::{Error, Versioned};
use toml_edit::{DocumentMut, InlineTable, Item, TableLike, Value};

use crate::asset::FileLookup;
use crate::catalog::{FILE_LIMIT, normalised};
use crate::spec::{Spec, standard_key, syntax_problem};
use crate::{Color, Problem, Theme};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ThemeKey {
    Title,
    Color(&'static str),
    Tile(Tile, &'static str),
    Style(&'static str),
}

#[derive(Debug, Clone)]
pub struct Edit {
    key: ThemeKey,
    value: Value,
    /// Whether `value` is the default, so that the key can be removed instead.
    is_default: bool,
}

impl From<Color> for Value {
    fn from(color: Color) -> Self {
        color.to_string().into()
    }
}

impl Edit {
    pub fn set(key: ThemeKey, value: impl Into<Value>) -> Self {
        Self { key, value: value.into(), is_default: false }
    }

    /// Removes a key. If that would also remove a comment, sets the key to `default` instead.
    pub fn leave_out(key: ThemeKey, default: impl Into<Value>) -> Self {
        Self { is_default: true, ..Self::set(key, default) }
    }

    fn apply(&self, root: &mut dyn TableLike) -> Option<()> {
        match self.key {
            ThemeKey::Title => self.apply_in(root, "name"),
            ThemeKey::Color(key) => self.apply_in(table(root, "colors")?, key),
            ThemeKey::Style(key) => self.apply_in(table(root, "style")?, key),
            ThemeKey::Tile(tile, key) => self.apply_to_tile(table(root, "tiles")?, tile, key)?,
        }
        Some(())
    }

    fn apply_to_tile(&self, tiles: &mut dyn TableLike, tile: Tile, key: &str) -> Option<()> {
        let mut names = tiles.iter().map(|(name, _)| name.to_owned());
        let name = names.find(|name| name.trim().parse() == Ok(tile)).unwrap_or(tile.to_string());
        drop(names);
        if !tiles.get(&name).is_some_and(Item::is_table_like) {
            // A tile that has only a colour is written as a plain string.
            if key == "color" {
                self.apply_in(tiles, &name);
                return Some(());
            } else if self.is_default {
                return Some(());
            }
            let color = tiles.get(&name).and_then(Item::as_value).cloned();
            let mut parts = InlineTable::from_iter(color.map(|color| ("color", color)));
            parts.fmt();
            put(tiles, &name, parts.into());
        }
        let item = tiles.get_mut(&name)?;
        let before = item.as_table_like()?.len();
        self.apply_in(item.as_table_like_mut()?, key);
        // The space before the closing brace belongs to whichever value was last.
        let is_untidy = |table: &&mut InlineTable| {
            table.len() != before && table.iter().all(|(key, _)| !has_comment(&**table, key))
        };
        item.as_inline_table_mut().filter(is_untidy).into_iter().for_each(InlineTable::fmt);
        Some(())
    }

    fn apply_in(&self, table: &mut dyn TableLike, key: &str) {
        let key = spelling(table, key);
        let is_one_line = table.get(&key).is_none_or(|own| !own.is_table());
        let parts = self.value.as_inline_table();
        if self.is_default && is_one_line && !has_comment(table, &key) {
            table.remove(&key);
        } else if let Some((parts, own)) =
            parts.zip(table.get_mut(&key).and_then(Item::as_table_like_mut))
        {
            // Key by key, so that the comments of a table stay.
            for (key, value) in parts {
                let key = spelling(own, key);
                put(own, &key, value.clone());
            }
        } else {
            put(table, &key, self.value.clone());
        }
    }
}

/// The text of a theme's file, which is cheap to clone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ThemeText(Arc<str>);

impl Storable for ThemeText {
    const IS_EDITED_BY_HAND: bool = true;
    const MERGES_CONFLICT_COPIES: bool = false;
}

impl ThemeText {
    pub fn new(text: &str) -> Self {
        Self(text.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn edited(&self, edits: &[Edit]) -> Result<Self, Problem> {
        let mut document: DocumentMut =
            self.0.parse().map_err(|error| syntax_problem(&self.0, &error))?;
        // In a file without keys, the comments are trailing text, and new keys would go above them.
        let heading = if document.is_empty() && !self.0.trim().is_empty() {
            format!("{}\n", self.0.trim_end())
        } else {
            String::new()
        };
        if document.is_empty() {
            document.set_trailing("");
        }
        for edit in edits {
            let misshapen = || Problem::new(tr!("cause-value-for-table"));
            edit.apply(document.as_table_mut()).ok_or_else(misshapen)?;
        }
        // Normalised as reading does, or reading it back would look like an edit from outside.
        let text = normalised(&format!("{heading}{document}"));
        FILE_LIMIT.check(text.len()).map_err(Problem::new)?;
        Ok(Self::new(&text))
    }

    /// Reads no file: a picture or a font that `known` lacks is left out.
    pub fn resolve(
        &self,
        name: &str,
        known: &Theme,
        base: Option<&Theme>,
    ) -> Result<Theme, Problem> {
        Ok(Spec::parse(&self.0, FileLookup::Known(known))?.resolve(name, base))
    }
}

/// Parsing accepts any text, so that the studio can show a mistake and Undo can take it back.
impl Versioned for ThemeText {
    const LIMIT: Limit = FILE_LIMIT;

    fn parse(text: &str) -> Result<Self, Error> {
        Ok(Self::new(&normalised(text)))
    }

    fn to_text(&self) -> String {
        self.as_str().to_owned()
    }
}

impl Merge for ThemeText {
    fn merge(&mut self, Change { before, after }: &Change<Self>, winner: Winner) -> Merged {
        if self == after || before.as_ref() == Some(self) {
            *self = after.clone();
            return Merged::Whole;
        }
        let parse = |text: &Self| text.0.parse::<DocumentMut>().ok();
        let (Some(mut present), Some(changed)) = (parse(self), parse(after)) else {
            if winner == Winner::Change {
                *self = after.clone();
            }
            return Merged::WithLoss;
        };
        let before = before.as_ref().and_then(parse).unwrap_or_default();
        let (before, changed) = (before.as_table(), changed.as_table());
        let outcome = merge::merge_tables(present.as_table_mut(), Some(before), changed, winner);
        *self = Self::new(&present.to_string());
        outcome
    }
}

/// The table's own spelling of `key`, or `key` itself if the table lacks it.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    let mut written = table.iter().map(|(written, _)| written);
    written.find(|written| standard_key(written) == key).unwrap_or(key).to_owned()
}

fn table<'a>(parent: &'a mut dyn TableLike, key: &str) -> Option<&'a mut dyn TableLike> {
    let key = spelling(parent, key);
    parent.entry(&key).or_insert_with(toml_edit::table).as_table_like_mut()
}

fn has_comment(table: &dyn TableLike, key: &str) -> bool {
    table.get_key_value(key).is_some_and(|(key, item)| {
        let around =
            [key.leaf_decor().prefix(), item.as_value().and_then(|value| value.decor().suffix())];
        around
            .into_iter()
            .flatten()
            .any(|text| text.as_str().is_some_and(|text| text.contains('#')))
    })
}
