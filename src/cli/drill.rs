//! `drill`: the exact chance of each move in an endgame.

use std::io::{self, Write};

use coach::exact::{Endgame, Size};
use game_core::{Board, Direction, Rules, Tile};
use serde_json::{Map, json};
use theme::decimal;

use super::Outcome;

pub fn run(board: &str, keep: Tile, tile: Tile, as_json: bool) -> Outcome {
    let board =
        Board::parse(board, Rules::CLASSIC).unwrap_or_else(|error| super::wrong_usage(error));
    let endgame = Endgame::new(board, keep, tile).unwrap_or_else(|error| super::wrong_usage(error));
    let size = endgame.size();
    let [millions, limit] = [size, Size::LIMIT].map(|size| size.boards / 1e6);
    if size > Size::LIMIT {
        return Err(format!(
            "this drill has about {millions:.0} million boards, past the limit of {limit:.0} million: keep more tiles, or make a smaller one"
        )
        .into());
    }
    store::memory::check(size.bytes() as u64)?;
    let mut progress = (!size.is_quick()).then(|| {
        let (seconds, memory) = (size.seconds(), size.mebibytes());
        let cost = format!("up to {seconds:.0} s on two cores, and {memory:.0} MiB");
        let _ = writeln!(io::stderr(), "this drill has up to {millions:.0} million boards: {cost}");
        super::progress::line("solving".into())
    });
    let solution = endgame.solve(&mut |share| {
        progress.iter_mut().for_each(|progress| progress(share));
        true
    });
    let solution = solution.ok_or("the drill was cancelled")?;
    let chances = solution.chances(&board);
    let chances = Direction::ALL.into_iter().zip(chances);
    let chances = chances.filter_map(|(direction, chance)| Some((direction.name(), chance?)));

    let mut output = io::stdout().lock();
    if as_json {
        let chances =
            Map::from_iter(chances.map(|(name, chance)| (name.into(), json!(decimal(chance)))));
        return Ok(writeln!(output, "{}", json!({ "chances": chances }))?);
    }
    for (name, chance) in chances {
        writeln!(output, "{name}: {:.2}%", 100.0 * chance)?;
    }
    Ok(())
}
