use game_core::Tile;
use image::{ImageFormat, RgbImage};
use testing::picture;

use crate::app::tests::*;
use crate::settings::Speed;

const PLAIN: DesktopStyle = DesktopStyle {
    is_dark: false,
    is_high_contrast: false,
    is_motion_reduced: false,
    text_scale: 1.0,
};

fn wearing_own(text: &str) -> App {
    let mut app = App::with_board("2,0,0/0,0,0/0,0,0");
    app.save_theme_file("mine.toml", text);
    app.select_theme("mine");
    app
}

fn set_desktop(app: &mut App, style: DesktopStyle) {
    app.deliver(Message::Desktop(style));
}

/// Presses T while the disk answers nothing, and returns the work that waits for it.
fn press_t_unanswered(app: &mut App, times: usize) -> Task<Message> {
    Task::batch((0..times).map(|_| app.update(Message::Command(Command::NextTheme))))
}

#[test]
fn an_edit_applies_at_once_and_a_mistake_keeps_the_last_good_look() {
    let mut app = wearing_own("name = 'One'");
    app.save_theme_file("mine.toml", "name = 'Two'\ntiles.2 = '#edcc1'");
    assert_eq!(app.theme_title(), "One");
    assert!(app.mentions("mine.toml, line 2, tiles.2: \"#edcc1\" is not a colour"));

    let mut app = app.restart();
    assert_eq!(app.theme_title(), "Daylight");
    assert!(app.mentions("mine.toml, line 2"));

    app.save_theme_file("mine.toml", "name = 'Three'\ntiles.2.label = '夏'");
    assert_eq!(app.theme_title(), "Three");
    assert!(!app.mentions("mine.toml"));
    assert!(app.shows("夏"));
    assert!(app.shows("2"));
}

#[test]
fn a_mistake_in_another_theme_is_told_and_t_passes_over_it() {
    let mut app = wearing_own("name = 'Mine'");
    app.save_theme_file("next.toml", "nmae = 'Next'");
    assert!(app.mentions("next.toml, line 1, nmae"));
    app.type_keys("t");
    assert_eq!(app.theme_title(), "Daylight");
}

#[test]
fn play_goes_on_while_presses_of_t_wait_and_then_each_counts() {
    let mut app = App::with_board("2,0,0/0,0,0/0,0,0");
    let waiting = press_t_unanswered(&mut app, 4);
    app.press(Named::ArrowRight);
    assert_eq!((app.theme_title(), app.game().moves()), ("Daylight", 1));
    app.finish(waiting);
    assert_eq!(app.theme_title(), "Bubbles");
}

#[test]
fn presses_of_t_just_before_quitting_are_remembered() {
    let mut app = App::with(played(1, 0));
    drop(press_t_unanswered(&mut app, 2));
    assert_eq!(app.restart().theme_title(), "Classic");
}

#[test]
fn a_choice_in_the_gallery_wins_over_a_t_that_still_waits() {
    let mut app = App::with(played(1, 0));
    let waiting = press_t_unanswered(&mut app, 2);
    app.open('g');
    app.click("Aurora");
    app.finish(waiting);
    assert_eq!(app.restart().theme_title(), "Aurora");
}

#[test]
fn an_edit_during_a_read_is_not_missed() {
    let mut app = wearing_own("name = 'One'");
    let reading = app.update(event(crate::themes::Message::FilesChanged(Vec::new())));
    let old_news: Vec<_> = outputs(reading).collect();
    app.save_theme_file("mine.toml", "name = 'Two'");
    old_news.into_iter().for_each(|message| app.deliver(message));
    assert_eq!(app.theme_title(), "Two");
}

#[test]
fn pictures_are_decoded_and_the_theme_works_without_a_damaged_one() {
    let has_picture = |app: &App| app.loaded().picture(Tile::TWO, 100.0).is_some();
    let png =
        picture(&RgbImage::from_fn(64, 64, |x, y| [(x * y) as u8; 3].into()), ImageFormat::Png);
    let mut app = wearing_own("");
    app.save_theme_file("two.png", &png);
    app.save_theme_file("mine.toml", "tiles.2.image = 'two.png'");
    let mut app = app.restart();
    assert!(has_picture(&app));
    app.save_theme_file("two.png", &png[..png.len() / 2]);
    assert!(!has_picture(&app));
    assert_eq!(app.theme_title(), "mine");
    assert!(app.mentions("line 1, tiles.2.image"));
}

#[test]
fn pictures_that_arrive_late_do_not_undo_a_newer_choice() {
    let mut app = App::with(played(1, 0));
    let late: Vec<_> = outputs(app.begin_selecting("cosmos")).collect();
    app.select_theme("ember");
    late.into_iter().for_each(|message| app.deliver(message));
    assert_eq!(app.theme_title(), "Ember");
}

#[test]
fn the_default_follows_the_desktop_and_opens_as_it_last_was() {
    let mut app = App::with(played(1, 0));
    set_desktop(&mut app, DesktopStyle { is_dark: true, ..PLAIN });
    let mut app = app.restart();
    assert_eq!(app.theme_title(), "Midnight");
    app.type_keys("t");
    set_desktop(&mut app, PLAIN);
    assert_eq!(app.theme_title(), "Classic");
}

#[test]
fn high_contrast_is_followed_until_the_player_chooses_a_theme() {
    let high_contrast = DesktopStyle { is_high_contrast: true, ..PLAIN };
    let mut app = App::with(played(1, 0));
    set_desktop(&mut app, high_contrast);
    let mut app = app.restart();
    assert_eq!(app.theme_title(), "High Contrast");
    set_desktop(&mut app, PLAIN);
    assert_eq!(app.theme_title(), "Daylight");
    app.type_keys("t");
    set_desktop(&mut app, high_contrast);
    assert_eq!(app.theme_title(), "Midnight");
}

#[test]
fn reduced_motion_is_followed_except_while_the_player_has_chosen_a_speed() {
    let reduced = DesktopStyle { is_motion_reduced: true, ..PLAIN };
    let mut app = App::with(played(1, 0));
    set_desktop(&mut app, reduced);
    assert_eq!(app.speed(), Speed::Off);
    app.shortcut(',');
    app.click("Normal");

    let mut app = app.restart();
    set_desktop(&mut app, reduced);
    assert_eq!(app.speed(), Speed::Normal);
    app.shortcut(',');
    app.raise(app::Event::change(Setting::Animation(None)));
    assert_eq!(app.speed(), Speed::Off);
    assert_eq!(app.restart().services().settings.animation, None);
}
