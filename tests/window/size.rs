use crate::desktop::{Desktop, Geometry, Screen, Server, eventually};

on_both!(the_size_is_remembered_but_not_full_screen,);

const DAYLIGHT_BUTTON: u32 = 0xc2452d;
const DESKTOP_FILE: &str = "data/iced-2048/desktop.toml";

fn the_size_is_remembered_but_not_full_screen(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&[]);
    assert_eq!(window.application_id(), "org.iced2048.Iced2048");
    window.resize([700, 500]);
    eventually("it is drawn at that size", || {
        window.find(DAYLIGHT_BUTTON).iter().any(|&(x, _)| x > 560)
    });
    window.keys("F11");
    eventually("it fills the screen", || window.size() == [1280, 1024]);
    window.close_after("");
    assert_eq!(desktop.open(&[]).size(), [700, 500]);
}

/// On Wayland the compositor decides.
#[test]
#[ignore = "needs Xvfb"]
fn the_window_opens_within_its_screen() {
    const TITLE_BAR: i32 = 16;
    for ([width, height], scale, remembered) in [
        ([1024, 600], 1.0, "[520, 712]"),
        ([1024, 600], 1.0, "[65535, 65535]"),
        ([1600, 1000], 2.5, "[520, 712]"),
    ] {
        let desktop = Desktop::with_screen(Server::X11, Screen { width, height, scale });
        let state = "version = 1\nis_dark = false\nis_maximized = false\nsize = ";
        desktop.home.write(DESKTOP_FILE, format!("{state}{remembered}\n"));
        let window = desktop.open(&[]);
        window.expect_color(DAYLIGHT_BUTTON);
        let [right, bottom] = [width, height].map(|length| length as i32);
        let place @ Geometry { x, y, width, height } = window.geometry();
        assert!(x >= 0, "{place:?}");
        assert!(y >= TITLE_BAR, "{place:?}");
        // The window manager's border may take a pixel.
        assert!(x + width <= right + 1, "{place:?}");
        assert!(y + height <= bottom, "{place:?}");
    }
}

/// sway has no such state.
#[test]
#[ignore = "needs Xvfb"]
fn a_maximised_window_opens_maximised_and_keeps_its_own_size() {
    let desktop = Desktop::new(Server::X11);
    let toggle = || desktop.tool("wmctrl -r :ACTIVE: -b toggle,maximized_vert,maximized_horz");
    let window = desktop.open(&[]);
    toggle();
    eventually("it is maximised", || window.size()[0] == 1280);
    window.still_picture();
    window.close_after("");

    for _ in 0..2 {
        let window = desktop.open(&[]);
        eventually("it is maximised again", || window.size()[0] == 1280);
        window.still_picture();
        window.close_after("");
    }
    let window = desktop.open(&[]);
    eventually("it is still maximised", || window.size()[0] == 1280);
    toggle();
    eventually("it has its own size", || window.size() == [520, 712]);
}
