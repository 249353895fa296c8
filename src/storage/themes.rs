//! Adds themes to the player's themes folder.

use std::fs;

use super::Paths;
use super::disk::{self, WriteError};
use crate::theme::{Bundle, Catalog};

/// Installs a theme under the first name that is free or already holds it, and returns that name.
pub fn install_theme(paths: &Paths, bundle: &Bundle) -> Result<String, WriteError> {
    let _lock = disk::lock(&paths.lock());
    let folder = paths.themes();
    let catalog = Catalog::scan(&folder);
    let fits = |(name, is_taken): &(String, bool)| {
        bundle.files(name).iter().all(|(file, bytes)| match fs::metadata(folder.join(file)) {
            Ok(old) => {
                old.len() == bytes.len() as u64
                    && fs::read(folder.join(file)).is_ok_and(|old| old == **bytes)
            }
            Err(_) => !is_taken,
        })
    };
    let (name, is_installed) = bundle.names(&catalog).find(fits).expect("the names never run out");
    if !is_installed {
        for (file, bytes) in bundle.files(&name) {
            disk::write(&folder.join(file), &bytes)?;
        }
    }
    Ok(name)
}
