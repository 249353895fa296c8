//! Displays that cannot be used, or that go away.

use std::fs::File;
use std::process::{Command, ExitStatus, Stdio};

use crate::common::{Home, PROGRAM};
use crate::desktop::{Desktop, EVERY_KEY_MOVES, Process, Server};

on_both!(a_display_that_goes_away_costs_one_line_and_no_move);

#[track_caller]
fn assert_one_line((status, errors): (ExitStatus, String), cause: &str) {
    assert_eq!(status.code(), Some(1), "{errors}");
    assert_eq!(errors.lines().count(), 1, "{errors}");
    assert!(errors.contains(cause), "{errors}");
}

fn outcome(command: &mut Command) -> (ExitStatus, String) {
    let result = command.output().unwrap();
    (result.status, String::from_utf8(result.stderr).unwrap())
}

fn a_display_that_goes_away_costs_one_line_and_no_move(server: Server) {
    // At rest, and in the middle of an animation.
    for is_moving in [false, true] {
        let desktop = Desktop::new(server);
        let window = desktop
            .open_with(desktop.command(PROGRAM).args(EVERY_KEY_MOVES).stderr(Stdio::piped()));
        window.keys("Left Down Right");
        desktop.expect("moves", 3);
        match is_moving {
            true => window.keys("Up"),
            false => drop(window.still_picture()),
        }
        desktop.kill_server();
        assert_one_line(window.outcome(), "the connection to the display was lost");
        assert!(desktop.played().starts_with("LDR"));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn x11_stands_in_for_a_wayland_socket_that_has_gone() {
    let desktop = Desktop::new(Server::X11);
    let mut command = desktop.command(PROGRAM);
    command.env("WAYLAND_DISPLAY", desktop.home.path("gone")).args(EVERY_KEY_MOVES);
    desktop.open_with(&mut command).close_after("Left");
    assert_eq!(desktop.played(), "L");
    assert_one_line(outcome(command.env_remove("DISPLAY")), "WAYLAND_DISPLAY is");
}

#[test]
#[ignore = "needs Xvfb"]
fn an_x_server_that_cannot_be_used_has_its_cause_named() {
    for (options, scale, cause) in [
        ("800x600x16", "1", "pixel format"),
        ("800x600x30", "1", "pixel format"),
        ("800x600x24 -extension RANDR", "1", "XRandR"),
        ("800x600x24", "0", "WINIT_X11_SCALE_FACTOR is \"0\""),
        ("800x600x24", "large", "WINIT_X11_SCALE_FACTOR is \"large\""),
        ("800x600x24", "1000", "WINIT_X11_SCALE_FACTOR is \"1000\""),
    ] {
        let home = Home::new();
        let options = format!("-displayfd 1 -nolisten tcp -noreset -screen 0 {options}");
        let (_server, number) = Process::server(home.command("Xvfb").args(options.split(' ')));
        let mut command = home.command(PROGRAM);
        command.env("DISPLAY", format!(":{number}")).env("WINIT_X11_SCALE_FACTOR", scale);
        assert_one_line(outcome(&mut command), cause);
        let unwritable = File::create("/dev/full").unwrap();
        assert_eq!(command.stderr(unwritable).status().unwrap().code(), Some(1));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_library_is_named() {
    for file in ["libxkbcommon-x11.so.0", "libXcursor.so.1"] {
        let desktop = Desktop::new(Server::X11);
        // The loader stops at the first file of the right name, even a broken one.
        desktop.home.write(&format!("lib/{file}"), "");
        desktop.home.write(&format!("lib/{}", file.rsplit_once('.').unwrap().0), "");
        let mut command = desktop.command(PROGRAM);
        command.env("LD_LIBRARY_PATH", desktop.home.path("lib"));
        assert_one_line(outcome(&mut command), file.rsplit_once('.').unwrap().0);
    }
}
