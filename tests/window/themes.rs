use std::fs;

use zbus::zvariant::Value;

use crate::common::PROGRAM;
use crate::desktop::{Desktop, Server, eventually};

on_both!(
    saving_a_theme_recolours_the_window_however_it_is_saved,
    the_gallery_scrolls_to_a_new_file_and_keeps_it,
    labels_and_pictures_draw_without_system_fonts,
    the_window_follows_the_desktop,
    a_backdrop_leaves_no_stale_pixels_on_any_shape,
    an_edit_in_the_studio_outlasts_a_kill_and_one_from_outside_shows,
    a_picture_is_pasted_and_dragged_to_another_tile,
);

const FOLDER: &str = "config/iced-2048/themes";
pub const DAYLIGHT_PAGE: u32 = 0xf8f5f0;
pub const MIDNIGHT_PAGE: u32 = 0x11131e;
pub const HIGH_CONTRAST_BUTTON: u32 = 0xffff00;

fn page(color: u32) -> String {
    format!("colors.background = '#{color:06x}'\n")
}

fn saving_a_theme_recolours_the_window_however_it_is_saved(server: Server) {
    let desktop = Desktop::new(server);
    let (home, file) = (&desktop.home, format!("{FOLDER}/mine.toml"));
    home.write(&file, page(0x112233));
    let window = desktop.open(&["--theme", "mine"]);
    window.expect_color(0x112233);

    home.write(&file, page(0x223344));
    window.expect_color(0x223344);
    for color in [0x334455, 0x445566] {
        home.write("draft", page(color));
        fs::rename(home.path("draft"), home.path(&file)).unwrap();
        window.expect_color(color);
    }
    home.write(&file, "colors.background = #fff");
    window.expect_notice(true);
    window.expect_color(0x445566);

    fs::remove_dir_all(home.path(FOLDER)).unwrap();
    home.write(&file, page(0x556677));
    window.expect_color(0x556677);
    window.expect_notice(false);
    window.expect_sleep();
}

fn the_gallery_scrolls_to_a_new_file_and_keeps_it(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&[]);
    window.keys("g");
    window.expect_color(MIDNIGHT_PAGE);
    desktop.home.write(&format!("{FOLDER}/mine.toml"), page(0x112233) + "tiles.2 = '#abcdef'");
    eventually("its card is in view", || {
        window.keys("Down Right");
        window.find(0xabcdef).len() > 500
    });
    window.keys("Right Right Return");
    desktop.expect("theme", "mine");
}

fn a_backdrop_leaves_no_stale_pixels_on_any_shape(server: Server) {
    for shape in ["4", "hex", "cube"] {
        let desktop = Desktop::new(server);
        let window = desktop.open(&["--theme", "arcade", "--size", shape, "--seed", "1"]);
        // The colour of the New Game button.
        window.expect_color(0xff4fa3);
        for keys in ["Left Right Left Right", "F10 F9", "Escape", "t"] {
            window.keys(keys);
            window.expect_no_stale_pixels(keys);
        }
        window.expect_sleep();
    }
}

fn an_edit_in_the_studio_outlasts_a_kill_and_one_from_outside_shows(server: Server) {
    let desktop = Desktop::new(server);
    let file = format!("{FOLDER}/mine.toml");
    desktop.home.write(&file, "tiles.64 = '#123456' # mine\n");
    let window = desktop.open(&["--theme", "mine"]);
    window.keys("g");
    window.expect_color(0x123456);
    window.keys("c");
    // The colour of 131072, which only the studio shows.
    window.expect_color(0x1f1a17);
    window.click(window.find(0x123456)[50]);
    window.still_picture();
    let _clipboard = desktop.copy("#abcdef");
    window.keys("ctrl+v");
    window.expect_color(0xabcdef);
    window.keys("n Left");
    window.expect_no_stale_pixels("a move in the studio");
    window.expect_sleep();
    let text = fs::read_to_string(desktop.home.path(&file)).unwrap();
    assert_eq!(text, "tiles.64 = \"#abcdef\" # mine\n");

    desktop.home.write(&file, text + "tiles.128 = '#654321'\n");
    window.expect_color(0x654321);
    window.signal("KILL");
    desktop.open(&["--board", "64,0,0/0,0,0/0,0,0"]).expect_color(0xabcdef);
}

fn a_picture_is_pasted_and_dragged_to_another_tile(server: Server) {
    let (desktop, file) = (Desktop::new(server), format!("{FOLDER}/mine.toml"));
    desktop.home.write(&file, "tiles.2.image = 'black.png'\ntiles.64 = '#123456'\n");
    let black = testing::picture(&image::RgbImage::new(9, 9), image::ImageFormat::Png);
    desktop.home.write(&format!("{FOLDER}/black.png"), black);
    let window = desktop.open(&["--theme", "mine"]);
    window.keys("g");
    window.expect_color(0x123456);
    window.keys("c");
    window.expect_color(0x1f1a17);
    let photo = image::RgbImage::from_pixel(300, 200, [0xab, 0xcd, 0xef].into());
    let _owner = desktop.copy_picture(server, &testing::picture(&photo, image::ImageFormat::Png));
    let has_picture = |tile: &str| {
        let theme = desktop.home.ask(&["theme", "show", "mine"]);
        theme.lines().any(|line| line.trim().starts_with(tile) && line.contains("pasted"))
    };
    eventually("it is pasted", || {
        window.keys("ctrl+v");
        window.still_picture();
        has_picture("4:")
    });
    window.expect_color(0xabcdef);
    window.still_picture();
    let middle = |points: Vec<_>| points[points.len() / 2];
    window.drag(window.find(0xabcdef)[300], middle(window.find(0x123456)));
    eventually("it has moved", || has_picture("64:"));
    window.expect_no_stale_pixels("a drag in the studio");
    window.expect_sleep();
}

fn labels_and_pictures_draw_without_system_fonts(server: Server) {
    for theme in ["dynasty", "cosmos"] {
        let desktop = Desktop::new(server);
        desktop.home.write("fonts.conf", "<fontconfig><dir>/nonexistent</dir></fontconfig>");
        let arguments =
            ["--theme", theme, "--board", "2,4,8,16/32,64,128,256/512,1024,2048,4096/0,0,0,0"];
        let export = |command: &mut std::process::Command| {
            assert!(command.args(["export", "board.png"]).status().unwrap().success());
            fs::read(desktop.home.path("board.png")).unwrap()
        };
        let bare = || {
            let mut command = desktop.command(PROGRAM);
            command.env("FONTCONFIG_FILE", desktop.home.path("fonts.conf"));
            command
        };
        let window = desktop.open_with(bare().args(arguments));
        // The white of Qin's label, or the red of Mars.
        window.expect_color(if theme == "dynasty" { 0xffffff } else { 0xee7c4b });
        window.close_after("");
        assert!(export(&mut bare()) == export(&mut desktop.command(PROGRAM)), "{theme}");
    }
}

/// The part of the desktop portal that tells light from dark.
struct Settings;

#[zbus::interface(name = "org.freedesktop.portal.Settings")]
impl Settings {
    fn read(&self, _namespace: &str, key: &str) -> Value<'_> {
        Value::new(Value::U32(if key == "color-scheme" { DARK } else { NO_PREFERENCE }))
    }
}

const NO_PREFERENCE: u32 = 0;
const DARK: u32 = 1;
const LIGHT: u32 = 2;

fn the_window_follows_the_desktop(server: Server) {
    const PATH: &str = "/org/freedesktop/portal/desktop";
    let desktop = Desktop::new(server);
    let (_bus, address) = desktop.start_bus();
    let builder = zbus::blocking::connection::Builder::address(address.as_str()).unwrap();
    let portal = builder
        .name("org.freedesktop.portal.Desktop")
        .unwrap()
        .serve_at(PATH, Settings)
        .unwrap()
        .build()
        .unwrap();

    let window =
        desktop.open_with(desktop.command(PROGRAM).env("DBUS_SESSION_BUS_ADDRESS", &address));
    window.expect_color(MIDNIGHT_PAGE);
    window.expect_no_stale_pixels("a first start on a dark desktop");
    desktop.expect("theme", "midnight");
    let change = ("org.freedesktop.appearance", "color-scheme", Value::U32(LIGHT));
    portal
        .emit_signal(
            None::<&str>,
            PATH,
            "org.freedesktop.portal.Settings",
            "SettingChanged",
            &change,
        )
        .unwrap();
    window.expect_color(DAYLIGHT_PAGE);
    window.expect_no_stale_pixels("the desktop turned light");
    let change = ("org.freedesktop.appearance", "contrast", Value::U32(1));
    let interface = "org.freedesktop.portal.Settings";
    portal.emit_signal(None::<&str>, PATH, interface, "SettingChanged", &change).unwrap();
    window.expect_color(HIGH_CONTRAST_BUTTON);
    window.expect_sleep();
}
