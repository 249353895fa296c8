//! Files that a release wrote must open whole in every later one. Never edit the fixtures.

use serde_json::json;

use crate::common::Home;

fn home_from(fixture: &str) -> Home {
    let home = Home::new();
    home.copy_fixture(fixture);
    home
}

fn assert_status(home: &Home, expected: &serde_json::Value) {
    let status = home.status();
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(status[key], *value, "{key}");
    }
}

/// Each `.tsv` has what release 0.2.0 printed for each game of a folder.
#[test]
fn every_game_of_each_release_has_the_status_that_it_had() {
    for (release, statuses) in [
        ("e338ca5", include_str!("../fixtures/e338ca5.tsv")),
        ("6aab768", include_str!("../fixtures/6aab768.tsv")),
    ] {
        let home = home_from(release);
        let progress = "data/iced-2048/progress.toml";
        let text = std::fs::read_to_string(home.path(progress)).unwrap();
        let current = text.lines().find(|line| line.starts_with("current")).unwrap();
        for (game, status) in statuses.lines().filter_map(|line| line.split_once('\t')) {
            home.write(progress, text.replace(current, &format!("current = '{game}'")));
            assert_status(&home, &serde_json::from_str(status).unwrap());
        }
    }
}

#[test]
fn a_fenced_file_or_one_in_utf_16_with_no_mark_is_rewritten_once_and_its_original_kept() {
    let home = home_from("6aab768");
    let expected = home.status();
    let game = "1798942195-f60476e9.toml";
    let originals = [
        ("config/iced-2048/settings.toml".to_owned(), true),
        ("config/iced-2048/themes/my-daylight.toml".to_owned(), false),
        (format!("data/iced-2048/games/{game}"), false),
    ]
    .map(|(file, is_fenced)| {
        let text = std::fs::read_to_string(home.path(&file)).unwrap();
        let loose: Vec<u8> = match is_fenced {
            true => format!("```toml\n{text}```\n").into(),
            false => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        };
        home.write(&file, &loose);
        (format!("data/iced-2048/backup/{}", file.rsplit('/').next().unwrap()), loose)
    });
    assert_eq!([home.status(), home.status()], [expected.clone(), expected]);
    for (backup, loose) in originals {
        assert_eq!(std::fs::read(home.path(&format!("{backup}.replaced-1"))).unwrap(), loose);
        assert!(!home.path(&format!("{backup}.replaced-2")).exists());
    }
}

#[test]
fn a_format_1_folder_and_export_open_whole() {
    let expected = json!({
        "board": "0,0,0,0/0,0,0,0/0,0,2048,4/0,2,2,8", "score": 2052, "best": 2052, "moves": 3, "undos": 1,
        "status": "playing", "target_reached": true, "rules": "classic", "size": 4, "seed": 7, "theme": "midnight",
    });
    let home = home_from("format-1");
    assert_status(&home, &expected);
    home.ask(&["import", "export.toml"]);
    assert_status(&home, &expected);
}

#[test]
fn an_earlier_format_1_game_opens_whole() {
    let home = home_from("format-1");
    home.ask(&["import", "data/iced-2048/games/1798170750-5c210ee4.toml"]);
    let expected = json!({
        "board": "0,0,0,0,0/2,0,4,0,0/16,0,0,0,0/8,16,2,4,0/64,128,64,32,0", "score": 408, "moves": 111,
        "undos": 3, "rules": "cascade", "size": 5, "seed": u64::MAX,
    });
    assert_status(&home, &expected);
}

#[test]
fn a_format_1_library_keeps_its_streak_and_games_in_progress() {
    let home = home_from("format-1-library");
    let expected = json!({ "board": "0,0,0,2/0,0,0,4/0,0,4,2/16,2,4,2", "best": 52, "moves": 14, "seed": 20261225 });
    assert_status(&home, &expected);

    let games = home.games();
    home.write("saved", crate::common::GNOME_SAVE);
    home.ask(&["import", "saved"]);
    assert!(games.iter().all(|game| home.games().contains(game)));
    let progress = std::fs::read_to_string(home.path("data/iced-2048/progress.toml")).unwrap();
    for kept in [
        "daily = \"1798176423-9ac6a85d\"",
        "last = \"2026-12-25\", days = 1",
        "unaided = 52, game = \"1798176424-e5695439\"",
    ] {
        assert!(progress.contains(kept), "{kept}");
    }
}

#[test]
fn a_format_1_autoplayed_game_counts_only_its_own_part() {
    let expected = json!({ "score": 72, "best": 16, "moves": 18, "seed": 9 });
    assert_status(&home_from("format-1-coach"), &expected);
}

#[test]
fn a_folder_from_release_e338ca5_opens_whole_and_keeps_its_bests() {
    let home = home_from("e338ca5");
    let expected = json!({
        "board": "2,0,2,0/2,0,0,0/2,8,0,0/4,8,32,4", "score": 160, "moves": 28, "undos": 3,
        "best": 1024, "code": "1000-BSQH", "theme": "sand", "follow_system": false,
    });
    assert_status(&home, &expected);

    let games = home.games();
    home.write("saved", crate::common::GNOME_SAVE);
    home.ask(&["import", "saved"]);
    assert!(games.iter().all(|game| home.games().contains(game)));
    let progress = std::fs::read_to_string(home.path("data/iced-2048/progress.toml")).unwrap();
    // A typed board and a chosen seed made these, which would count for less today.
    assert!(progress.contains("shape = \"4x4\", score = 1024, unaided = 192"), "{progress}");
}

#[test]
fn a_folder_with_format_2_games_opens_whole() {
    let home = home_from("format-2");
    let board = "0,0,0/4,0,0/8,2,2//0,0,0/0,0,0/8,0,0//0,0,0/2,0,0/0,0,2";
    assert_status(&home, &json!({ "board": board, "shape": "cube", "score": 28, "moves": 10 }));
    for (game, expected) in [
        ("1798351524-e79de778", json!({ "shape": "hex", "score": 44, "best": 48, "undos": 1 })),
        (
            "1798351527-81f8fe2b",
            json!({ "board": "0,0,0,8/4,0,8,4", "rules": "cascade", "best": 8 }),
        ),
    ] {
        home.ask(&["import", &format!("data/iced-2048/games/{game}.toml")]);
        assert_status(&home, &expected);
    }
}
