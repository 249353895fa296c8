//! A picture or a font that the player has chosen for the theme in the studio.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError, mpsc};

use i18n::tr;
use iced::Task;
use theme::picture::{self, BACKDROP_SIDE, TILE_SIDE};
use theme::{Font, LuminanceRange, Palette, Picture, Problem};

use super::{Added, Slot};
use crate::platform::background;
use crate::platform::file_dialog::FileRequest;
use crate::themes::studio::ThemeFile;
use crate::ui::loaded_theme::TileFont;

pub fn file_request(slot: Slot) -> FileRequest {
    // GTK's patterns are case-sensitive, and cameras write capitals.
    const PICTURES: &[&str] =
        &["*.jpg", "*.jpeg", "*.png", "*.webp", "*.gif", "*.JPG", "*.JPEG", "*.PNG"];
    const FONTS: &[&str] = &["*.ttf", "*.otf", "*.ttc", "*.TTF", "*.OTF"];
    let (title, filter) = match slot {
        Slot::Font => (tr!("choose-font"), (tr!("files-fonts"), FONTS)),
        _ => (tr!("choose-picture"), (tr!("files-pictures"), PICTURES)),
    };
    FileRequest::open(title, filter)
}

/// Each file waits for the one picked before it, so that the last pick wins.
pub fn prepare(slot: Slot, file: PathBuf) -> Task<Result<PreparedFile, Problem>> {
    static LAST_PICK: Mutex<Option<mpsc::Receiver<()>>> = Mutex::new(None);
    let (under_way, ended) = mpsc::channel();
    let earlier = LAST_PICK.lock().unwrap_or_else(PoisonError::into_inner).replace(ended);
    background::stream(move |sender| {
        let _ = earlier.map(|ended| ended.recv());
        sender.send(PreparedFile::of(slot, &file));
        drop(under_way);
    })
}

#[derive(Debug, Clone)]
pub struct PreparedFile {
    stem: String,
    extension: &'static str,
    bytes: Vec<u8>,
    /// `added.path` is empty until [`Self::add_to`].
    added: Added,
}

impl PreparedFile {
    /// Re-encodes a picture at the size at which it is used. That keeps a shared theme small, and
    /// drops a camera's metadata, such as where a photo was taken.
    fn of(slot: Slot, file: &Path) -> Result<Self, Problem> {
        let mut added = Added { slot, path: String::new(), palette: None, extremes: None };
        let (extension, bytes) = match slot {
            Slot::Font => {
                let font = Font::open(file)?;
                let face = TileFont::load(&font).and_then(|_| font.read())?;
                (face.extension(), face.bytes.into_owned())
            }
            Slot::Tile(_) => picture::encode(Picture::open(file)?.decode(TILE_SIDE)?)?,
            Slot::Backdrop | Slot::Photo => {
                let pixels = Picture::open(file)?.decode_whole(BACKDROP_SIDE)?;
                added.extremes = Some(LuminanceRange::of(&pixels));
                added.palette = (slot == Slot::Photo).then(|| Palette::of_photo(&pixels));
                picture::encode(pixels)?
            }
        };
        let stem = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { stem, extension, bytes, added })
    }

    pub fn add_to(self, file: &mut ThemeFile) -> Result<Added, Problem> {
        Ok(Added { path: file.add(&self.stem, self.extension, &self.bytes)?, ..self.added })
    }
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
        let [mut slow, quick] = files.map(|file| into_stream(prepare(Slot::Photo, file)).unwrap());
        assert_eq!(async_io::block_on(quick.count()), 1);
        // A task yields once before it gives anything.
        assert!((0..4).any(|_| slow.next().now_or_never().is_some()));
    }
}
