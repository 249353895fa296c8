use std::fs;
use std::path::PathBuf;

use game_core::Tile;
use image::{ImageFormat, RgbImage};
use testing::picture;
use theme::{Catalog, Color, SYSTEM};

use crate::app::tests::*;
use crate::themes::studio::{self, Field};

const MINE: &str = "# Mine\nname = 'Mine'\nauthor = 'A'\n\n[tiles]\n2 = 'red' # warm\n";

pub fn wide() -> App {
    App::with(played(1, 5)).sized(WIDE)
}

/// In the studio, on a copy of Daylight.
pub fn studio() -> App {
    let mut app = wide();
    app.open('g');
    app.type_keys("c");
    app
}

pub fn studio_on(text: impl AsRef<[u8]>) -> App {
    let mut app = wide();
    app.save_theme_file("mine.toml", text);
    app.select_theme("mine");
    app.open('g');
    app.push("Edit");
    app
}

pub fn in_studio(message: studio::Message) -> AnyMessage {
    AnyMessage::Studio(Box::new(message))
}

impl App {
    pub fn type_in(&mut self, field: Field, text: &str) {
        self.tell_screen(in_studio(studio::Message::Type(field, text.into())));
    }

    pub fn drop_file(&mut self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let file = self.home.path().join(name);
        fs::write(&file, contents).unwrap();
        self.send([Event::Window(iced::window::Event::FileDropped(file.clone()))]);
        file
    }

    pub fn theme_text(&self, name: &str) -> String {
        fs::read_to_string(self.paths.themes().join(format!("{name}.toml"))).unwrap()
    }

    pub fn saved_theme(&self, name: &str) -> Theme {
        Catalog::scan(&self.paths.themes()).load(name).unwrap()
    }

    fn themes_folder(&self) -> Vec<String> {
        let entries = fs::read_dir(self.paths.themes()).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    }
}

fn color_of(theme: &Theme, value: u64) -> String {
    theme.tile(value.to_string().parse().unwrap()).color.to_string()
}

fn sunset() -> Vec<u8> {
    let pixel = |_, y| if y < 200 { [30, 20, 110] } else { [240, 120, 30] }.into();
    picture(&RgbImage::from_fn(500, 300, pixel), ImageFormat::Jpeg)
}

#[test]
fn a_built_in_theme_that_is_only_looked_at_leaves_nothing() {
    let mut app = studio();
    assert!(app.shows("131072"));
    app.type_in(Field::Color, "teal");
    app.shortcut('z');
    app.press(Named::Escape);
    let app = app.restart();
    assert_eq!((app.themes_folder(), app.themes().selected()), (vec![], SYSTEM));
}

#[test]
fn a_theme_from_two_colours_is_saved_as_it_is_made_and_takes_its_new_name() {
    let mut app = studio();
    app.push("Dark");
    app.tell_screen(in_studio(studio::Message::Middle(false)));
    app.type_in(Field::Color, "#2255cc");
    app.push("High tiles");
    app.tell_screen(in_studio(studio::Message::Pasted(" orange\n".into())));
    app.type_in(Field::Title, "Deep Sea");
    let theme = app.saved_theme("my-daylight");
    assert_eq!([8, 2048].map(|tile| color_of(&theme, tile)), ["#2255cc", "#ffa500"]);
    assert!(theme.is_dark());
    assert_eq!(theme.findings(None), []);

    app.push("Done");
    let app = app.restart();
    assert_eq!(app.themes_folder(), ["deep-sea.toml"]);
    assert_eq!(app.loaded().theme, theme);
}

#[test]
fn the_theme_is_there_after_an_end_with_the_studio_open() {
    let mut app = studio();
    app.type_in(Field::Color, "teal");
    app.wait_until_written();
    assert_eq!(
        Archive::peek(app.paths.clone()).0.theme_names.selected.unwrap().value,
        "my-daylight"
    );
    // No answer to this one is ever heard.
    drop(
        app.update(
            app.for_top_screen(in_studio(studio::Message::Type(Field::Color, "navy".into()))),
        ),
    );
    assert_eq!(color_of(&app.restart().loaded().theme, 8), "#000080");
}

#[test]
fn the_preview_is_played_apart_from_the_players_game() {
    let mut app = studio();
    let fours = |app: &App| app.texts().iter().filter(|(text, _)| text == "4").count();
    app.push("Try it");
    let before = fours(&app);
    app.press(Named::ArrowLeft);
    assert!(fours(&app) > before);
    assert_eq!(app.game(), &played(1, 5));
}

#[test]
fn a_click_selects_a_tile_and_an_edit_changes_only_its_value() {
    let mut app = studio_on(MINE.replace('\n', "\r\n"));
    app.click("2");
    assert!(app.shows("Tile 2"));
    app.type_in(Field::Color, "#ff0000#8e44ad");
    assert_eq!(app.theme_text("mine"), MINE.replace("'red'", "\"#8e44ad\"").replace('\n', "\r\n"));
}

#[test]
fn the_picker_takes_the_pointer_and_the_keys_and_a_drag_is_one_step() {
    let mut app = studio_on(MINE);
    app.click("2");
    app.push("Hue");
    app.push("Shade");
    assert_eq!(color_of(&app.saved_theme("mine"), 2), "#408080");
    app.shortcut('z');
    assert_eq!(app.theme_text("mine"), MINE);

    let (stops, tab) = (app.controls(), press_key(Named::Tab, None));
    let enabled = stops.iter().filter(|(name, _)| name != "Undo");
    let tabs = enabled.take_while(|(name, _)| name != "Shade").count() + 1;
    app.send(std::iter::repeat_n(tab, tabs).chain([press_key(Named::ArrowDown, None)]));
    assert_eq!(color_of(&app.saved_theme("mine"), 2), "#fc0000");
}

#[test]
fn an_edit_from_outside_is_followed_and_can_be_undone_even_with_a_mistake() {
    let mut app = studio_on(MINE);
    app.click("2");
    app.save_theme_file("mine.toml", MINE.replace("'red'", "{ color = 'blue', label = 'Hi' }"));
    assert!(app.shows("Hi"));
    app.save_theme_file("mine.toml", "tiles.3 = 'red'");
    assert!(app.mentions("line 1, tiles.3: not a tile"));
    app.type_in(Field::Title, "Lost");
    assert_eq!(app.theme_text("mine"), "tiles.3 = 'red'");
    app.shortcut('z');
    app.shortcut('z');
    assert_eq!(app.theme_text("mine"), MINE);
}

#[test]
fn an_edit_from_outside_that_was_not_yet_heard_of_is_not_overwritten() {
    let mut app = studio_on(MINE);
    let outside = format!("{MINE}4 = 'blue'\n");
    fs::write(app.paths.themes().join("mine.toml"), &outside).unwrap();
    app.type_in(Field::Title, "Ours");
    assert_eq!(app.theme_text("mine"), outside.replace("'Mine'", "\"Ours\""));
    app.type_in(Field::Title, "Again");
    assert_eq!(app.theme_text("mine"), outside.replace("'Mine'", "\"Again\""));
}

/// In the studio, after an edit that the theme's read-only file has refused.
fn with_unsaved_edit() -> App {
    let mut app = studio_on(MINE);
    let file = app.paths.themes().join("mine.toml");
    let mut permissions = file.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    app.type_in(Field::Color, "teal");
    app.take_storage_event();
    app
}

#[test]
fn edits_that_cannot_be_written_can_be_saved_as_a_copy() {
    let mut app = with_unsaved_edit();
    assert!(app.mentions("The theme is not being saved"));
    app.push("Done");
    app.push("Save a copy");
    app.take_storage_event();
    assert_eq!(color_of(&app.saved_theme("mine-copy"), 8), "#008080");
    assert!(!app.mentions("The theme is not being saved"));
}

#[test]
fn an_edit_that_cannot_be_written_stays_in_view_after_done_and_is_retried() {
    let mut app = with_unsaved_edit();
    app.push("Done");
    assert!(app.mentions("The theme is not being saved"));
    assert_eq!(color_of(&app.loaded().theme, 8), "#008080");

    let [writable, file] = ["writable", "mine.toml"].map(|name| app.paths.themes().join(name));
    fs::write(&writable, MINE).unwrap();
    fs::rename(writable, file).unwrap();
    app.take_storage_event();
    assert!(!app.mentions("The theme is not being saved"));
    assert_eq!(color_of(&app.saved_theme("mine"), 8), "#008080");
}

#[test]
fn a_file_in_another_encoding_keeps_its_bytes_and_a_copy_is_edited() {
    let bytes = b"# Th\xe8me d'\xe9t\xe9\nname = 'Mine'\n";
    let mut app = studio_on(bytes);
    assert!(app.mentions("not saved as UTF-8"));
    app.type_in(Field::Color, "teal");
    app.push("Done");
    assert_eq!(fs::read(app.paths.themes().join("mine.toml")).unwrap(), bytes);
    assert_eq!(color_of(&app.restart().loaded().theme, 8), "#008080");
}

fn second_studio(first: &App) -> App {
    first.wait_until_written();
    let mut second = App::launch((testing::sandbox().0, first.paths.clone()), None);
    second.size = WIDE;
    second.open('g');
    second.push("Edit");
    second
}

#[test]
fn a_second_studio_follows_a_rename_whether_or_not_it_hears_of_it() {
    for hears in [true, false] {
        let mut first = studio_on(MINE);
        first.drop_file("sunset.jpg", sunset());
        let mut second = second_studio(&first);
        first.type_in(Field::Title, "Sand");
        first.push("Done");
        if hears {
            second.raise(crate::themes::Message::FilesChanged(Vec::new()));
        }
        second.click("2");
        second.type_in(Field::Color, "teal");
        second.push("Done");
        assert_eq!(second.themes_folder(), ["mine", "sand.toml"]);
        assert_eq!((second.theme_title(), second.services().notices.is_empty()), ("Sand", true));
        assert_eq!(color_of(&second.saved_theme("sand"), 2), "#008080");
    }
}

#[test]
fn a_second_studio_closes_when_its_theme_is_deleted() {
    let mut first = studio_on(MINE);
    let mut second = second_studio(&first);
    first.push("Done");
    first.open('g');
    first.push("Delete");
    second.raise(crate::themes::Message::FilesChanged(Vec::new()));
    assert!(second.place().is_none() && second.mentions("deleted or moved"));
    assert_eq!(second.themes_folder(), [".deleted"]);
}

#[test]
fn a_warning_has_a_fix() {
    let mut app = studio_on("tiles.2 = { color = 'white', text = '#ddd' }\ntiles.4 = 'white'");
    assert!(app.mentions("Tile 2: the text is faint (1.3:1"));
    app.click("2");
    app.push("Fix");
    assert!(app.shows("2 and 4 look alike."));
    app.shortcut('z');
    app.push("All colours");
    app.push("Fix all");
    assert_eq!(app.saved_theme("mine").findings(None), []);
}

#[test]
fn a_dropped_photo_gives_a_theme_that_looks_the_same_in_a_friends_home() {
    let mut app = studio();
    app.drop_file("unused.png", picture(&RgbImage::new(9, 9), ImageFormat::Png));
    fs::remove_file(app.drop_file("Sunset.JPG", sunset())).unwrap();
    app.drop_file("digits.ttf", include_bytes!("../../../assets/fonts/tiles-serif.ttf"));
    app.click("8");
    app.drop_file("eight.jpg", sunset());
    assert!(!app.shows("Fix"));
    let (name, file) = ("my-daylight".to_owned(), app.home.path().join("gift.zip"));
    app.deliver(event(crate::themes::Message::Export {
        name,
        title: "Gift".into(),
        file: file.clone(),
    }));
    app.push("Done");
    assert_eq!(fs::read_dir(app.paths.themes().join("my-daylight")).unwrap().count(), 3);

    let mut friend = wide();
    friend.drop_file("gift.zip", fs::read(file).unwrap());
    assert!(friend.loaded().has_backdrop());
    let [made, given] = [&app, &friend].map(|app| {
        crate::ui::picture::png(
            (played(1, 20).board(), None),
            Default::default(),
            &app.loaded().theme,
            Language::default(),
        )
    });
    assert!(made.unwrap() == given.unwrap());
}

#[test]
fn a_file_that_is_no_picture_or_no_font_changes_nothing() {
    let mut app = studio_on(MINE);
    for (name, reason) in [("a.png", "not a PNG"), ("a.ttf", "not a TrueType")] {
        app.drop_file(name, "words");
        assert!(app.mentions(reason));
    }
    assert_eq!(
        (app.theme_text("mine"), app.themes_folder()),
        (MINE.into(), vec!["mine.toml".into()])
    );
    app.drop_file("photo.heic", b"\0\0\0\x18ftypheic");
    assert!(app.mentions("HEIC pictures cannot be read"));
    app.drop_file("photo.jpg", sunset());
    assert!(app.services().notices.is_empty());
}

#[test]
fn deleting_can_be_undone() {
    let mut app = studio_on(MINE);
    app.drop_file("sunset.jpg", sunset());
    let theme = app.saved_theme("mine");
    app.push("Done");
    app.open('g');
    app.push("Delete");
    assert_eq!((app.themes_folder(), app.theme_title()), (vec![".deleted".into()], "Daylight"));
    app.click("Undo");
    assert_eq!(app.restart().loaded().theme, theme);
}

#[test]
fn a_theme_that_another_extends_keeps_its_file() {
    let mut app = studio_on(MINE);
    app.save_theme_file("child.toml", "extends = 'mine'\ntiles.2 = #");
    app.type_in(Field::Title, "Other");
    app.push("Done");
    app.raise(crate::themes::Message::Delete { name: "mine".into(), then_edit: None });
    assert!(app.mentions("because \"child\" extends it"));
    app.save_theme_file("child.toml", "extends = 'mine'");
    assert_eq!(app.saved_theme("child").tile(Tile::TWO).color, Color([255, 0, 0, 255]));
}

#[test]
fn a_tile_that_was_set_by_hand_outlasts_a_change_of_the_palette() {
    let mut app = studio();
    app.type_in(Field::Color, "teal");
    app.click("16");
    app.type_in(Field::Color, "gold");
    app.push("All colours");
    for (stop, color) in [("Accent", "navy"), ("High tiles", "purple")] {
        app.push(stop);
        app.type_in(Field::Color, color);
    }
    let theme = app.saved_theme("my-daylight");
    assert_eq!([16, 2048].map(|tile| color_of(&theme, tile)), ["#ffd700", "#800080"]);
    assert_eq!(theme.colors.accent.to_string(), "#000080");
}

#[test]
fn new_leaves_the_theme_that_it_starts_from() {
    let mut app = studio_on(MINE);
    app.push("Done");
    app.open('g');
    app.push("New");
    app.push("From this theme");
    app.push("Surprise me");
    app.push("Done");
    assert_eq!((app.theme_text("mine").as_str(), app.theme_title()), (MINE, "Mine copy"));
}

#[test]
fn renaming_moves_only_the_themes_own_file() {
    let text = "name = 'Mine'\r\ntiles.2.image = 'mine/art/two.jpg'\r\n";
    let mut app = studio_on(text);
    app.save_theme_file("mine/art/two.jpg", sunset());
    app.save_theme_file("mine/art/master.psd", "");
    app.type_in(Field::Title, "Sand");
    app.push("Done");
    assert_eq!(app.theme_text("sand"), text.replace("'Mine'", "\"Sand\""));
    assert_eq!(fs::read_dir(app.paths.themes().join("mine/art")).unwrap().count(), 2);
}

#[test]
fn a_new_copy_stays_if_one_of_its_pictures_was_replaced() {
    let mut app = wide();
    app.open('g');
    app.type_keys("jjjl");
    app.type_keys("c");
    app.save_theme_file("my-cosmos/2.png", sunset());
    app.push("Done");
    assert_eq!(app.themes_folder(), ["my-cosmos", "my-cosmos.toml"]);
}

#[test]
fn a_photo_that_comes_after_its_theme_has_closed_changes_no_other() {
    let mut app = studio();
    let file = app.home.path().join("sunset.jpg");
    fs::write(&file, sunset()).unwrap();
    let late = app.update(app.for_top_screen(in_studio(studio::Message::FilesDropped(vec![file]))));
    app.push("Done");
    app.open('g');
    app.type_keys("c");
    app.finish(late);
    assert!(app.mentions("The file was not used"));
    assert_eq!(app.saved_theme("my-daylight").style.backdrop, None);
}

#[test]
fn a_colour_of_the_palette_changes_only_the_tiles_that_follow_from_it() {
    let mut app = studio();
    let daylight = app.saved_theme("my-daylight");
    let mut change = |stop, color| {
        let before = app.saved_theme("my-daylight");
        app.push(stop);
        app.type_in(Field::Color, color);
        let after = app.saved_theme("my-daylight");
        let changed = after.usual_tiles().filter(|&(tile, style)| before.tile(tile) != style);
        let values = changed.map(|(tile, _)| tile.value()).filter(|&value| value <= 2048);
        (Vec::from_iter(values), after.colors)
    };
    assert_eq!(change("High tiles", "navy"), (vec![256, 512, 1024, 2048], daylight.colors));
    assert_eq!(change("Low tiles", "pink"), (vec![2, 4, 8, 16, 32, 64], daylight.colors));
    let (tiles, colors) = change("Accent", "navy");
    assert_eq!((tiles, colors.accent.to_string()), (vec![], "#000080".into()));
    assert_eq!(theme::Colors { accent: daylight.colors.accent, ..colors }, daylight.colors);
}

#[test]
fn a_page_that_was_made_from_the_accent_follows_it() {
    let mut app = studio();
    app.push("Dark");
    app.push("Accent");
    app.type_in(Field::Color, "lime");
    let theme = app.saved_theme("my-daylight");
    let palette = theme::Palette::of(&theme);
    assert_eq!(
        [theme.colors.background, theme.colors.text],
        [palette.background(), palette.text()]
    );
}

#[test]
fn text_that_is_too_long_is_refused_with_the_limit_and_not_cut() {
    let mut app = studio_on(MINE);
    app.click("2");
    for (field, most) in [(Field::Label, 32), (Field::Heading, 24), (Field::Title, 80)] {
        app.type_in(field, &"é".repeat(most + 4));
        assert!(app.mentions(&format!("the limit is {most} characters")));
        assert_eq!(app.theme_text("mine"), MINE);
    }
    app.type_in(Field::Label, &"é".repeat(16));
    assert_eq!(app.saved_theme("mine").tile(Tile::TWO).label, Some("é".repeat(16)));
}

#[test]
fn a_tile_that_was_set_by_hand_outlasts_changes_to_its_neighbours_and_to_the_palette() {
    let mut app = studio();
    app.drop_file("sunset.jpg", sunset());
    for (exponent, color) in [(2, "teal"), (3, "#ff8800")] {
        let tile = theme::Part::Tile(Tile::from_rank(exponent));
        app.tell_screen(in_studio(studio::Message::SelectPart(tile)));
        app.type_in(Field::Color, color);
    }
    app.push("All colours");
    app.type_in(Field::Color, "#66ccff");
    let theme = app.saved_theme("my-daylight");
    assert_eq!([4, 8].map(|tile| color_of(&theme, tile)), ["#008080", "#66ccff"]);
}

#[test]
fn undoing_a_copy_or_a_deletion_brings_back_the_edits_that_were_waiting() {
    for action in ["Save a copy", "Delete"] {
        let mut app = with_unsaved_edit();
        if action == "Delete" {
            app.push("Done");
            app.open('g');
        }
        app.push(action);
        app.click("Undo");
        let paths = app.paths.clone();
        let _home = app.close();
        let text = Archive::open(paths.clone()).0.theme_text(&paths.themes().join("mine.toml"));
        assert!(text.unwrap().as_str().contains("#008080"), "{action}");
    }
}
