//! What the tests of several crates share.

use std::sync::atomic::Ordering;

use game_core::Direction::{Down, Left, Right, Up};
use game_core::{Game, Rules, Shape};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use store::Paths;
use tempfile::TempDir;

/// Whether `EXHAUSTIVE` asks for the checks that take minutes, as `.ci/run` does.
pub fn is_exhaustive() -> bool {
    std::env::var_os("EXHAUSTIVE").is_some()
}

/// The size of a random test: `quick`, unless the variable asks for a longer run.
pub fn run_length(variable: &str, quick: u32) -> u32 {
    std::env::var(variable).map_or(quick, |count| count.parse().unwrap())
}

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Config::default() }
}

/// A classic 4×4 game after `moves` moves.
pub fn played(seed: u64, moves: usize) -> Game {
    let mut game = Game::new(Rules::CLASSIC, Shape::CLASSIC, seed);
    for turn in 0..moves {
        let mut directions = [Left, Down, Right, Up].into_iter().cycle().skip(turn).take(4);
        assert!(directions.any(|direction| game.play(direction)), "the game ended early");
    }
    game
}

/// One text in the encodings and line endings that editors and shells write.
pub fn saved_variants(clean: &str) -> Vec<Vec<u8>> {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    vec![
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        windows.into(),
    ]
}

/// Temporary player folders, which are deleted when the `TempDir` is dropped.
pub fn sandbox() -> (TempDir, Paths) {
    let home = tempfile::tempdir().unwrap();
    let paths = paths_in(home.path());
    (home, paths)
}

/// Player folders under `home`. Also makes randomness repeatable and lengthens the lock timeout, so
/// that neither luck nor the machine's load affects what is stored.
pub fn paths_in(home: &std::path::Path) -> Paths {
    library::chance::make_repeatable();
    store::disk::LOCK_TIMEOUT_SECONDS.store(600, Ordering::Relaxed);
    let [config, data, cache, gnome_save] =
        ["config", "data", "cache", "saved"].map(|name| home.join(name));
    Paths { config, data, cache, gnome_saves: vec![gnome_save, home.join("saved-by-flatpak")] }
}

/// Copies of the samples with a few byte ranges overwritten, cut out, repeated or replaced by a
/// token that is likely to trip a parser.
pub fn mutations(samples: Vec<String>) -> impl Strategy<Value = Vec<u8>> {
    const TOKENS: [&str; 24] = [
        "\n",
        "\r",
        "\"",
        "'''",
        "#",
        "=",
        "[",
        "]",
        "{",
        "}",
        ",",
        "/",
        ".",
        " ",
        "-1",
        "0",
        "9",
        "1e999",
        "nan",
        "18446744073709551615",
        "1099511627776",
        "null",
        "周",
        "\u{feff}",
    ];
    let edit = (any::<Index>(), 0..12usize, 0..6u8, any::<u8>(), select(&TOKENS[..]));
    (select(samples), vec(edit, 1..5)).prop_map(|(sample, edits)| {
        let mut bytes = sample.into_bytes();
        for (place, length, kind, byte, token) in edits {
            let start = place.index(bytes.len() + 1);
            let range = start..bytes.len().min(start + length);
            let (range, replacement) = match kind {
                0 => (start..bytes.len().min(start + 1), vec![byte]),
                1 => (range, Vec::new()),
                2 => (range.clone(), bytes[range].repeat(2)),
                3 => (range, token.into()),
                _ => (start..start, token.into()),
            };
            bytes.splice(range, replacement);
        }
        bytes
    })
}

/// A quick run by default; `FUZZ_CASES` asks for a longer one.
pub fn fuzzing() -> Config {
    seeded(run_length("FUZZ_CASES", 1000))
}

pub fn picture(pixels: &image::RgbImage, format: image::ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    pixels.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}
