use proptest::prelude::*;
use testing::{saved_variants, seeded};

use super::*;

const LIST: [&str; 5] = ["#264653", "#2a9d8f", "#e9c46a", "#f4a261", "#e76f51"];
const ALACRITTY: &str = "[font]\nsize = 11\n\n[colors.primary]\nbackground = '#101820'\nforeground = '0xdde4ea'\n\n\
    [colors.normal]\nred = '#e06070'\ngreen = '#80c080'\nyellow = '#e8c870'\nblue = '#60a0e0'\n\
    magenta = '#b888d8'\ncyan = '#60c8c8'\n\n[colors.cursor]\ntext = 'CellBackground'\n";

fn import(name: &str, text: impl AsRef<[u8]>) -> Result<Theme, Problem> {
    let folder = Folder::new();
    Bundle::import(&[folder.write(name, text)], &folder.catalog())
        .map(|bundle| folder.unpack(&bundle))
}

fn has_tile(theme: &Theme, wanted: &str) -> bool {
    theme.usual_tiles().any(|(_, style)| style.color == color(wanted))
}

#[test]
fn a_list_reads_alike_however_it_is_written_and_puts_each_colour_on_a_tile() {
    let plain = import("a.txt", LIST.join("\n")).unwrap();
    assert!(LIST.iter().all(|color| has_tile(&plain, color)));
    assert_eq!(plain.findings(None), []);
    let bare = LIST.map(|color| &color[1..]);
    let css = String::from_iter(LIST.map(|color| format!("  --a-shade: {color}ff;\n")));
    for text in [
        format!("https://coolors.co/{}", bare.join("-")),
        format!("<https://coolors.co/palette/{}/?ref=x>", bare.join("-").to_uppercase()),
        bare.join(","),
        LIST.join(" "),
        LIST.join(" red wine\n"),
        format!("{LIST:?}"),
        format!("{{\"name\": \"Sea\", \"palette\": {LIST:?}}}"),
        format!("My colors #warm\n{}: facade # nice", LIST.join(": deep\n")),
        format!(
            "/* a\n#fff */ linear-gradient(90deg, {}); // hsl(\nhsla(197, 37%, 24%, 1)",
            LIST.join(" 10%, ")
        ),
        format!("See \"coolors.co/{}\".", bare.join("-")),
        format!("/* Sea colors */\n:root {{\n{css}}}"),
        format!("```\nrgb(38, 70, 83); {}\n```", LIST[1..].join("; ")),
    ] {
        assert_eq!(import("a.txt", &text).as_ref(), Ok(&plain), "{text}");
    }
    for saved in saved_variants(&LIST.join("\n")) {
        assert_eq!(import("a.txt", saved).as_ref(), Ok(&plain));
    }
}

#[test]
fn a_near_black_becomes_the_page() {
    let theme = import("a.txt", "#14110f #e0a030 #30b0c0").unwrap();
    assert_eq!(theme.colors.background, color("#14110f"));
    assert_eq!(theme.findings(None), []);
}

#[test]
fn a_list_with_a_mistake_is_refused_at_its_line() {
    let many = String::from_iter((0..80).map(|number| {
        format!("#{:x}{:x}{:x} ", number % 5 * 3, number / 5 % 4 * 5, number / 20 * 5)
    }));
    for (text, cause) in [
        ("red\nbanana", "line 2: \"banana\" is not a colour"),
        ("#ff0000, #12345", "\"#12345\" is not a colour"),
        ("https://coolors.co/u/someone", "\"someone\" is not a colour"),
        ("2,4,128\n256,512,1024", "not a theme for 2048"),
        ("colors.text = #fff\ntiles.2 = #000", "line 1, colors.text"),
        ("[palette]\nrose = '#f0a0a0'\nsea = '#2080a0'", "not a theme for 2048"),
        (&many, "at most 64 colours"),
    ] {
        let problem = import("a.txt", text).unwrap_err().to_string();
        assert!(problem.contains(cause), "{problem}");
    }
}

#[test]
fn alacrittys_colours_read_alike_from_toml_and_yaml() {
    let theme = import("term.toml", ALACRITTY).unwrap();
    assert_eq!([theme.colors.background, theme.colors.text], ["#101820", "#dde4ea"].map(color));
    assert!(["#e06070", "#80c080", "#e8c870"].iter().all(|color| has_tile(&theme, color)));
    assert_readable(&theme, READABLE);

    let yaml = "colors:\n  primary:\n    background: '0x101820'\n    foreground: '#dde4ea'\n  normal:\n\
        \x20   {red: e06070, green: 80c080, yellow: e8c870, blue: 60a0e0, magenta: b888d8, cyan: 60c8c8}";
    assert_eq!(import("term.yml", yaml).as_ref(), Ok(&theme));
    for saved in saved_variants(&ALACRITTY.replace("colors.", "Colours.")) {
        assert_eq!(import("term.toml", saved).as_ref(), Ok(&theme));
    }
    let problem = |text: String| import("term.toml", text).unwrap_err().to_string();
    assert!(problem(ALACRITTY.replace("cyan", "other")).contains("colors.normal.cyan is missing"));
    assert!(
        problem(ALACRITTY.replace("#80c080", "#80c0x")).contains("line 10, colors.normal.green")
    );
}

#[test]
fn a_theme_is_not_taken_for_colours() {
    let theme = import("a.toml", "tiles.2 = 'red'\n[colors.primary]\nbackground = 'blue'").unwrap();
    assert_eq!(tile(&theme, 2).color, color("red"));
    assert!(import("a.toml", "# A note\n#bad").is_err());
}

#[test]
fn pasted_colours_are_those_that_an_import_gives() {
    for text in [&LIST.join(", "), ALACRITTY] {
        let edited = ThemeText::new("").edited(&color_edits(text).unwrap().unwrap()).unwrap();
        let pasted = Folder::new().load(edited.as_str()).unwrap();
        assert_same_look(&usual_only(pasted), &usual_only(import("a.txt", text).unwrap()));
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_list_gives_a_readable_theme_of_distinct_tiles(colors in prop::collection::vec(any::<[u8; 4]>(), 1..24)) {
        let text = String::from_iter(colors.into_iter().map(|channels| format!("{}\n", Color(channels))));
        prop_assert_eq!(import("a.txt", text).unwrap().findings(None), []);
    }

    #[test]
    fn no_text_makes_a_paste_panic(text in "[#a-f0-9rgb(),:=\\[\\]{} \n.é-]{0,40}") {
        if let Some(Ok(edits)) = color_edits(&text) {
            prop_assert!(ThemeText::new("").edited(&edits).is_ok());
        }
    }
}
