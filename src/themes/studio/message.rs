//! The studio's messages.

use std::path::PathBuf;
use std::sync::Arc;

use game_core::{Shape, Tile};
use theme::{Edit, Finding, LuminanceRange, Palette, Part, Problem, Vision};

use super::prepared_file::PreparedFile;
use super::session::Synced;
use super::{Reading, Stop};
use crate::app::screen::takes_commands;
use crate::keys::Command;
use crate::ui::color_picker::Hsva;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Start,
    Details,
    Style,
    Check,
    Share,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Title,
    Color,
    Label,
    Family,
}

/// What a chosen file is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    /// The palette, and the backdrop too.
    Photo,
    Backdrop,
    Tile(Tile),
    Font,
}

/// A file that has been copied beside the theme.
#[derive(Debug, Clone)]
pub struct Added {
    pub slot: Slot,
    pub path: String,
    pub palette: Option<Palette>,
    pub extremes: Option<LuminanceRange>,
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
    Shape(Shape),
    Vision(Vision),
    Duplicate,
    Delete,
    /// This window has deleted the theme.
    Gone,
    /// Something in the themes folder has changed.
    Refresh,
    /// The file has been written or checked. `None` if it no longer exists.
    Synced(Option<Synced>),
    /// The file's text has been loaded as a theme.
    Read(Box<Reading>),
    /// Asks for a picture or a font.
    Choose(Slot),
    FileDropped(PathBuf),
    Prepared(Result<Box<PreparedFile>, Problem>),
    Added(Result<Added, Problem>),
    Families(Arc<[String]>),
}

takes_commands!(Message);
