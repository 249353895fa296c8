use std::cell::Cell;
use std::fs;

use fontdb::Database;
use image::{ImageFormat, RgbImage, RgbaImage};
use tempfile::TempDir;
use testing::picture;
use theme::{Catalog, Color};

use super::*;

const GREEN: Color = Color([0, 255, 0, 255]);

/// A label as it is drawn where only the fonts of `tests/fixtures/fonts` are installed.
fn drawn(text: &str) -> Option<RgbaImage> {
    let mut installed = Database::new();
    installed.load_font_data(include_bytes!("../../../tests/fixtures/fonts/narrow.ttf").into());
    installed.load_font_data(include_bytes!("../../../tests/fixtures/fonts/color.ttf").into());
    let (fonts, label) =
        (&mut label::fonts("en".into(), installed), (text, LabelPlace::BelowNumber));
    label::draw_in(fonts, font::bold_for(text), label, GREEN, 100).map(|(image, _)| image)
}

fn ink_in_column(image: &RgbaImage, x: u32) -> usize {
    (0..image.height()).filter(|&y| image[(x, y)][3] > 127).count()
}

fn theme_in(folder: &TempDir, text: &str) -> Theme {
    fs::write(folder.path().join("mine.toml"), text).unwrap();
    Catalog::scan(folder.path()).load("mine").unwrap()
}

fn save_picture(folder: &TempDir, name: &str, side: u32) {
    let png = picture(&RgbImage::new(side, side), ImageFormat::Png);
    fs::write(folder.path().join(name), png).unwrap();
}

#[test]
fn a_label_that_starts_right_to_left_is_drawn_that_way() {
    let image = drawn("אב").unwrap();
    let [left, right] = [30, 70].map(|x| ink_in_column(&image, x));
    assert_eq!((left, right), (9, 34), "the low bet, and then the tall alef");
}

#[test]
fn an_emoji_of_a_condensed_monochrome_font_takes_the_texts_colour() {
    assert_eq!(drawn("🦊").unwrap()[(50, 55)].0, GREEN.0);
}

#[test]
fn a_colrv1_emoji_is_painted_in_its_own_colours() {
    let image = drawn("🍎").unwrap();
    let row = [20, 35, 65].map(|x| image[(x, 55)].0);
    assert_eq!(row, [[0; 4], [255, 0, 0, 255], [0, 0, 255, 255]]);
}

#[test]
fn a_label_is_not_drawn_in_part() {
    assert_eq!(drawn("A🦊🚀"), None);
}

#[test]
fn a_tile_shows_its_number_where_no_font_has_its_label() {
    // A noncharacter, which no font has.
    let theme = theme_in(&tempfile::tempdir().unwrap(), "tiles.2.label = \"\\ufdd0\"");
    let loaded = LoadedTheme::load(theme, &ImageCache::for_board(), |_| true);
    assert_eq!(loaded.label(Tile::TWO, 100.0), None);
}

#[test]
fn labels_of_the_embedded_fonts_need_no_loading() {
    let theme =
        theme_in(&tempfile::tempdir().unwrap(), "extends = 'dynasty'\ntiles.2.label = 'Café'");
    let loaded = LoadedTheme::plain(theme);
    assert!(loaded.is_complete());
    assert_eq!(loaded.label(Tile::TWO, 100.0), Some(TileLabel::Text("Café")));
}

#[test]
fn a_cancelled_load_stops_and_the_next_decodes_only_what_is_missing_or_changed() {
    let (folder, cache) = (tempfile::tempdir().unwrap(), ImageCache::for_thumbnails());
    let text = "tiles.2.image = 'a.png'\ntiles.4.image = 'b.png'";
    ["a.png", "b.png"].into_iter().for_each(|name| save_picture(&folder, name, 2));
    let load = |is_wanted: &dyn Fn() -> bool| {
        LoadedTheme::load(theme_in(&folder, text), &cache, |_| is_wanted())
    };

    let is_first = Cell::new(true);
    let cancelled = load(&|| is_first.take());
    assert_eq!(cancelled.picture(Tile::FOUR, 50.0), None);

    let whole = load(&|| true);
    assert_eq!(whole.picture(Tile::TWO, 50.0), cancelled.picture(Tile::TWO, 50.0));

    save_picture(&folder, "b.png", 40);
    let edited = load(&|| true);
    assert_eq!(edited.picture(Tile::TWO, 50.0), whole.picture(Tile::TWO, 50.0));
    assert_ne!(edited.picture(Tile::FOUR, 50.0), whole.picture(Tile::FOUR, 50.0));
}
