//! What disks and sync tools do to the files.

use std::path::{Path, PathBuf};

use rand::RngExt;
use rand::seq::IndexedRandom;
use store::Paths;
use store::paths::BackedUpFile;

use super::World;
use super::documents::is_toml;
use crate::learn::learning::Learning;
use crate::review::positions::Analysis;

impl World {
    pub(super) fn fault(&mut self) {
        let mut disk = self.disk.state();
        let recent = &disk.history[disk.history.len().saturating_sub(24)..];
        let Some((path, older)) = recent.choose(&mut self.chance).cloned() else {
            return;
        };
        // Nothing can keep a line of which a sync tool has replaced both copies.
        let is_last_copy = disk.hit.contains(&twin(&self.paths, &path));
        let bests = [self.paths.progress()];
        // A waiting change has no second copy.
        if path.extension().is_some_and(|extension| extension == BackedUpFile::WAITING) {
            return;
        }
        // Whatever an editor could have done to a hand-edited file counts as its owner's wish.
        let is_edited_by_hand = path.starts_with(&self.paths.config);
        // A hand-edited file's backup is stale after an edit by hand, or a write that failed.
        let is_ahead = disk.bytes(&path) != disk.bytes(&twin(&self.paths, &path));
        let is_last_copy = is_last_copy || (is_edited_by_hand && is_ahead);
        let fault = match self.chance.random_range(0..18) {
            0..3 if !is_last_copy && !is_edited_by_hand => {
                disk.put(&path, older);
                "put back"
            }
            // With a damaged copy aside, that is the same as putting back or removing the file.
            kind @ 3..6 if !(is_edited_by_hand && disk.hit.contains(&path)) => {
                let Ok(bytes) = disk.take(&path) else {
                    return;
                };
                let (stem, number) = (path.file_stem().unwrap().display(), self.log.len());
                let names = [
                    format!("{stem}.sync-conflict-20261226-{number:06}-ABCDEFG.toml"),
                    format!("{stem} (conflicted copy {number}).toml"),
                    format!("{stem}.toml.conflict{number}"),
                    format!("Copy {number} of {stem}.toml"),
                ];
                let names = &names[..if is_edited_by_hand { 3 } else { 4 }];
                disk.put(&path.with_file_name(names.choose(&mut self.chance).unwrap()), bytes);
                if kind > 3 {
                    disk.put(&path, older);
                }
                "conflict"
            }
            6 | 7 if disk.paths().contains(&path) => {
                disk.read_only.insert(path.clone());
                "read-only"
            }
            8 | 9 => {
                disk.room = Some(self.chance.random_range(0..4));
                return self.log.push(format!("room for {:?} writes", disk.room));
            }
            10 if !is_last_copy => {
                let start = &older[..older.len() / 2];
                if is_edited_by_hand && is_toml(start) {
                    return;
                }
                disk.put(&path, start.to_vec());
                "cut short"
            }
            11 if !is_last_copy && !is_edited_by_hand && disk.take(&path).is_ok() => "removed",
            12 => {
                disk.is_lock_stuck = true;
                return self.log.push("lock stuck".into());
            }
            13 if !bests.iter().any(|file| disk.hit.contains(&file.main)) => {
                let folders = [self.paths.games(), self.paths.backups()];
                disk.closed = folders.choose(&mut self.chance).cloned();
                disk.hit.extend(bests.map(|file| file.backup));
                return self.log.push(format!("{:?} closed", disk.closed));
            }
            _ => {
                (disk.room, disk.read_only, disk.closed, disk.is_lock_stuck) = Default::default();
                return self.log.push("disk mended".into());
            }
        };
        self.log.push(format!("{fault}: {}", path.display()));
        disk.hit.insert(path);
    }
}

/// The other copy of a file.
fn twin(paths: &Paths, path: &Path) -> PathBuf {
    let name = path.file_name().unwrap();
    let files = [
        paths.progress(),
        paths.settings(),
        paths.document::<Analysis>(),
        paths.document::<Learning>(),
        paths.theme(&paths.themes().join(name)),
        BackedUpFile { main: paths.games().join(name), backup: paths.backups().join(name) },
    ];
    let other = |BackedUpFile { main, backup }| {
        if path == main { Some(backup) } else { (path == backup).then_some(main) }
    };
    files.into_iter().find_map(other).unwrap_or(paths.backups().join(name))
}
