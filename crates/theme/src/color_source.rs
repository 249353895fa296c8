//! Colours from elsewhere: a base16 or base24 scheme, Alacritty's colours, or a plain list.

mod alacritty;
mod base16;
mod list;
mod scheme;
mod yaml;

use std::path::Path;

use scheme::Scheme;
use toml_edit::Document;

use crate::catalog::{FILE_LIMIT, normalised};
use crate::spec::is_meant_as_theme;
use crate::{Catalog, Edit, Palette, Part, Problem, Theme, ThemeText};

/// A theme in the text's colours, and their author. `None` if the text is none of the sources.
pub fn convert(
    file: &Path,
    text: &str,
    name: &str,
) -> Option<Result<(Theme, Option<String>), Problem>> {
    let of_scheme = |scheme: Scheme| (base16::convert(&scheme, name), scheme.author);
    // Lines that start with # are comments to TOML, so a list may be an empty document.
    let is_toml = Document::parse(text).is_ok_and(|document| !document.is_empty());
    if let Some(scheme) = alacritty::read(text).filter(|_| !(is_toml && is_meant_as_theme(text))) {
        return Some(scheme.map(of_scheme));
    }
    if scheme::recognises(file, text) {
        return Some(Scheme::parse(text).map(of_scheme));
    }
    if is_toml
        || Catalog::name_of(file).is_some()
        || (text.contains('=') && is_meant_as_theme(text))
    {
        return None;
    }
    let colors = list::read(text)?;
    Some(colors.and_then(|colors| {
        let text = ThemeText::new("").edited(&Palette::edits_for_list(&colors))?;
        Ok((text.resolve(name, &Catalog::fallback(false).1, None)?, None))
    }))
}

/// The edits that give a theme the colours of a pasted text. `None` if it has none.
pub fn color_edits(text: &str) -> Option<Result<Vec<Edit>, Problem>> {
    if let Err(excess) = FILE_LIMIT.check(text.len()) {
        return Some(Err(Problem::new(excess)));
    }
    Some(convert(Path::new(""), &normalised(text), "")?.map(|(theme, _)| {
        let tiles = theme.usual_tiles().map(|(tile, _)| Part::Tile(tile));
        let parts = Part::OF_PAGE.into_iter().chain(tiles);
        parts.flat_map(|part| theme.paint_like(part, part)).collect()
    }))
}
