//! The commands under the rules that have their own numbers or power-ups, and against the clock.

use serde_json::{Value, json};

use crate::common::Home;

const EMPTY_ROWS: &str = "0,0,0,0/0,0,0,0/0,0,0,0";

#[test]
fn slide_takes_each_rule_sets_own_numbers() {
    for (rules, row, answer) in
        [("fibonacci", "0,3,5,1", "8,1,0,0"), ("triples", "1,2,0,6", "3,0,6,0")]
    {
        let run = Home::new()
            .feed(&["slide", "--rules", rules], format!("{row}/{EMPTY_ROWS} left").as_bytes());
        assert!(run.output.starts_with(&format!("{answer}/{EMPTY_ROWS} ")), "{}", run.output);
    }
}

#[test]
fn what_a_game_cannot_have_is_refused_with_its_cause() {
    let board = format!("2,4,0,0/{EMPTY_ROWS}");
    let cases: [(&[&str], &str); 10] = [
        (
            &["--rules", "fibonacci", "--board", &board],
            "row 1, cell 2: \"4\" is not a tile of fibonacci",
        ),
        (&["hint", &board, "--rules", "triples"], "row 1, cell 2: \"4\" is not a tile of triples"),
        (&["--rules", "triples", "--size", "5"], "on 4x4 only"),
        (&["selfplay", "--rules", "triples", "--size", "hex"], "on 4x4 only"),
        (&["--race", "100"], "a power of two from 8 to 131072"),
        (&["--race", "2048", "--size", "3"], "from 8 to 1024"),
        (&["--race", "8", "--board", "8,0,0/0,0,0/0,0,0"], "already holds"),
        (&["--race", "64", "--minutes", "3"], "cannot be used with"),
        (&["--minutes", "0"], "1..=60"),
        (&["--minutes", "3", "--rules", "fibonacci"], "has the classic rules"),
    ];
    for (arguments, cause) in cases {
        let home = Home::new();
        let run = home.run(arguments);
        assert!(run.code == Some(2) && run.errors.contains(cause), "{arguments:?}: {}", run.errors);
    }
}

#[test]
fn a_hint_names_a_move_and_no_grade_risk_or_reason() {
    let board = format!("3,5,0,0/{EMPTY_ROWS}");
    let answer = Home::new().ask(&["hint", &board, "--rules", "fibonacci", "--json"]);
    let answer: Value = serde_json::from_str(&answer).unwrap();
    let nothing = json!({ "left": null, "right": null, "down": null });
    assert!(answer["moves"][answer["best"].as_str().unwrap()].is_number());
    assert_eq!(["grades", "risks", "reasons"].map(|key| &answer[key]), [&nothing; 3]);
}

/// Codes must never change meaning.
#[test]
fn a_code_starts_each_game_and_status_tells_its_state() {
    for (code, key, value) in [
        ("Y51C-0007-Q4Y", "power_ups", json!({ "undo": 2, "swap": 1, "clear": 0 })),
        ("Y61C-0007-YHJ", "rules", json!("fibonacci")),
        ("Y71C-0007-5YS", "next", json!([1])),
        ("ZB09-0007-SVB", "race", json!(512)),
        ("ZB43-0007-62N", "minutes", json!(3)),
    ] {
        let home = Home::new();
        home.write("code.txt", code);
        home.ask(&["import", home.path("code.txt").to_str().unwrap()]);
        let status = home.status();
        assert_eq!(
            (&status[key], &status["seed"], &status["code"]),
            (&value, &json!(7), &json!(code))
        );
        let others =
            ["power_ups", "next", "race", "minutes"].into_iter().filter(|&other| other != key);
        others.for_each(|other| assert_eq!(status[other], Value::Null, "{code} {other}"));
        let is_graded = status["rules"] == "classic";
        assert_eq!(home.run(&["review"]).errors.contains("cannot grade"), !is_graded, "{code}");
    }
}
