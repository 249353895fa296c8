use std::fs;
use std::path::PathBuf;

use game_core::Tile;
use iced::mouse::{self, Button};
use image::{ImageFormat, Rgb, RgbImage};
use testing::picture;
use theme::Crop;

use super::studio::{in_studio, studio, studio_on, wide};
use crate::app::tests::*;
use crate::themes::studio::{self, Field};

/// Writes `NUMBER.png` in the folder `Party`, with the number as its red.
fn photos(app: &App, numbers: &[u8]) -> Vec<PathBuf> {
    let folder = app.home.path().join("Party");
    fs::create_dir_all(&folder).unwrap();
    let write = |&number: &u8| {
        let (file, photo) = (
            folder.join(format!("{number}.png")),
            RgbImage::from_pixel(90, 30, Rgb([number, 99, 200])),
        );
        fs::write(&file, picture(&photo, ImageFormat::Png)).unwrap();
        file
    };
    numbers.iter().map(write).collect()
}

impl App {
    fn drop_files(&mut self, files: Vec<PathBuf>) {
        let messages = files.into_iter().map(|file| Message::Input(Input::FileDropped(file)));
        let tasks = Vec::from_iter(messages.map(|message| self.update(message)));
        self.finish(iced::Task::batch(tasks));
    }

    /// The numbers of a theme's pictures from tile 2 up to the last, with 0 for none.
    fn photos_of(&self, name: &str) -> Vec<u8> {
        let theme = self.saved_theme(name);
        let tiles = theme.all_tiles().take_while(|&(tile, _)| Some(tile) <= theme.last_picture());
        let number = |picture: &theme::Picture| picture.decode_whole(8).unwrap()[(0, 0)][0];
        tiles.map(|(_, style)| style.picture.as_ref().map_or(0, number)).collect()
    }
}

/// In the studio, with pictures 1, 2 and 10 on a new theme.
fn party() -> App {
    let mut app = wide();
    photos(&app, &[10, 1, 2]);
    app.drop_files(vec![app.home.path().join("Party")]);
    app
}

#[test]
fn a_dropped_folder_becomes_a_named_theme_in_one_step_that_can_be_undone() {
    let mut app = party();
    assert_eq!(app.photos_of("my-theme"), [1, 2, 10]);
    app.shortcut('z');
    assert_eq!(app.saved_theme("my-theme").last_picture(), None);
    app.shortcut('y');
    app.push("Done");
    let app = app.restart();
    assert_eq!((app.theme_title(), app.photos_of("party")), ("Party", vec![1, 2, 10]));
}

#[test]
fn the_files_of_one_drop_go_on_the_free_tiles_and_a_bad_one_is_named() {
    let mut app = party();
    let page = app.saved_theme("my-theme").colors;
    let mut files = photos(&app, &[30, 4]);
    for name in ["notes.doc", "scan.pdf"] {
        files.push(app.home.path().join(name));
        fs::write(app.home.path().join(name), "words").unwrap();
    }
    app.drop_files(files);
    assert_eq!(app.photos_of("my-theme"), [1, 2, 10, 4, 30]);
    assert!(app.mentions("notes.doc") && app.mentions("Also left out: scan.pdf"));
    assert_eq!(app.saved_theme("my-theme").colors, page);
}

#[test]
fn pictures_added_to_a_players_theme_leave_its_other_colours() {
    let mut app = studio_on("colors.background = 'linen'\ntiles.64 = 'red'");
    let before = app.saved_theme("mine");
    app.drop_files(photos(&app, &[1, 2]));
    let after = app.saved_theme("mine");
    assert!(
        after.colors == before.colors && after.all_tiles().skip(2).eq(before.all_tiles().skip(2))
    );
}

#[test]
fn several_pictures_go_on_from_tile_2_and_leave_colours_that_were_pasted_first() {
    let mut app = wide();
    app.raise(crate::themes::Message::New(studio::Start::Pictures(Vec::new())));
    app.tell_screen(in_studio(studio::Message::Pasted("#ffb703, #8ecae6, #023047".into())));
    let page = app.saved_theme("my-theme").colors;
    app.click("2048");
    app.drop_files(photos(&app, &[1, 2]));
    assert_eq!((app.photos_of("my-theme"), app.saved_theme("my-theme").colors), (vec![1, 2], page));
}

#[test]
fn a_picture_moves_with_its_label_and_colour_by_keys_and_by_a_drag() {
    let mut app = party();
    app.type_in(Field::Label, "Rex");
    let first = app.saved_theme("my-theme").tile(Tile::TWO).color;
    app.press(Named::PageDown);
    app.press(Named::PageDown);
    assert_eq!(app.photos_of("my-theme"), [2, 10, 1]);

    let [from, to] = ["8", "32"].map(|number| app.bounds_of(number).center());
    app.interact(|screen| {
        screen.point_at(from);
        screen.simulate([Event::Mouse(mouse::Event::ButtonPressed(Button::Left))]);
        screen.point_at(to);
        let moved = mouse::Event::CursorMoved { position: to };
        screen.simulate([moved, mouse::Event::ButtonReleased(Button::Left)].map(Event::Mouse));
    });
    assert_eq!(app.photos_of("my-theme"), [2, 10, 0, 0, 1]);
    let moved = app.saved_theme("my-theme").tile(Tile::from_rank(5)).clone();
    assert_eq!((moved.label.as_deref(), moved.color), (Some("Rex"), first));

    app.press(Named::ArrowLeft);
    app.press(Named::ArrowRight);
    app.press(Named::Delete);
    assert_eq!(app.photos_of("my-theme"), [2, 10]);
}

#[test]
fn a_picture_is_zoomed_on_a_tile_and_as_the_backdrop() {
    let mut app = party();
    app.push("Zoom");
    app.push("Style");
    app.drop_files(photos(&app, &[7]));
    app.tell_screen(in_studio(studio::Message::Crop(Crop::new([0.2, 0.5], 2.0))));
    let theme = app.saved_theme("my-theme");
    assert_eq!(theme.tile(Tile::TWO).picture.as_ref().unwrap().crop().zoom(), 2.25);
    assert_eq!(theme.style.backdrop.unwrap().crop(), Crop::new([0.2, 0.5], 2.0));

    app.drop_files(photos(&app, &[8]));
    assert_eq!(app.saved_theme("my-theme").style.backdrop.unwrap().crop(), Crop::default());
}

#[test]
fn a_heading_stands_in_place_of_the_games_name() {
    let mut app = party();
    app.type_in(Field::Heading, "Hooray");
    app.push("Done");
    assert!(app.shows("Hooray") && !app.shows("2048"));
    assert!(app.sized(SMALLEST).shows("Hooray"));
}

#[test]
fn light_and_dark_keep_the_main_tiles() {
    let mut app = studio();
    let main_tiles = |app: &App| {
        let theme = app.saved_theme("my-daylight");
        Vec::from_iter((3..=11).map(|rank| theme.tile(Tile::from_rank(rank)).color))
    };
    let before = main_tiles(&app);
    for page in ["Dark", "Light"] {
        app.push(page);
        assert_eq!(
            (app.saved_theme("my-daylight").is_dark(), main_tiles(&app)),
            (page == "Dark", before.clone())
        );
    }
}

#[test]
fn light_and_dark_keep_every_tile_of_a_pasted_list() {
    let mut app = studio();
    app.tell_screen(in_studio(studio::Message::Pasted("#264653 #2a9d8f #e9c46a #e76f51".into())));
    let before = app.saved_theme("my-daylight");
    app.push("Dark");
    app.push("Light");
    let after = app.saved_theme("my-daylight");
    assert!(after.usual_tiles().eq(before.usual_tiles()));
}

#[test]
fn a_paste_is_one_colour_a_palette_or_files() {
    let mut app = studio();
    let paste = |app: &mut App, text: &str| {
        app.tell_screen(in_studio(studio::Message::Pasted(text.into())));
        let theme = app.saved_theme("my-daylight");
        [3, 11].map(|rank| theme.tile(Tile::from_rank(rank)).color.to_string())
    };
    assert_eq!(paste(&mut app, "color: #ff0000;"), ["#ff0000", "#ffcf1f"]);
    assert_eq!(paste(&mut app, "https://coolors.co/ffb703-023047"), ["#ffb703", "#023047"]);
    assert_eq!(paste(&mut app, "hello"), ["#ffb703", "#023047"]);
    assert!(app.mentions("no colours in that"));
    app.type_in(Field::Color, "#ffb703#90e0ef, #03045e");
    assert_eq!(
        app.saved_theme("my-daylight").tile(Tile::from_rank(11)).color.to_string(),
        "#03045e"
    );

    let files = Vec::from_iter(photos(&app, &[5, 6]).iter().map(|file| file.display().to_string()));
    paste(&mut app, &files.join("\n"));
    assert_eq!(app.photos_of("my-daylight"), [5, 6]);
}
