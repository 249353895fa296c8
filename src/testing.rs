//! What the tests of several modules share.

use proptest::test_runner::{Config, RngSeed};

use crate::game::{Direction, Game, Rules, Side};

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Config::default() }
}

/// A classic 4×4 game after `moves` moves.
pub fn played(seed: u64, moves: usize) -> Game {
    let mut game = Game::new(Rules::CLASSIC, Side::default(), seed);
    for turn in 0..moves {
        let mut directions = Direction::ALL.into_iter().cycle().skip(turn).take(4);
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
        utf16(clean, u16::to_le_bytes),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        windows.into(),
    ]
}
