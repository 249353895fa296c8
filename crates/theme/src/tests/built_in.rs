use std::collections::HashSet;

use super::*;
use crate::built_in::THEMES;

/// Classic's first tiles are the original game's colours, not our design.
const GIVEN: &str = "#eee4da #ede0c8 #f2b179 #f59563 #f67c5f #f65e3b #edcf72 #edcc61 #edc850 \
    #edc53f #edc22e #3c3a32";

/// The name and the text of each theme but Classic.
fn our_own() -> impl Iterator<Item = (&'static str, &'static str)> {
    THEMES.iter().copied().filter(|(name, _)| *name != "classic")
}

#[test]
fn every_file_in_the_folder_is_built_in() {
    let folder = Catalog::scan(&PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../themes"));
    assert_eq!(folder.names(), Folder::new().catalog().names());
    assert!(THEMES.len() >= 12);
}

#[test]
fn all_but_classic_are_readable() {
    for (name, _) in our_own() {
        assert_readable(&built_in(name), if name == "high-contrast" { 7.0 } else { READABLE });
    }
}

#[test]
fn our_own_and_all_derived_tiles_differ_from_their_neighbours() {
    for (name, _) in THEMES {
        let given: Vec<_> = GIVEN.split(' ').filter(|_| *name == "classic").map(color).collect();
        let theme = built_in(name);
        assert!(theme.tiles.iter().zip(&given).all(|(tile, given)| tile.color == *given), "{name}");
        assert_distinct(&theme, given.len(), 2, |color| color);
    }
}

#[test]
fn all_but_classic_give_seventeen_tiles_that_all_differ() {
    for (name, text) in our_own() {
        let spec = spec::Spec::parse(text, asset::FileLookup::BuiltIn).unwrap();
        let given = spec.tiles.iter().filter(|(_, tile)| tile.color.is_some());
        assert!(given.map(|(tile, _)| tile.rank()).eq(1..=17), "{name}");
        assert_distinct(&usual_only(built_in(name)), 0, 17, |color| color);
    }
}

#[test]
fn all_but_classic_have_no_colour_to_fix() {
    for (name, _) in our_own() {
        let findings = built_in(name).findings(None);
        assert!(findings.is_empty(), "{name}: {findings:?}");
    }
}

#[test]
fn cosmos_and_dynasty_have_a_different_face_on_each_of_seventeen_tiles() {
    let (cosmos, dynasty) = (built_in("cosmos"), built_in("dynasty"));
    let pictures = cosmos.usual_tiles().filter_map(|(_, tile)| tile.picture.as_ref());
    assert_eq!(pictures.map(Picture::source).collect::<HashSet<_>>().len(), 17);
    let labels = dynasty.usual_tiles().filter_map(|(_, tile)| tile.label.as_ref());
    assert_eq!(labels.collect::<HashSet<_>>().len(), 17);
}

#[test]
fn no_two_themes_are_near_twins() {
    let themes: Vec<_> = THEMES.iter().map(|(name, _)| built_in(name)).collect();
    for (index, one) in themes.iter().enumerate() {
        for other in &themes[..index] {
            let up_to_2048 = one.tiles.iter().zip(other.tiles.iter()).take(11);
            let mean = up_to_2048.map(|(a, b)| a.color.distance(b.color)).sum::<f32>() / 11.0;
            assert!(mean >= 0.1, "{} and {} differ by {mean}", one.title, other.title);
        }
    }
}

#[test]
fn the_default_pair_is_light_and_dark() {
    assert!(!built_in(LIGHT).is_dark());
    assert!(built_in(DARK).is_dark());
}

#[test]
fn colorblind_stays_distinct_and_readable_in_each_dichromacy() {
    let theme = usual_only(built_in("colorblind"));
    let up_to_2048 = Theme { tiles: theme.tiles[..11].into(), ..theme.clone() };
    for vision in Vision::ALL {
        let seen = |color| vision.sees(color);
        assert_distinct(&theme, 0, 2, seen);
        assert_distinct(&up_to_2048, 0, 11, seen);
        for tile in theme.tiles.iter() {
            assert!(seen(tile.text).contrast(seen(tile.color)) >= READABLE, "{}", tile.color);
        }
    }
}

#[test]
fn a_copy_of_any_theme_looks_the_same() {
    for (name, _) in THEMES {
        let theme = built_in(name);
        let folder = Folder::new();
        let copy = folder.copy_of(name);
        assert_eq!(copy.title, format!("My {}", theme.title));
        assert_same_look(&copy, &theme);
    }
}

#[test]
fn notices_and_lists_are_readable_even_in_classic() {
    let colors = built_in("classic").colors;
    assert!(colors.panel_text.contrast(colors.panel) < READABLE);
    assert!(colors.panel_prose().contrast(colors.panel) >= READABLE);
}
