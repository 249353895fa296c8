use std::path::{Path, PathBuf};

use directories::{BaseDirs, ProjectDirs};

use crate::format::record::GameId;

pub(super) const BACKUP_FOLDER: &str = "backup";

/// Where the player's files are.
#[derive(Debug, Clone)]
pub struct Paths {
    pub config: PathBuf,
    pub data: PathBuf,
    pub cache: PathBuf,
    /// Where GNOME 2048 may have a game: from a distribution, Flatpak or Snap.
    pub gnome_saves: Vec<PathBuf>,
}

/// A file and its backup.
#[derive(Debug, Clone)]
pub(super) struct BackedUpFile {
    pub main: PathBuf,
    pub backup: PathBuf,
}

impl BackedUpFile {
    /// Added to the backup's name, for a change that the file cannot take yet.
    pub const WAITING: &str = "waiting";

    pub fn both(&self) -> [PathBuf; 2] {
        [self.main.clone(), self.backup.clone()]
    }
}

#[derive(Debug, thiserror::Error)]
#[error("cannot find your home folder, where games are saved: set HOME")]
pub struct NoHome;

impl Paths {
    pub fn of_user() -> Result<Self, NoHome> {
        let folders = ProjectDirs::from("org", "iced2048", "iced-2048").ok_or(NoHome)?;
        let base = BaseDirs::new().ok_or(NoHome)?;
        let gnome_folders = [
            base.data_dir().to_owned(),
            base.home_dir().join(".var/app/org.gnome.TwentyFortyEight/data"),
            base.home_dir().join("snap/gnome-2048/current/.local/share"),
        ];
        Ok(Self {
            gnome_saves: gnome_folders.map(|folder| folder.join("gnome-2048/saved")).into(),
            config: folders.config_dir().to_owned(),
            data: folders.data_dir().to_owned(),
            cache: folders.cache_dir().to_owned(),
        })
    }

    pub fn themes(&self) -> PathBuf {
        self.config.join("themes")
    }

    pub(super) fn desktop(&self) -> BackedUpFile {
        self.backed_up(self.data.clone(), "desktop.toml")
    }

    pub(super) fn analysis(&self) -> BackedUpFile {
        self.backed_up(self.data.clone(), "analysis.toml")
    }

    pub(super) fn learning(&self) -> BackedUpFile {
        self.backed_up(self.data.clone(), "learning.toml")
    }

    pub(super) fn race(&self) -> BackedUpFile {
        self.backed_up(self.data.clone(), "race.toml")
    }

    pub(super) fn theme(&self, file: &Path) -> BackedUpFile {
        let backup = self.theme_backups().join(file.file_name().unwrap_or_default());
        BackedUpFile { main: file.to_owned(), backup }
    }

    pub(super) fn theme_backups(&self) -> PathBuf {
        self.backups().join("themes")
    }

    /// Holds a mark for each conflict copy that has been merged.
    pub(super) fn merged(&self) -> PathBuf {
        self.backups().join("merged")
    }

    pub(super) fn games(&self) -> PathBuf {
        self.data.join("games")
    }

    pub(super) fn deleted(&self) -> PathBuf {
        self.data.join("deleted")
    }

    pub(super) fn deleted_game(&self, id: GameId) -> PathBuf {
        self.deleted().join(format!("{id}.toml"))
    }

    pub(super) fn backups(&self) -> PathBuf {
        self.data.join(BACKUP_FOLDER)
    }

    pub(super) fn game(&self, id: GameId) -> BackedUpFile {
        self.backed_up(self.games(), &format!("{id}.toml"))
    }

    /// Everywhere that a game may be, in the order in which its copies are believed.
    pub(super) fn copies_of(&self, id: GameId) -> [PathBuf; 3] {
        let BackedUpFile { main, backup } = self.game(id);
        [main, self.deleted_game(id), backup]
    }

    /// Marks a deal that was played on in two windows, each of which shows the other's tiles.
    pub(super) fn forked(&self, deal: &str) -> PathBuf {
        self.practised().join(format!("{deal}.forked"))
    }

    pub(super) fn practised(&self) -> PathBuf {
        self.data.join("practised")
    }

    pub(super) fn progress(&self) -> BackedUpFile {
        self.backed_up(self.data.clone(), "progress.toml")
    }

    pub(super) fn shapes(&self) -> BackedUpFile {
        self.backed_up(self.data.clone(), "shapes.toml")
    }

    pub(super) fn settings(&self) -> BackedUpFile {
        self.backed_up(self.config.clone(), "settings.toml")
    }

    pub(super) fn lock(&self) -> PathBuf {
        self.data.join("lock")
    }

    fn backed_up(&self, folder: PathBuf, name: &str) -> BackedUpFile {
        BackedUpFile { main: folder.join(name), backup: self.backups().join(name) }
    }
}
