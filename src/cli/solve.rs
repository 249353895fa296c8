//! `solve`: makes or removes the table of a small board.

use std::io::{self, Write};

use coach::exact::{Exact, Solvable};
use game_core::{Board, Rules, Shape};
use store::Paths;

use super::Outcome;
use crate::storage::{TableFault, Tables};
use crate::terminal;

pub fn run(shape: Shape, forget: bool) -> Outcome {
    let Some(solvable) = Solvable::of(shape, Rules::CLASSIC) else {
        super::wrong_usage(format!("{shape} is too large to solve: use 2x4 or 3x3"));
    };
    let tables = Tables::new(&Paths::of_user()?);
    let file = tables.file(solvable);
    let (file, mib) = (file.display(), solvable.table_bytes().div_ceil(1 << 20));
    let message = match forget {
        true => {
            match tables
                .forget(solvable)
                .map_err(|error| format!("cannot remove {file}: {error}"))?
            {
                true => format!("Removed {file}."),
                false => format!("There is no table for {shape}."),
            }
        }
        false if solve(&tables, solvable)? => {
            format!("Solved {shape}. The table takes {mib} MiB: {file}")
        }
        false => format!("{shape} is solved already: {file}"),
    };
    Ok(writeln!(io::stdout(), "{}", terminal::printable(message))?)
}

fn solve(tables: &Tables, solvable: Solvable) -> Outcome<bool> {
    let mut progress = super::progress::line(format!("solving {}", solvable.shape()));
    let solved = tables.solve(solvable, &mut progress);
    Ok(solved.map_err(|reason| format!("cannot solve {}: {reason}", solvable.shape()))?)
}

/// A source of exact values for a command. A lookup blocks while a damaged table is rebuilt.
pub fn exact_values() -> impl Fn(&Board, Rules) -> Option<Exact> + Sync {
    let (tables, repair) =
        (Paths::of_user().map(|paths| Tables::new(&paths)), std::sync::Once::new());
    tables.iter().for_each(Tables::remove_unfinished);
    move |board, rules| {
        let tables = tables.as_ref().ok()?;
        tables.exact(board, rules).or_else(|| {
            tables.take_fault().filter(|&fault| fault == TableFault::Damaged)?;
            repair.call_once(|| {
                terminal::warn(
                    "the table for 3x3 is damaged or from another version, and is made again",
                );
                solve(tables, Solvable::ThreeByThree).err().into_iter().for_each(terminal::warn);
            });
            tables.exact(board, rules)
        })
    }
}
