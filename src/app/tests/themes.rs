use image::{ImageFormat, RgbImage};

use super::*;
use crate::game::Tile;
use crate::testing::picture;

fn wearing_own(text: &str) -> App {
    let mut app = App::with_board("2,0,0/0,0,0/0,0,0");
    app.save_theme_file("mine.toml", text);
    let effect = app.model.keep_theme("mine").unwrap();
    app.finish(effect);
    app
}

#[test]
fn an_edit_applies_at_once_and_a_mistake_keeps_the_last_good_look() {
    let mut app = wearing_own("name = 'One'");
    app.save_theme_file("mine.toml", "name = 'Two'\ntiles.2 = '#edcc1'");
    assert!(
        app.wears() == "One"
            && app.mentions("mine.toml, line 2, tiles.2: \"#edcc1\" is not a colour")
    );
    let mut app = app.restart();
    assert!(app.wears() == "Daylight" && app.mentions("mine.toml, line 2"));
    app.save_theme_file("mine.toml", "name = 'Three'\ntiles.2.label = '夏'");
    assert!(app.wears() == "Three" && !app.mentions("mine.toml"));
    assert!(app.shows("夏") && app.shows("2"));
}

#[test]
fn a_mistake_in_another_theme_is_told_and_t_passes_over_it() {
    let mut app = wearing_own("name = 'Mine'");
    app.save_theme_file("next.toml", "nmae = 'Next'");
    assert!(app.mentions("next.toml, line 1, nmae"));
    app.type_keys("t");
    assert_eq!(app.wears(), "Daylight");
}

#[test]
fn pictures_are_decoded_and_a_damaged_one_keeps_the_last_good_look() {
    let has_picture = |app: &App| app.model.skin().picture(Tile::TWO, 100.0).is_some();
    let png =
        picture(&RgbImage::from_fn(64, 64, |x, y| [(x * y) as u8; 3].into()), ImageFormat::Png);
    let mut app = wearing_own("");
    app.save_theme_file("two.png", &png);
    app.save_theme_file("mine.toml", "tiles.2.image = 'two.png'");
    let mut app = app.restart();
    assert!(has_picture(&app));
    app.save_theme_file("two.png", &png[..png.len() / 2]);
    assert!(has_picture(&app) && app.mentions("line 1, tiles.2.image"));
}

#[test]
fn pictures_that_arrive_late_do_not_undo_a_newer_choice() {
    let mut app = App::with(played(1, 0));
    let slow = app.model.keep_theme("cosmos").unwrap();
    drop(app.model.keep_theme("ember"));
    app.finish(slow);
    assert_eq!(app.wears(), "Ember");
}

#[test]
fn the_default_follows_the_desktop_and_opens_as_it_last_was() {
    let mut app = App::with(played(1, 0));
    app.deliver(theming::Message::DesktopIsDark(true).into());
    let mut app = app.restart();
    assert_eq!(app.wears(), "Midnight");
    app.type_keys("t");
    app.deliver(theming::Message::DesktopIsDark(false).into());
    assert_eq!(app.wears(), "Classic");
}
