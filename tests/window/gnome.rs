//! What GNOME does in another way than sway: its clipboard, its portal and its overview.

use std::fs;

use crate::desktop::{Desktop, EVERY_KEY_MOVES, Shell, Window, differences, eventually};
use crate::themes::{DAYLIGHT_PAGE, HIGH_CONTRAST_BUTTON, MIDNIGHT_PAGE};

/// Presses keys until they have had their effect. A window learns of its focus and of the clipboard
/// a little after the shell does.
#[track_caller]
fn press_until(window: &Window, keys: &str, what: &str, mut holds: impl FnMut() -> bool) {
    eventually(what, || {
        holds() || {
            window.keys(keys);
            false
        }
    });
}

/// Returns once there are so many dialogs, and the newest has the keys.
#[track_caller]
fn expect_dialogs(shell: &Shell, count: usize) {
    let is_in_front = "windows().at(-1).has_focus() && windows().at(-1).get_title() != '2048'";
    shell.wait_until(&format!("windows().length == {count} + 1 && {is_in_front}"));
}

#[test]
#[ignore = "needs GNOME Shell"]
fn the_board_plays_copies_and_pastes_under_the_overview_and_in_every_later_start() {
    let (desktop, shell) = Desktop::on_gnome();
    assert_eq!(shell.ask("Main.overview.visible"), true);
    for corner in [8, 16, 32, 64] {
        let window = desktop.open(&EVERY_KEY_MOVES);
        window.keys("Left Down Right");
        desktop.expect("moves", 3);
        let code = desktop.home.status()["code"].clone();
        press_until(&window, "ctrl+c", "the code is copied", || code == desktop.clipboard_text());

        let board = format!("{corner},0,0/0,4,0/0,0,2");
        let _owner = desktop.copy(&board);
        window.focus();
        press_until(&window, "ctrl+v", "it is pasted", || desktop.status()["board"] == board);
        window.close_after("");
    }
}

#[test]
#[ignore = "needs GNOME Shell"]
fn a_text_field_copies_and_pastes_and_a_paste_of_nothing_erases_nothing() {
    let (desktop, _) = Desktop::on_gnome();
    let has_theme_with = |words: &str| {
        let files =
            fs::read_dir(desktop.home.path("config/iced-2048/themes")).into_iter().flatten();
        let mut texts = files.filter_map(|file| fs::read_to_string(file.ok()?.path()).ok());
        texts.any(|text| text.contains(words))
    };
    let window = desktop.open(&[]);
    let _owner = desktop.copy("Sand");
    window.focus();
    window.keys("g");
    window.expect_color(MIDNIGHT_PAGE);
    window.keys("c");
    eventually("the studio replaces the gallery", || window.find(MIDNIGHT_PAGE).len() < 500);
    let name_field = (140, 46);
    window.click(name_field);
    press_until(&window, "ctrl+a ctrl+v", "it is pasted", || has_theme_with("Sand"));
    window.keys("End b a r");
    press_until(&window, "ctrl+a ctrl+c", "it is copied", || desktop.clipboard_text() == "Sandbar");

    let _owner = desktop.copy("\n");
    window.focus();
    window.keys("ctrl+a ctrl+v End s");
    eventually("the name has outlasted the paste", || has_theme_with("Sandbars"));
}

#[test]
#[ignore = "needs GNOME Shell"]
fn a_dialog_saves_the_chosen_format_where_the_last_did_and_comes_back_from_behind() {
    let (desktop, shell) = Desktop::on_gnome();
    fs::create_dir(desktop.home.path("Saved")).unwrap();
    let expect_file = |window: &Window, name: &str, start: &[u8]| {
        let is_written =
            || fs::read(desktop.home.path(name)).is_ok_and(|file| file.starts_with(start));
        // The dialog ignores Enter while it reads a folder.
        press_until(window, "Return", name, || shell.ask("windows().length") == 1);
        eventually(name, is_written);
    };
    let window = desktop.open(&[]);
    let board = window.still_picture();
    window.keys("ctrl+s");
    eventually("the formats cover the board", || differences(&board, &window.picture()) > 100_000);
    window.keys("Down Return");
    expect_dialogs(&shell, 1);
    // It drops keys while it opens, so the name is read back.
    let typing = "ctrl+a S a v e d slash r u n period v r s ctrl+a ctrl+c";
    press_until(&window, typing, "it is named", || desktop.clipboard_text() == "Saved/run.vrs");
    expect_file(&window, "Saved/run.vrs", b"4x4-");
    window.focus();
    window.close_after("");

    let window = desktop.open(&["--rules", "cascade"]);
    desktop.expect("rules", "cascade");
    window.keys("ctrl+shift+s");
    expect_dialogs(&shell, 1);
    expect_file(&window, "Saved/2048-board.png", b"\x89PNG");

    window.focus();
    window.keys("ctrl+o");
    expect_dialogs(&shell, 1);
    window.focus();
    window.keys("ctrl+o");
    expect_dialogs(&shell, 2);
    // The replay is the only game among the recent files.
    press_until(&window, "Down Return", "it is chosen", || {
        shell.ask("windows().length < 3") == true
    });
    desktop.expect("rules", "classic");
}

#[test]
#[ignore = "needs GNOME Shell"]
fn the_first_frame_is_dark_and_later_ones_follow_the_settings() {
    let (desktop, shell) = Desktop::on_gnome();
    let set = |setting: &str| desktop.tool(&format!("gsettings set org.gnome.desktop.{setting}"));
    set("interface color-scheme prefer-dark");
    let read = "gdbus call -e -d org.freedesktop.portal.Desktop -o /org/freedesktop/portal/desktop \
        -m org.freedesktop.portal.Settings.Read org.freedesktop.appearance color-scheme";
    eventually("the portal knows", || desktop.tool(read).ends_with(b"1>>,)\n"));
    let first_frame = desktop.home.path("first.png");
    shell.ask(&format!(
        "global.display.connect('window-created', (_, window) => {{
            const actor = window.get_compositor_private();
            const listener = actor.connect('damaged', () => {{
                if (!actor.get_texture()?.get_texture()) return;
                actor.disconnect(listener);
                actor.get_texture().get_image(null).writeToPNG({first_frame:?});
            }});
        }})"
    ));
    let window = desktop.open(&[]);
    window.expect_color(MIDNIGHT_PAGE);
    let corner = image::open(first_frame).unwrap().into_rgb8().get_pixel(2, 2).0;
    assert_eq!(corner, MIDNIGHT_PAGE.to_be_bytes()[1..]);

    set("interface color-scheme default");
    window.expect_color(DAYLIGHT_PAGE);
    set("a11y.interface high-contrast true");
    window.expect_color(HIGH_CONTRAST_BUTTON);
    let height = || {
        let button = window.find(HIGH_CONTRAST_BUTTON);
        let is_in_button = |row: &&[_]| row.len() > 50;
        button.chunk_by(|one, next| one.1 == next.1).filter(is_in_button).count()
    };
    let usual_height = height();
    set("interface text-scaling-factor 1.25");
    eventually("the button grows", || height() > usual_height * 11 / 10);
}
