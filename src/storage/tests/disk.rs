use store::disk::{Disk, RealDisk, TEMPORARY_PREFIX};

use super::*;

#[test]
fn a_write_over_a_version_that_has_gone_leaves_the_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a");
    assert!(RealDisk.write_over(&file, None, b"first").unwrap());
    for gone in [None, Some(&b"fir"[..]), Some(b"other"), Some(b"first and more")] {
        assert!(!RealDisk.write_over(&file, gone, b"new").unwrap());
    }
    assert!(RealDisk.write_over(&file, Some(b"first"), b"second").unwrap());
    assert_eq!(fs::read_to_string(&file).unwrap(), "second");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(any(target_os = "linux", target_os = "macos"))]
#[test]
fn a_save_that_came_just_before_the_swap_is_put_back() {
    let folder = tempfile::tempdir().unwrap();
    let [new, target] = ["new", "target"].map(|name| folder.path().join(name));
    fs::write(&new, "ours").unwrap();
    fs::write(&target, "theirs").unwrap();
    let swapped = store::disk::swap_if_unchanged(&new, &target, b"as read", b"ours");
    assert!(!swapped.unwrap());
    assert_eq!(fs::read_to_string(&target).unwrap(), "theirs");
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
