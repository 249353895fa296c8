use super::color::READABLE;
use super::*;

fn load(name: &str) -> Theme {
    Catalog.load(name).unwrap().1
}

fn styles(theme: &Theme) -> Vec<&TileStyle> {
    (1..=17).map(|exponent| theme.tile(Tile::from_exponent(exponent))).collect()
}

#[test]
fn contrast_and_distance_match_known_values() {
    let grey: Color = "#767676".parse().unwrap();
    assert!((Color::WHITE.contrast(Color::BLACK) - 21.0).abs() < 0.01);
    assert!((grey.contrast(Color::WHITE) - 4.54).abs() < 0.01);
    assert!((Color::WHITE.distance(Color::BLACK) - 1.0).abs() < 0.001);
}

#[test]
fn our_themes_are_readable_and_their_tiles_distinct() {
    for name in ["daylight", "midnight"] {
        let theme = load(name);
        let tiles = styles(&theme);
        for (index, tile) in tiles.iter().enumerate() {
            assert!(tile.text.contrast(tile.color) >= READABLE, "{name} {}", tile.color);
            for lower in &tiles[..index] {
                assert!(
                    tile.color.distance(lower.color) >= 0.05,
                    "{name} {} {}",
                    tile.color,
                    lower.color
                );
            }
        }
    }
}

#[test]
fn classic_has_the_original_colours_and_tells_larger_tiles_apart() {
    let theme = load("classic");
    let tiles = styles(&theme);
    let colors: Vec<_> = tiles[..12].iter().map(|tile| tile.color.to_string()).collect();
    assert_eq!(
        colors.join(" "),
        "#eee4da #ede0c8 #f2b179 #f59563 #f67c5f #f65e3b #edcf72 #edcc61 #edc850 #edc53f #edc22e #3c3a32"
    );
    assert!(tiles[10..].windows(2).all(|pair| pair[0].color.distance(pair[1].color) >= 0.1));
}
