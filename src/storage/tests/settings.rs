use super::*;
use crate::keys::{Command, Key};
use crate::language::Language;
use crate::settings::{Scale, Settings, Speed};
use crate::testing::saved_variants;

fn write_settings(paths: &Paths, contents: impl AsRef<[u8]>) {
    write(&paths.settings().main, contents.as_ref()).unwrap();
}

fn choose(paths: &Paths, theme: &str) -> String {
    window(paths).0.change(Setting::Theme(theme.into()));
    fs::read_to_string(paths.settings().main).unwrap()
}

fn theme(stored: Stored) -> Option<String> {
    stored.theme_names.selected.map(|theme| theme.value)
}

#[test]
fn comments_and_unknown_keys_survive_a_change() {
    let (_home, paths) = sandbox();
    let text = "# Mine\nversion = 1\nTheme  =  \"midnight\" # for the evening\nvolume = 11\n\n[later]\ntheme = 3\n";
    write_settings(&paths, text);
    assert_eq!(choose(&paths, "classic"), text.replace("midnight", "classic"));
}

#[test]
fn a_theme_name_stays_text() {
    let (_home, paths) = sandbox();
    let name = "a\"\nversion = 9 # ''' \\";
    choose(&paths, name);
    assert_eq!(theme(peek(&paths)).as_deref(), Some(name));
}

#[test]
fn settings_read_alike_however_they_were_saved() {
    for bytes in saved_variants("# Mine\n  THEME='midnight'\n") {
        let (_home, paths) = sandbox();
        write_settings(&paths, bytes);
        assert_eq!(theme(peek(&paths)).as_deref(), Some("midnight"));
    }
}

#[test]
fn a_bad_line_costs_only_itself_and_is_named() {
    for (text, line, expected) in [
        ("# Mine\nvolume = loud\ntheme = \"midnight\"\n", 2, Some("midnight")),
        ("key_undo = [\"z\", \"u\"\nshow_undo = true\ntheme = \"midnight\"\n", 1, Some("midnight")),
        ("key_undo = \"\"\"z\n\n# Mine\ntheme = \"midnight\"\n", 1, Some("midnight")),
        ("key_undo = { a = 1,\ntheme = \"midnight\"\n", 1, Some("midnight")),
        ("[settings]\ntheme = \"midnight\"\n", 1, None),
        ("show_undo = true\nthem = \"midnight\"\n", 2, None),
        ("theme = \"midnight\"\nlist = [1,\n", 2, Some("midnight")),
        ("theme = \"midnight\"\ntheme = \"classic\"\n", 2, Some("midnight")),
        ("\n\ntheme = midnight\n", 3, None),
        ("show_undo = true\ntheme = 7\n", 2, None),
    ] {
        let (_home, paths) = sandbox();
        write_settings(&paths, text);
        let (stored, notices) = Archive::peek(paths.clone());
        assert_eq!(theme(stored).as_deref(), expected, "{text}");
        assert!(
            matches!(notices[..], [Notice::BadSetting { line: named, .. }] if named == line),
            "{text}: {notices:?}"
        );

        drop(window(&paths));
        assert_eq!(fs::read_to_string(paths.settings().main).unwrap(), text);
    }
}

#[test]
fn a_change_turns_a_broken_line_into_a_comment() {
    let (_home, paths) = sandbox();
    write_settings(&paths, "version = 1\nvolume = loud\ntheme = \"midnight\"\n");
    assert_eq!(choose(&paths, "classic"), "version = 1\n# volume = loud\ntheme = \"classic\"\n");
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_a_link_whatever_its_target_holds() {
    for target in [Some("theme = \"ember\"\n"), Some(""), Some("\0\0"), None] {
        let (home, paths) = sandbox();
        choose(&paths, "midnight");
        let (link, real) = (paths.settings().main, home.path().join("dotfile"));
        target.into_iter().for_each(|text| fs::write(&real, text).unwrap());
        fs::remove_file(&link).unwrap();
        std::os::unix::fs::symlink("../dotfile", &link).unwrap();
        choose(&paths, "classic");
        assert!(link.is_symlink(), "{target:?}");
        assert!(fs::read_to_string(real).unwrap().contains("classic"), "{target:?}");
    }
}

#[test]
fn values_read_alike_however_they_were_written() {
    let text = "Animation = ' FAST'\nLANGUAGE='zh_tw'\ninterface_scale = 1_10\nshow_hint = false\n\
        key_undo = 'N'\nkey_new_game = 'u'\nKey_Hint = 'f2'\nkey_left = 'Default'\n";
    let mut expected =
        Settings { interface_scale: Scale(110), show_hint: false, ..Settings::default() };
    expected.apply(Setting::Animation(Some(Speed::Fast)));
    expected.language = Language::for_locale("zh-Hant");
    expected.keys.bind(Command::Undo, Some(Key::Character('n')));
    expected.keys.bind(Command::NewGame, Some(Key::Character('u')));
    expected.keys.bind(Command::Hint, Some(Key::Named("F2")));
    for bytes in saved_variants(text) {
        let (_home, paths) = sandbox();
        write_settings(&paths, bytes);
        assert_eq!(peek(&paths).settings, expected);
    }
}

#[test]
fn a_bad_value_is_named_with_what_is_allowed() {
    for (line, advice) in [
        ("animation = 'warp'", "\"slow\""),
        ("language = 'tlh'", "\"zh-Hans\""),
        ("interface_scale = 4000", "75 to 125"),
        ("sound = 101", "0 (off) to 100"),
        ("show_undo = 'no'", "true or false"),
        ("key_undo = 'Ctrl+U'", "\"Space\""),
        ("key_undo = 'Enter'", "reserved"),
        ("key_undo = 'k'", "taken by key_up"),
    ] {
        let (_home, paths) = sandbox();
        write_settings(&paths, format!("show_hint = false\n{line}\n"));
        let (stored, notices) = Archive::peek(paths);
        assert_eq!(stored.settings, Settings { show_hint: false, ..Settings::default() });
        assert!(
            matches!(&notices[..], [Notice::BadSetting { line: 2, reason, .. }] if reason.to_string().contains(advice)),
            "{line}: {notices:?}"
        );
    }
}

#[test]
fn any_key_that_can_be_bound_can_be_stored() {
    for key in
        ['"', '\\', '#', '\'', 'é'].map(Key::Character).into_iter().chain([Key::Named("Backspace")])
    {
        let (_home, paths) = sandbox();
        window(&paths).0.change(Setting::Key(Command::Undo, Some(key)));
        assert!(peek(&paths).settings.keys.changed().eq([(Command::Undo, key)]));
    }
}

#[test]
fn format_1_settings_open_whole() {
    let (_home, paths) = sandbox();
    let fixture =
        include_str!("../../../tests/fixtures/format-1-coach/config/iced-2048/settings.toml");
    write_settings(&paths, fixture);
    let Settings { animation, language, interface_scale, show_undo, show_hint, keys, .. } =
        peek(&paths).settings;
    assert_eq!((animation, interface_scale), (Some(Speed::Slow), Scale(125)));
    assert_eq!(language.map(Language::tag), Some("ja"));
    assert!(show_undo);
    assert!(!show_hint);
    assert!(keys.changed().eq([(Command::Undo, Key::Character('z'))]));
}

fn notices_of_change(paths: &Paths) -> Vec<String> {
    let (saver, _, events) = window(paths);
    for theme in ["classic", "ember"] {
        saver.change(Setting::Theme(theme.into()));
        saver.run(|archive| archive.write().unwrap());
    }
    drop(saver);
    let notices = events.iter().map(|report| match report {
        StorageEvent::Notice(notice) => notice.to_string(),
        other => panic!("{other:?}"),
    });
    notices.collect()
}

#[test]
fn an_unclosed_bracket_costs_no_later_line_in_either_copy() {
    let (_home, paths) = sandbox();
    let text = "version = 1\nkey_undo = [\"z\", \"u\"\nlist = [\n1,\n]\ntheme = \"midnight\"\n";
    write_settings(&paths, text);
    let expected = text.replace("key_undo", "# key_undo").replace("midnight", "classic");
    assert_eq!(choose(&paths, "classic"), expected);
    assert_eq!(fs::read_to_string(paths.settings().backup).unwrap(), expected);
}

#[test]
fn text_from_an_old_editor_or_a_web_page_is_read() {
    for bytes in [
        &b"# R\xe9glages\ntheme = \"midnight\"\n"[..],
        "theme\u{a0}=\u{a0}\"midnight\"\n".as_bytes(),
        b"```toml\ntheme = \"midnight\"\n```\n",
    ] {
        let (_home, paths) = sandbox();
        write_settings(&paths, bytes);
        assert_eq!(theme(peek(&paths)).as_deref(), Some("midnight"));
    }
}

#[test]
fn an_edit_that_only_shortens_the_file_is_accepted() {
    let (_home, paths) = sandbox();
    write_settings(&paths, "theme = \"midnight\" # dark\nshow_undo = false\n");
    drop(window(&paths));
    write_settings(&paths, "theme = \"midnight\"");
    assert!(peek(&paths).settings.show_undo);
}

#[test]
fn the_backup_fills_in_only_for_a_broken_line() {
    let (_home, paths) = sandbox();
    write_settings(&paths, "theme = \"midnight\"\nanimation = \"fast\"\n");
    drop(window(&paths));
    write_settings(&paths, "animation = slow\n");
    let stored = Archive::peek(paths).0;
    assert_eq!(stored.settings.animation, Some(Speed::Fast));
    assert_eq!(theme(stored), None);
}

#[test]
fn a_file_that_is_too_new_or_too_large_gives_way_to_its_backup_and_takes_no_change() {
    for (text, cause) in
        [("version = 2\n".into(), "newer version"), (" ".repeat(300_000), "256 KiB")]
    {
        let (_home, paths) = sandbox();
        choose(&paths, "midnight");
        write_settings(&paths, &text);
        let notices = notices_of_change(&paths);
        assert!(notices[1].starts_with("The setting theme lasts only"), "{notices:?}");
        assert!(notices[1].contains(cause), "{notices:?}");
        assert_eq!(fs::read_to_string(paths.settings().main).unwrap(), text);
        assert_eq!(theme(Archive::peek(paths).0).as_deref(), Some("midnight"));
    }
}

#[test]
fn a_read_only_file_gets_one_notice_about_the_setting() {
    let (_home, paths) = sandbox();
    write_settings(&paths, "theme = \"midnight\"\n");
    make_read_only(&paths.settings().main);
    let notices = notices_of_change(&paths);
    assert_eq!(notices.len(), 1, "{notices:?}");
    assert!(notices[0].ends_with("it is read-only."), "{notices:?}");
}

#[test]
fn a_misspelt_key_is_named_with_the_right_one() {
    let (_home, paths) = sandbox();
    write_settings(&paths, "Langauge = \"ja\"\n");
    let notice = Archive::peek(paths).1[0].to_string();
    assert!(
        notice.ends_with("line 1: Langauge is not a setting: did you mean language?"),
        "{notice}"
    );
}

#[test]
fn a_value_from_the_backup_outlasts_a_change_to_another_setting() {
    let (_home, paths) = sandbox();
    write_settings(&paths, "animation = \"slow\"\n");
    drop(window(&paths));
    write_settings(&paths, "show_undo = true\nanimation = slow\n");
    choose(&paths, "classic");
    assert_eq!(peek(&paths).settings.animation, Some(Speed::Slow));
}
