//! The `gameState` that the original web game keeps in the browser's local storage.

use game_core::{Board, Game, Rules, Setup, Shape};
use i18n::tr;
use serde::Deserialize;
use store::versioned::Error;

#[derive(Deserialize)]
struct State {
    grid: Grid,
    score: u64,
    #[serde(default)]
    won: bool,
    #[serde(default, rename = "keepplaying")]
    keep_playing: bool,
}

#[derive(Deserialize)]
struct Grid {
    size: usize,
    /// Columns, not rows.
    cells: Vec<Vec<Option<Cell>>>,
}

#[derive(Deserialize)]
struct Cell {
    value: serde_json::Number,
}

pub fn parse(text: &str, seed: u64) -> Result<Game, Error> {
    let State { grid, score, won, keep_playing } = serde_json::from_str(&text.to_ascii_lowercase())
        .map_err(|error| {
            Error::Invalid(tr!(
                "cause-bad-game-state",
                detail = format!("{:.160}", error.to_string())
            ))
        })?;
    let side = grid.size;
    side.to_string().parse::<Shape>()?;
    if grid.cells.len() != side || grid.cells.iter().any(|column| column.len() != side) {
        return Err(Error::Invalid(tr!("cause-cells-missing", side = side)));
    }
    let value =
        |cell: &Option<Cell>| cell.as_ref().map_or("0".into(), |cell| cell.value.to_string());
    let rows: Vec<Vec<_>> =
        (0..side).map(|y| grid.cells.iter().map(|column| value(&column[y])).collect()).collect();

    let mut game =
        Game::from_setup(Rules::CLASSIC, Setup::new(Board::from_rows(&rows)?, score)?, seed);
    if won && !keep_playing {
        game.resume(0, false, 0);
    }
    Ok(game)
}
