//! Reads what releases 0.1.0 and 0.2.0 stored, in formats 1 and 2. Nothing else knows those
//! formats.
//!
//! A file is converted as it is read, and is written in format 3 when it next changes. So a kill
//! loses nothing, and an old file that a sync tool brings later is read like any other. Only a
//! file in a [loose encoding](rewrite_loose_texts) must be there at the first start.

mod folder;
mod game;
mod move_times;
mod progress;

pub use folder::{fold_marks_into_games, rewrite_loose_texts, was_silent};
pub use game::game;
use i18n::Phrase;
pub use progress::{add_bests_on_other_shapes, has_lost_bests, progress};
use store::versioned::{self, Error};

const LAST_OLD_FORMAT: u64 = 2;

fn is_old(text: &str) -> bool {
    versioned::version_of(text).is_some_and(|version| (1..=LAST_OLD_FORMAT).contains(&version))
}

/// A square had a `size`, and any other board a `shape`.
fn shape_name(size: Option<usize>, shape: Option<String>, fault: Phrase) -> Result<String, Error> {
    size.map(|side| side.to_string()).xor(shape).ok_or(Error::Invalid(fault))
}
