use image::{ImageFormat, Rgb, RgbImage};
use proptest::prelude::*;
use testing::{picture, seeded};

use super::*;

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

/// With `flag.png`, which is red, green and blue from left to right.
fn with_flag() -> Folder {
    let folder = Folder::new();
    let stripe = |x: u32, _| Rgb([0, 1, 2].map(|third| if x / 100 == third { 255 } else { 0 }));
    folder.write("flag.png", picture(&RgbImage::from_fn(300, 100, stripe), ImageFormat::Png));
    folder
}

#[test]
fn a_crop_moves_and_zooms_the_picture() {
    let folder = with_flag();
    let shown = |crop: &str| {
        let theme = folder.load(format!("tiles.2 = {{ image = 'flag.png', crop = {{ {crop} }} }}"));
        tile(&theme.unwrap(), 2).picture.as_ref().unwrap().decode(40).unwrap()
    };
    assert!(shown("x = 0").pixels().all(|pixel| pixel.0 == RED));
    assert!(shown("X = '1', zoom = 4").pixels().all(|pixel| pixel.0 == BLUE));
    let far = shown("zoom = 0.5");
    assert_eq!([(3, 20), (36, 20), (20, 2)].map(|place| far[place].0), [RED, BLUE, [0; 4]]);
    let problem = folder.load("tiles.2.crop.zoom = 9").unwrap().warnings[0].problem.to_string();
    assert!(
        problem.contains("tiles.2.crop.zoom: this must be a number from 0.5 to 4"),
        "{problem}"
    );
}

#[test]
fn the_new_keys_are_inherited_and_survive_a_zip() {
    let folder = with_flag();
    folder.write(
        "base.toml",
        "tiles.2 = { image = 'flag.png', label = 'Flag', crop.x = 0.1 }\n\
         [style]\nbackdrop = 'flag.png'\nbackdrop_crop.zoom = 2\nheading = 'A \"day\"'\n\
         corner-numbers = 'False'\nrepeat_pictures = true",
    );
    let theme = folder.load("extends = 'base'").unwrap();
    let friend = Folder::new();
    let copy = friend.unpack(&Bundle::export("mine", "gift", &folder.catalog()).unwrap());
    assert_same_look(&copy, &theme);
    let crops = [&tile(&copy, 2).picture, &copy.style.backdrop]
        .map(|picture| picture.as_ref().unwrap().crop());
    assert_eq!(crops, [Crop::new([0.1, 0.5], 1.0), Crop::new([0.5; 2], 2.0)]);
    let Style { heading, has_corner_numbers, repeats_pictures, .. } = copy.style;
    assert_eq!(
        (heading.as_deref(), has_corner_numbers, repeats_pictures),
        (Some("A \"day\""), false, true)
    );
}

#[test]
fn a_key_that_was_once_ignored_is_still_no_mistake() {
    let theme = Folder::new().load("heading = 1\ntiles.2.drop = 1\nstyle.shading = 1\ntiles.4.crop = 'top'\nstyle.heading.size = 2");
    assert_eq!(theme.unwrap().warnings.len(), 5);
}

#[test]
fn a_label_leaves_the_comments_of_a_crop() {
    let folder = with_flag();
    for crop in ["[tiles.2.crop]\nx = 0.3 # nose\n", "crop.x = 0.5 # nose\n"] {
        let text = ThemeText::new(&format!("[tiles.2]\nimage = 'flag.png'\n# Rex\n{crop}"));
        let edited =
            text.edited(&folder.load(text.as_str()).unwrap().set_label(Tile::TWO, "A")).unwrap();
        assert!(
            ["# Rex", "# nose"].iter().all(|comment| edited.as_str().contains(comment)),
            "{edited:?}"
        );
    }
}

#[test]
fn an_inherited_picture_can_be_named_and_moved() {
    let (folder, cosmos) = (Folder::new(), built_in("cosmos"));
    let mut text = ThemeText::new("extends = 'cosmos'\n");
    let mut edit = |edits: &dyn Fn(&Theme) -> Vec<Edit>| {
        text = text.edited(&edits(&folder.load(text.as_str()).unwrap())).unwrap();
        folder.load(text.as_str()).unwrap()
    };
    edit(&|theme| theme.set_label(Tile::TWO, "Rock"));
    let theme = edit(&|theme| theme.swap_tiles(Tile::TWO, Tile::FOUR));
    let look = |theme, value| {
        let style = tile(theme, value);
        (style.color, style.text, style.picture.as_ref().unwrap().source().clone())
    };
    assert_eq!(
        [2, 4, 8].map(|value| look(&theme, value)),
        [4, 2, 8].map(|value| look(&cosmos, value))
    );
    assert_eq!([2, 4].map(|value| tile(&theme, value).label.as_deref()), [None, Some("Rock")]);
    assert_eq!(tile(&edit(&|theme| theme.set_picture(Tile::TWO, None)), 2).picture, None);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_picture_of_any_size_fills_its_tile_unless_zoomed_out(
        [width, height] in [1..400_u32, 1..400_u32],
        centre in [0.0..1.0_f32, 0.0..1.0_f32],
        zoom in 1.0..4.0_f32,
    ) {
        let whole = RgbImage::from_pixel(width, height, Rgb([255, 0, 0]));
        let square = crate::picture::fit(whole.into(), 16, Crop::new(centre, zoom));
        prop_assert!(square.pixels().all(|pixel| pixel.0 == RED));
    }
}
