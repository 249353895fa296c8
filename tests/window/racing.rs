use crate::desktop::{Desktop, Server, differences, eventually};

on_both!(
    a_ticking_clock_changes_only_itself_and_a_hidden_one_never_wakes,
    a_pasted_board_is_analysed_and_leaves_no_stale_pixels,
);

fn a_ticking_clock_changes_only_itself_and_a_hidden_one_never_wakes(server: Server) {
    let desktop = Desktop::new(server);
    desktop.home.write("config/iced-2048/settings.toml", "version = 1\nanimation = 'off'");
    let window = desktop.open(&["--size", "5", "--race", "512"]);
    window.keys("Left Down Right Up");
    eventually("the run is timed", || desktop.home.status()["played_ms"].as_u64() > Some(0));
    // Both of Wayland's buffers have had the last move after two ticks.
    let mut last = window.picture();
    for tick in 0..8 {
        let before = last.clone();
        eventually("the clock ticks", || {
            last = window.picture();
            differences(&last, &before) > 0
        });
        let mut changed =
            last.enumerate_pixels().filter(|&(x, y, pixel)| before.get_pixel(x, y) != pixel);
        assert!(
            tick < 2 || changed.all(|(x, y, _)| (180..340).contains(&x) && (100..160).contains(&y))
        );
    }
    desktop.expect("run", true);
    window.keys("ctrl+shift+d");
    window.expect_no_stale_pixels("a race");
    window.expect_sleep();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_that_was_hidden_is_shown_whole_while_its_clock_ticks() {
    let desktop = Desktop::new(Server::X11);

    let window = desktop.open(&["--size", "5", "--race", "512"]);
    window.keys("Left Down Right Up");
    eventually("the run is timed", || desktop.home.status()["played_ms"].as_u64() > Some(0));
    let page = *window.picture().get_pixel(2, 2);
    for _ in 0..3 {
        desktop
            .tool("xdotool search --onlyvisible --name ^2048$ windowunmap --sync windowmap --sync");
        // Far fewer ticks than come between two frames that are shown whole anyway.
        let mut last = window.picture();
        for _ in 0..5 {
            let before = last.clone();
            eventually("the clock ticks", || {
                last = window.picture();
                last != before
            });
        }
        assert_eq!(*last.get_pixel(2, 2), page);
    }
}

fn a_pasted_board_is_analysed_and_leaves_no_stale_pixels(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&["--seed", "1"]);
    let _owner = desktop.copy("2\t2\t\n\t8\t\n\t\t16\n");
    window.keys("ctrl+v");
    desktop.expect("board", "2,2,0/0,8,0/0,0,16");
    for keys in ["ctrl+e", "ctrl+v", "Left", "comma Down", "bracketleft", "Return Right 4"] {
        window.keys(keys);
        window.expect_no_stale_pixels(keys);
    }
    assert_eq!(desktop.home.status()["moves"], 0);
}
