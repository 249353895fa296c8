//! How a path is shown to the player.

use std::path::Path;

/// The name of a file that came through a sandbox's document portal. Its folder, such as
/// `/run/user/1000/doc/3f2a`, means nothing to the player.
pub fn sandboxed_name(file: &Path) -> Option<&Path> {
    let in_documents = file.strip_prefix("/run/flatpak/doc").ok().or_else(|| {
        let in_runtime_folder = without_first_folder(file.strip_prefix("/run/user").ok()?);
        in_runtime_folder.strip_prefix("doc").ok()
    });
    in_documents.map(without_first_folder).filter(|name| name.file_name().is_some())
}

fn without_first_folder(path: &Path) -> &Path {
    let mut components = path.components();
    components.next();
    components.as_path()
}
