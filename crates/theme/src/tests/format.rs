use proptest::prelude::*;
use testing::{fuzzing, mutations, saved_variants};

use super::*;

const SAND: &str = "name = \"Sand\"\nextends = \"classic\"\n\n[colors]\nboard = \"#102030\"\npanel = \"rgb(0 0 0)\"\n\n\
    [tiles]\n2 = \"#111\"\n4 = { text = \"red\" }\n8 = { color = \"#f2b179\", label = \"周\" }\n";

#[test]
fn gaps_are_inherited_but_text_follows_what_is_beneath_it() {
    let (theme, classic) = (Folder::new().load(SAND).unwrap(), built_in("classic"));
    assert_eq!((theme.title.as_str(), theme.colors.board), ("Sand", color("#102030")));
    assert_eq!((theme.colors.text, tile(&theme, 16)), (classic.colors.text, tile(&classic, 16)));
    assert_eq!(
        (tile(&theme, 4).color, tile(&theme, 4).text),
        (tile(&classic, 4).color, color("red"))
    );
    assert!(
        [2, 8]
            .map(|value| tile(&theme, value))
            .iter()
            .all(|tile| tile.text.contrast(tile.color) >= READABLE)
    );
    assert_eq!(tile(&theme, 8).label.as_deref(), Some("周"));

    let dark = Folder::new().load("colors.background = \"navy\"").unwrap();
    assert_readable(&dark, READABLE);
    assert!(dark.is_dark());
    assert_eq!(dark.title, "mine");
    assert_eq!(dark.tiles, built_in(LIGHT).tiles);
}

#[test]
fn colours_are_taken_as_people_write_them() {
    for (written, expected) in [
        ("'#F0a'", "#ff00aa"),
        ("'f0a8'", "#ff00aa88"),
        ("' EDCC61 '", "#edcc61"),
        ("'#edcc61FF'", "#edcc61"),
        ("'Aquamarine'", "#7fffd4"),
        ("'rgb(1, 2, 3)'", "#010203"),
        ("'HSL(120 100% 25%)'", "#008000"),
        ("336699", "#336699"),
        ("'0x1d1f21'", "#1d1f21"),
        ("0x001F21", "#001f21"),
        ("'rgb(1,\u{a0}2, 3)'", "#010203"),
    ] {
        let theme = Folder::new().load(format!("tiles.2 = {written}")).unwrap();
        assert_eq!(tile(&theme, 2).color.to_string(), expected);
    }
}

#[test]
fn a_theme_reads_alike_however_it_was_saved() {
    let retyped = SAND
        .replace("[colors]", "[ Colours ]")
        .replace("color =", "COLOUR=")
        .replace("classic", "Classic");
    let others = [
        retyped.into_bytes(),
        format!("```toml\n{SAND}```\n").into_bytes(),
        SAND.replace(" = ", "\u{a0}=\u{202f}").into_bytes(),
        // Windows-1252.
        [b"# Th\xe8me\n", SAND.as_bytes()].concat(),
    ];
    for bytes in saved_variants(SAND).into_iter().chain(others) {
        assert_eq!(Folder::new().load(bytes).unwrap(), Folder::new().load(SAND).unwrap());
    }
}

#[test]
fn a_mistake_is_named_with_its_file_line_key_and_reason() {
    for (text, expected) in [
        ("[tiles]\n256 = \"#edcc1\"", "tiles.256: \"#edcc1\" is not a colour"),
        ("[colors]\ntext = \"#776a6\"", "colors.text: \"#776a6\" is not a colour"),
        ("[colors]\ntext = \"#é周f\"", "colors.text: \"#é周f\" is not a colour"),
        ("[colors]\nboard = #fff", "board: put the colour in quotes, as \"#fff\""),
        (
            "[colors]\nbackgruond = \"#fff\"",
            "colors.backgruond: unknown key; did you mean \"background\"?",
        ),
        ("\n[tile]", "tile: unknown key; did you mean \"tiles\"?"),
        ("\nboard = \"red\"", "board: this key belongs under [colors]"),
        ("[colors]\ntext = \"0xred\"", "colors.text: \"0xred\" is not a colour"),
        ("[tiles]\n3 = \"#fff\"", "tiles.3: not a tile"),
        ("[tiles]\n2 = { label = \"a\\nb\" }", "tiles.2.label: this must be one line"),
        ("[tiles]\n2 = true", "tiles.2: this must be text in quotes"),
        ("[colors]\n[colours]", "colours: this key is given twice"),
        ("\nextends = \"clasic\"", "extends: \"clasic\" is not a theme: did you mean \"classic\"?"),
        ("\nextends = \"../mine\"", "extends: \"../mine\" is not a theme"),
        ("\nextends = \"mine\"", "extends: themes extend each other in a loop: mine → mine"),
    ] {
        let problem = Folder::new().load(text).unwrap_err().to_string();
        assert!(problem.contains(&format!("mine.toml, line 2, {expected}")), "{problem}");
    }
    assert!(
        Folder::new().load(vec![b' '; 65537]).unwrap_err().reason.to_string().contains("64 KiB")
    );
}

#[test]
fn a_problem_in_a_base_theme_names_that_file() {
    let folder = Folder::new();
    folder.write("other.toml", "extends = \"MINE\"");
    let problem = folder.load("extends = \"other\"").unwrap_err().to_string();
    assert!(
        problem.ends_with(
            "other.toml, line 1, extends: themes extend each other in a loop: mine → other → mine"
        ),
        "{problem}"
    );
}

#[test]
fn a_file_stands_in_for_the_built_in_theme_that_it_extends() {
    let folder = Folder::new();
    folder.write("Classic.TOML", "extends = \"classic\"\ntiles.2 = \"red\"");
    folder.write(".#classic.toml", "an editor's lock");
    let (catalog, theme) = (folder.catalog(), folder.catalog().load("classic").unwrap());
    assert_eq!(
        (tile(&theme, 2).color, tile(&theme, 4)),
        (color("red"), tile(&built_in("classic"), 4))
    );
    assert_eq!(catalog.names().len(), Folder::new().catalog().names().len());
}

#[test]
fn names_and_labels_stay_text_in_a_copy() {
    let folder = Folder::new();
    let theme = folder.load("name = '''a\"\\ # ' '''\ntiles.2.label = \"\\\" } '''\"").unwrap();
    assert_same_look(&folder.unpack(&Bundle::written_out(&theme)), &theme);
    let copy = folder.copy_of("mine");
    assert_eq!(
        (copy.title.as_str(), tile(&copy, 2).label.as_deref()),
        ("My a\"\\ # '", Some("\" } '''"))
    );
}

#[test]
fn a_copy_is_valid_whatever_its_file_was_called() {
    let tabbed = if cfg!(windows) { "a\u{2028}b" } else { "a\tb" };
    for (name, title) in
        [(tabbed.into(), "My a?b".into()), ("x".repeat(99), format!("My {}…", "x".repeat(76)))]
    {
        let (folder, name, title): (_, String, String) = (Folder::new(), name, title);
        let file = folder.write(&format!("{name}.toml"), "");
        assert_eq!(folder.copy_of(&Catalog::name_of(&file).unwrap()).title, title);
    }
}

#[test]
fn an_import_is_named_after_its_file_with_the_marks_of_its_letters() {
    let folder = Folder::new();
    for (file, expected) in [
        ("हिन्दी", "हिन्दी"),
        ("Cafe\u{301} (2)", "cafe\u{301}-2"),
        ("ที่นี่", "ที่นี่"),
        ("$ \u{301}", "theme"),
    ] {
        let file = folder.write(&format!("../{file}.toml"), "name = 'A'");
        let bundle = Bundle::import_file(&file, &folder.catalog()).unwrap();
        assert_eq!(bundle.name(), expected);
    }
}

#[test]
fn an_import_needs_nothing_that_it_extended_beside_it() {
    let (downloads, folder) = (Folder::new(), Folder::new());
    downloads.write("base.toml", "extends = 'dynasty'\ntiles.1048576 = 'red'");
    let file = downloads.write("sand.toml", "extends = 'base.toml'\ntiles.2 = 'tan'");
    let expected = downloads.catalog().load("sand").unwrap();
    let bundle = Bundle::import_file(&file, &folder.catalog()).unwrap();
    drop(downloads);
    let installed = folder.unpack(&bundle);
    assert_eq!(tile(&installed, 1048576).color, color("red"));
    assert_eq!(usual_only(installed), usual_only(expected));
}

#[test]
fn an_import_names_the_mistake_in_the_file_beside_it() {
    let downloads = Folder::new();
    downloads.write("base.toml", "tiles.2 = 'rde'");
    let file = downloads.write("sand.toml", "extends = 'base'");
    let problem =
        Bundle::import_file(&file, &Folder::new().catalog()).unwrap_err().brief().to_string();
    assert!(problem.starts_with("base.toml, line 1, tiles.2"), "{problem}");
}

#[test]
fn a_mistyped_name_is_matched_among_many() {
    let folder = Folder::new();
    (100..200).for_each(|number| drop(folder.write(&format!("{number}-sand.toml"), "")));
    let problem = folder.load("extends = '150-snad'").unwrap_err();
    assert_eq!(
        problem.reason.to_string(),
        "\"150-snad\" is not a theme: did you mean \"150-sand\"?"
    );
}

proptest! {
    #![proptest_config(fuzzing())]

    #[test]
    fn fuzzed_themes_are_refused_or_can_be_copied(bytes in mutations(vec![format!("{SAND}[style]\nradius = 0.2\ngap = 0\noutline = '#0002'\n")])) {
        let parse = |bytes: &[u8]| {
            let spec = spec::Spec::parse(&String::from_utf8_lossy(bytes), asset::FileLookup::BuiltIn);
            spec.map(|spec| spec.resolve("fuzzed", None))
        };
        if let Ok(theme) = parse(&bytes) {
            let bundle = Bundle::written_out(&theme);
            let copy = parse(&bundle.files("copy")[0].1).unwrap();
            prop_assert_eq!(&copy.style, &theme.style);
            prop_assert_eq!((copy.colors, &copy.tiles[..40]), (theme.colors, &theme.tiles[..40]));
        }
    }
}
