//! Many pictures at once, made ready for a theme's tiles.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use game_core::Tile;
use i18n::tr;
use image::RgbaImage;
use rayon::prelude::*;

use crate::check::{Swatch, set_apart};
use crate::color::Oklch;
use crate::palette::vivid;
use crate::picture::{self, Survey};
use crate::spec::title_from;
use crate::{Color, Crop, Edit, Palette, Part, Picture, Problem, Theme, ThemeKey};

/// Pictures go on tiles up to this rank.
pub const MOST_PICTURES: usize = 30;
/// Files that a system leaves in a folder of photos. Hidden ones are skipped too, and so are zips,
/// since a theme is often saved beside its photos.
const LITTER: [&str; 2] = ["thumbs.db", "desktop.ini"];

#[derive(Debug, Clone, Default)]
pub struct Album {
    /// The folder's name, if one folder or most of its files were chosen.
    pub title: Option<String>,
    pub pictures: Vec<TilePicture>,
    /// Each file that cannot be used, by name, with the reason.
    pub refused: Vec<(String, Problem)>,
    /// How many files were not read, because the tiles ran out.
    pub left_over: usize,
}

/// A whole picture, compressed again at a tile's size. That drops a camera's metadata.
#[derive(Debug, Clone)]
pub struct TilePicture {
    pub stem: String,
    pub extension: &'static str,
    pub bytes: Vec<u8>,
    crop: Crop,
    color: Color,
}

impl Album {
    /// Reads up to `most` pictures from files and folders, in the natural order of their names.
    /// `report` is told how many of how many are done, and returns false to give up.
    pub fn read(
        paths: &[PathBuf],
        most: usize,
        report: impl Fn(usize, usize) -> bool + Sync,
    ) -> Self {
        let title = match paths {
            [folder] if folder.is_dir() => title_of(folder),
            _ => common_folder(paths).and_then(title_of),
        };
        let mut album = Self { title, ..Self::default() };
        let mut files = Vec::from_iter(paths.iter().flat_map(|path| album.files_in(path)));
        files.sort_by_cached_key(|file| (natural_order(file), file.clone()));
        files.dedup();

        let (mut rest, done) = (&files[..], AtomicUsize::new(0));
        // A refused file leaves room for one more.
        while let count @ 1.. = rest.len().min(most - album.pictures.len()) {
            let (batch, total) = (&rest[..count], done.load(Ordering::Relaxed) + count);
            let read = batch.par_iter().map(|file| {
                report(done.load(Ordering::Relaxed), total).then_some(())?;
                let picture = TilePicture::read(file);
                done.fetch_add(1, Ordering::Relaxed);
                Some(picture)
            });
            let Some(read) = read.collect::<Option<Vec<_>>>() else { break };
            for (file, picture) in batch.iter().zip(read) {
                match picture {
                    Ok(picture) => album.pictures.push(picture),
                    Err(problem) => album.refused.push((name_of(file), problem)),
                }
            }
            rest = &rest[count..];
        }
        Self { left_over: rest.len(), ..album }
    }

    /// One picture that has no file, such as a pasted one.
    pub fn of_pixels(pixels: RgbaImage) -> Result<Self, Problem> {
        let picture = TilePicture::of("pasted".into(), picture::shrink_to_store(pixels.into()))?;
        Ok(Self { pictures: vec![picture], ..Self::default() })
    }

    /// Says how many files found no tile.
    pub fn left_over_problem(&self) -> Option<Problem> {
        let reason = tr!("cause-pictures-left-over", count = self.left_over, most = MOST_PICTURES);
        (self.left_over > 0).then(|| Problem::new(reason))
    }

    /// The edits that put the pictures on `tiles`, once they are stored at `paths`. A new theme also
    /// takes its page, its other tiles and its name from the album.
    pub fn edits(
        &self,
        paths: &[String],
        tiles: &[Tile],
        theme: &Theme,
        is_new: bool,
    ) -> Vec<Edit> {
        let mut edits = Vec::new();
        if is_new {
            let colors = Vec::from_iter(self.pictures.iter().map(|picture| picture.color));
            edits.extend(Palette::of_tiles(&colors, theme.is_dark()).edits());
            edits.extend(self.title.as_ref().map(|title| Edit::set(ThemeKey::Title, title)));
        }
        if is_new || (self.pictures.len() > 1 && theme.last_picture().is_none()) {
            edits.push(Edit::set(ThemeKey::Style("repeat_pictures"), true));
        }
        let changed = HashSet::<&Tile>::from_iter(tiles.iter().take(paths.len()));
        let kept = theme
            .all_tiles()
            .filter(|(tile, style)| style.picture.is_some() && !changed.contains(tile));
        let mut placed =
            Vec::from_iter(kept.map(|(tile, style)| Swatch::new(Part::Tile(tile), style.color)));
        for ((picture, path), &tile) in self.pictures.iter().zip(paths).zip(tiles) {
            // A very small board shows only colours.
            let (part, color) = (Part::Tile(tile), set_apart(tile, picture.color, &placed));
            placed.push(Swatch::new(part, color));
            edits.extend(part.repaint(color, color));
            edits.extend(theme.set_picture(tile, Some((path, picture.crop))));
        }
        edits
    }

    /// A folder's own files, or else the path itself.
    fn files_in(&mut self, path: &Path) -> Vec<PathBuf> {
        if !path.is_dir() {
            return vec![path.to_owned()];
        }
        let entries = fs::read_dir(path).map_err(|error| {
            self.refused.push((name_of(path), Problem::new(error).within(path)));
        });
        let files = entries.into_iter().flatten().flatten().map(|entry| entry.path());
        let is_litter = |name: String| {
            name.starts_with('.') || name.ends_with(".zip") || LITTER.contains(&name.as_str())
        };
        files.filter(|file| !file.is_dir() && !is_litter(name_of(file).to_lowercase())).collect()
    }

    /// Why the album has no picture at all.
    pub fn failure(&self) -> Option<Problem> {
        let empty = || Problem::new(tr!("cause-no-pictures"));
        let first = self.refused.first().map(|(_, problem)| problem.clone());
        self.pictures.is_empty().then(|| first.or(self.left_over_problem()).unwrap_or_else(empty))
    }
}

impl TilePicture {
    fn read(file: &Path) -> Result<Self, Problem> {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Self::of(stem, Picture::open(file)?.decode_to_store()?)
    }

    fn of(stem: String, pixels: RgbaImage) -> Result<Self, Problem> {
        let survey = Survey::of(&pixels);
        let grey = Oklch { lightness: survey.lightness(), chroma: 0.0, hue: 0.0 };
        let own = survey.colors().first().copied().map_or(grey, vivid);
        // A figure lies on its tile, so it needs a shade that it stands out from.
        let lightness = if survey.lightness() > 0.82 { 0.5 } else { 0.92 };
        let behind = Oklch { lightness, chroma: own.chroma / 2.0, ..own }.turned(0.0);
        // Neither white nor dark text is easy to read on a middle shade.
        let plate = match own.lightness {
            0.56..0.68 => Oklch { lightness: 0.53, ..own }.turned(0.0),
            0.68..0.78 => Oklch { lightness: 0.78, ..own },
            _ => own,
        };
        let color = if survey.is_opaque { plate } else { behind }.fitted();
        let (extension, bytes) = picture::encode(pixels)?;
        Ok(Self { stem, extension, bytes, crop: survey.crop(), color })
    }
}

impl Theme {
    /// The tiles that have room for a picture, from 2 up.
    pub fn free_tiles(&self) -> Vec<Tile> {
        let tiles = self.all_tiles().take(MOST_PICTURES);
        tiles.filter(|(_, style)| style.picture.is_none()).map(|(tile, _)| tile).collect()
    }
}

fn name_of(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The folder of several files, if they are most of what it holds.
fn common_folder(files: &[PathBuf]) -> Option<&Path> {
    let folder = files.get(1)?.parent()?;
    let is_most = fs::read_dir(folder).ok()?.nth(2 * files.len()).is_none();
    (is_most && files.iter().all(|file| file.parent() == Some(folder))).then_some(folder)
}

fn title_of(folder: &Path) -> Option<String> {
    Some(title_from(&name_of(&fs::canonicalize(folder).ok()?))).filter(|title| !title.is_empty())
}

/// A key that ignores letter case and compares runs of digits as numbers, so that 2 is before 10.
fn natural_order(file: &Path) -> String {
    let name = Vec::from_iter(
        file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase().chars(),
    );
    let runs = name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padded = runs.map(String::from_iter).map(|run| {
        match run.starts_with(|first: char| first.is_ascii_digit()) {
            true => format!("{run:0>40}"),
            false => run,
        }
    });
    padded.collect()
}
