//! What the old releases kept outside a game's file, or read more loosely.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{UTF_16BE, UTF_16LE};
use game_core::Mode;
use store::disk::RealDisk;
use store::files::Files;
use store::versioned::{self, Versioned};
use store::{Paths, text};

use super::{LAST_OLD_FORMAT, is_old};
use crate::listing;
use crate::open_game::{self, OpenGame};
use crate::progress::Progress;
use crate::record::{Credit, Record, deal_name};

/// Whether this release has written the player's progress.
pub(super) fn is_upgraded(files: &Files) -> bool {
    texts(files, &files.paths.progress().both())
        .any(|text| versioned::version_of(&text) > Some(LAST_OLD_FORMAT))
}

fn texts(files: &Files, paths: &[impl AsRef<Path>]) -> impl Iterator<Item = String> {
    let read = |path: &Path| text::decode(&files.disk.read(path, Record::LIMIT).ok()?).ok();
    paths.iter().filter_map(move |path| read(path.as_ref()))
}

/// Whether the player began with 0.1.0, which had no sound, and so has it off by default.
pub fn was_silent(files: &Files) -> bool {
    let is_set = |table: toml::Table| table.get("began_with_sound") == Some(&true.into());
    let read = |text: String| Some((is_old(&text), is_set(text.to_lowercase().parse().ok()?)));
    match texts(files, &files.paths.backed_up(files.paths.data.clone(), "desktop.toml").both())
        .find_map(read)
    {
        Some((is_old, began_with_sound)) => is_old && !began_with_sound,
        None => texts(files, &files.paths.progress().both()).any(|text| is_old(&text)),
    }
}

/// Moves the marker files of release 0.2.0 into the games. It had an empty file in `practised/` for
/// each deal that had been played as practice too, and one that ends in `.forked` for each run that
/// had gone on in two windows.
pub fn fold_marks_into_games(files: &mut Files) {
    let folder = files.paths.data.join("practised");
    let marks = files.disk.list(&folder);
    let Some(Ok(_lock)) = (!marks.is_empty()).then(|| files.lock()) else { return };
    let marked: HashSet<_> = marks.iter().filter_map(|mark| read_mark(mark)).collect();
    let mut is_done = true;
    for id in HashSet::<_>::from_iter(open_game::classify(files.disk.list(&files.paths.games())).0)
    {
        let Some(game) = listing::summary(files, id).filter(|game| !game.is_finished) else {
            continue;
        };
        let [is_practised, is_forked] =
            [false, true].map(|is_forked| marked.contains(&(game.deal.clone(), is_forked)));
        if (is_practised || is_forked)
            && game.conditions.credit() == Credit::Unaided
            && let Some(mut game) = OpenGame::read(files, id)
        {
            let before = game.record.clone();
            game.record.help.advice |= is_practised;
            game.record.clock.end_run();
            game.is_changed = game.record != before;
            is_done &= game.write(files).is_ok();
        }
    }
    if is_done {
        marks.iter().for_each(|mark| _ = files.remove(mark));
        let _ = std::fs::remove_dir(folder);
    }
}

/// The deal that a marker such as `classic-4-1234.forked` names, and whether it marks a fork.
fn read_mark(mark: &Path) -> Option<(String, bool)> {
    let mut parts = mark.file_stem()?.to_str()?.splitn(3, '-');
    let mode = Mode::new(parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    Some((deal_name(mode, parts.next()?.parse().ok()?, None), mark.extension().is_some()))
}

/// Rewrites each stored file that is UTF-16 with no byte order mark or has a Markdown fence, and
/// keeps the original among the backups. This is repeated until progress is first saved, so a
/// command that saves nothing asks for the current game alone.
pub fn rewrite_loose_texts(paths: Paths, includes_every_game: bool) {
    let files = Files::new(Arc::new(RealDisk), paths, true);
    if is_upgraded(&files) {
        return;
    }
    let folders = [files.paths.config.clone(), files.paths.themes(), files.paths.data.clone()];
    let others = folders.iter().flat_map(|folder| files.disk.list(folder));
    let games = || match includes_every_game {
        true => listing::game_files(&files),
        false => Vec::from_iter(
            Progress::peek(&files).current.into_iter().flat_map(|id| files.paths.copies_of(id)),
        ),
    };
    // The games come last, since it takes a readable `progress.toml` to name the current one.
    for path in others.chain(std::iter::once_with(games).flatten()) {
        let is_toml = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
        if is_toml
            && let Ok(original) = files.disk.read(&path, Record::LIMIT)
            && let Some(clean) = cleaned(&original)
            && let Some(name) = path.file_name()
            && files.keep_version(&files.paths.backups().join(name), &original).is_ok()
        {
            let _ = files.disk.write_over(&path, Some(&original), clean.as_bytes());
        }
    }
}

/// `None` for a text that can be read as it is.
fn cleaned(bytes: &[u8]) -> Option<String> {
    let unmarked = match bytes {
        [1..=0x7f, 0, ..] => Some(UTF_16LE.decode(bytes).0),
        [0, 1..=0x7f, ..] => Some(UTF_16BE.decode(bytes).0),
        _ => None,
    };
    let text = text::decode(unmarked.as_deref().map_or(bytes, str::as_bytes)).ok()?;
    let clean = (unmarked.is_some() || text.contains("```") || text.contains("~~~"))
        .then(|| text::without_chat_formatting(&text))?;
    (unmarked.is_some() || (clean != text && text::is_unicode(bytes))).then_some(clean)
}
