//! The window on a slow or odd disk, which `strace` makes of a sound one.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use jiff::tz::{self, TimeZone};

use crate::common::{Home, PROGRAM};
use crate::desktop::{Desktop, EVERY_KEY_MOVES, Server, eventually};

on_both!(
    a_folder_from_release_e338ca5_is_played_on_through_a_theme_a_kill_and_a_restart,
    keys_wait_in_order_while_the_lock_is_held,
);

/// The program, with the system calls that `calls` names answered as `fault` says.
fn with_fault(mut strace: Command, calls: &str, fault: &str) -> Command {
    // With -D the program is our child, and takes our signals itself.
    strace.args(["-D", "-f", "-qq", "--seccomp-bpf", "-o", "/dev/null"]);
    strace.args([format!("--trace={calls}"), format!("--inject={calls}:{fault}")]).arg(PROGRAM);
    strace
}

fn hidden_files(folder: &Path) -> Vec<String> {
    let mut hidden = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        hidden.extend(entry.file_name().into_string().ok().filter(|name| name.starts_with('.')));
        hidden.extend(hidden_files(&entry.path()));
    }
    hidden
}

fn a_folder_from_release_e338ca5_is_played_on_through_a_theme_a_kill_and_a_restart(server: Server) {
    const SAND_PAGE: u32 = 0xf4ecd8;
    let desktop = Desktop::new(server);
    desktop.home.copy_fixture("e338ca5");
    let window = desktop.open(&[]);
    window.expect_color(SAND_PAGE);
    // Three moves were left undone, and undo was bound to Z.
    window.keys("ctrl+y ctrl+y ctrl+y z t Up");
    desktop.expect("undos", 4);
    desktop.expect("moves", 31);
    eventually("the theme is saved", || desktop.home.status()["theme"] != "sand");
    let before = desktop.home.status();
    window.signal("KILL");

    let window = desktop.open(&[]);
    assert_eq!(window.find(SAND_PAGE), []);
    assert_eq!(desktop.home.status(), before);
    window.close_after("Down");
    assert_eq!(desktop.home.status()["moves"], 32);
    assert_eq!(desktop.home.status()["best"], 1024);
    assert_eq!(desktop.home.games().len(), 6);
}

fn keys_wait_in_order_while_the_lock_is_held(server: Server) {
    let desktop = Desktop::new(server);
    let window = desktop.open(&EVERY_KEY_MOVES);
    window.keys("Left Down");
    desktop.expect("moves", 2);
    window.expect_pause();
    let lock = File::open(desktop.home.path("data/iced-2048/lock")).unwrap();
    lock.lock().unwrap();
    // The new game's write waits for the lock, and the undo that leaves that game waits behind it.
    window.keys("n");
    window.keys("u Right Up Right");
    window.expect_notice(true);
    drop(lock);
    desktop.expect("moves", 5);
    window.expect_notice(false);
    assert!(desktop.home.games().iter().any(|game| game.contains("\nLDRUR\n")));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_saves_every_move_on_a_slow_disk() {
    let desktop = Desktop::new(Server::X11);
    for signal in ["TERM", "HUP", "INT"] {
        let mut slow = with_fault(desktop.command("strace"), "fsync", "delay_enter=100ms");
        let window = desktop.open_with(slow.args(EVERY_KEY_MOVES));
        window.keys(&"Left Down ".repeat(10));
        window.signal(signal);
        assert_eq!(desktop.home.status()["moves"], 20, "{signal}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_disk_that_stalls_is_told_of_while_play_goes_on() {
    let desktop = Desktop::new(Server::X11);
    let mut stalled = with_fault(desktop.command("strace"), "fsync", "delay_enter=10s:when=1");
    let window = desktop.open_with(stalled.args(EVERY_KEY_MOVES));
    window.keys("Left Down n u Right Up");
    window.expect_notice(true);
    assert_eq!(desktop.home.run(&["status"]).code, Some(1), "nothing is written yet");
    desktop.expect("moves", 4);
    window.expect_notice(false);
    assert!(desktop.home.games().iter().any(|game| game.contains("\nLDRU\n")));
}

#[test]
#[ignore = "needs strace"]
fn a_network_drive_or_a_virus_scanner_stops_no_save() {
    for (calls, fault) in [
        ("fsync,fdatasync", "error=EOPNOTSUPP"),
        ("fsync,fdatasync", "error=EINVAL"),
        ("/chmod|chown", "error=EOPNOTSUPP"),
        ("flock", "error=ENOLCK"),
        ("/^rename", "error=EACCES:when=1..3"),
    ] {
        let home = Home::new();
        home.copy_fixture("e338ca5");
        home.write("saved", crate::common::GNOME_SAVE);
        home.write("exported", "old");
        for arguments in [["import", "saved"], ["export", "exported"]] {
            let run = with_fault(home.command("strace"), calls, fault).args(arguments).output();
            assert!(run.as_ref().unwrap().status.success(), "{calls} {fault}: {run:?}");
        }
        assert_eq!(home.status()["score"], 940, "{calls} {fault}");
        assert!(fs::read_to_string(home.path("exported")).unwrap().contains("score = 940"));
    }
}

#[test]
#[ignore = "needs strace"]
fn a_write_that_fails_leaves_no_temporary_file() {
    let home = Home::new();
    home.copy_fixture("e338ca5");
    home.write("saved", crate::common::GNOME_SAVE);
    for arguments in [["import", "saved"], ["export", "exported"]] {
        let mut full = with_fault(home.command("strace"), "fsync", "error=ENOSPC");
        assert_eq!(full.args(arguments).output().unwrap().status.code(), Some(1));
    }
    assert_eq!(hidden_files(&home.path("")), [""; 0]);
    assert_eq!(home.status()["seed"], 11);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_daily_puzzle_is_that_of_the_players_own_date() {
    let desktop = Desktop::new(Server::X11);
    // Each is a day and two hours from the other, so at least one is not on UTC's date.
    for (zone, hours) in [("EAST-14", 14), ("WEST+12", -12)] {
        let today = || {
            let now = TimeZone::fixed(tz::offset(hours)).to_datetime(jiff::Timestamp::now());
            now.strftime("%Y-%m-%d").to_string()
        };
        let before = today();
        let window =
            desktop.open_with(desktop.command(PROGRAM).args(["--size", "4"]).env("TZ", zone));
        window.close_after("ctrl+d");
        let id = &desktop.home.status()["puzzle"]["id"];
        assert!([before, today()].iter().any(|date| id == date), "{zone}: {id}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_chosen_seed_sets_no_unaided_best_and_a_typed_board_none_at_all() {
    let desktop = Desktop::new(Server::X11);
    desktop.open(&["--board", "64,64,0,0/0,0,0,0/0,0,0,0/0,0,0,0"]).close_after("Left");
    assert_eq!(desktop.home.status()["best"], 0);
    desktop.open(&["--seed", "1"]).close_after(&"Left Down Right ".repeat(4));
    let score = &desktop.home.status()["score"];
    assert_ne!(*score, 0);
    let progress = fs::read_to_string(desktop.home.path("data/iced-2048/progress.toml")).unwrap();
    assert!(progress.contains(&format!("score = {score}, unaided = 0")), "{progress}");
}
