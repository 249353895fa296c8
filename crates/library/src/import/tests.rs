mod boards;
mod replays;

use game_core::{Direction, Game, Status};
use proptest::prelude::*;
use testing::{fuzzing, mutations, played, saved_variants};

use super::*;

const GNOME: &str = "3 3\n2 4 0\n0 16 0\n0 0 128\n940\n";
const WEB: &str = r#"{"grid":{"size":3,"cells":[[{"position":{"x":0,"y":0},"value":2},null,null],[{"position":{"x":1,"y":0},"value":4},{"position":{"x":1,"y":1},"value":16},null],[null,null,{"position":{"x":2,"y":2},"value":128}]]},"score":940,"over":false,"won":false,"keepPlaying":false}"#;

fn parse(bytes: &[u8], seed: u64) -> Result<Game, Error> {
    parse_bytes(bytes, seed).map(|record| record.game)
}

fn samples() -> Vec<String> {
    let mut set_up = parse(GNOME.as_bytes(), 1).unwrap();
    set_up.play(Direction::Down);
    set_up.undo();
    vec![
        GNOME.into(),
        WEB.into(),
        Record::from(played(4, 30)).to_text(),
        Record::from(set_up).to_text(),
        parse_bytes(replays::sample().as_bytes(), 1).unwrap().to_text(),
    ]
}

#[test]
fn other_games_keep_their_board_and_score() {
    for text in [GNOME, WEB] {
        let game = parse(text.as_bytes(), 1).unwrap();
        assert_eq!(
            (game.board().to_string().as_str(), game.score()),
            ("2,4,0/0,16,0/0,0,128", 940)
        );
    }
}

#[test]
fn a_web_win_waits_unless_the_player_went_on() {
    let won = WEB.replace("128", "2048").replace(r#""won":false"#, r#""won":true"#);
    let went_on = won.replace(r#"Playing":false"#, r#"Playing":true"#);
    assert_eq!(parse(won.as_bytes(), 1).unwrap().status(), Status::Won);
    assert_eq!(parse(went_on.as_bytes(), 1).unwrap().status(), Status::Playing);
}

#[test]
fn files_read_alike_however_they_were_saved() {
    for clean in samples() {
        let retyped = [
            format!("\n\n  {}\n\n", clean.replace(' ', " \t ").replace('\n', "  \n\n  ")),
            clean.to_uppercase(),
            format!("'{clean}'\n"),
            format!("`{clean}`"),
            format!("\"{clean}\""),
            serde_json::to_string(&clean).unwrap(),
            format!("< {} = $12\n", serde_json::to_string(&clean).unwrap()),
            format!("{clean}\u{a0}= $1"),
            format!("```text\n{clean}\n```\n"),
        ];
        for bytes in saved_variants(&clean).into_iter().chain(retyped.map(String::into_bytes)) {
            let game = parse(&bytes, 1)
                .unwrap_or_else(|error| panic!("{error}: {}", String::from_utf8_lossy(&bytes)));
            assert_eq!(game, parse(clean.as_bytes(), 1).unwrap());
        }
    }
}

#[test]
fn what_cannot_be_played_says_why() {
    for (text, expected) in [
        ("3 4\n2 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0\n".into(), "size is 3x4, but its rows make 3x5"),
        ("1 9\n2 0 0 0 0 0 0 0 0\n0\n".into(), "not a board size"),
        ("2 2\n2 0\n0 0\n0\n".into(), "use 3 to 8"),
        (GNOME.replace("16", "12"), "\"12\" is not a tile"),
        (GNOME.replace("940\n", ""), "3 rows and a score"),
        (GNOME.replace("940", "-4"), "not a score"),
        (GNOME.replace("940", "9223372036854775807"), "too high"),
        ("3 3\n0 0 0\n0 0 0\n0 0 0\n0\n".into(), "at least one tile"),
        (WEB.replace("\"size\":3", "\"size\":4"), "do not fill a 4×4 board"),
        (WEB.replace("128", "1.5"), "\"1.5\" is not a tile"),
        (WEB[..90].into(), "not a valid gameState"),
        (format!("{{{}}}", " ".repeat(70_000)), "limit of 64 KiB"),
        ("null".into(), "no game in progress"),
        ("undefined\n".into(), "only undefined: that page had no game in progress, or is not"),
        ("undefined = $1".into(), "classic edition"),
        (" \n".into(), "empty"),
        ("hello".into(), "not an exported game"),
    ] {
        let error = parse(text.as_bytes(), 1).unwrap_err().to_string();
        assert!(error.contains(expected), "{expected}: {error}");
    }
}

#[test]
fn a_fault_in_an_export_is_named_with_its_line() {
    let export = format!("\n```toml\n{}```", Record::from(played(4, 30)).to_text());
    let error = |from, to: &str| parse(export.replace(from, to).as_bytes(), 1).unwrap_err();
    for value in ["\"1\"", "'1'", "1.0", "0", "-1", "one", ""] {
        let error = error("version = 3", &format!("version = {value}")).to_string();
        assert!(error.starts_with("line 3: the version must be a whole number"), "{error}");
    }
    assert!(error("\"4x4\"", "4").to_string().starts_with("line 5: "));
    assert_eq!(error("version = 3", "").to_string(), "it has no valid version");
}

#[test]
fn a_file_that_is_missing_or_a_picture_is_called_so() {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let prefix = format!("cannot import {}: ", file.display());
    let error = || read(&file, 1).unwrap_err().to_string().replace(&prefix, "");
    std::fs::write(&file, include_bytes!("../../../../assets/icon/16.png")).unwrap();
    assert_eq!(error(), "it is a picture, not a saved game");
    std::fs::remove_file(&file).unwrap();
    assert_eq!(error(), "there is no such file");
}

proptest! {
    #![proptest_config(fuzzing())]

    #[test]
    fn fuzzed_replays_and_boards_are_refused_or_give_a_game_that_saves(
        bytes in mutations([replays::sample(), replays::older(&played(4, 30), "replay_")].into_iter().chain(boards::FORMS.map(String::from)).collect())
    ) {
        if let Ok(record) = parse_bytes(&bytes, 1) {
            prop_assert_eq!(Record::parse(&record.to_text()).unwrap(), record);
        }
    }

    #[test]
    fn fuzzed_files_are_refused_or_give_a_game_that_saves(bytes in mutations(samples())) {
        if let Ok(mut game) = parse(&bytes, 1) {
            for direction in Direction::ARROWS {
                game.play(direction);
            }
            let record = Record::from(game);
            prop_assert_eq!(Record::parse(&record.to_text()).unwrap(), record);
        }
    }
}

#[test]
fn a_gnome_game_need_not_be_square() {
    let game = parse(b"3 5\n2 0 0 0 0\n0 0 0 0 0\n0 0 0 0 4\n8\n", 1).unwrap();
    assert_eq!(game.board().to_string(), "2,0,0,0,0/0,0,0,0,0/0,0,0,0,4");
}
