use proptest::prelude::*;

use super::*;
use crate::testing::{fuzzing, mutations, saved_variants};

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
    assert!(dark.is_dark() && dark.title == "mine" && dark.tiles == built_in(LIGHT).tiles);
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
    for bytes in saved_variants(SAND).into_iter().chain([retyped.into_bytes()]) {
        assert_eq!(Folder::new().load(bytes), Folder::new().load(SAND));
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
    assert!(Folder::new().load(vec![b' '; 65537]).unwrap_err().reason.contains("64 KiB"));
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
    let theme =
        Folder::new().load("name = '''a\"\\ # ' '''\ntiles.2.label = \"\\\" } '''\"").unwrap();
    let copy = Folder::new().unpack(&Bundle::copy("mine", &theme).unwrap());
    assert_eq!(
        (copy.title.as_str(), tile(&copy, 2).label.as_deref()),
        ("My a\"\\ # '", Some("\" } '''"))
    );
}

proptest! {
    #![proptest_config(fuzzing())]

    #[test]
    fn fuzzed_themes_are_refused_or_resolve(bytes in mutations(vec![SAND.into()])) {
        let text = String::from_utf8_lossy(&bytes);
        match spec::Spec::parse(&text, picture::Home::BuiltIn) {
            Ok(spec) => prop_assert_eq!(spec.resolve("fuzzed", None).usual_tiles().count(), 17),
            Err(problem) => prop_assert!(!problem.reason.is_empty()),
        }
    }
}
