use image::{ImageFormat, Rgb, RgbImage};

use super::*;
use crate::testing::picture;

fn naming(path: &str) -> String {
    format!("[tiles]\n16 = {{ image = '{path}' }} # mine")
}

#[test]
fn four_formats_decode_to_a_square_whatever_their_names() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::WebP] {
        let folder = Folder::new();
        folder.write(
            "art/sixteen.png",
            picture(&RgbImage::from_pixel(300, 100, Rgb([250, 0, 0])), format),
        );
        let theme = folder.load(naming("art\\sixteen.png")).unwrap();
        let square = tile(&theme, 16).picture.as_ref().unwrap().decode(48).unwrap();
        assert_eq!(square.dimensions(), (48, 48));
        assert!(
            square.pixels().all(|pixel| pixel[0] > 240 && pixel[1] < 10 && pixel[3] == 255),
            "{format:?}"
        );
    }
}

#[test]
fn an_unusable_picture_is_named_with_the_reason() {
    let folder = Folder::new();
    let png = |width| picture(&RgbImage::new(width, 1), ImageFormat::Png);
    let outside = folder.write("../outside.png", png(1));
    folder.write("wide.png", png(4097));
    folder.write("heavy.png", [png(1), vec![0; 8 << 20]].concat());
    folder.write("notes.png", "not a picture");
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, folder.0.path().join("themes/link.png")).unwrap();
    for (path, expected) in [
        ("gone.png", "os error 2"),
        ("wide.png", "4097×1 pixels"),
        ("heavy.png", "limit of 8 MiB"),
        ("notes.png", "not a PNG, JPEG, GIF or WebP"),
        ("../outside.png", "outside the theme's folder"),
        (outside.to_str().unwrap(), "outside the theme's folder"),
        #[cfg(unix)]
        ("link.png", "outside the theme's folder"),
    ] {
        let problem = folder.load(naming(path)).unwrap_err().to_string();
        assert!(
            problem.contains("mine.toml, line 2, tiles.16.image") && problem.contains(expected),
            "{problem}"
        );
    }
}

#[test]
fn an_import_takes_its_pictures_along_and_keeps_its_comments() {
    let (downloads, folder) = (Folder::new(), Folder::new());
    let png = picture(&RgbImage::new(2, 2), ImageFormat::Png);
    downloads.write("art/a.png", &png);
    let bundle =
        Bundle::import(&downloads.write("mine.toml", naming("art/a.png")), &folder.catalog())
            .unwrap();
    drop(downloads);
    assert_eq!(*tile(&folder.unpack(&bundle), 16).picture.as_ref().unwrap().bytes().unwrap(), png);
    assert!(bundle.files("x")[1].1.ends_with(b"image = \"x/16.png\" } # mine"));
}

#[test]
fn a_label_replaces_an_inherited_picture_and_an_empty_one_clears_it() {
    let theme = Folder::new()
        .load("extends = 'cosmos'\n[tiles]\n2.label = 'a'\n4.image = ''\n8 = 'red'")
        .unwrap();
    assert_eq!([2, 4, 8].map(|value| tile(&theme, value).picture.is_some()), [false, false, true]);
}
