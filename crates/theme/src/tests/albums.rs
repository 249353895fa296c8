use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use testing::picture;

use super::*;

fn plain(color: [u8; 3]) -> Vec<u8> {
    picture(&RgbImage::from_pixel(60, 40, Rgb(color)), ImageFormat::Png)
}

/// Imports the folder `photos`.
fn import(folder: &Folder) -> Result<(Theme, Vec<String>), Problem> {
    let bundle = Bundle::import(&[folder.0.path().join("themes/photos")], &folder.catalog())?;
    Ok((folder.unpack(&bundle), bundle.warnings.iter().map(Problem::to_string).collect()))
}

fn middle_of(theme: &Theme, value: u64) -> [u8; 4] {
    tile(theme, value).picture.as_ref().unwrap().decode(8).unwrap()[(4, 4)].0
}

#[test]
fn pictures_fill_the_tiles_in_natural_order_and_give_them_their_colours() {
    let (folder, colors) =
        (Folder::new(), [[210, 30, 30], [30, 60, 200], [30, 160, 60], [240, 200, 0]]);
    for (name, color) in ["IMG 2.png", "img 03.PNG", "IMG 10.png", "zebra"].iter().zip(colors) {
        folder.write(&format!("photos/{name}"), plain(color));
    }
    let (theme, warnings) = import(&folder).unwrap();
    assert_eq!((theme.title.as_str(), warnings), ("photos", vec![]));
    for (value, [red, green, blue]) in [2, 4, 8, 16].into_iter().zip(colors) {
        assert_eq!(middle_of(&theme, value), [red, green, blue, 255]);
        assert!(
            tile(&theme, value).color.distance(Color([red, green, blue, 255])) < 0.12,
            "{value}"
        );
    }
    let repeated =
        [4, 5, 8, 9].map(|rank| theme.repeated_on(Tile::from_rank(rank)).map(Tile::value));
    assert_eq!(repeated, [None, Some(2), Some(16), Some(2)]);
    assert_readable(&theme, READABLE);
}

#[test]
fn a_file_that_cannot_be_used_is_named_and_leaves_no_gap() {
    let folder = Folder::new();
    let photo = RgbImage::from_fn(200, 200, |x, y| Rgb([x as u8, y as u8, (x * y) as u8]));
    let jpeg = picture(&photo, ImageFormat::Jpeg);
    folder.write("photos/1.jpg", &jpeg[..jpeg.len() / 2]);
    folder.write("photos/2.heic", b"\0\0\0\x18ftypheic");
    folder.write("photos/3.png", plain([0, 0, 200]));
    for litter in [".DS_Store", "Thumbs.db", "older/4.png"] {
        folder.write(&format!("photos/{litter}"), plain([0, 200, 0]));
    }
    let (theme, warnings) = import(&folder).unwrap();
    assert_eq!((middle_of(&theme, 2), theme.last_picture()), ([0, 0, 200, 255], Some(Tile::TWO)));
    let [cut_short, heic] = &warnings[..] else { panic!("{warnings:?}") };
    assert!(cut_short.contains("1.jpg") && heic.contains("2.heic") && heic.contains("HEIC"));
}

#[test]
fn a_folder_without_pictures_is_refused_and_one_with_too_many_says_so() {
    let folder = Folder::new();
    folder.write("photos/.hidden", "");
    assert!(import(&folder).unwrap_err().to_string().contains("no pictures"));
    for number in 0..MOST_PICTURES + 2 {
        folder.write(&format!("photos/{number}.png"), plain([number as u8, 90, 200]));
    }
    let (theme, warnings) = import(&folder).unwrap();
    assert_eq!(theme.last_picture(), Some(Tile::from_rank(MOST_PICTURES as u8)));
    assert!(matches!(&warnings[..], [only] if only.ends_with("left out: 2")), "{warnings:?}");
}

#[test]
fn a_folder_that_holds_a_theme_is_that_theme() {
    let folder = Folder::new();
    folder.write("photos/art.png", plain([0, 0, 200]));
    folder.write("photos/sea.toml", "name = 'Sea'\ntiles.64.image = 'art.png'");
    let (theme, _) = import(&folder).unwrap();
    assert_eq!((theme.title.as_str(), middle_of(&theme, 64)), ("Sea", [0, 0, 200, 255]));
    let files =
        ["art.png", "sea.toml"].map(|name| folder.0.path().join("themes/photos").join(name));
    assert_eq!(Bundle::import(&files, &folder.catalog()).unwrap().name(), "sea");
}

#[test]
fn a_subject_at_the_side_is_not_cut_in_half() {
    for (size, flower) in [((300, 150), (240, 75)), ((150, 300), (75, 55))] {
        let is_flower =
            |x: u32, y: u32| x.abs_diff(flower.0).pow(2) + y.abs_diff(flower.1).pow(2) < 1600;
        let photo = RgbImage::from_fn(size.0, size.1, |x, y| {
            Rgb(if is_flower(x, y) { [250, 200, 0] } else { [30, 90, 30] })
        });
        let folder = Folder::new();
        folder.write("photos/flower.png", picture(&photo, ImageFormat::Png));
        let shown =
            tile(&import(&folder).unwrap().0, 2).picture.as_ref().unwrap().decode(150).unwrap();
        let yellow = shown.pixels().filter(|pixel| pixel[0] > 140).count();
        assert!(yellow.abs_diff(photo.pixels().filter(|pixel| pixel[0] > 140).count()) < 50);
    }
}

#[test]
fn a_figure_stands_out_from_its_tile() {
    for ink in [[200, 20, 20, 255], [255; 4], [0, 0, 0, 255]] {
        let figure =
            RgbaImage::from_fn(90, 90, |x, _| Rgba(if x % 60 < 30 { [0; 4] } else { ink }));
        let (album, plain) = (Album::of_pixels(figure).unwrap(), built_in(LIGHT));
        let edits = album.edits(&["a.png".into()], &[Tile::TWO], &plain, false);
        let text = ThemeText::new("").edited(&edits).unwrap();
        let theme = text.resolve("", &plain, Some(&plain)).unwrap();
        assert!(tile(&theme, 2).color.contrast(Color(ink)) > 3.0, "{ink:?}");
    }
}
