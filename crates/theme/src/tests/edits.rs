use game_core::Tile;

use super::*;

fn edited(text: &str, edits: &[Edit]) -> String {
    ThemeText::new(text).edited(edits).unwrap().as_str().to_owned()
}

#[test]
fn comments_order_spelling_and_unknown_keys_stay() {
    let before = "# Mine\nauthor = 'A'\n\n[Tiles] # small first\n4   = 'red'  # warm\n\
        2 = { COLOUR = '#111', glow = 3 }\n\n[Colours]\n# The page\nBackground = 'white'\n\n[notes]\nx = 1\n";
    let after = edited(
        before,
        &[
            Edit::set(ThemeKey::Tile(Tile::FOUR, "color"), color("blue")),
            Edit::set(ThemeKey::Tile(Tile::TWO, "color"), color("lime")),
            Edit::set(ThemeKey::Color("background"), color("black")),
        ],
    );
    let expected = before
        .replace("'red'", "\"#0000ff\"")
        .replace("'#111'", "\"#00ff00\"")
        .replace("'white'", "\"#000000\"");
    assert_eq!(after, expected);
}

#[test]
fn a_key_is_added_to_a_tile_in_whichever_form_that_has() {
    let label = [Edit::set(ThemeKey::Tile(Tile::TWO, "label"), "a")];
    for (before, after) in [
        ("# Mine", "# Mine\n[tiles]\n2 = { label = \"a\" }\n"),
        ("", "[tiles]\n2 = { label = \"a\" }\n"),
        ("[tiles]\n2 = 'red' # warm\n", "[tiles]\n2 = { color = 'red', label = \"a\" } # warm\n"),
        ("[tiles]\n2 = { text = 'red' }\n", "[tiles]\n2 = { text = 'red', label = \"a\" }\n"),
        ("[tiles.2]\ntext = 'red'\n", "[tiles.2]\ntext = 'red'\nlabel = \"a\"\n"),
        ("tiles.2.text = 'red'\n", "tiles.2.text = 'red'\ntiles.2.label = \"a\"\n"),
    ] {
        assert_eq!(edited(before, &label), after);
    }
}

#[test]
fn a_key_with_a_comment_is_never_removed() {
    let automatic = [Edit::leave_out(ThemeKey::Color("text"), color("black"))];
    assert_eq!(edited("[colors]\ntext = 'red'\n", &automatic), "[colors]\n");
    assert_eq!(
        edited("[colors]\n# ink\ntext = 'red'\n", &automatic),
        "[colors]\n# ink\ntext = \"#000000\"\n"
    );
}

#[test]
fn a_players_text_stays_text() {
    let text = "a\" # ' } \\";
    let edits =
        [Edit::set(ThemeKey::Title, text), Edit::set(ThemeKey::Tile(Tile::TWO, "label"), text)];
    let theme = Folder::new().load(edited("", &edits)).unwrap();
    assert_eq!((theme.title.as_str(), tile(&theme, 2).label.as_deref()), (text, Some(text)));
}

#[test]
fn a_text_colour_stays_while_it_can_be_read_and_is_then_chosen_anew() {
    let text = "tiles.2 = { color = 'white', text = 'navy' }";
    let theme = Folder::new().load(text).unwrap();
    for (fill, ink) in [("yellow", "navy"), ("black", "white")] {
        let edits = Part::Tile(Tile::TWO).set_fill(color(fill), &theme);
        assert_eq!(tile(&Folder::new().load(edited(text, &edits)).unwrap(), 2).text, color(ink));
    }
}
