//! The files of `themes/`, embedded.

use i18n::{Phrase, tr};

use crate::Theme;

macro_rules! embed {
    ($include:ident, $suffix:literal, $($name:literal),* $(,)?) => {
        &[$(($name, $include!(concat!("../../../themes/", $name, $suffix)))),*]
    };
}

/// The sections of the gallery.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Featured,
    Colors,
    Accessible,
    Own,
}

impl Group {
    pub const ALL: [Self; 4] = [Self::Featured, Self::Colors, Self::Accessible, Self::Own];

    /// The group of the theme at this index in `Catalog::names`.
    pub fn at(index: usize) -> Self {
        match index {
            ..8 => Self::Featured,
            8..16 => Self::Colors,
            _ if index < THEMES.len() => Self::Accessible,
            _ => Self::Own,
        }
    }
}

/// In the order of the gallery.
pub const THEMES: &[(&str, &str)] = embed![
    include_str,
    ".toml",
    "daylight",
    "midnight",
    "classic",
    "aurora",
    "bubbles",
    "letterpress",
    "arcade",
    "cosmos",
    // Colours
    "lagoon",
    "sakura",
    "ember",
    "black",
    "dynasty",
    "berry",
    "spectrum",
    "candy",
    // Accessible
    "high-contrast",
    "colorblind",
];

pub const FILES: &[(&str, &[u8])] = embed![
    include_bytes,
    "",
    "../assets/fonts/tiles-rounded.ttf",
    "../assets/fonts/tiles-serif.ttf",
    "../assets/fonts/tiles-digital.ttf",
    "arcade/horizon.jpg",
    "aurora/night.jpg",
    "cosmos/asteroid.png",
    "cosmos/comet.png",
    "cosmos/moon.png",
    "cosmos/mars.png",
    "cosmos/earth.png",
    "cosmos/neptune.png",
    "cosmos/saturn.png",
    "cosmos/jupiter.png",
    "cosmos/red-dwarf.png",
    "cosmos/sun.png",
    "cosmos/galaxy.png",
    "cosmos/black-hole.png",
    "cosmos/quasar.png",
    "cosmos/cluster.png",
    "cosmos/web.png",
    "cosmos/universe.png",
    "cosmos/big-bang.png",
];

/// In the order of [`THEMES`].
fn titles() -> [Phrase; THEMES.len()] {
    [
        tr!("theme-daylight"),
        tr!("theme-midnight"),
        tr!("theme-classic"),
        tr!("theme-aurora"),
        tr!("theme-bubbles"),
        tr!("theme-letterpress"),
        tr!("theme-arcade"),
        tr!("theme-cosmos"),
        tr!("theme-lagoon"),
        tr!("theme-sakura"),
        tr!("theme-ember"),
        tr!("theme-black"),
        tr!("theme-dynasty"),
        tr!("theme-berry"),
        tr!("theme-spectrum"),
        tr!("theme-candy"),
        tr!("theme-high-contrast"),
        tr!("theme-colorblind"),
    ]
}

/// The translated title of the built-in theme that has this name. Any other name is returned as is.
pub fn title_of(name: &str) -> Phrase {
    let mut titled = THEMES.iter().zip(titles());
    titled.find(|((known, _), _)| *known == name).map_or(name.into(), |(_, title)| title)
}

impl Theme {
    /// The title, translated if it is a built-in theme's.
    pub fn shown_title(&self) -> Phrase {
        let built_in = titles().into_iter().find(|title| title.to_string() == self.title);
        built_in.unwrap_or_else(|| self.title.as_str().into())
    }
}
