use serde_json::{Value, json};

use crate::common::Home;

fn selfplay(home: &Home, arguments: &str) -> Value {
    let line = format!("selfplay --json {arguments}");
    let run = home.run(&line.split(' ').collect::<Vec<_>>());
    assert_eq!(run.code, Some(0), "{run:?}");
    assert!(run.errors.contains(" games, "), "{run:?}");
    serde_json::from_str(&run.output).unwrap()
}

#[test]
fn hint_weighs_each_legal_move() {
    let ask = |board| -> Value {
        serde_json::from_str(&Home::new().ask(&["hint", board, "--json"])).unwrap()
    };
    let hint = ask("0,64,32/256,8,4/512,16,1024");
    assert_eq!((&hint["best"], &hint["risks"]["up"]), (&json!("left"), &json!(1.0)));
    assert!(hint["moves"].as_object().unwrap().keys().eq(["left", "up"]));
    assert!(hint["moves"]["left"].as_f64() > hint["moves"]["up"].as_f64());
    assert_eq!(
        ask("2,4,2/4,2,4/2,4,2"),
        json!({ "best": null, "moves": {}, "risks": {}, "grades": {}, "reasons": {}, "exact": null })
    );
}

#[test]
fn selfplay_repeats_exactly_and_saves_nothing() {
    let home = Home::new();
    let report = selfplay(&home, "--games 3 --seed 5 --size 3 --rules even");
    let games = report["games"].as_array().unwrap();
    let total: f64 = games.iter().map(|game| game["score"].as_f64().unwrap()).sum();
    assert!((report["mean_score"].as_f64().unwrap() - total / 3.0).abs() < 1e-6);
    assert!(report["ms_per_move"].as_f64() > Some(0.0));
    assert_eq!(games[2]["finished"], true);
    assert_eq!(selfplay(&home, "--games 1 --seed 7 --size 3 --rules even")["games"][0], games[2]);
    assert!(!home.path("data").exists());
    assert!(!home.path("config").exists());
}

#[test]
fn selfplay_stops_a_game_at_its_limit() {
    let report = selfplay(&Home::new(), "--games 1 --size 8 --level Normal --max-moves 5");
    assert_eq!(
        (&report["games"][0]["moves"], &report["games"][0]["finished"]),
        (&json!(5), &json!(false))
    );
}

#[test]
fn review_grades_a_file_as_hints_do_and_changes_nothing() {
    let (home, board) = (Home::new(), "2,4,16,2/16,64,32,4/8,32,512,16/512,128,4,0");
    let hint: Value = serde_json::from_str(&home.ask(&["hint", board, "--json"])).unwrap();
    assert_eq!(hint["grades"], json!({ "down": "best", "right": "blunder" }));
    assert_eq!(hint["reasons"], json!({ "down": null, "right": "dead-end" }));
    let mut game = iced_2048::game::Game::from_board(
        iced_2048::game::Rules::CLASSIC,
        board.parse().unwrap(),
        1,
    )
    .unwrap();
    game.play(iced_2048::game::Direction::Right);
    let record = format!(
        "version = 1\nrules = 'classic'\nsize = 4\nseed = '1'\nstart = {{ board = '{board}', score = 0 }}\n\
         board = '{}'\nscore = 0\nundone = 0\nundos = 0\nkept_going = false\nmoves = 'R'\n",
        game.board()
    );
    home.write("game.toml", record);
    let review: Value =
        serde_json::from_str(&home.ask(&["review", "game.toml", "--json"])).unwrap();
    let graded = ["played", "best", "grade", "reason"].map(|key| &review["moves"][0][key]);
    assert_eq!(graded, ["right", "down", "blunder", "dead-end"]);
    assert_eq!(review["turning_points"], json!([1]));
    assert!(!home.path("data").exists());
}

#[test]
fn drill_gives_each_legal_move_its_chance_and_refuses_what_is_too_large() {
    let home = Home::new();
    let board = "0,0,2,0/16,16,16,32/4096,2048,1024,512/8192,16384,32768,65536";
    let answer = home.ask(&["drill", board, "--keep", "512", "--tile", "128", "--json"]);
    let chances = &serde_json::from_str::<Value>(&answer).unwrap()["chances"];
    let thousandths = ["left", "right", "up", "down"]
        .map(|key| chances[key].as_f64().map(|chance| (1000.0 * chance).round() as u32));
    assert_eq!(thousandths, [Some(397), Some(745), Some(0), None]);

    let open = "0,0,0,0/0,0,0,0/2,0,0,0/4096,2048,1024,512";
    let refusal = home.run(&["drill", open, "--keep", "512", "--tile", "512"]);
    assert!(refusal.output.is_empty() && refusal.errors.contains("past the limit of 60 million"));
}
