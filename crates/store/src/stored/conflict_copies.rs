//! The copies that a sync tool makes when two machines have changed one file.

use std::path::PathBuf;

use super::Storable;
use crate::files::{Contents, Files, visible_name};
use crate::paths::BackedUpFile;

/// The word that sync tools put in a conflict copy's name, in English, German and Russian.
const CONFLICT: [&str; 3] = ["conflict", "konflikt", "конфликт"];

/// A file's unmerged conflict copies, each with the marker file to write once it is merged.
pub fn unmerged<T: Storable>(
    files: &Files,
    file: &BackedUpFile,
    among: &[PathBuf],
) -> Vec<(T, PathBuf)> {
    let own_name = file.main.file_name().unwrap_or_default().to_string_lossy();
    let stem = own_name.trim_end_matches(".toml");
    // People keep their own copies of a hand-edited file, such as `settings.toml.bak`.
    let is_from_sync_tool = |name: &str| {
        !T::IS_EDITED_BY_HAND || CONFLICT.iter().any(|word| name.to_lowercase().contains(word))
    };
    let is_copy =
        |name: String| name != own_name && name.contains(stem) && is_from_sync_tool(&name);
    let unmerged = |path: &PathBuf| {
        let Contents { bytes, value } = files.inspect::<T>(path).good()?;
        let checksum = crc32fast::hash(&[path.file_name()?.as_encoded_bytes(), &bytes].concat());
        let marker = files.paths.merged().join(format!("{stem}-{checksum:08x}"));
        (!files.exists(&marker)).then_some((value, marker))
    };
    among
        .iter()
        .filter(|path| visible_name(path).is_some_and(is_copy))
        .filter_map(unmerged)
        .collect()
}
