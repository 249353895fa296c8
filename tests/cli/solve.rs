//! `solve`, and the exact values that the other commands then give.

use std::fs;

use serde_json::Value;

use crate::common::Home;

fn exact(home: &Home, board: &str) -> Value {
    serde_json::from_str::<Value>(&home.ask(&["hint", board, "--json"])).unwrap()["exact"].take()
}

fn is_near(values: &Value, score: f64, target: f64) -> bool {
    let distance = |key, to: f64| (values[key].as_f64().unwrap() - to).abs();
    distance("score", score) < 0.02 && distance("target", target) < 2e-5
}

#[test]
fn the_smallest_board_is_solved_unasked_and_again_after_damage() {
    let (home, board) = (Home::new(), "8,4,2,2/2,32,8,4");
    assert!(is_near(&exact(&home, board)["left"], 2474.06, 0.865_471));
    let file = home.path("cache/iced-2048/exact-2x4.table");
    let mut bytes = fs::read(&file).unwrap();
    bytes[100..].fill(7);
    fs::write(&file, bytes).unwrap();
    assert!(is_near(&exact(&home, board)["left"], 2474.06, 0.865_471));
    assert!(home.ask(&["solve", "4x2"]).contains("solved already"));
    assert!(home.ask(&["solve", "2x4", "--forget"]).contains("Removed") && !file.exists());
}

#[test]
fn the_coach_searches_where_there_is_no_table_or_no_room_for_one() {
    let home = Home::new();
    assert_eq!(exact(&home, "8,2,2/16,8,4/2,16,4"), Value::Null);
    assert!(!home.path("cache").exists());
    home.write("cache", "a file in the folder's place");
    assert_eq!(exact(&home, "8,4,2,2/2,32,8,4"), Value::Null);
    let run = home.run(&["solve", "2x4"]);
    assert!(run.code == Some(1) && run.errors.contains("exact-2x4.table"));
}

#[test]
fn what_a_kill_left_of_a_table_goes_unless_its_writer_is_alive() {
    let (home, leftover) = (Home::new(), "cache/iced-2048/.iced-2048-unfinished-a1");
    let commands: [&[&str]; 3] =
        [&["solve", "2x4"], &["solve", "3x3", "--forget"], &["hint", "2,0,0/0,0,0/0,0,2"]];
    for command in commands {
        home.write(leftover, "half a table");
        let writer = fs::File::create(home.path("cache/iced-2048/exact-3x3.lock")).unwrap();
        writer.lock().unwrap();
        home.run(command);
        assert!(home.path(leftover).exists(), "{command:?}");
        writer.unlock().unwrap();
        home.run(command);
        assert!(!home.path(leftover).exists(), "{command:?}");
    }
}
