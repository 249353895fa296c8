//! `progress.toml` in format 1, which held only the squares, and `shapes.toml`, which held the
//! rest.

use i18n::tr;
use serde::Deserialize;
use store::files::{Files, visible_name};
use store::stored::Stored;
use store::versioned::{self, Error};

use super::folder::is_upgraded;
use super::{LAST_OLD_FORMAT, is_old, shape_name};
use crate::progress::{ModeEntry, Progress, ProgressFile};
use crate::record::GameId;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldEntry {
    rules: String,
    size: Option<usize>,
    shape: Option<String>,
    score: u64,
    #[serde(default)]
    unaided: u64,
    game: Option<GameId>,
}

/// `None` unless the text is in an old format.
pub fn progress(text: &str) -> Option<Result<ProgressFile, Error>> {
    let convert = |OldEntry { rules, size, shape, score, unaided, game }| {
        let shape = shape_name(size, shape, tr!("cause-best-size-or-shape"))?;
        Ok::<_, Error>(ModeEntry { rules, shape, score, unaided, game })
    };
    is_old(text).then(|| {
        let ProgressFile { version, current, daily, streak, best } =
            versioned::deserialize(text, LAST_OLD_FORMAT)?;
        let best = best.into_iter().map(convert).collect::<Result<_, _>>()?;
        Ok(ProgressFile { version, current, daily, streak, best })
    })
}

/// Merges `shapes.toml` into `progress`. Merging is idempotent, so the old files can stay.
pub fn add_bests_on_other_shapes(progress: &mut Stored<Progress>, files: &Files) {
    shapes_files(files).for_each(|shapes| progress.queue_merge(shapes));
}

/// Whether the bests on other shapes than squares can only be counted from the games.
pub fn has_lost_bests(files: &Files) -> bool {
    !is_upgraded(files) && shapes_files(files).next().is_none()
}

/// `shapes.toml`, its conflict copies and its backup.
fn shapes_files(files: &Files) -> impl Iterator<Item = Progress> {
    let mut paths = files.disk.list(&files.paths.data);
    paths.retain(|path| visible_name(path).is_some_and(|name| name.contains("shapes")));
    paths.push(files.paths.backups().join("shapes.toml"));
    paths.into_iter().filter_map(|path| Some(files.inspect(&path).good()?.value))
}
