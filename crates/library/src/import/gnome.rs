//! GNOME 2048's `saved` file: a line with the size, a line for each row, then the score.

use game_core::{Board, Game, Rules, Setup, Shape};
use i18n::{Phrase, tr};
use store::versioned::Error;

pub fn recognises(text: &str) -> bool {
    size(text).is_some()
}

pub fn parse(text: &str, seed: u64) -> Result<Game, Error> {
    let (height, width) = size(text).unwrap_or_default();
    let shape: Shape = format!("{height}x{width}").parse()?;
    let lines = text.lines().skip(1).map(|line| line.split_whitespace().collect::<Vec<_>>());
    let lines: Vec<_> = lines.filter(|words| !words.is_empty()).collect();
    let Some((rows, [last])) = lines.split_at_checked(height) else {
        return Err(Error::Invalid(tr!("cause-line-count", rows = height, lines = lines.len())));
    };
    let score = last.join(" ");
    let score = score.parse().map_err(|_| {
        Error::Invalid(tr!(
            "cause-not-a-score",
            text = Phrase::quoted(game_core::Error::excerpt(&score))
        ))
    })?;
    let board = Board::from_rows(rows)?;
    if board.shape() != shape {
        return Err(Error::Invalid(tr!(
            "cause-size-differs",
            size = shape.to_string(),
            shape = board.shape().to_string()
        )));
    }
    Ok(Game::from_setup(Rules::CLASSIC, Setup::new(board, score)?, seed))
}

fn size(text: &str) -> Option<(usize, usize)> {
    let (height, width) = text.lines().next()?.split_once(char::is_whitespace)?;
    Some((height.parse().ok()?, width.trim().parse().ok()?))
}
