mod albums;
mod base16;
mod built_in;
mod color_sources;
mod crops;
mod edits;
mod format;
mod metadata;
mod palettes;
mod pictures;
mod style;
mod zips;

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::*;

/// A themes folder, within a home folder.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let file = self.0.path().join("themes").join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, contents).unwrap();
        file
    }

    fn catalog(&self) -> Catalog {
        Catalog::scan(&self.0.path().join("themes"))
    }

    fn load(&self, contents: impl AsRef<[u8]>) -> Result<Theme, Problem> {
        self.write("mine.toml", contents);
        self.catalog().load("mine")
    }

    fn copy_of(&self, name: &str) -> Theme {
        let title = format!("My {}", self.catalog().load(name).unwrap().title);
        self.unpack(&Bundle::copy(name, &title, &self.catalog()).unwrap())
    }

    fn unpack(&self, bundle: &Bundle) -> Theme {
        for (file, bytes) in bundle.files("unpacked") {
            self.write(file.to_str().unwrap(), bytes);
        }
        self.catalog().load("unpacked").unwrap()
    }
}

fn built_in(name: &str) -> Theme {
    Folder::new().catalog().load(name).unwrap()
}

fn color(text: &str) -> Color {
    text.parse().unwrap()
}

fn tile(theme: &Theme, value: u64) -> &TileStyle {
    theme.tile(value.to_string().parse().unwrap())
}

fn assert_readable(theme: &Theme, least: f32) {
    let colors = &theme.colors;
    let interface = [
        (colors.text, colors.background),
        (colors.panel_text, colors.panel),
        (colors.accent_text, colors.accent),
    ];
    for (ink, beneath) in
        theme.usual_tiles().map(|(_, tile)| (tile.text, tile.color)).chain(interface)
    {
        assert!(ink.contrast(beneath) >= least, "{}: {ink} on {beneath}", theme.title);
    }
}

/// Each tile from `first` on differs from the `reach` tiles below it, when both are `seen` some
/// way.
fn assert_distinct(theme: &Theme, first: usize, reach: usize, seen: impl Fn(Color) -> Color) {
    for (index, tile) in theme.tiles.iter().enumerate().skip(first) {
        for lower in &theme.tiles[index.saturating_sub(reach)..index] {
            let distance = seen(tile.color).distance(seen(lower.color));
            assert!(
                distance >= 0.05,
                "{}: {} and {} differ by {distance}",
                theme.title,
                lower.color,
                tile.color
            );
        }
    }
}

/// All but its title, and where its files lie.
#[track_caller]
fn assert_same_look(one: &Theme, other: &Theme) {
    let pixels = |picture: &Option<Picture>| {
        picture.as_ref().map(|picture| picture.decode_whole(picture::BACKDROP_SIDE).unwrap())
    };
    let look = |Theme { colors, style, tiles, .. }: &Theme| {
        let tiles = tiles
            .iter()
            .take(40)
            .map(|tile| (tile.color, tile.text, tile.label.clone(), pixels(&tile.picture)));
        let files =
            (pixels(&style.backdrop), style.font.as_ref().map(|font| font.read().unwrap().bytes));
        (
            *colors,
            Style { font: None, backdrop: None, ..style.clone() },
            files,
            Vec::from_iter(tiles),
        )
    };
    assert!(look(one) == look(other), "{} and {}", one.title, other.title);
}

fn usual_only(theme: Theme) -> Theme {
    Theme { tiles: theme.tiles[..17].into(), ..theme }
}

#[test]
fn contrast_and_distance_match_known_values() {
    assert!((Color::WHITE.contrast(Color::BLACK) - 21.0).abs() < 0.01);
    assert!((color("#767676").contrast(Color::WHITE) - 4.54).abs() < 0.01);
    assert!((Color::WHITE.distance(Color::BLACK) - 1.0).abs() < 0.001);
}
