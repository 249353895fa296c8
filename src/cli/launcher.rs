//! `install` and `uninstall`: this user's desktop entry and icons.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use directories::BaseDirs;

use super::Outcome;
use crate::platform::APPLICATION_ID;
use crate::terminal::printable;

const ENTRY: &str = include_str!("../../packaging/linux/org.iced2048.Iced2048.desktop");

macro_rules! icons {
    ($($side:literal),*) => {
        &[
            ("scalable", "svg", include_bytes!("../../assets/icon/icon.svg")),
            $((concat!($side, "x", $side), "png", include_bytes!(concat!("../../assets/icon/", $side, ".png")))),*
        ]
    };
}

/// Each icon's folder in the icon theme, its extension and its contents.
const ICONS: &[(&str, &str, &[u8])] = icons![16, 24, 32, 48, 64, 128, 256, 512];

pub fn install() -> Outcome {
    let share = share_folder()?;
    let program = std::env::current_exe()?;
    let program = program
        .to_str()
        .ok_or("a launcher cannot name this program, because its path is not UTF-8")?;
    for (file, bytes) in icon_files(&share) {
        store::write(&file, bytes)?;
    }
    let entry = ENTRY.replace("Exec=iced-2048", &format!("Exec={}", exec_argument(program)));
    store::write(&entry_file(&share), entry.as_bytes())?;
    invalidate_icon_cache(&share);
    let file = printable(entry_file(&share).display());
    Ok(writeln!(io::stdout(), "Added 2048 to your launcher: {file}")?)
}

pub fn uninstall() -> Outcome {
    let share = share_folder()?;
    let mut message = "2048 was not in your launcher.";
    for file in icon_files(&share).map(|(file, _)| file).chain([entry_file(&share)]) {
        match fs::remove_file(&file) {
            Ok(()) => {
                message = "Removed 2048 from your launcher. Your games and settings are kept."
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(format!("cannot remove {}: {error}", file.display()).into()),
        }
    }
    invalidate_icon_cache(&share);
    Ok(writeln!(io::stdout(), "{message}")?)
}

fn share_folder() -> Outcome<PathBuf> {
    if cfg!(any(windows, target_os = "macos")) {
        return Err(
            "this command is for Linux desktops; here the installer or the app bundle does its job"
                .into(),
        );
    }
    Ok(BaseDirs::new().ok_or("cannot find your home folder: set HOME")?.data_dir().to_owned())
}

fn entry_file(share: &Path) -> PathBuf {
    share.join(format!("applications/{APPLICATION_ID}.desktop"))
}

fn icon_files(share: &Path) -> impl Iterator<Item = (PathBuf, &'static [u8])> {
    ICONS.iter().map(|(size, extension, bytes)| {
        (share.join(format!("icons/hicolor/{size}/apps/{APPLICATION_ID}.{extension}")), *bytes)
    })
}

/// Desktops read the icons again when the theme's folder is newer than their cache.
fn invalidate_icon_cache(share: &Path) {
    let _ = File::open(share.join("icons/hicolor"))
        .and_then(|folder| folder.set_modified(SystemTime::now()));
}

/// The Desktop Entry Specification escapes twice: for the quoted argument, then for the string that
/// holds it.
fn exec_argument(path: &str) -> String {
    let escaped = path.chars().map(|character| match character {
        '"' | '`' | '$' => format!(r"\\{character}"),
        '\\' => r"\\\\".into(),
        '%' => "%%".into(),
        '\n' => r"\n".into(),
        '\r' => r"\r".into(),
        '\t' => r"\t".into(),
        _ => character.into(),
    });
    // GLib looks for the program before it turns %% back into %, and hides an entry if it finds
    // none.
    let prefix = if path.contains('%') { "env " } else { "" };
    format!("{prefix}\"{}\"", escaped.collect::<String>())
}
