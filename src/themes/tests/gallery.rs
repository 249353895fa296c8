use std::fs;

use iced::{Point, mouse};

use crate::app::tests::*;

/// Three cards to a row.
fn in_gallery(mut app: App) -> App {
    app.open('g');
    app
}

fn point_at(app: &mut App, position: Point) {
    app.interact(|screen| {
        screen.point_at(position);
        screen.simulate([Event::Mouse(mouse::Event::CursorMoved { position })]);
    });
}

#[test]
fn arrows_preview_escape_goes_back_and_enter_keeps() {
    let mut app = in_gallery(App::with(played(1, 5)));
    app.press(Named::ArrowDown);
    assert_eq!(app.theme_title(), "Aurora");
    app.press(Named::Escape);
    assert_eq!(app.theme_title(), "Daylight");
    assert!(app.shows("New Game"));

    let mut app = in_gallery(app);
    app.type_keys("lu");
    app.press(Named::Enter);
    let app = app.restart();
    assert_eq!((app.theme_title(), app.game()), ("Midnight", &played(1, 5)));
}

#[test]
fn a_moving_pointer_previews_and_a_click_keeps() {
    let mut app = in_gallery(App::with(played(1, 0)));
    app.push("More");
    let lagoon = app.bounds_of("Lagoon").center();
    point_at(&mut app, lagoon);
    assert_eq!(app.theme_title(), "Daylight");
    point_at(&mut app, lagoon + iced::Vector::new(1.0, 0.0));
    assert_eq!(app.theme_title(), "Lagoon");
    app.click("Sakura");
    assert_eq!(app.restart().theme_title(), "Sakura");
}

#[test]
fn follow_system_uses_the_light_and_dark_themes_last_kept() {
    let mut app = App::with(played(1, 0));
    for (group, title) in [("More", "Lagoon"), ("More", "Ember")] {
        app.show_board();
        app = in_gallery(app);
        app.push(group);
        app.click(title);
    }
    assert!(app.shows("Light theme: Lagoon · Dark theme: Ember"));
    app.push("System");
    let mut app = app.restart();
    assert_eq!(app.theme_title(), "Lagoon");
    let dark = DesktopStyle { is_dark: true, ..Default::default() };
    app.deliver(Message::Desktop(dark));
    assert_eq!(app.theme_title(), "Ember");
}

#[test]
fn only_the_visible_cards_of_hundreds_are_built_and_a_broken_one_says_why() {
    let mut app = App::with(played(1, 0));
    fs::create_dir_all(app.paths.themes()).unwrap();
    (100..400).for_each(|number| {
        fs::write(app.paths.themes().join(format!("t{number}.toml")), "").unwrap()
    });
    app = in_gallery(app);
    app.save_theme_file("zz.toml", "[tiles]\n3 = 'red'");
    app.deliver(Message::Notices(app::notices::Message::Dismiss));
    app.type_keys(&"j".repeat(200));
    assert!(app.mentions("zz.toml, line 2, tiles.3: not a tile"));
    assert!(app.shows("t399"));
    assert!(app.texts().iter().filter(|(text, _)| text == "2048").count() <= 12);
    app.press(Named::Enter);
    assert!(app.shows("Themes"));
    assert!(app.themes().selected() == theme::SYSTEM);
}

#[test]
fn one_group_is_shown_at_a_time_and_the_arrows_go_on_into_the_next() {
    let mut app = in_gallery(App::with(played(1, 0)));
    assert!(!app.shows("Lagoon"));
    app.type_keys("jjj");
    assert_eq!(app.theme_title(), "Lagoon");
    assert!(!app.shows("Classic"));
    app.press(Named::PageDown);
    assert_eq!(app.theme_title(), "High Contrast");
    app.push("Yours");
    assert!(app.shows("No themes of your own yet"));
}

#[test]
fn delete_takes_away_a_players_theme_also_a_broken_one_but_no_built_in_one() {
    let mut app = in_gallery(App::with(played(1, 0)));
    app.save_theme_file("mine.toml", "nmae = 1");
    app.press(Named::Delete);
    assert!(!app.mentions("was deleted"));
    app.push("Yours");
    app.press(Named::ArrowRight);
    app.press(Named::Delete);
    assert!(app.shows("mine was deleted"));
    assert!(!app.paths.themes().join("mine.toml").exists());
    app.deliver(Message::Notices(app::notices::Message::Dismiss));
    app.shortcut('z');
    assert!(app.paths.themes().join("mine.toml").exists());
}

#[test]
fn a_file_dropped_on_the_gallery_is_installed() {
    let mut app = in_gallery(App::with(played(1, 0)));
    let file = app.home.path().join("Sand Dune.toml");
    fs::write(&file, "name = 'Sand'").unwrap();
    app.send([Event::Window(iced::window::Event::FileDropped(file))]);
    assert_eq!(app.theme_title(), "Sand");
    assert!(app.paths.themes().join("sand-dune.toml").exists());
}

#[test]
fn a_previewed_theme_gets_its_pictures_at_full_size_and_for_every_tile() {
    use iced::advanced::image::Handle;

    use crate::ui::loaded_theme::TilePicture;

    let mut app = in_gallery(App::with(played(1, 0)));
    app.type_keys("jjl");
    assert_eq!(app.theme_title(), "Cosmos");
    // No card shows a 256.
    let picture = app.loaded().picture(game_core::Tile::from_rank(8), 400.0);
    let Some(TilePicture::Opaque(handle) | TilePicture::Figure(handle)) = picture else {
        panic!("{picture:?}")
    };
    assert!(matches!(handle, Handle::Rgba { width: 193.., .. }));
}

#[test]
fn the_board_keeps_its_own_pictures_when_the_gallery_opens() {
    let mut app = in_gallery(App::with(played(1, 0)));
    app.type_keys("jjl");
    app.press(Named::Enter);
    let pictures = app.loaded().image_ids(400.0);
    assert!(!pictures.is_empty());
    assert_eq!(in_gallery(app).loaded().image_ids(400.0), pictures);
}

#[test]
fn delete_acts_only_on_a_card_that_is_shown() {
    let mut app = App::with(played(1, 0));
    app.save_theme_file("mine.toml", "name = 'Mine'");
    app.select_theme("mine");
    let (file, mut app) = (app.paths.themes().join("mine.toml"), in_gallery(app));
    app.push("More");
    app.push(&Command::Delete.name().to_string());
    app.press(Named::Delete);
    assert!(file.exists());
    app.push(&i18n::tr!("group-own").to_string());
    app.press(Named::Delete);
    assert!(!file.exists());
}
