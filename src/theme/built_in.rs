//! The files of `themes/`, embedded.

macro_rules! embed {
    ($include:ident, $suffix:literal, $($name:literal),* $(,)?) => {
        &[$(($name, $include!(concat!("../../themes/", $name, $suffix)))),*]
    };
}

/// The parts of the gallery.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Featured,
    Colors,
    Accessible,
    Own,
}

impl Group {
    pub const ALL: [Self; 4] = [Self::Featured, Self::Colors, Self::Accessible, Self::Own];

    /// Of the theme at this place in `Catalog::names`.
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
];
