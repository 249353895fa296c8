//! `desktop.toml`: what the window last learnt of the desktop, so that it opens right at once.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Paths;
use super::disk::RealDisk;
use super::files::Files;
use crate::format::text::Limit;
use crate::format::versioned::{self, Error, Versioned};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedWindowState {
    pub is_dark: bool,
    #[serde(default)]
    pub is_high_contrast: bool,
    pub is_maximized: bool,
    /// The window's width and height when it is not maximized.
    pub size: [u16; 2],
    /// Sound is on by default only for a player whose first launch had it.
    #[serde(default)]
    pub began_with_sound: bool,
}

impl Default for SavedWindowState {
    fn default() -> Self {
        Self {
            is_dark: false,
            is_high_contrast: false,
            is_maximized: false,
            size: [520, 712],
            began_with_sound: false,
        }
    }
}

impl SavedWindowState {
    /// Reads it before the window exists. Damage is left for `Archive::open` to deal with.
    pub fn peek(paths: &Paths) -> Self {
        Self::read(&mut Files::new(Arc::new(RealDisk), paths.clone(), false)).unwrap_or_default()
    }

    pub(super) fn read(files: &mut Files) -> Option<Self> {
        files.read(&files.newest_first(&files.paths.desktop())).first().map(|copy| copy.value)
    }
}

impl Versioned for SavedWindowState {
    const LIMIT: Limit = Limit::kib(64);

    fn parse(text: &str) -> Result<Self, Error> {
        versioned::deserialize(text, Self::VERSION)
    }

    fn to_text(&self) -> String {
        versioned::serialize(Self::VERSION, self).to_string()
    }
}
