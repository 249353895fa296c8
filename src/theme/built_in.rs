//! The files of `themes/`, embedded.

macro_rules! embed {
    ($include:ident, $suffix:literal, $($name:literal),* $(,)?) => {
        &[$(($name, $include!(concat!("../../themes/", $name, $suffix)))),*]
    };
}

/// In the order of the gallery.
pub const THEMES: &[(&str, &str)] = embed![
    include_str,
    ".toml",
    "daylight",
    "midnight",
    "classic",
    "lagoon",
    "sakura",
    "ember",
    "berry",
    "spectrum",
    "candy",
    "dynasty",
    "cosmos",
    "black",
    "high-contrast",
    "colorblind",
];

pub const PICTURES: &[(&str, &[u8])] = embed![
    include_bytes,
    "",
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
