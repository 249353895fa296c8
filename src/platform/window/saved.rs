//! `desktop.toml`: the last known window size and desktop style, so that the first frame is right.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use store::disk::RealDisk;
use store::files::Files;
use store::stored::Stored;
use store::{Paths, plain_document};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedWindowState {
    pub is_dark: bool,
    #[serde(default)]
    pub is_high_contrast: bool,
    pub is_maximized: bool,
    /// The window's width and height when it is not maximized.
    pub size: [u16; 2],
    /// Where a file was last chosen in a dialog.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dialog_folder: Option<String>,
}

impl Default for SavedWindowState {
    fn default() -> Self {
        Self {
            is_dark: false,
            is_high_contrast: false,
            is_maximized: false,
            size: [520, 712],
            dialog_folder: None,
        }
    }
}

impl SavedWindowState {
    /// Reads the file before the window exists. Damage is left for `Archive::open` to deal with.
    pub fn peek(paths: &Paths) -> Option<Self> {
        Stored::new(paths.document::<Self>()).load(&mut Files::new(
            Arc::new(RealDisk),
            paths.clone(),
            false,
        ))
    }
}

plain_document!(SavedWindowState, "desktop.toml", version = 3);

#[cfg(test)]
mod tests {
    use store::versioned::Versioned;

    use super::*;

    #[test]
    fn a_folder_comes_back_as_it_was_spelled() {
        for folder in ["/home/Ann/Bob’s “Games”", r#"C:\Users\Zoë's "2048""#, "/a\nversion = 9"]
        {
            let state =
                SavedWindowState { dialog_folder: Some(folder.into()), ..Default::default() };
            assert_eq!(SavedWindowState::parse(&state.to_text()).unwrap(), state);
        }
    }

    #[test]
    fn a_version_1_file_is_read() {
        let text = "version = 1\nis_dark = true\nis_maximized = false\nsize = [600, 800]\n";
        let expected = SavedWindowState { is_dark: true, size: [600, 800], ..Default::default() };
        assert_eq!(SavedWindowState::parse(text).unwrap(), expected);
    }
}
