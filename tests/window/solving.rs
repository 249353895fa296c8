use std::fs;
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

use crate::desktop::{Desktop, Server, eventually};

#[test]
#[ignore = "needs Xvfb"]
fn a_damaged_3x3_table_is_made_again_while_play_goes_on() {
    let (desktop, board) = (Desktop::new(Server::X11), "8,2,2/16,8,4/2,16,4");
    let file = desktop.home.path("cache/iced-2048/exact-3x3.table");
    desktop.home.write("cache/iced-2048/exact-3x3.table", "cut short");
    let window = desktop.open(&["--board", board]);
    window.keys("space");
    eventually("it is counted", || desktop.home.games()[0].contains("hints = 1"));
    window.keys("Left");
    desktop.expect("moves", 1);
    window.expect_notice(true);
    let is_made = || fs::metadata(&file).unwrap().len() > 1 << 20;
    assert!(!is_made());
    assert!((0..600).any(|_| {
        sleep(Duration::from_secs(1));
        is_made()
    }));
    let hint: Value = serde_json::from_str(&desktop.home.ask(&["hint", board, "--json"])).unwrap();
    let left = |key| hint["exact"]["left"][key].as_f64().unwrap();
    assert!((left("score") - 5343.74).abs() < 0.02 && (left("target") - 0.736_771).abs() < 2e-5);
}
