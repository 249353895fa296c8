//! A folder to import: a theme that was unzipped, or pictures to make one from.

use std::fs;
use std::path::PathBuf;

use store::picture_file::is_picture;

use super::Bundle;
use super::archive::{check_file, is_zip, theme_among};
use crate::asset::FileLookup;
use crate::spec::{Spec, title_from};
use crate::{Album, Catalog, MOST_PICTURES, Problem, ThemeText};

/// The files to import as themes or colours. There are none if the paths are pictures to make a theme
/// from. Pictures that come with a theme are its own.
pub fn theme_files(paths: &[PathBuf]) -> Vec<PathBuf> {
    let is_theme = |file: &PathBuf| Catalog::name_of(file).is_some() && check_file(file).is_ok();
    let mut files = paths.to_vec();
    if let [folder] = paths
        && let Ok(entries) = fs::read_dir(folder)
    {
        files = entries.flatten().map(|entry| entry.path()).filter(is_theme).collect();
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        return theme_among(&files, &name)
            .map(|file| vec![file.to_owned()])
            .unwrap_or(files.clone());
    }
    if paths.iter().any(|path| is_picture(path) || path.is_dir()) {
        files.retain(|file| is_theme(file) || is_zip(file));
    }
    files
}

/// Makes the theme in a temporary folder, by the edits that the studio would make.
pub fn of_pictures(paths: &[PathBuf]) -> Result<Bundle, Problem> {
    let mut album = Album::read(paths, MOST_PICTURES, |_, _| true);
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
    let edits = album.edits(&names, &plain.free_tiles(), &plain, true);
    let text = ThemeText::new("extends = \"none\"\n").edited(&edits)?;
    fs::write(&file, text.as_str()).map_err(Problem::new)?;

    let spec = Spec::parse(text.as_str(), FileLookup::File(&file))?;
    let left_over = album.left_over_problem();
    let warnings = album.refused.into_iter().map(|(_, problem)| problem).chain(left_over).collect();
    Bundle { warnings, ..Bundle::named(&title) }.of_text(text.as_str(), spec)
}
