use std::fmt::Display;
use std::path::{Path, PathBuf};

use directories::{BaseDirs, ProjectDirs};

use crate::Document;

pub const BACKUP_FOLDER: &str = "backup";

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
pub struct BackedUpFile {
    pub main: PathBuf,
    pub backup: PathBuf,
}

impl BackedUpFile {
    /// The extension added to the backup's name for a change that cannot be written yet.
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

    pub fn document<T: Document>(&self) -> BackedUpFile {
        self.backed_up(self.data.clone(), T::FILE_NAME)
    }

    pub fn theme(&self, file: &Path) -> BackedUpFile {
        let backup = self.theme_backups().join(file.file_name().unwrap_or_default());
        BackedUpFile { main: file.to_owned(), backup }
    }

    pub fn theme_backups(&self) -> PathBuf {
        self.backups().join("themes")
    }

    /// The folder with a marker file for each conflict copy that has been merged.
    pub fn merged(&self) -> PathBuf {
        self.backups().join("merged")
    }

    pub fn games(&self) -> PathBuf {
        self.data.join("games")
    }

    pub fn deleted(&self) -> PathBuf {
        self.data.join("deleted")
    }

    pub fn deleted_game(&self, id: impl Display) -> PathBuf {
        self.deleted().join(format!("{id}.toml"))
    }

    pub fn backups(&self) -> PathBuf {
        self.data.join(BACKUP_FOLDER)
    }

    pub fn game(&self, id: impl Display) -> BackedUpFile {
        self.backed_up(self.games(), &format!("{id}.toml"))
    }

    /// Every path where a game may be, the most trusted first.
    pub fn copies_of(&self, id: impl Display) -> [PathBuf; 3] {
        let BackedUpFile { main, backup } = self.game(&id);
        [main, self.deleted_game(id), backup]
    }

    pub fn progress(&self) -> BackedUpFile {
        self.backed_up(self.data.clone(), "progress.toml")
    }

    pub fn settings(&self) -> BackedUpFile {
        self.backed_up(self.config.clone(), "settings.toml")
    }

    pub fn lock(&self) -> PathBuf {
        self.data.join("lock")
    }

    pub fn backed_up(&self, folder: PathBuf, name: &str) -> BackedUpFile {
        BackedUpFile { main: folder.join(name), backup: self.backups().join(name) }
    }
}
