use std::io::{Cursor, Write};

use proptest::prelude::*;
use testing::{run_length, seeded};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::style::{FONT, photo};
use super::*;

const SAND: &str = "# Dunes\nauthor = 'A'\ntiles.2.image = 'art/two.jpg'\n\
    [style]\nfont = 'Digits.ttf' # mine\nbackdrop = 'art/two.jpg'\n";

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn import(folder: &Folder, zip: &[u8]) -> Result<Bundle, Problem> {
    Bundle::import_file(&folder.write("../gift.zip", zip), &folder.catalog())
}

#[test]
fn a_zip_carries_a_themes_text_and_files() {
    let (maker, friend) = (Folder::new(), Folder::new());
    maker.write("art/two.jpg", photo());
    maker.write("Digits.ttf", FONT);
    let theme = maker.load(SAND).unwrap();
    let zip = Bundle::export("mine", "Sand", &maker.catalog()).unwrap().zip().unwrap();
    let bundle = import(&friend, &zip).unwrap();
    assert_eq!(bundle.name(), "sand");
    assert_same_look(&friend.unpack(&bundle), &theme);
    let text = fs::read_to_string(friend.catalog().file_of("unpacked").unwrap()).unwrap();
    assert!(text.starts_with("# Dunes\nauthor = 'A'\n"), "{text}");
    assert!(text.contains("font = \"unpacked/font.ttf\" # mine"), "{text}");
}

#[test]
fn a_theme_looks_the_same_whatever_either_home_has_under_the_name_that_it_extends() {
    for (makers, friends) in
        [("tiles.4 = 'red'", None), ("extends = 'classic'", Some("tiles.4 = 'blue'"))]
    {
        let (maker, friend) = (Folder::new(), Folder::new());
        maker.write("classic.toml", makers);
        friends.into_iter().for_each(|text| drop(friend.write("classic.toml", text)));
        let theme = maker.load("extends = 'classic'\ntiles.2 = 'tan'").unwrap();
        let zip = Bundle::export("mine", "mine", &maker.catalog()).unwrap().zip().unwrap();
        assert_same_look(&friend.unpack(&import(&friend, &zip).unwrap()), &theme);
    }
}

#[test]
fn a_folder_that_a_file_manager_zipped_is_read() {
    let (photo, sand) = (photo(), SAND.replace('\n', "\r\n"));
    for (folder, slash) in [("", '/'), ("Sand/", '/'), ("Desktop/Sänd/", '\\'), ("./", '/')] {
        let files = [
            (format!("__MACOSX/{folder}._sand.toml"), &b"\0\x05"[..]),
            (format!("{folder}.DS_Store"), b"\0"),
            (format!("{folder}Sand.TOML"), sand.as_bytes()),
            (format!("{folder}old/sand.toml"), b"nonsense"),
            (format!("{folder}Art/Two.JPG"), &photo),
            (format!("{folder}Digits.ttf"), FONT),
        ];
        let files = files.map(|(name, bytes)| (name.replace('/', &slash.to_string()), bytes));
        let friend = Folder::new();
        let zip = zip_of(&files.each_ref().map(|(name, bytes)| (name.as_str(), *bytes)));
        let theme = friend.unpack(&import(&friend, &zip).unwrap());
        assert_eq!(tile(&theme, 2).picture.as_ref().unwrap().bytes().unwrap(), photo, "{folder}");
    }
}

#[test]
fn a_file_is_found_however_its_name_is_composed() {
    let zip = zip_of(&[
        ("a.toml", "tiles.2.image = 'Été.jpg'".as_bytes()),
        ("e\u{301}te\u{301}.jpg", &photo()),
    ]);
    assert!(import(&Folder::new(), &zip).is_ok());
}

#[test]
fn a_zip_never_takes_the_place_of_another_kind_of_file() {
    let folder = Folder::new();
    let file = folder.write("mine.toml", "name = 'Mine'");
    let problem = Bundle::export("mine", "mine", &folder.catalog()).unwrap().zip_for(&file);
    assert_eq!(
        problem.unwrap_err().reason.to_string(),
        "it is not a zip, so it is not overwritten"
    );
}

#[test]
fn of_a_theme_and_its_base_the_theme_is_taken() {
    let friend = Folder::new();
    let zip = zip_of(&[
        ("a/base.toml", b"tiles.2 = 'red'"),
        ("a/sand.toml", b"extends = 'base'\ntiles.4 = 'blue'"),
    ]);
    let theme = friend.unpack(&import(&friend, &zip).unwrap());
    assert_eq!([2, 4].map(|value| tile(&theme, value).color), ["red", "blue"].map(color));
}

const OTHER_TOML: [&str; 8] = [
    "[colors.window]\nbackground = '#102030'\n[colors.tabs]\nred = '#e06060'",
    "[colors]\nbackground = '#102030'\nforeground = '#eee'\ncursor_bg = '#fff'",
    "[package]\nname = 'game'",
    "name = 'blog'\nlicense = 'MIT'",
    "version = 2\nrules = 'classic'\ntiles = '0a'",
    "[files]\nextend-exclude = ['a']",
    "# Notes",
    "{ \"a\": 1 }",
];

#[test]
fn toml_that_is_no_theme_is_refused_alone_and_passed_over_in_a_zip() {
    for other in OTHER_TOML {
        let (folder, stray) = (Folder::new(), ("gift.toml", other.as_bytes()));
        let alone = Bundle::import_file(&folder.write("../other.toml", other), &folder.catalog());
        for refused in [alone, import(&folder, &zip_of(&[stray]))] {
            let problem = refused.unwrap_err().to_string();
            assert!(problem.contains("not a theme for 2048. Import takes"), "{problem}");
        }
        for real in ["sand.toml", "themes/sand.toml"] {
            let zip = zip_of(&[stray, (real, b"author = 'A'\n[Colours]\nboard = 'red'")]);
            assert_eq!(import(&folder, &zip).unwrap().name(), "sand", "{other}");
        }
    }
}

#[test]
fn an_installed_file_that_sets_nothing_still_opens() {
    assert_eq!(Folder::new().load(OTHER_TOML[0]).unwrap().colors, built_in(LIGHT).colors);
}

/// Sets a field of the only entry's line in the zip's list.
fn with_listed(mut zip: Vec<u8>, offset: usize, value: &[u8]) -> Vec<u8> {
    let line = zip.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    zip[line + offset..][..value.len()].copy_from_slice(value);
    zip
}

#[test]
fn a_zip_that_is_unsafe_too_large_or_no_theme_is_refused_with_the_reason() {
    const FLAGS: usize = 8;
    const METHOD: usize = 10;
    const SIZE: usize = 24;
    let theme = ("sand.toml", &b"name = 'Sand'"[..]);
    let mut linked = ZipWriter::new(Cursor::new(Vec::new()));
    linked.add_symlink("sky.jpg", "../sky.jpg", SimpleFileOptions::default()).unwrap();
    let names: Vec<_> = (0..1001).map(|number| number.to_string()).collect();
    for (zip, reason) in [
        (zip_of(&[theme, ("../a.png", b"")]), "\"../a.png\", which lies outside its folder"),
        (zip_of(&[theme, ("a\\..\\..\\a.png", b"")]), "which lies outside its folder"),
        (zip_of(&[theme, ("/a.png", b"")]), "which lies outside its folder"),
        (zip_of(&[theme, ("C:\\a.png", b"")]), "which lies outside its folder"),
        (zip_of(&[("a.toml", b"style.backdrop = '../a.png'")]), "outside the theme's folder"),
        (zip_of(&[("a.toml", b"tiles.2.image = '/a.png'")]), "outside the theme's folder"),
        (linked.finish().unwrap().into_inner(), "\"sky.jpg\", which is a link"),
        (with_listed(zip_of(&[theme]), METHOD, &[9]), "its compression, Deflate64,"),
        (with_listed(zip_of(&[theme]), METHOD, &[12]), "its compression, Bzip2,"),
        (with_listed(zip_of(&[theme]), METHOD, &[14]), "its compression, Lzma,"),
        (with_listed(zip_of(&[theme]), FLAGS, &[1]), "which needs a password"),
        (with_listed(zip_of(&[theme]), SIZE, &(257u32 << 20).to_le_bytes()), "limit of 256 MiB"),
        (with_listed(zip_of(&[theme]), SIZE, &3u32.to_le_bytes()), "it is damaged"),
        (
            zip_of(&Vec::from_iter(names.iter().map(|name| (name.as_str(), &b""[..])))),
            "more than 1,000 files",
        ),
        (zip_of(&[("sky.jpg", b"")]), "it holds no theme"),
        (zip_of(&[theme, ("sea.toml", b"name = 'Sea'")]), "several themes"),
        (zip_of(&[theme])[..40].to_vec(), "it is damaged, or not a zip file"),
        (zip_of(&[("a/b.toml", b"\ntiles.3 = 'red'")]), "b.toml, line 2, tiles.3: not a tile"),
    ] {
        let problem = import(&Folder::new(), &zip).unwrap_err().to_string();
        assert!(problem.contains("gift.zip"), "{problem}");
        assert!(problem.contains(reason), "{reason}: {problem}");
    }
}

proptest! {
    #![proptest_config(seeded(run_length("FUZZ_CASES", 200)))]

    #[test]
    fn fuzzed_zips_are_refused_or_hold_what_they_held(changes in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4)) {
        let (folder, mut zip) = (Folder::new(), zip_of(&[("a/sand.toml", b"tiles.2 = 'red'")]));
        changes.into_iter().for_each(|(place, byte)| *place.get_mut(&mut zip) = byte);
        if let Ok(bundle) = import(&folder, &zip) {
            prop_assert_eq!(tile(&folder.unpack(&bundle), 2).color, color("red"));
        }
    }
}
