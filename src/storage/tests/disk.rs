use super::*;
use crate::storage::disk::TEMPORARY_PREFIX;

#[test]
fn a_write_that_is_called_off_at_the_last_moment_leaves_the_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a");
    std::fs::write(&file, "old").unwrap();
    assert!(!crate::storage::disk::write_if(&file, b"new", || false).unwrap());
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "old");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn closing_removes_our_temporary_files_and_nothing_else() {
    let (_home, paths) = sandbox();
    let ours = [&paths.config, &paths.data, &paths.games(), &paths.backups(), &paths.deleted()]
        .map(|folder| folder.join(format!("{TEMPORARY_PREFIX}aB3xYz")));
    let theirs = [
        paths.data.join(".progress.toml.backup"),
        paths.games().join(".1-0000002a.toml.icloud"),
        paths.games().join(".syncthing.1-0000002a.toml.tmp"),
    ];
    ours.iter().chain(&theirs).for_each(|file| write(file, b"").unwrap());
    drop(window(&paths));
    assert_eq!(ours.map(|file| file.exists()), [false; 5]);
    assert_eq!(theirs.map(|file| file.exists()), [true; 3]);
}

#[test]
fn a_name_that_ends_like_a_folder_is_refused() {
    let (home, _) = sandbox();
    for name in ["dir/", "dir/.", "dir/sub/.."] {
        let error = write(&home.path().join(name), b"").unwrap_err().to_string();
        assert!(error.contains("it is a folder"), "{error}");
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let (home, _) = sandbox();
    let file = home.path().join("private");
    fs::write(&file, "").unwrap();
    fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
    write(&file, b"new").unwrap();
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(unix)]
#[test]
fn links_that_go_round_are_refused() {
    let (home, _) = sandbox();
    let file = home.path().join("loop");
    std::os::unix::fs::symlink("loop", &file).unwrap();
    assert!(write(&file, b"").unwrap_err().to_string().contains("in a circle"));
}
