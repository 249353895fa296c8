use std::thread::sleep;
use std::time::Duration;

use crate::common::{GNOME_SAVE, PROGRAM};
use crate::desktop::{Desktop, EVERY_KEY_MOVES, eventually};

const DAYLIGHT_BUTTON: u32 = 0xc2452d;
const DAYLIGHT_2048: u32 = 0xffcf1f;
const MIDNIGHT_PAGE: u32 = 0x11131e;

fn played(desktop: &Desktop) -> String {
    desktop.home.games()[0].split("'''").nth(1).unwrap().trim().to_owned()
}

#[test]
#[ignore = "needs Xvfb"]
fn forty_fast_keys_are_forty_moves() {
    let desktop = Desktop::new();
    let window = desktop.open(&EVERY_KEY_MOVES);
    window.keys(&"Left Down Right Up w a s d h l ".repeat(4));
    desktop.expect("moves", 40);
    assert_eq!(played(&desktop), "LDRUULDRLR".repeat(4));
}

#[test]
#[ignore = "needs Xvfb"]
fn other_layouts_and_caps_lock_change_nothing() {
    for layout in ["fr", "ru"] {
        let desktop = Desktop::new();
        // The first key event makes the X server adopt the test keyboard, and its layout.
        desktop.tool("xdotool key shift");
        desktop.tool(&format!("setxkbmap {layout}"));
        let window = desktop.open(&EVERY_KEY_MOVES);
        // By key code: W A S D, Caps Lock, then W and H.
        window.keys("25 38 39 40 66 25 43");
        desktop.expect("moves", 6);
        assert_eq!(played(&desktop), "ULDRUL", "{layout}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn drags_move_and_a_twitch_does_not() {
    let desktop = Desktop::new();
    let window = desktop.open(&EVERY_KEY_MOVES);
    for (from, to) in [("200 400", "280 375"), ("200 400", "203 400"), ("5 600", "15 450")] {
        window.xdotool(&format!(
            "mousemove --window @ {from} mousedown 1 mousemove --window @ {to} mouseup 1"
        ));
    }
    desktop.expect("moves", 2);
    assert_eq!(played(&desktop), "RU");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_click_on_new_game_keeps_the_old_one_and_the_keys_alive() {
    let desktop = Desktop::new();
    let window = desktop.open(&EVERY_KEY_MOVES);
    window.keys("Left Down Right");
    desktop.expect("moves", 3);
    // The lowest such pixel is at the corner of the mode chooser, to the right of New Game.
    let (x, y) = window.find(DAYLIGHT_BUTTON).pop().unwrap();
    window.click((x - 90, y - 10));
    desktop.expect("moves", 0);
    window.keys("Escape Left");
    desktop.expect("moves", 1);
    window.keys("u u");
    desktop.expect("moves", 3);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_win_a_theme_and_every_move_outlast_a_kill_and_a_close() {
    let desktop = Desktop::new();
    let window = desktop.open(&["--board", "1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0", "--seed", "1"]);
    window.keys("Left");
    desktop.expect("status", "won");
    window.keys("Return");
    window.expect_color(DAYLIGHT_2048);
    window.keys("t");
    desktop.expect("theme", "midnight");
    window.signal("KILL");

    let window = desktop.open(&[]);
    window.expect_color(MIDNIGHT_PAGE);
    window.close_after("Down Right Up");
    let status = desktop.home.status();
    assert_eq!((&status["moves"], &status["status"]), (&4.into(), &"playing".into()));

    let window = desktop.open(&[]);
    window.keys("Left ctrl+q");
    assert!(window.wait());
    assert_eq!(desktop.home.status()["moves"], 5);
}

#[test]
#[ignore = "needs Xvfb"]
fn animation_leaves_no_stale_pixels() {
    for scale in ["1", "1.5", "2"] {
        let desktop = Desktop::with_screen("1600x1600");
        let open = |arguments| {
            desktop.open_with(
                desktop.command(PROGRAM).args(arguments).env("WINIT_X11_SCALE_FACTOR", scale),
            )
        };
        desktop.tool("xdotool mousemove 0 0");
        let window = open(&["--seed", "1"][..]);
        window.keys(&"Left Down Right Down ".repeat(8));
        window.keys("u");
        desktop.expect("undos", 1);
        sleep(Duration::from_secs(1));
        let animated = window.picture();
        window.close_after("");
        assert!(animated == open(&[]).picture(), "at scale {scale}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn an_idle_window_never_wakes() {
    let desktop = Desktop::new();
    let window = desktop.open(&EVERY_KEY_MOVES);
    window.keys("Left Down");
    window.expect_sleep();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_never_exceeds_a_netbook_screen() {
    for remembered in [None, Some("[1900, 1000]"), Some("[65535, 65535]")] {
        let desktop = Desktop::with_screen("1024x600");
        if let Some(size) = remembered {
            let state =
                format!("version = 1\nis_dark = false\nis_maximized = false\nsize = {size}\n");
            desktop.home.write("data/iced-2048/desktop.toml", state);
        }
        let window = desktop.open(&[]);
        eventually(
            "it fits",
            || matches!(window.geometry(), [top @ 0..600, 0..=1024, height] if top + height <= 600),
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_size_is_remembered_but_not_full_screen() {
    let desktop = Desktop::new();
    let window = desktop.open(&[]);
    assert_eq!(window.xdotool("search --class ^org.iced2048.Iced2048$").lines().count(), 1);
    window.xdotool("windowsize --sync @ 700 500");
    eventually("it is drawn at that size", || {
        window.find(DAYLIGHT_BUTTON).iter().any(|&(x, _)| x < 100)
    });
    window.keys("F11");
    eventually("it fills the screen", || window.geometry()[1] == 1280);
    window.close_after("");
    assert_eq!(desktop.open(&[]).geometry()[1..], [700, 500]);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_launchers_new_game_repeats_the_mode_and_keeps_the_old_game() {
    let desktop = Desktop::new();
    desktop.open(&EVERY_KEY_MOVES).close_after("Left");
    desktop.open(&["--new"]).close_after("Down Down");
    let status = desktop.home.status();
    assert_eq!([&status["size"], &status["moves"]], [8, 2]);
    assert_eq!(desktop.home.games().len(), 2);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_first_launch_offers_the_gnome_game() {
    let desktop = Desktop::new();
    desktop.home.write("data/gnome-2048/saved", GNOME_SAVE);
    let window = desktop.open(&[]);
    window.expect_banner(true);
    window.keys("Return");
    desktop.expect("score", 940);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_library_is_named_with_its_package() {
    for (file, package) in
        [("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"), ("libXcursor.so.1", "libxcursor1")]
    {
        let desktop = Desktop::new();
        // The loader stops at the first file of the right name, even a broken one.
        desktop.home.write(&format!("lib/{file}"), "");
        desktop.home.write(&format!("lib/{}", file.rsplit_once('.').unwrap().0), "");
        let result = desktop
            .command(PROGRAM)
            .env("LD_LIBRARY_PATH", desktop.home.path("lib"))
            .output()
            .unwrap();
        let errors = String::from_utf8(result.stderr).unwrap();
        assert!(
            result.status.code() == Some(1)
                && errors.contains(package)
                && !errors.contains("panic"),
            "{errors}"
        );
    }
}
