use super::*;
use crate::built_in::THEMES;

/// Their first tiles are given colours, not our design.
const GIVEN: [(&str, &str); 4] = [
    (
        "classic",
        "#eee4da #ede0c8 #f2b179 #f59563 #f67c5f #f65e3b #edcf72 #edcc61 #edc850 #edc53f #edc22e #3c3a32",
    ),
    (
        "berry",
        "#eee4da #ede0c8 #f26179 #f59563 #f67c5f #f65e36 #edcf72 #edcc61 #9c0 #3365a5 #09c #a6c #93c",
    ),
    (
        "spectrum",
        "#eee4da #ede0c8 #f2b179 #f59563 #f67c5f #f65e3b #edcf72 #edcc61 #9c0 #33b5e5 #09c #a6c #93c",
    ),
    ("candy", "#f65e3b #33b5e5 #f2b179 #f59563 #f67c5f #f65e3b #edcf72 #edcc61 #9c0 #33b5e5 #09c"),
];

#[test]
fn every_file_in_the_folder_is_built_in() {
    let folder = Catalog::scan(&PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../themes"));
    assert_eq!(folder.names(), Folder::new().catalog().names());
    assert!(THEMES.len() >= 12);
}

#[test]
fn all_but_classic_are_readable() {
    for (name, _) in THEMES.iter().filter(|(name, _)| *name != "classic") {
        assert_readable(&built_in(name), if *name == "high-contrast" { 7.0 } else { READABLE });
    }
}

#[test]
fn our_own_and_all_derived_tiles_differ_from_their_neighbours() {
    for (name, _) in THEMES {
        let given: Vec<_> = GIVEN
            .iter()
            .filter(|(given, _)| given == name)
            .flat_map(|(_, tiles)| tiles.split(' ').map(color))
            .collect();
        let theme = built_in(name);
        assert!(theme.tiles.iter().zip(&given).all(|(tile, given)| tile.color == *given), "{name}");
        assert_distinct(&theme, given.len(), 2, |color| color);
    }
}

#[test]
fn the_default_pair_has_a_distinct_colour_for_every_tile() {
    for name in [LIGHT, DARK] {
        assert_distinct(&usual_only(built_in(name)), 0, 17, |color| color);
    }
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
