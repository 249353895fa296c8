//! What scripts rely on: JSON keys and their types, and the game behind each challenge code. Keys
//! may be added, but none of these may change.

use serde_json::{Value, json};

use crate::common::{GNOME_SAVE, Home};

/// Checks that `actual` has each key of `example`, with a value of the same type.
fn assert_like(actual: &Value, example: &Value, path: &str) {
    match example {
        Value::Object(keys) => {
            for (key, value) in keys {
                let path = format!("{path}.{key}");
                assert_like(actual.get(key).expect(&path), value, &path);
            }
        }
        Value::Array(items) => assert_like(&actual[0], &items[0], path),
        Value::Number(_) if example.is_u64() => assert!(actual.is_u64(), "{path} is {actual}"),
        _ => assert_eq!(std::mem::discriminant(actual), std::mem::discriminant(example), "{path}"),
    }
}

#[test]
fn each_command_has_the_json_keys_of_the_first_release() {
    let home = Home::new();
    home.write("saved", GNOME_SAVE);
    home.ask(&["import", "saved"]);
    let ways = json!({ "left": 0.5, "right": 0.5, "up": 0.5, "down": 0.5 });
    let game = json!({ "seed": 1, "score": 1, "max_tile": 1, "moves": 1, "finished": true });
    for (line, example) in [
        (
            "status",
            json!({
                "board": "", "score": 1, "best": 1, "moves": 1, "undos": 1, "status": "",
                "target_reached": true, "rules": "", "size": 1, "seed": 1, "code": null,
                "theme": "", "follow_system": true,
            }),
        ),
        ("hint 0,0,0/0,2,0/0,0,0", json!({ "best": "", "moves": ways, "risks": ways })),
        (
            "selfplay --games 2 --size 3 --max-moves 9",
            json!({ "games": [game], "mean_score": 0.5, "standard_error": 0.5, "ms_per_move": 0.5 }),
        ),
        (
            "theme show classic",
            json!({
                "name": "", "dark": true, "tiles": { "2": { "color": "", "text": "" } },
                "colors": {
                    "background": "", "text": "", "board": "", "cell": "", "panel": "",
                    "panel_text": "", "accent": "", "accent_text": "",
                },
            }),
        ),
    ] {
        let run = home.run(&line.split(' ').chain(["--json"]).collect::<Vec<_>>());
        assert_like(&serde_json::from_str(&run.output).expect(line), &example, line);
    }
}

#[test]
fn every_mode_has_the_code_and_the_game_that_it_always_had() {
    let home = Home::new();
    let tables = [
        include_str!("../fixtures/seeded-squares.tsv"),
        include_str!("../fixtures/seeded-shapes.tsv"),
    ];
    for line in tables.into_iter().flat_map(str::lines) {
        let [rules, size, seed, code, moves, board, score] =
            line.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{line}")
        };
        let side = size.parse::<u8>().ok();
        let head = side.map_or(format!("version = 2\nshape = '{size}'"), |side| {
            format!("version = 1\nsize = {side}")
        });
        let record = format!(
            "{head}\nrules = '{rules}'\nseed = '{seed}'\nboard = '{board}'\n\
             score = {score}\nundone = 0\nundos = 0\nkept_going = false\nmoves = '{moves}'"
        );
        home.write("game.toml", record);
        home.ask(&["import", "game.toml"]);
        let status = home.status();
        assert_eq!(status["code"], code, "{line}");
        assert_eq!(status["size"], json!(side), "{line}");
        assert_eq!(status["shape"], side.map_or(size.into(), |side| format!("{side}x{side}")));
    }
}
