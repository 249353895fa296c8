//! What the studio hears, and what it asks for.

use std::path::PathBuf;
use std::sync::Arc;

use game_core::{Shape, Tile};

use super::{Reading, Revision, Stop, TextEdit};
use crate::language::Phrase;
use crate::screen::{Action, Message};
use crate::theme::{Edit, Extremes, Finding, Palette, Part, Vision};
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

/// A file that now lies beside the theme.
#[derive(Debug, Clone)]
pub struct Added {
    pub slot: Slot,
    pub path: String,
    pub palette: Option<Palette>,
    pub extremes: Option<Extremes>,
}

#[derive(Debug, Clone)]
pub enum StudioMessage {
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
    /// What the file holds now, and then what it means.
    Saved(PathBuf, Revision),
    Read(Box<Reading>),
    Added(Added),
    Families(Arc<[String]>),
}

#[derive(Debug, Clone)]
pub enum StudioAction {
    Save(TextEdit),
    Choose(Slot),
    Take(Slot, PathBuf),
    /// With the theme's title.
    Share(String),
    Duplicate,
    Delete,
    ListFonts,
    Copy(String),
    /// Says why what was typed is not taken.
    Refuse(Phrase),
}

impl From<StudioMessage> for Message {
    fn from(message: StudioMessage) -> Self {
        Self::Studio(message)
    }
}

impl From<StudioAction> for Message {
    fn from(action: StudioAction) -> Self {
        Action::Studio(action).into()
    }
}
