use proptest::prelude::*;
use testing::{fuzzing, mutations, saved_variants, seeded};

use super::*;

fn convert(text: &str, name: &str) -> Result<(Theme, Option<String>), Problem> {
    crate::color_source::convert("scheme.yaml".as_ref(), text, name)
        .unwrap_or(Err(Problem::default()))
}

const PALETTE: &str = "000000 1e1e10 303030 505050 a0a0a0 d0d0d0 e0e0e0 ffffff e05561 d18f52 e6b965 8cc265 42b3c2 4aa5f0 c162de 8a5a3c";

fn lines(palette: &str, line: impl Fn(usize, &str) -> String) -> String {
    palette.split(' ').enumerate().map(|(slot, hex)| line(slot, hex)).collect()
}

fn current(palette: &str) -> String {
    let colors = lines(palette, |slot, hex| format!("  base{slot:02X}: \"#{hex}\" # a note\n"));
    format!("system: \"base16\"\nname: \"Test\"\nauthor: \"A\\nextends = 1\"\npalette:\n{colors}")
}

fn import(text: impl AsRef<[u8]>) -> Result<Theme, Problem> {
    let folder = Folder::new();
    Bundle::import_file(&folder.write("scheme.yaml", text), &folder.catalog())
        .map(|bundle| folder.unpack(&bundle))
}

#[test]
fn both_layouts_give_one_theme_in_the_schemes_colours() {
    let flat = format!(
        "scheme: Test\n{}",
        lines(PALETTE, |slot, hex| format!("base{slot:02x}: {hex}\r\n"))
    );
    let theme = import(current(PALETTE)).unwrap();
    assert_eq!(import(flat).unwrap(), theme);
    assert_eq!(import(current(PALETTE).replace("  ", "\t").replace(' ', "\u{a0}")).unwrap(), theme);
    assert_eq!((theme.title.as_str(), theme.colors.background), ("Test", Color::BLACK));
    assert_eq!([8, 2048].map(|value| tile(&theme, value).color), ["4aa5f0", "e6b965"].map(color));
}

#[test]
fn base24_colours_go_to_the_largest_tiles() {
    let theme = import(current(&format!("{PALETTE} 111 111 f99 ff9 9f9 9ff 0044ff f9f"))).unwrap();
    assert_eq!(tile(&theme, 4096).color, color("0044ff"));
}

#[test]
fn without_base24s_bright_yellow_its_tile_is_a_shade_of_the_plain_one() {
    let hue = tile(&import(current(PALETTE)).unwrap(), 131072).color.oklch().hue;
    assert!((hue - color("e6b965").oklch().hue).abs() < 3.0, "{hue}");
}

#[test]
fn a_scheme_reads_alike_however_it_was_saved() {
    let clean = current(PALETTE);
    let others = [
        format!("```yaml\n{clean}```").into_bytes(),
        clean.replace("\"#", "\"0x").into_bytes(),
        // Windows-1252.
        [b"# Ros\xe9\n", clean.as_bytes()].concat(),
    ];
    for bytes in saved_variants(&clean).into_iter().chain(others) {
        assert_eq!(import(bytes).unwrap(), import(&clean).unwrap());
    }
}

#[test]
fn an_alias_repeats_the_colour_of_its_anchor() {
    let clean = current(PALETTE);
    let aliased = clean.replace("base08:", "base08: &red").replace("\"#8a5a3c\"", "*red");
    assert_eq!(import(aliased).unwrap(), import(clean.replace("8a5a3c", "e05561")).unwrap());
}

#[test]
fn other_yaml_is_named_for_what_it_is() {
    for (text, expected) in [
        ("scheme:\n  system: \"tinted8\"\npalette:\n  red: '#f00'", "it is a tinted8 scheme"),
        ("colors:\n  red: '#f00'", "a scheme needs base00 to base0F"),
    ] {
        let reason = import(text).unwrap_err().reason;
        assert!(reason.to_string().contains(expected), "{reason}");
    }
}

#[test]
fn a_broken_scheme_says_where() {
    for (from, to, expected) in [
        ("\"#8cc265\"", "\"8cc26\"", "line 16, base0B: \"8cc26\" is not a colour"),
        ("\"#8cc265\"", "#8cc265", "line 16, base0B: put the colour in quotes"),
        ("base0F", "other", "base0F is missing"),
        ("palette:", "palette: [", "line "),
    ] {
        let problem = import(current(PALETTE).replace(from, to)).unwrap_err().to_string();
        assert!(problem.contains("scheme.yaml"), "{problem}");
        assert!(problem.contains(expected), "{problem}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_palette_gives_readable_distinct_tiles(channels: [[u8; 3]; 16], kind in 0..3) {
        let hexes = channels.map(|[red, green, blue]| match kind {
            0 => format!("{red:02x}{green:02x}{blue:02x}"),
            1 => format!("{red:02x}").repeat(3),
            _ => channels[0].map(|channel| format!("{channel:02x}")).concat(),
        });
        let (theme, _) = convert(&current(&hexes.join(" ")), "test").unwrap();
        assert_readable(&theme, READABLE);
        assert_distinct(&theme, 0, 2, |color| color);
        prop_assert!(theme.usual_tiles().all(|(_, tile)| tile.color.distance(theme.colors.cell) >= 0.05));
    }
}

proptest! {
    #![proptest_config(fuzzing())]

    #[test]
    fn fuzzed_schemes_are_refused_or_readable(bytes in mutations(vec![current(PALETTE)])) {
        if let Ok((theme, _)) = convert(&String::from_utf8_lossy(&bytes), "test") {
            assert_readable(&theme, READABLE);
        }
    }
}
