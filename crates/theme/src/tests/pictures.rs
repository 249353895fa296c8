use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{
    DynamicImage, GrayImage, ImageEncoder, ImageFormat, Luma, Rgb, RgbImage, Rgba, RgbaImage,
};
use moxcms::ColorProfile;
use testing::picture;

use super::*;

fn naming(path: &str) -> String {
    format!("[tiles]\n16 = {{ image = '{path}' }} # mine")
}

fn decoded(bytes: &[u8]) -> Result<RgbaImage, Problem> {
    let folder = Folder::new();
    folder.write("a", bytes);
    let theme = folder.load(naming("a"))?;
    theme.check_files()?;
    tile(&theme, 16).picture.as_ref().unwrap().decode(48)
}

/// Encodes a picture after `prepare` has added its metadata.
fn encode<E: ImageEncoder>(pixels: &DynamicImage, mut encoder: E, prepare: impl FnOnce(&mut E)) {
    prepare(&mut encoder);
    pixels.write_with_encoder(encoder).unwrap();
}

#[track_caller]
fn assert_near(pixel: Rgba<u8>, expected: [u8; 4]) {
    let is_near = |channel: usize| pixel[channel].abs_diff(expected[channel]) <= 3;
    assert!((0..4).all(is_near), "{pixel:?} is not {expected:?}");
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
        square.pixels().for_each(|&pixel| assert_near(pixel, [250, 0, 0, 255]));
    }
}

#[test]
fn a_wide_photo_is_shrunk_and_cropped_to_its_middle() {
    let red_middle = |x, _| Rgb(if (2000..2200).contains(&x) { [250, 0, 0] } else { [0, 0, 250] });
    let photo = RgbImage::from_fn(4200, 200, red_middle);
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let square = decoded(&picture(&photo, format)).unwrap();
        [3, 44].into_iter().for_each(|x| assert_near(square[(x, 24)], [250, 0, 0, 255]));
    }
}

#[test]
fn a_long_see_through_strip_is_fitted_whole() {
    let (strip, mut png) = (RgbaImage::from_pixel(60_000, 1, Rgba([9; 4])), Vec::new());
    encode(&strip.into(), PngEncoder::new(&mut png), |_| {});
    assert_eq!(decoded(&png).unwrap()[(24, 0)].0, [0; 4]);
}

#[test]
fn a_photo_is_turned_upright() {
    // Exif with one entry: the orientation is 6, a quarter turn clockwise.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let (left_white, mut jpeg) =
        (GrayImage::from_fn(96, 96, |x, _| Luma([if x < 48 { 255 } else { 0 }])), Vec::new());
    encode(&left_white.into(), JpegEncoder::new(&mut jpeg), |encoder| {
        encoder.set_exif_metadata(exif.into()).unwrap();
    });
    assert_near(decoded(&jpeg).unwrap()[(40, 8)], [255; 4]);
}

#[test]
fn a_colour_profile_is_honoured_and_a_damaged_one_passed_over() {
    let red = DynamicImage::from(RgbImage::from_pixel(8, 8, Rgb([200, 80, 60])));
    let grey = DynamicImage::from(GrayImage::from_pixel(8, 8, Luma([128])));
    for (pixels, profile, expected) in [
        (&red, ColorProfile::new_display_p3().encode().unwrap(), [216, 69, 50, 255]),
        (&grey, ColorProfile::new_gray_with_gamma(1.0).encode().unwrap(), [188, 188, 188, 255]),
        (&red, vec![7; 200], [200, 80, 60, 255]),
    ] {
        let (mut png, mut jpeg) = (Vec::new(), Vec::new());
        encode(pixels, PngEncoder::new(&mut png), |encoder| {
            encoder.set_icc_profile(profile.clone()).unwrap()
        });
        encode(pixels, JpegEncoder::new(&mut jpeg), |encoder| {
            encoder.set_icc_profile(profile).unwrap()
        });
        [png, jpeg].iter().for_each(|bytes| assert_near(decoded(bytes).unwrap()[(0, 0)], expected));
    }
}

#[test]
fn a_picture_that_is_cut_short_is_refused() {
    for side in [64, 128] {
        let noise = RgbImage::from_fn(side, side, |x, y| Rgb([(x * y * 37) as u8; 3]));
        for format in [ImageFormat::Png, ImageFormat::Jpeg] {
            let whole = picture(&noise, format);
            let reason = decoded(&whole[..whole.len() * 9 / 10]).unwrap_err().reason;
            assert!(reason.to_string().ends_with("it is cut short"), "{format:?}: {reason}");
        }
    }
}

#[test]
fn a_jpeg_that_lacks_only_its_end_marker_is_whole() {
    let noise = RgbImage::from_fn(64, 64, |x, y| Rgb([(x * y * 37) as u8; 3]));
    let whole = picture(&noise, ImageFormat::Jpeg);
    assert_eq!(decoded(&whole[..whole.len() - 2]).unwrap(), decoded(&whole).unwrap());
}

#[test]
fn a_picture_is_not_taken_for_a_theme() {
    let (folder, jpeg) = (Folder::new(), picture(&RgbImage::new(8, 8), ImageFormat::Jpeg));
    let large = [jpeg.clone(), vec![0; 1 << 17]].concat();
    for bytes in [jpeg, large, b"\0\0\0\x18ftypheic".into(), b"<svg></svg>".into()] {
        let problem =
            Bundle::import_file(&folder.write("photo", bytes), &folder.catalog()).unwrap_err();
        assert!(problem.reason.to_string().starts_with("it is a picture"), "{problem}");
    }
}

#[cfg(unix)]
#[test]
fn a_linked_theme_has_the_pictures_beside_its_real_file() {
    let folder = Folder::new();
    let link = |name: &str| {
        let location = folder.0.path().join("themes").join(name);
        std::os::unix::fs::symlink(format!("../dotfiles/{name}"), location).unwrap();
    };
    folder.write("../dotfiles/a.png", picture(&RgbImage::new(1, 1), ImageFormat::Png));
    folder.write("../dotfiles/mine.toml", naming("a.png"));
    for name in ["mine.toml", "a.png"] {
        link(name);
        assert_eq!(folder.catalog().load("mine").unwrap().check_files(), Ok(Vec::new()));
    }
}

#[test]
fn an_unusable_picture_is_named_with_the_reason() {
    let folder = Folder::new();
    let png = |width| picture(&RgbImage::new(width, 1), ImageFormat::Png);
    let outside = folder.write("../outside.png", png(1));
    // A GIF's header gives its width and height at byte 6.
    let mut vast = picture(&RgbImage::new(1, 1), ImageFormat::Gif);
    vast[6..10].fill(0x30);
    folder.write("vast.gif", vast);
    let heavy = fs::File::create(folder.write("heavy.png", "")).unwrap();
    heavy.set_len((100 << 20) + 1).unwrap();
    let gone =
        format!("there is no file {}", folder.0.path().join("themes").join("gone.png").display());
    folder.write("notes.png", "not a picture");
    folder.write("phone.jpg", b"\0\0\0\x18ftypheic");
    folder.write("web.jpg", b"\0\0\0\x18ftypmif1\0\0\0\0avif");
    folder.write("scan.tif", b"II*\0\x08\0\0\0");
    folder.write("logo.svg", "<?xml version='1.0'?>\n<svg/>");
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, folder.0.path().join("themes/link.png")).unwrap();
    for (path, expected) in [
        ("gone.png", gone.as_str()),
        ("vast.gif", "12336×12336 pixels, and the limit is 128 megapixels"),
        ("heavy.png", "limit of 100 MiB"),
        ("notes.png", "not a PNG, JPEG, GIF or WebP"),
        ("phone.jpg", "HEIC pictures cannot be read; save it as JPEG"),
        ("web.jpg", "AVIF pictures"),
        ("scan.tif", "TIFF pictures"),
        ("logo.svg", "SVG pictures"),
        ("../outside.png", "outside the theme's folder"),
        (outside.to_str().unwrap(), "outside the theme's folder"),
        #[cfg(unix)]
        ("link.png", "outside the theme's folder"),
    ] {
        let problem = folder.load(naming(path)).unwrap().check_files().unwrap_err().to_string();
        assert!(problem.contains("mine.toml, line 2, tiles.16.image"), "{problem}");
        assert!(problem.contains(expected), "{problem}");
    }
}

#[test]
fn an_import_takes_its_pictures_along_and_keeps_its_comments() {
    let (downloads, folder) = (Folder::new(), Folder::new());
    let png = picture(&RgbImage::new(2, 2), ImageFormat::Png);
    downloads.write("art/a.png", &png);
    let bundle =
        Bundle::import_file(&downloads.write("mine.toml", naming("art/a.png")), &folder.catalog())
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
