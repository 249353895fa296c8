//! Watches for edits in the themes folder, which may itself be removed, recreated or relinked.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use i18n::Phrase;
use iced::Task;
use notify::event::ModifyKind;
use notify::{
    Config, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _,
};

use super::background;

/// An editor saves in several steps, and the file is only whole after the last. `notify`'s own
/// debouncer wakes on a timer, which `every_screen_sleeps_while_it_is_left_alone` forbids.
const DEBOUNCE: Duration = Duration::from_millis(80);
const LONGEST_WAIT: Duration = Duration::from_millis(400);

/// How many ancestor folders are watched. macOS reports everything within a folder, recursively,
/// and the grandparent is shared by every program.
const LEVELS_ABOVE: usize = if cfg!(target_os = "macos") { 1 } else { 2 };

/// Yields the files that changed after each burst of changes, or the error that ended the watch.
pub fn themes(folder: PathBuf) -> Task<Result<Vec<PathBuf>, Phrase>> {
    background::stream(move |sender| {
        // If this fails, the folder can still be seen to appear.
        let _ = fs::create_dir_all(&folder);
        let watch = || {
            let mut watcher = Watcher::new(folder)?;
            while sender.send(Ok(watcher.next_burst()?)) {}
            notify::Result::Ok(())
        };
        if let Err(error) = watch() {
            sender.send(Err(Phrase::unexpected(error)));
        }
    })
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    File(PathBuf),
    /// The folder may have been replaced, or events were lost.
    Everything,
}

struct Watcher {
    folder: PathBuf,
    sender: Sender<Change>,
    changes: Receiver<Change>,
    /// Sends changes until it is dropped.
    system: RecommendedWatcher,
}

impl Watcher {
    fn new(folder: PathBuf) -> notify::Result<Self> {
        let (sender, changes) = mpsc::channel();
        Ok(Self { system: start(&folder, &sender)?, folder, sender, changes })
    }

    /// Waits for changes, and returns the files that are known to be among them.
    fn next_burst(&mut self) -> notify::Result<Vec<PathBuf>> {
        let mut burst = BTreeSet::from_iter(self.changes.recv());
        let begun = Instant::now();
        while begun.elapsed() < LONGEST_WAIT
            && let Ok(change) = self.changes.recv_timeout(DEBOUNCE)
        {
            burst.insert(change);
        }
        if burst.contains(&Change::Everything) {
            self.system = start(&self.folder, &self.sender)?;
        }
        let files = burst.into_iter().filter_map(|change| match change {
            Change::File(file) => Some(file),
            Change::Everything => None,
        });
        Ok(files.collect())
    }
}

/// Watches the folder's current target, and the ancestors that lead to it.
fn start(folder: &Path, sender: &Sender<Change>) -> notify::Result<RecommendedWatcher> {
    let targets = Targets::of(folder);
    let (sorter, changes) = (targets.clone(), sender.clone());
    let on_event = move |event: notify::Result<Event>| {
        for change in event.into_iter().flat_map(|event| sorter.changes_in(event)) {
            let _ = changes.send(change);
        }
    };
    // Our own reading must not count as a change.
    let config = Config::default().with_event_kinds(EventKindMask::CORE);
    let mut watcher = RecommendedWatcher::new(on_event, config)?;
    for above in &targets.above {
        // Ancestors may belong to another user, and edits are seen without watching them.
        let _ = watcher.watch(above, RecursiveMode::NonRecursive);
    }
    let within = targets.real.as_ref().map(|real| watcher.watch(real, RecursiveMode::Recursive));
    if Targets::of(folder) == targets {
        within.transpose()?;
    } else {
        // The folder was replaced before the watch began.
        let _ = sender.send(Change::Everything);
    }
    Ok(watcher)
}

/// The paths to watch. All are canonical, as macOS reports them.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Targets {
    /// The themes folder, if it exists.
    real: Option<PathBuf>,
    /// The nearest ancestors that exist.
    above: BTreeSet<PathBuf>,
    /// The entries in those ancestors that lead to the themes folder.
    entries: BTreeSet<PathBuf>,
}

impl Targets {
    fn of(folder: &Path) -> Self {
        let (mut above, mut entries) = (BTreeSet::new(), BTreeSet::new());
        let linked = fs::read_link(folder).ok().zip(folder.parent()).map(|(to, at)| at.join(to));
        for route in [folder].into_iter().chain(linked.as_deref()) {
            let steps = route.ancestors().filter_map(|step| {
                Some((fs::canonicalize(step.parent()?).ok()?, step.file_name()?))
            });
            for (parent, name) in steps.take(LEVELS_ABOVE) {
                entries.insert(parent.join(name));
                above.insert(parent);
            }
        }
        Self { real: fs::canonicalize(folder).ok(), above, entries }
    }

    fn changes_in(&self, event: Event) -> Vec<Change> {
        if event.need_rescan() {
            return vec![Change::Everything];
        }
        let comes_or_goes = matches!(
            event.kind,
            EventKind::Create(_) | EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_))
        );
        let changes = event.paths.into_iter().filter_map(|path| {
            if comes_or_goes && (self.entries.contains(&path) || self.above.contains(&path)) {
                return Some(Change::Everything);
            }
            path.starts_with(self.real.as_ref()?).then_some(Change::File(path))
        });
        changes.collect()
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use notify::event::Flag;
    use tempfile::TempDir;

    use super::*;

    struct Home {
        root: TempDir,
        bursts: Receiver<Vec<PathBuf>>,
    }

    impl Home {
        /// Watches `config/game/themes`, after `prepare` has had the root.
        fn new(prepare: impl FnOnce(&Path)) -> Self {
            let (root, (sender, bursts)) = (tempfile::tempdir().unwrap(), mpsc::channel());
            fs::create_dir_all(root.path().join("config/game")).unwrap();
            prepare(root.path());
            let mut watcher = Watcher::new(root.path().join("config/game/themes")).unwrap();
            thread::spawn(move || {
                while watcher.next_burst().is_ok_and(|burst| sender.send(burst).is_ok()) {}
            });
            Self { root, bursts }
        }

        fn next_burst(&self) -> Vec<PathBuf> {
            self.bursts.recv_timeout(Duration::from_secs(30)).expect("news of a change")
        }

        /// Makes the folder, and saves a file in it after each burst until that file is reported.
        fn expect_edits_in(&self, folder: &str, name: &str) {
            let folder = self.root.path().join(folder);
            fs::create_dir_all(&folder).unwrap();
            loop {
                fs::write(folder.join(name), "").unwrap();
                if self.next_burst().iter().any(|file| file.ends_with(name)) {
                    break;
                }
            }
        }
    }

    #[test]
    fn edits_are_seen_after_any_folder_above_is_made_again() {
        let home = Home::new(|_| {});
        home.expect_edits_in("config/game/themes", "first.toml");
        for (removed, name) in [("config/game", "second.toml"), ("config", "third.toml")] {
            fs::remove_dir_all(home.root.path().join(removed)).unwrap();
            home.next_burst();
            home.expect_edits_in("config/game/themes", name);
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_linked_folder_is_watched_where_it_really_is() {
        let home = Home::new(|root| {
            fs::create_dir_all(root.join("dotfiles/themes")).unwrap();
            std::os::unix::fs::symlink("../../dotfiles/themes", root.join("config/game/themes"))
                .unwrap();
        });
        home.expect_edits_in("dotfiles/themes", "first.toml");
        fs::remove_dir_all(home.root.path().join("dotfiles")).unwrap();
        home.next_burst();
        home.expect_edits_in("dotfiles/themes", "second.toml");
    }

    #[test]
    fn lost_events_count_as_a_change_to_everything_and_a_saved_setting_as_none() {
        let root = tempfile::tempdir().unwrap();
        let settings = fs::canonicalize(root.path()).unwrap().join("settings.toml");
        let targets = Targets::of(&root.path().join("themes"));
        let overflow = Event::new(EventKind::Other).set_flag(Flag::Rescan);
        assert_eq!(targets.changes_in(overflow), [Change::Everything]);
        let saved = Event::new(EventKind::Create(notify::event::CreateKind::File));
        assert_eq!(targets.changes_in(saved.add_path(settings)), []);
    }
}
