//! What a shared theme's pictures may hold.

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::codecs::webp::WebPEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, RgbImage, RgbaImage};
use moxcms::ColorProfile;
use testing::picture;

use super::*;

const SECRET: &[u8] = b"48.8584 N, Ann";
/// Exif whose one entry asks for a quarter turn clockwise.
const TURNED: &[u8] = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";

fn photo() -> RgbImage {
    RgbImage::from_fn(600, 400, |x, y| [200, (x / 4) as u8, (y / 2) as u8].into())
}

fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

fn inserted(file: &[u8], at: usize, part: &[u8]) -> Vec<u8> {
    [&file[..at], part, &file[at..]].concat()
}

/// Shares a picture as an inherited tile's and as a backdrop. Returns the backdrop's file, and its
/// pixels before and after.
fn shared(file: &[u8]) -> (Vec<u8>, [RgbaImage; 2]) {
    let (maker, friend) = (Folder::new(), Folder::new());
    maker.write("a", file);
    maker.write("base.toml", "tiles.2.image = 'a'\nstyle.backdrop = 'a'");
    let made = maker.load("extends = 'base'").unwrap();
    for name in ["mine", "base"] {
        let bundle = Bundle::export(name, name, &maker.catalog()).unwrap();
        let files = bundle.files(name);
        assert_eq!(files.len(), 3);
        for part in [SECRET, TURNED, b"ICC_PROFILE", b"iCCP"] {
            assert!(!files.iter().any(|(_, bytes)| holds(bytes, part)), "{part:?}");
        }
        friend.unpack(&bundle);
    }
    let given = friend.catalog().load("unpacked").unwrap();
    let backdrops = [made, given].map(|theme| theme.style.backdrop.unwrap());
    let file = backdrops[1].bytes().unwrap().into_owned();
    (file, backdrops.map(|backdrop| backdrop.decode_whole(600).unwrap()))
}

#[test]
fn a_jpeg_loses_every_kind_of_metadata_and_is_not_compressed_again() {
    let clean = picture(&photo(), ImageFormat::Jpeg);
    let thumbnail = picture(&RgbImage::new(8, 8), ImageFormat::Jpeg);
    let mut file = [&clean, SECRET, &thumbnail].concat();
    for (kind, heading) in [
        (0xe0, &b"JFXX\0"[..]),
        (0xe1, b"Exif\0\0"),
        (0xe1, b"http://ns.adobe.com/xap/1.0/\0"),
        (0xe2, b"MPF\0"),
        (0xeb, b"JP"),
        (0xed, b"Photoshop 3.0\0"),
        (0xfe, b""),
    ] {
        let contents = [heading, SECRET, &thumbnail].concat();
        let length = (contents.len() as u16 + 2).to_be_bytes();
        file = inserted(&file, 2, &[&[0xff, kind], &length[..], &contents].concat());
    }
    assert!(shared(&file).0 == clean);
    let comment_after_the_scan = [b"\xff\xfe\0\x10", SECRET].concat();
    assert!(shared(&inserted(&clean, clean.len() - 2, &comment_after_the_scan)).0 == clean);
}

#[test]
fn other_formats_lose_their_texts_and_whatever_follows_their_end() {
    const AFTER_HEADER: usize = 33;
    let [png, gif, webp] = [ImageFormat::Png, ImageFormat::Gif, ImageFormat::WebP]
        .map(|format| picture(&photo(), format));
    let text = [b"tEXtAuthor\0", SECRET].concat();
    let [length, sum] = [text.len() as u32 - 4, crc32fast::hash(&text)].map(u32::to_be_bytes);
    let png = inserted(&png, AFTER_HEADER, &[&length[..], &text, &sum].concat());
    let gif = inserted(&gif, gif.len() - 1, &[b"\x21\xfe\x0e", SECRET, b"\0"].concat());
    for file in [png, gif, webp] {
        let (_, [made, given]) = shared(&[&file, SECRET].concat());
        assert!(made == given);
    }
}

#[test]
fn a_photo_stays_upright_and_keeps_its_colours() {
    fn write(mut encoder: impl ImageEncoder) {
        encoder.set_exif_metadata([TURNED, SECRET].concat()).unwrap();
        encoder.set_icc_profile(ColorProfile::new_display_p3().encode().unwrap()).unwrap();
        DynamicImage::from(photo()).write_with_encoder(encoder).unwrap();
    }
    let [mut jpeg, mut png, mut webp] = Default::default();
    write(JpegEncoder::<&mut Vec<u8>>::new_with_quality(&mut jpeg, 95));
    write(PngEncoder::new(&mut png));
    write(WebPEncoder::new_lossless(&mut webp));
    for file in [jpeg, png, webp] {
        let (_, [made, given]) = shared(&file);
        assert_eq!(given.dimensions(), (400, 600));
        let errors = made.iter().zip(given.iter()).map(|(a, b)| usize::from(a.abs_diff(*b)));
        assert!(errors.sum::<usize>() < made.len());
    }
}

#[test]
fn a_backdrop_that_cannot_be_cleaned_is_left_out_with_a_warning() {
    let (maker, png) = (Folder::new(), picture(&photo(), ImageFormat::Png));
    maker.write("a.png", [&png[..png.len() / 2], SECRET].concat());
    maker.load("style.backdrop = 'a.png'").unwrap();
    let bundle = Bundle::export("mine", "mine", &maker.catalog()).unwrap();
    assert_eq!((bundle.files("mine").len(), bundle.warnings.len()), (1, 1));
}
