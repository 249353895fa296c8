use std::fs;

use crate::common::{GNOME_SAVE, Home, PROGRAM};

fn files(home: &Home) -> Vec<String> {
    let found = home.command("find").args(["data", "-type", "f"]).output().unwrap().stdout;
    let mut files: Vec<_> = String::from_utf8(found).unwrap().lines().map(str::to_owned).collect();
    files.sort();
    files
}

#[test]
fn uninstall_removes_exactly_what_install_added() {
    let home = Home::new();
    home.write("saved", GNOME_SAVE);
    home.ask(&["import", "saved"]);
    home.write("data/icons/hicolor/48x48/apps/another.png", "");
    let before = files(&home);

    home.ask(&["install"]);
    assert_eq!(files(&home).len(), before.len() + 10);
    let icon = home.path("data/icons/hicolor/48x48/apps/org.iced2048.Iced2048.png");
    assert_eq!(image::image_dimensions(icon).unwrap(), (48, 48));

    assert!(home.ask(&["uninstall"]).starts_with("Removed"));
    assert_eq!(files(&home), before);
    assert!(home.ask(&["uninstall"]).contains("was not in"));
}

#[test]
fn the_entry_names_the_program_wherever_it_is() {
    let home = Home::new();
    let program = home.path("Zoë's \"$games\"/2048");
    fs::create_dir(program.parent().unwrap()).unwrap();
    // Copied by another process, so that no thread of this one holds it open for writing.
    assert!(home.command("cp").arg(PROGRAM).arg(&program).status().unwrap().success());
    assert!(
        home.command(program.to_str().unwrap()).arg("install").output().unwrap().status.success()
    );

    let entry =
        fs::read_to_string(home.path("data/applications/org.iced2048.Iced2048.desktop")).unwrap();
    let commands: Vec<_> = entry.lines().filter_map(|line| line.strip_prefix("Exec=")).collect();
    let quoted = format!(r#""{}Zoë's \\"\\$games\\"/2048""#, home.path("").display());
    assert_eq!(commands, [quoted.clone(), quoted + " --new"]);
}
