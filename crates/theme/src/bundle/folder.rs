//! A folder to import: a theme that was unzipped, or pictures to make one from.

use std::fs;
use std::path::{Path, PathBuf};

use game_core::Tile;
use store::picture_file::is_picture;

use super::Bundle;
use super::archive::{check_file, theme_among};
use crate::asset::FileLookup;
use crate::spec::{Spec, title_from};
use crate::{Album, Catalog, MOST_PICTURES, Problem, ThemeText};

/// Whether an import would make a theme from pictures.
pub fn are_pictures(paths: &[PathBuf]) -> bool {
    paths.iter().any(|path| is_picture(path) || (path.is_dir() && theme_in(path) == Ok(None)))
}

pub fn theme_in(folder: &Path) -> Result<Option<PathBuf>, Problem> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let themes = Vec::from_iter(
        files.filter(|file| Catalog::name_of(file).is_some() && check_file(file).is_ok()),
    );
    if themes.is_empty() {
        return Ok(None);
    }
    let theme = theme_among(&themes, &folder.file_name().unwrap_or_default().to_string_lossy());
    theme.map(|file| Some(file.to_owned())).map_err(|error| Problem::new(error).within(folder))
}

/// Makes the theme in a temporary folder, by the edits that the studio would make.
pub fn of_pictures(paths: &[PathBuf]) -> Result<Bundle, Problem> {
    let mut album = Album::read(paths, MOST_PICTURES, |_, _| {});
    if let Some(problem) = album.failure() {
        return Err(if let [path] = paths { problem.within(path) } else { problem });
    }
    let title = album.title.get_or_insert_with(|| title_from(&album.pictures[0].stem)).clone();
    let folder = tempfile::tempdir().map_err(Problem::new)?;
    let (file, mut names) = (folder.path().join("theme.toml"), Vec::new());
    for (index, picture) in album.pictures.iter().enumerate() {
        names.push(format!("{index}.{}", picture.extension));
        fs::write(folder.path().join(&names[index]), &picture.bytes).map_err(Problem::new)?;
    }
    let plain = Catalog::fallback(false).1;
    let edits = album.edits(&names, &plain.free_tiles(Tile::TWO), &plain, true);
    let text = ThemeText::new("extends = \"none\"\n").edited(&edits)?;
    fs::write(&file, text.as_str()).map_err(Problem::new)?;

    let spec = Spec::parse(text.as_str(), FileLookup::File(&file))?;
    let left_over = album.left_over_problem();
    let warnings = album.refused.into_iter().map(|(_, problem)| problem).chain(left_over).collect();
    Bundle { warnings, ..Bundle::named(&title) }.of_text(text.as_str(), spec)
}
