//! Installed fonts, by each name that the system lists.

use std::fs;

use crate::common::{Home, PROGRAM};

const FAMILY: u16 = 1;
const FULL_NAME: u16 = 4;
const POST_SCRIPT_NAME: u16 = 6;
const TYPOGRAPHIC_FAMILY: u16 = 16;

/// A copy of a built-in font under other names.
fn font(family: &str, full_name: &str, is_monospaced: bool) -> Vec<u8> {
    let names = [
        (FAMILY, family),
        (FULL_NAME, full_name),
        (POST_SCRIPT_NAME, &full_name.replace(' ', "")),
        (TYPOGRAPHIC_FAMILY, family.split(' ').next().unwrap()),
    ];
    let (mut table, mut strings) = (vec![0, 4, 6 + 12 * 4], Vec::new());
    for (id, name) in names {
        // For Windows, in UTF-16 and US English.
        table.extend([3, 1, 0x409, id, 2 * name.len() as u16, 2 * strings.len() as u16]);
        strings.extend(name.encode_utf16());
    }
    let table = Vec::from_iter(table.into_iter().chain(strings).flat_map(u16::to_be_bytes));

    let mut font = include_bytes!("../../assets/fonts/tiles-serif.ttf").to_vec();
    let [name, post] =
        [b"name", b"post"].map(|tag| font.windows(4).position(|bytes| bytes == tag).unwrap() + 8);
    let place = [font.len() as u32, table.len() as u32].map(u32::to_be_bytes).concat();
    font[name..name + 8].copy_from_slice(&place);
    let post = u32::from_be_bytes(*font[post..].first_chunk().unwrap()) as usize;
    font[post + 15] = is_monospaced.into();
    [font, table].concat()
}

#[test]
fn a_font_is_found_by_any_of_its_names_or_by_its_kind() {
    let (maker, friend) = (Home::new(), Home::new());
    let plain = font("Dune", "Dune Regular", false);
    let condensed = font("Dune Condensed", "Dune Condensed Heavy", false);
    let typewriter = font("Ribbon", "Ribbon Regular", true);
    for (file, bytes) in [("a", &plain), ("b", &condensed), ("c", &typewriter)] {
        maker.write(&format!("fonts/{file}.ttf"), bytes);
    }
    let folder = maker.path("fonts");
    maker.write("fonts.conf", format!("<fontconfig><dir>{}</dir></fontconfig>", folder.display()));
    for (name, expected) in [
        ("Dune Condensed", &[&condensed][..]),
        ("dunecondensed", &[&condensed]),
        ("Dune Condensed Heavy", &[&condensed]),
        ("Dune Regular", &[&plain]),
        ("Monospace", &[&typewriter]),
        ("sans-serif", &[&plain, &condensed]),
    ] {
        maker.write("config/iced-2048/themes/sand.toml", format!("style.font = '{name}'"));
        let mut export = maker.command(PROGRAM);
        export.env("FONTCONFIG_FILE", maker.path("fonts.conf"));
        assert!(export.args(["theme", "export", "sand", "a.zip"]).status().unwrap().success());
        let theme = friend.ask(&["theme", "import", maker.path("a.zip").to_str().unwrap()]);
        let file = friend.path(&format!("config/iced-2048/themes/{}/font.ttf", theme.trim()));
        assert!(fs::read(file).is_ok_and(|found| expected.contains(&&found)), "{name}");
    }
}
