use image::{ImageFormat, RgbImage};
use testing::{picture, saved_variants};

use super::*;

pub const FONT: &[u8] = include_bytes!("../../../../assets/fonts/tiles-serif.ttf");

pub fn photo() -> Vec<u8> {
    picture(&RgbImage::from_fn(60, 40, |x, y| [x as u8, y as u8, 90].into()), ImageFormat::Jpeg)
}

const STYLED: &str = "[style]\nradius = 0.5\ngap = 0\noutline = \"#00000020\"\n\
    font = \"Digits.ttf\"\nbackdrop = \"sky.jpg\"\ndim = '0.25'\n";

fn furnished() -> Folder {
    let folder = Folder::new();
    folder.write("Digits.ttf", FONT);
    folder.write("sky.jpg", photo());
    folder
}

#[test]
fn a_style_is_read_however_it_was_saved() {
    let folder = furnished();
    let retyped =
        STYLED.replace("[style]", "[ Style ]").replace("gap", "GAP").replace("sky", "Sky");
    for bytes in saved_variants(STYLED).into_iter().chain([retyped.into_bytes()]) {
        let theme = folder.load(bytes).unwrap();
        let style = &theme.style;
        assert_eq!((style.radius, style.gap, style.dim), (0.5, 0.0, 0.25));
        assert_eq!(style.outline, Some(color("#00000020")));
        assert_eq!(style.font.as_ref().unwrap().read().unwrap().bytes, FONT);
        assert_eq!(
            style.backdrop.as_ref().unwrap().decode_whole(99).unwrap().dimensions(),
            (60, 40)
        );
        assert_eq!(theme.check_files(), Ok(Vec::new()));
    }
}

#[test]
fn a_style_is_inherited_and_an_empty_value_clears_it() {
    let theme =
        Folder::new().load("extends = 'aurora'\n[style]\nfont = ''\noutline = 'none'").unwrap();
    assert_eq!(theme.style, Style { font: None, outline: None, ..built_in("aurora").style });
}

#[test]
fn the_first_releases_themes_and_those_that_extend_them_have_the_plain_style() {
    let names = "daylight midnight classic lagoon sakura ember berry spectrum candy dynasty cosmos \
        black high-contrast colorblind none";
    for name in names.split(' ') {
        assert_eq!(Folder::new().load(format!("extends = '{name}'")).unwrap().style, Style::PLAIN);
    }
}

#[test]
fn a_number_out_of_range_is_a_mistake() {
    for (line, reason) in [
        ("radius = 12", "style.radius: this must be a number from 0 to 0.5"),
        ("gap = -0.1", "style.gap: this must be a number from 0 to 0.5"),
        ("dim = nan", "style.dim: this must be a number from 0 to 1"),
        ("radios = 0.1", "style.radios: unknown key; did you mean \"radius\"?"),
    ] {
        let problem = Folder::new().load(format!("[style]\n{line}")).unwrap_err().to_string();
        assert!(problem.ends_with(&format!("line 2, {reason}")), "{problem}");
    }
}

#[test]
fn a_theme_works_without_a_bad_font_or_backdrop_and_says_why() {
    let folder = furnished();
    folder.write("notes.ttf", "not a font");
    folder.write("letters.ttf", include_bytes!("../../../../tests/fixtures/fonts/narrow.ttf"));
    folder.write("cut.jpg", &photo()[..photo().len() * 9 / 10]);
    fs::File::create(folder.write("vast.otf", "")).unwrap().set_len((32 << 20) + 1).unwrap();
    for (line, reason) in [
        ("font = 'gone.ttf'", "style.font: cannot use the font \"gone.ttf\": there is no file"),
        ("font = 'notes.ttf'", "it is not a TrueType or OpenType font"),
        ("font = 'letters.ttf'", "it lacks the digits 0 to 9"),
        ("font = 'vast.otf'", "limit of 32 MiB"),
        ("font = 'No Such Family'", "no font of that name is installed"),
        ("font = '../Digits.ttf'", "outside the theme's folder"),
        ("backdrop = 'Digits.ttf'", "not a PNG, JPEG, GIF or WebP"),
        ("backdrop = 'cut.jpg'", "it is cut short"),
    ] {
        let theme = folder.load(format!("[style]\n{line}\nradius = 0.3")).unwrap();
        assert_eq!(theme.style.radius, 0.3);
        let [problem] = &theme.check_files().unwrap()[..] else { panic!("{line}") };
        assert!(problem.to_string().contains("mine.toml, line 2"), "{problem}");
        assert!(problem.to_string().contains(reason), "{problem}");
    }
}

#[test]
fn an_unknown_key_is_passed_over_with_a_warning() {
    let theme = Folder::new().load("author = 'A'\n[notes]\nx = 1\n[style]\nglow = 2").unwrap();
    let keys =
        theme.warnings.iter().map(|warning| warning.problem.location.key.as_deref().unwrap());
    assert_eq!(Vec::from_iter(keys), ["author", "notes", "style.glow"]);
}

#[test]
fn every_built_in_font_and_backdrop_can_be_read() {
    for name in BUILT_IN_FONTS {
        let theme = Folder::new().load(format!("style.font = '{}'", name.to_uppercase())).unwrap();
        assert!(theme.style.font.unwrap().read().is_ok(), "{name}");
    }
    for name in Catalog::default().names() {
        assert_eq!(built_in(&name).check_files(), Ok(Vec::new()), "{name}");
    }
}
