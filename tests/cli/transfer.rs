use std::fs;

use crate::common::{GNOME_SAVE, Home};

fn with_game() -> Home {
    let home = Home::new();
    home.write("saved", GNOME_SAVE);
    home.ask(&["import", "saved"]);
    home
}

#[test]
fn an_export_imports_as_the_same_game_whatever_its_name() {
    let (home, elsewhere) = (with_game(), Home::new());
    let file = elsewhere.path("game.json");
    home.ask(&["export", file.to_str().unwrap()]);
    elsewhere.ask(&["import", "game.json"]);
    assert_eq!(elsewhere.status(), home.status());
}

#[test]
fn an_import_keeps_the_old_game_and_the_best_score() {
    let home = with_game();
    home.write("saved", GNOME_SAVE.replace("940", "12"));
    home.ask(&["import", "saved"]);
    assert_eq!([&home.status()["score"], &home.status()["best"]], [12, 940]);
    assert_eq!(home.games().len(), 2);
}

#[test]
fn a_failed_import_names_the_cause_and_changes_nothing() {
    let home = with_game();
    let before = home.status();
    home.write("wide", "3 5\n");
    fs::File::create(home.path("huge")).unwrap().set_len(1 << 32).unwrap();
    for (file, expected) in [
        ("wide", "3 rows and a score"),
        ("huge", "32 MiB"),
        ("data", "not a regular file"),
        ("gone", "no such file"),
    ] {
        let run = home.run(&["import", file]);
        assert_eq!(run.code, Some(1), "{run:?}");
        assert!(run.errors.contains(file), "{run:?}");
        assert!(run.errors.contains(expected), "{run:?}");
    }
    assert_eq!(home.status(), before);
}

#[test]
fn imports_at_the_same_moment_are_all_kept() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for score in 1..=8 {
            let (home, name) = (&home, format!("saved-{score}"));
            home.write(&name, GNOME_SAVE.replace("940", &score.to_string()));
            scope.spawn(move || home.ask(&["import", &name]));
        }
    });
    assert_eq!((home.games().len(), home.status()["best"].as_u64()), (8, Some(8)));
}

#[test]
fn a_png_shows_the_board_in_the_current_theme() {
    let home = with_game();
    home.write("config/iced-2048/settings.toml", "theme = \"classic\"\n");
    home.ask(&["export", "board.PNG"]);
    let picture =
        image::load_from_memory(&fs::read(home.path("board.PNG")).unwrap()).unwrap().into_rgb8();
    let count = |color: [u8; 3]| picture.pixels().filter(|pixel| pixel.0 == color).count();
    let (tile_128, tile_256, its_digits) =
        ([0xed, 0xcf, 0x72], [0xed, 0xcc, 0x61], [0xf9, 0xf6, 0xf2]);
    assert!(count(tile_128) > 10_000);
    assert!(count(its_digits) > 1000);
    assert_eq!(count(tile_256), 0);
}

#[test]
fn a_record_pasted_from_a_chat_is_read() {
    let home = with_game();
    let before = home.status();
    home.ask(&["export", "game.toml"]);
    let text = fs::read_to_string(home.path("game.toml")).unwrap();
    home.write("pasted", format!("```toml\n{}```\n", text.replace(" = ", "\u{a0}=\u{a0}")));
    home.ask(&["import", "pasted"]);
    assert_eq!(home.status(), before);
}

#[test]
fn a_huge_file_that_is_no_game_is_refused_in_little_memory() {
    let home = Home::new();
    home.write("huge", format!("version = 1\na=[{}]", "1,".repeat(8_000_000)));
    let limited = ["-c", "ulimit -d 102400; exec \"$0\" import huge", crate::common::PROGRAM];
    let run = home.command("sh").args(limited).output().unwrap();
    assert!(String::from_utf8_lossy(&run.stderr).contains("far more keys and values"), "{run:?}");
}

#[test]
fn an_export_to_a_name_that_ends_like_a_folder_is_refused() {
    let home = with_game();
    assert_eq!(home.run(&["export", "dir/"]).code, Some(1));
    assert!(!home.path("dir").exists());
}
