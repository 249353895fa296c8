use game_core::Tile;
use image::{Rgba, RgbaImage};
use proptest::prelude::*;
use testing::seeded;

use super::*;

fn applied(text: &ThemeText) -> Theme {
    let daylight = built_in(LIGHT);
    text.resolve("mine", &daylight, Some(&daylight)).unwrap()
}

fn theme_of(palette: Palette) -> Theme {
    applied(&ThemeText::new("").edited(&palette.edits()).unwrap())
}

fn two(first: &str, last: &str) -> Palette {
    Palette {
        first: color(first),
        middle: None,
        last: color(last),
        ..Palette::of(&built_in(LIGHT))
    }
}

#[test]
fn the_chosen_colours_are_those_of_8_128_and_2048_and_are_found_again() {
    for palette in [two("hotpink", "royalblue"), two("gold", "crimson").with_middle()] {
        let theme = theme_of(palette);
        assert_eq!([8, 2048].map(|value| tile(&theme, value).color), [palette.first, palette.last]);
        assert_eq!(Palette::of(&theme), palette);
    }
}

#[test]
fn two_colours_that_are_close_still_give_tiles_that_differ() {
    for (first, last) in [("#88cc88", "#77bb99"), ("teal", "navy"), ("#777", "#999")] {
        assert_eq!(theme_of(two(first, last)).findings(None), []);
    }
}

#[test]
fn a_photo_gives_its_own_hues_on_a_page_as_dark_as_it_is() {
    let (sky, lamp) = ([10, 30, 90, 255], [250, 150, 20, 255]);
    let night = RgbaImage::from_fn(90, 60, |x, _| Rgba(if x < 9 { lamp } else { sky }));
    let palette = Palette::of_photo(&night);
    assert!(palette.is_dark);
    for (chosen, source) in [(palette.first, sky), (palette.last, lamp)] {
        assert!((chosen.oklch().hue - Color(source).oklch().hue).abs() < 10.0, "{chosen}");
    }
    assert!(!Palette::of_photo(&RgbaImage::from_pixel(9, 9, Rgba([250, 220, 200, 255]))).is_dark);
}

#[test]
fn a_small_red_subject_among_leaves_gives_a_red() {
    for (leaf, place) in [([60, 130, 30], (200, 110)), ([150, 210, 90], (90, 60))] {
        let photo = RgbaImage::from_fn(320, 200, |x, y| {
            let [red, green, blue] =
                leaf.map(|channel: u32| (channel + (x * 7 + y * 13) % 40) as u8);
            let is_beetle = x.abs_diff(place.0).pow(2) + y.abs_diff(place.1).pow(2) < 64;
            Rgba(if is_beetle { [200, 30, 20, 255] } else { [red, green, blue, 255] })
        });
        let theme = theme_of(Palette::of_photo(&photo));
        let nearest = |wanted| {
            let distances = theme.tiles[..11].iter().map(|tile| tile.color.distance(color(wanted)));
            distances.fold(1.0, f32::min)
        };
        assert!(nearest("#d02018") < 0.05 && nearest("#80c050") < 0.15, "{leaf:?}");
        assert!(theme.colors.accent.distance(color("#d02018")) < 0.08);
    }
}

/// Dark yellows, by a rule that the ramp does not use: red and green about equal, and little blue.
fn is_olive(color: Color) -> bool {
    let [hue, saturation, value, _] = color.hsva();
    (42.0..72.0).contains(&(hue * 360.0)) && saturation > 0.5 && (0.25..0.68).contains(&value)
}

#[test]
fn no_ramp_between_clean_colours_has_olive_in_it() {
    let ends = ["red", "darkred", "orange", "pink", "gold", "lime", "darkgreen", "teal", "black"];
    for (first, last) in ends.iter().flat_map(|first| ends.iter().map(move |last| (first, last))) {
        for is_dark in [false, true].into_iter().filter(|_| first != last) {
            let theme = theme_of(Palette { is_dark, ..two(first, last) });
            let olive = theme.usual_tiles().find(|(_, style)| is_olive(style.color));
            assert_eq!(olive, None, "{first} to {last}, dark: {is_dark}");
        }
    }
}

#[test]
fn any_picture_gives_a_readable_theme() {
    for (width, pixel) in [(1, [0, 0, 0, 255]), (3000, [128, 128, 128, 255]), (5, [9, 200, 9, 0])] {
        let theme = theme_of(Palette::of_photo(&RgbaImage::from_pixel(width, 1, Rgba(pixel))));
        assert_eq!(theme.findings(None), [], "{pixel:?}");
    }
}

#[test]
fn faint_text_and_tiles_that_look_alike_are_found() {
    let [two, four] = [Tile::TWO, Tile::FOUR];
    let found = |text| applied(&ThemeText::new(text)).findings(None);
    assert_eq!(found(""), []);
    let [Finding::FaintText(Part::Tile(Tile::TWO), ratio)] =
        found("tiles.2 = { color = 'white', text = '#777' }")[..]
    else {
        panic!("not found")
    };
    assert!((ratio - 4.48).abs() < 0.01);
    assert_eq!(
        found("tiles.2 = '#8fb'\ntiles.4 = '#8fc'"),
        [Finding::Alike(Part::Tile(two), four, Vision::Typical)]
    );
    assert_eq!(
        found("tiles.2 = '#c0504a'\ntiles.4 = '#6a8a45'"),
        [Finding::Alike(Part::Tile(two), four, Vision::Deuteranopia)]
    );
}

#[test]
fn a_backdrop_is_dimmed_until_the_text_can_be_read() {
    let stripes =
        RgbaImage::from_fn(48, 48, |x, _| Rgba(if x < 24 { [0, 0, 0, 255] } else { [255; 4] }));
    let (backdrop, text) = (Some(LuminanceRange::of(&stripes)), ThemeText::new(""));
    assert_eq!(applied(&text).findings(backdrop), [Finding::BusyBackdrop]);
    let fixed =
        applied(&text.edited(&Finding::BusyBackdrop.fix(&applied(&text), backdrop)).unwrap());
    assert_eq!(fixed.findings(backdrop), []);
    assert!(fixed.style.dim < 0.8);
}

#[test]
fn the_styled_built_in_themes_have_nothing_to_fix() {
    let findings = ["aurora", "bubbles", "letterpress", "arcade"].map(built_in).map(|theme| {
        let backdrop =
            theme.style.backdrop.as_ref().map(|picture| picture.decode_whole(200).unwrap());
        theme.findings(backdrop.as_ref().map(LuminanceRange::of))
    });
    assert_eq!(findings, [[]; 4]);
}

fn any_color() -> impl Strategy<Value = Color> {
    any::<[u8; 4]>().prop_map(|channels| Color(channels).opaque())
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_shuffled_palette_has_nothing_to_fix(chance: u32, is_dark: bool) {
        let palette = Palette { is_dark, ..two("red", "blue") }.shuffled(chance);
        prop_assert_eq!(theme_of(palette).findings(None), []);
    }

    #[test]
    fn only_the_chosen_tiles_of_a_palette_can_look_alike(colors in [any_color(), any_color(), any_color()], is_dark: bool) {
        let [accent, first, last] = colors;
        let palette = Palette { is_dark, accent, first, last, ..two("red", "blue") };
        for finding in theme_of(palette).findings(None) {
            prop_assert!(matches!(finding, Finding::Alike(_, tile, _) if [8, 2048].contains(&tile.value())), "{finding:?}");
        }
    }

    #[test]
    fn each_fix_mends_its_finding(fill in any_color(), ink in any_color()) {
        let tiles = (1..=4).map(|exponent| format!("tiles.{} = {{ color = '{fill}', text = '{ink}' }}\n", 1 << exponent));
        let text = ThemeText::new(&String::from_iter(tiles));
        let theme = applied(&text);
        prop_assert!(theme.findings(None).len() >= 3);
        for finding in theme.findings(None) {
            let left = applied(&text.edited(&finding.fix(&theme, None)).unwrap()).findings(None);
            let is_same = |other: &Finding| match (finding, *other) {
                (Finding::FaintText(one, _), Finding::FaintText(other, _)) => one == other,
                (Finding::Alike(_, one, _), Finding::Alike(_, other, _)) => one == other,
                _ => false,
            };
            prop_assert!(!left.iter().any(is_same), "{finding:?}");
        }
    }
}
