//! Makes ready, in the background, the files that the player chooses, drops or pastes.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError, Weak, mpsc};

use i18n::tr;
use iced::Task;
use image::RgbaImage;
use theme::picture::{self, BACKDROP_SIDE};
use theme::{Album, Edit, Font, LuminanceRange, Palette, Picture, Problem};

use super::picker::is_one_color;
use super::{Message, Slot, ThemeFile};
use crate::platform::background;
use crate::platform::clipboard::{self, Copied};
use crate::platform::file_dialog::{FileRequest, Wanted};
use crate::ui::loaded_theme::TileFont;

const COLOR_EXTENSIONS: [&str; 6] = ["txt", "toml", "yaml", "yml", "css", "json"];

pub fn pictures_request(wanted: Wanted) -> FileRequest {
    // GTK's patterns are case-sensitive, and cameras write capitals.
    const PICTURES: &[&str] =
        &["*.jpg", "*.jpeg", "*.png", "*.webp", "*.gif", "*.JPG", "*.JPEG", "*.PNG"];
    let title = match wanted {
        Wanted::Folder => {
            return FileRequest { title: tr!("choose-folder"), wanted, filters: Vec::new() };
        }
        Wanted::Files => tr!("choose-pictures"),
        _ => tr!("choose-picture"),
    };
    FileRequest { wanted, ..FileRequest::open(title, (tr!("files-pictures"), PICTURES)) }
}

/// For a photo, or a file of colours.
pub fn colors_request() -> FileRequest {
    const SOURCES: &[&str] = &[
        "*.jpg", "*.jpeg", "*.png", "*.webp", "*.JPG", "*.JPEG", "*.PNG", "*.txt", "*.toml",
        "*.yaml", "*.yml",
    ];
    FileRequest::open(tr!("choose-colors"), (tr!("files-colors"), SOURCES))
}

pub fn font_request() -> FileRequest {
    const FONTS: &[&str] = &["*.ttf", "*.otf", "*.ttc", "*.TTF", "*.OTF"];
    FileRequest::open(tr!("choose-font"), (tr!("files-fonts"), FONTS))
}

pub enum Input {
    Files(Vec<PathBuf>),
    /// Whatever is on the clipboard, whose text this is.
    Clipboard(String),
}

/// Pictures are compressed again at the size at which they are used. That keeps a shared theme
/// small, and drops a camera's metadata, such as where a photo was taken.
#[derive(Debug, Clone)]
pub enum Prepared {
    Tiles(Slot, Album),
    /// With a palette, if its colours are wanted too.
    Backdrop(NewFile, LuminanceRange, Option<Palette>),
    Font(NewFile),
    Colors(Vec<Edit>),
}

#[derive(Debug, Clone)]
pub struct NewFile {
    stem: String,
    extension: &'static str,
    bytes: Vec<u8>,
}

/// Yields `Progress`, and then `Prepared`. `room` is the number of tiles without a picture. Each
/// input waits for the one before it, so that the last pick wins. An album is given up once the
/// studio has dropped `is_open`.
pub fn prepare(slot: Slot, input: Input, room: usize, is_open: Weak<()>) -> Task<Message> {
    static LAST_PICK: Mutex<Option<mpsc::Receiver<()>>> = Mutex::new(None);
    let (under_way, ended) = mpsc::channel();
    let earlier = LAST_PICK.lock().unwrap_or_else(PoisonError::into_inner).replace(ended);
    background::stream(move |sender| {
        let _ = earlier.map(|ended| ended.recv());
        let report =
            |done, total| sender.send(Message::Progress(done, total)) && is_open.strong_count() > 0;
        let prepared = match input {
            Input::Files(files) => Prepared::of_files(slot, &files, room, report),
            // One colour is for the picker, and would be too little to repaint a theme for.
            Input::Clipboard(text) => match theme::color_edits(&text)
                .filter(|_| !is_one_color(&text))
            {
                Some(edits) => edits.map(Prepared::Colors),
                None => match clipboard::files_or_picture(&text) {
                    Some(Copied::Files(files)) => Prepared::of_files(slot, &files, room, report),
                    Some(Copied::Picture(pixels)) => Prepared::of_pasted(slot, pixels),
                    None if slot == Slot::Photo => Err(no_colors()),
                    None => Err(Problem::new(tr!("cause-no-picture-copied"))),
                },
            },
        };
        sender.send(Message::Prepared(prepared.map(Box::new)));
        drop(under_way);
    })
}

impl Prepared {
    /// Several pictures go on the tiles, and a font or a file of colours is known by its name,
    /// whatever the slot.
    fn of_files(
        slot: Slot,
        files: &[PathBuf],
        room: usize,
        report: impl Fn(usize, usize) -> bool + Sync,
    ) -> Result<Self, Problem> {
        let has_colors = |file: &Path| {
            let extension = file.extension().unwrap_or_default();
            COLOR_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
        };
        let (slot, room) = match (slot, files) {
            (_, [file]) if slot == Slot::Font || Font::is_file_name(file) => {
                return Self::of_font(file);
            }
            (_, [file]) if has_colors(file) && !file.is_dir() => {
                let edits =
                    theme::color_edits(&theme::read_text(file)?).unwrap_or(Err(no_colors()));
                return edits.map(Self::Colors).map_err(|problem| problem.within(file));
            }
            (Slot::Photo | Slot::Backdrop, [file]) if !file.is_dir() => {
                let pixels = Picture::open(file)?.decode_whole(BACKDROP_SIDE)?;
                return Self::of_backdrop(slot, stem(file), pixels);
            }
            (Slot::Tile(_), [file]) if !file.is_dir() => (slot, 1),
            _ => (Slot::FreeTiles, room),
        };
        let album = Album::read(files, room, report);
        album.failure().map_or(Ok(Self::Tiles(slot, album)), Err)
    }

    fn of_pasted(slot: Slot, pixels: RgbaImage) -> Result<Self, Problem> {
        match slot {
            Slot::Photo | Slot::Backdrop => Self::of_backdrop(
                slot,
                "pasted".into(),
                picture::shrink_whole(pixels.into(), BACKDROP_SIDE),
            ),
            _ => Album::of_pixels(pixels).map(|album| Self::Tiles(slot, album)),
        }
    }

    fn of_backdrop(slot: Slot, stem: String, pixels: RgbaImage) -> Result<Self, Problem> {
        let palette = (slot == Slot::Photo).then(|| Palette::of_photo(&pixels));
        let extremes = LuminanceRange::of(&pixels);
        let (extension, bytes) = picture::encode(pixels)?;
        Ok(Self::Backdrop(NewFile { stem, extension, bytes }, extremes, palette))
    }

    fn of_font(file: &Path) -> Result<Self, Problem> {
        let font = Font::open(file)?;
        let face = TileFont::load(&font).and_then(|_| font.read())?;
        let (stem, extension) = (stem(file), face.extension());
        Ok(Self::Font(NewFile { stem, extension, bytes: face.bytes.into_owned() }))
    }

    /// Returns the paths by which the theme names the files.
    pub fn add_to(&self, theme: &mut ThemeFile) -> Result<Vec<String>, Problem> {
        match self {
            Self::Tiles(_, Album { pictures, .. }) => pictures
                .iter()
                .map(|picture| theme.add(&picture.stem, picture.extension, &picture.bytes))
                .collect(),
            Self::Backdrop(file, ..) | Self::Font(file) => {
                Ok(vec![theme.add(&file.stem, file.extension, &file.bytes)?])
            }
            Self::Colors(_) => Ok(Vec::new()),
        }
    }
}

fn no_colors() -> Problem {
    Problem::new(tr!("cause-no-colors"))
}

fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use iced::futures::{FutureExt, StreamExt};
    use iced_runtime::task::into_stream;
    use image::{ImageFormat, RgbImage};

    use super::*;

    #[test]
    fn a_pick_waits_for_the_one_before_it() {
        let folder = tempfile::tempdir().unwrap();
        let files = [(2400, "slow.png"), (9, "quick.png")].map(|(side, name)| {
            let file = folder.path().join(name);
            RgbImage::new(side, side).save_with_format(&file, ImageFormat::Png).unwrap();
            file
        });
        let [mut slow, quick] = files.map(|file| {
            into_stream(prepare(Slot::Photo, Input::Files(vec![file]), 0, Weak::new())).unwrap()
        });
        assert_eq!(async_io::block_on(quick.count()), 1);
        // A task yields once before it gives anything.
        assert!((0..4).any(|_| slow.next().now_or_never().is_some()));
    }
}
