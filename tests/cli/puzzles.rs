use serde_json::{Value, json};

use crate::common::{GNOME_SAVE, Home};

fn answer(home: &Home, arguments: &str) -> Value {
    serde_json::from_str(&home.ask(&Vec::from_iter(arguments.split(' ').chain(["--json"]))))
        .unwrap()
}

#[test]
fn a_listed_puzzle_is_solved_in_its_par_by_moves_that_slide_confirms() {
    let home = Home::new();
    let list = answer(&home, "puzzle list");
    assert_eq!(list.as_array().unwrap().len(), 120);
    let daily = answer(&home, "puzzle show 2027-02-28");
    assert_eq!((&daily["id"], &daily["number"]), (&json!("2027-02-28"), &json!(59)));
    for puzzle in list.as_array().unwrap().iter().step_by(7).chain([&daily]) {
        assert_eq!(
            answer(&home, &format!("puzzle show {}", puzzle["id"].as_str().unwrap())),
            *puzzle
        );
        let (mut board, cell) =
            (puzzle["board"].as_str().unwrap().to_owned(), puzzle["cell"].as_array());
        let at = cell.map_or(String::new(), |cell| format!(" --cell {},{}", cell[0], cell[1]));
        let solution =
            answer(&home, &format!("puzzle solve {board} --tile {}{at}", puzzle["tile"]));
        assert_eq!(solution["par"], puzzle["par"]);
        for direction in solution["moves"].as_array().unwrap() {
            let line = format!("{board} {}", direction.as_str().unwrap());
            board = home.feed(&["slide"], line.as_bytes()).output.split(' ').next().unwrap().into();
        }
        let rows = Vec::from_iter(board.split('/').filter(|row| !row.is_empty()));
        let place = |number: &Value| number.as_u64().unwrap() as usize - 1;
        let cells = match cell {
            Some(cell) => Vec::from_iter(rows[place(&cell[0])].split(',').nth(place(&cell[1]))),
            None => Vec::from_iter(rows.iter().flat_map(|row| row.split(','))),
        };
        assert!(cells.contains(&puzzle["tile"].to_string().as_str()), "{puzzle}: {board}");
    }
    assert!(!home.path("data").exists());
}

#[test]
fn no_solution_is_an_answer_and_the_limit_is_an_error() {
    let home = Home::new();
    let none = answer(&home, "puzzle solve 2,#,2/0,#,0/0,#,0 --tile 4");
    assert_eq!(none, json!({ "par": null, "moves": null }));
    let cube = "2,0,4/0,#,0/8,0,16//0,32,0/64,0,#/0,128,0//256,0,2/0,1024*,0/512,#,0";
    let run = home.run(&["puzzle", "solve", cube, "--tile", "2048", "--cell", "2,1", "--json"]);
    assert!(run.code == Some(1) && run.errors.contains("over 500,000 positions"), "{run:?}");
}

#[test]
fn an_imported_puzzle_is_the_saved_game_until_a_game_is_imported() {
    let home = Home::new();
    home.write("saved", GNOME_SAVE);
    home.ask(&["import", "saved"]);
    let game = home.status();
    assert_eq!(game["puzzle"], Value::Null);
    home.write("puzzle.txt", "\u{feff}2,#,2/0,0,0/0,0,0 MAKE 4\r\n");
    home.ask(&["import", "puzzle.txt"]);
    let status = home.status();
    assert_eq!(status["puzzle"], json!({ "id": "own", "par": 2, "stars": 0 }));
    assert_eq!((&status["board"], &status["score"]), (&json!("2,#,2/0,0,0/0,0,0"), &json!(0)));
    assert_eq!(home.games().len(), 1);

    home.ask(&["export", "out.txt"]);
    assert_eq!(
        std::fs::read_to_string(home.path("out.txt")).unwrap(),
        "2,#,2/0,0,0/0,0,0 make 4 par 2\n"
    );
    home.ask(&["export", "out.png"]);
    assert!(std::fs::read(home.path("out.png")).unwrap().starts_with(b"\x89PNG"));

    home.write("puzzle.txt", "2,#,2/0,#,0/0,#,0 make 4");
    for arguments in [["import", "puzzle.txt"], ["--puzzle", "puzzle.txt"]] {
        assert!(home.run(&arguments).errors.contains("no moves lead to the goal"));
    }
    assert_eq!(home.status(), status);
    home.ask(&["import", "saved"]);
    assert_eq!((&home.status()["puzzle"], &home.status()["board"]), (&Value::Null, &game["board"]));
}
