//! The studio's messages.

use std::path::PathBuf;
use std::sync::Arc;

use game_core::{Shape, Tile};
use theme::{Crop, Edit, Finding, Part, Problem, Vision};

use super::crop::Overview;
use super::prepared_file::Prepared;
use super::session::Synced;
use super::{Reading, Stop};
use crate::app::screen::takes_commands;
use crate::keys::Command;
use crate::platform::file_dialog::Wanted;
use crate::ui::color_picker::Hsva;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Pictures,
    Colors,
    Style,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Title,
    Color,
    Label,
    Heading,
    Family,
}

/// What a chosen file is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    /// The palette, and the backdrop too.
    Photo,
    Backdrop,
    Tile(Tile),
    /// As many of the tiles without a picture as it takes.
    FreeTiles,
    Font,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Scrolled,
    Pasted(String),
    Tab(Tab),
    SelectStop(Stop),
    SelectPart(Part),
    SelectText(bool),
    Pick(Hsva),
    Type(Field, String),
    Edit(Vec<Edit>),
    /// A slider's key in the style, and its value in hundredths.
    Slide(&'static str, usize),
    Dark(bool),
    /// Whether the palette has three colours.
    Middle(bool),
    Shuffle,
    Fix(Finding),
    FixAll,
    /// `None` is a rectangle with room for every tile.
    Shape(Option<Shape>),
    Vision(Vision),
    /// Whether the preview is played, or shows every tile.
    Play(bool),
    /// A tile of the preview is held at this point of the board, or is let go.
    Drag(Option<(Tile, iced::Point)>),
    Swap(Tile, Tile),
    /// For the picture that this tab shows.
    Crop(Crop),
    Overview(Option<Overview>),
    /// This window has deleted the theme.
    Gone,
    /// Something in the themes folder has changed.
    Refresh,
    /// The file has been written or checked. `None` if it no longer exists.
    Synced(Option<Synced>),
    /// The file's text has been loaded as a theme.
    Read(Box<Reading>),
    /// Asks for a picture or a font.
    Choose(Slot, Wanted),
    FilesDropped(Vec<PathBuf>),
    /// How many of how many pictures are ready.
    Progress(usize, usize),
    Prepared(Result<Box<Prepared>, Problem>),
    /// With the paths of its files beside the theme.
    Added(Result<(Box<Prepared>, Vec<String>), Problem>),
    Families(Arc<[String]>),
}

takes_commands!(Message);
