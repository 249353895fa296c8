use std::fs::File;

use crate::common::{GNOME_SAVE, Home, PROGRAM};

const RED: &str = "\u{1b}[31m";

#[test]
fn control_characters_are_printed_as_text() {
    let home = Home::new();
    let (file, flag) = (format!("{RED}.toml"), format!("--{RED}"));
    home.write("key.toml", concat!(r#""\u001b[31m" = 1"#, "\nextends = 'classic'"));
    home.write(&format!("config/iced-2048/themes/{file}"), "broken");
    for arguments in [
        &["theme", "show", "key.toml"][..],
        &["theme", "import", "key.toml"],
        &["theme", "import", &file],
        &["theme", "list"],
        &["import", &file],
        &["--size", RED],
        &["import", &flag],
        &[RED],
    ] {
        let run = home.run(arguments);
        assert!(run.errors.contains(r"\u001b[31m"), "{run:?}");
        assert!(!(run.output + &run.errors).contains('\u{1b}'), "{arguments:?}");
    }
}

#[test]
fn a_line_break_in_an_argument_starts_no_line() {
    let errors = Home::new().run(&["--seed", "1\nerror: none"]).errors;
    assert!(errors.starts_with(r"error: invalid value '1\nerror: none'"), "{errors}");
}

#[test]
fn a_theme_is_shown_without_the_control_characters_of_its_files() {
    let home = Home::new();
    home.write("\u{9b}.png", include_bytes!("../../assets/icon/16.png"));
    home.write("a\u{1b}.toml", r#"tiles.2.image = "\u009b.png""#);
    for arguments in
        [&["theme", "show", "a\u{1b}.toml"][..], &["theme", "show", "a\u{1b}.toml", "--json"]]
    {
        let output = home.ask(arguments);
        assert!(output.contains(r#""\u009b.png""#), "{output}");
        assert!(!output.contains('\u{1b}'), "{output}");
    }
}

#[test]
fn output_that_cannot_be_written_is_a_failure_and_not_a_panic() {
    let home = Home::new();
    home.write("saved", GNOME_SAVE);
    home.write("config/iced-2048/themes/bad.toml", "broken");
    home.write("moves", "2,2,0/0,0,0/0,0,0 left");
    for (line, code) in [
        ("import nope", 1),
        ("import saved", 1),
        ("status", 1),
        ("slide", 1),
        ("theme list", 1),
        ("theme show classic", 1),
        ("hint 2,2,0/0,0,0/0,0,0", 1),
        ("selfplay --games 1 --max-moves 1", 1),
        ("uninstall", 1),
        ("--seed 1", 1),
        ("--help", 1),
        ("--version", 1),
        ("--size 9", 2),
        ("--theme mauve", 2),
    ] {
        let full = || File::create("/dev/full").unwrap();
        let mut command = home.command(PROGRAM);
        command.stdin(File::open(home.path("moves")).unwrap()).stdout(full()).stderr(full());
        assert_eq!(command.args(line.split(' ')).status().unwrap().code(), Some(code), "{line}");
    }
}
