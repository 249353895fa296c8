use i18n::Language;
use testing::saved_variants;

use super::*;
use crate::keys::{Command, Key};
use crate::settings::{Scale, Settings, Speed};

fn write_settings(paths: &Paths, contents: impl AsRef<[u8]>) {
    write(&paths.settings().main, contents.as_ref()).unwrap();
}

fn choose(paths: &Paths, theme: &str) -> String {
    let choice = Setting::Theme(theme.into());
    window(paths).0.run(|archive| archive.change_setting(choice));
    fs::read_to_string(paths.settings().main).unwrap()
}

fn theme(stored: Restored) -> Option<String> {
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
fn a_line_that_sets_nothing_is_named() {
    for (text, line) in [
        ("[settings]\ntheme = \"midnight\"\n", 1),
        ("show_undo = true\nthem = \"midnight\"\n", 2),
        ("show_undo = true\ntheme = 7\n", 2),
    ] {
        let (_home, paths) = sandbox();
        write_settings(&paths, text);
        let (stored, notices) = Archive::peek(paths.clone());
        assert_eq!(theme(stored), None, "{text}");
        assert!(
            matches!(notices[..], [Notice::BadSetting { line: named, .. }] if named == line),
            "{text}: {notices:?}"
        );
    }
}

#[test]
fn a_file_that_is_not_toml_is_left_for_its_owner_and_a_change_waits_for_it() {
    let (_home, paths) = sandbox();
    write_settings(&paths, "animation = \"slow\"\n");
    drop(window(&paths));
    let mistyped = "# Mine\nanimation = fast\n";
    write_settings(&paths, mistyped);
    assert_eq!(choose(&paths, "classic"), mistyped);
    let (stored, notices) = Archive::peek(paths.clone());
    assert!(notices[0].to_string().contains("settings.toml was left untouched: line 2: "));
    assert_eq!(stored.settings.animation, Some(Speed::Slow));
    assert_eq!(theme(stored).as_deref(), Some("classic"));

    write_settings(&paths, mistyped.replace("fast", "'fast'"));
    drop(window(&paths));
    let mended = "# Mine\nanimation = 'fast'\nversion = 1\ntheme = \"classic\"\n";
    assert_eq!(paths.settings().both().map(|file| fs::read_to_string(file).unwrap()), [mended; 2]);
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
        window(&paths)
            .0
            .run(move |archive| archive.change_setting(Setting::Key(Command::Undo, Some(key))));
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
        saver.run(move |archive| archive.change_setting(Setting::Theme(theme.into())));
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
fn text_from_an_old_editor_or_a_web_page_is_read() {
    for bytes in [
        &b"# R\xe9glages\ntheme = \"midnight\"\n"[..],
        "theme\u{a0}=\u{a0}\"midnight\"\n".as_bytes(),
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
fn a_file_that_must_be_left_alone_gets_one_notice_and_the_change_lasts() {
    for (bytes, cause) in [
        (b"version = 2\n".to_vec(), "newer version"),
        (vec![b' '; 300_000], "256 KiB"),
        (b"# R\xe9glages\n".to_vec(), "not saved as UTF-8"),
        (b"theme = 'midnight'\n".to_vec(), "it is read-only"),
    ] {
        let (_home, paths) = sandbox();
        choose(&paths, "midnight");
        write_settings(&paths, &bytes);
        if cause.ends_with("read-only") {
            make_read_only(&paths.settings().main);
        }
        let mut notices = notices_of_change(&paths);
        notices.retain(|notice| notice.starts_with("Your change will be saved"));
        assert!(notices.len() == 1 && notices[0].contains(cause), "{notices:?}");
        assert_eq!(fs::read(paths.settings().main).unwrap(), bytes);
        assert_eq!(theme(Archive::peek(paths).0).as_deref(), Some("ember"));
    }
}

#[test]
fn a_sync_tools_copy_adds_its_settings_once_and_the_owners_own_copy_none() {
    let (_home, paths) = sandbox();
    write_settings(&paths, "theme = 'midnight'\n");
    for (name, text) in [
        ("settings (conflicted copy).toml", "theme = 'ember'\nshow_undo = false\n"),
        ("settings.toml.bak", "show_hint = false\n"),
    ] {
        fs::write(paths.config.join(name), text).unwrap();
    }
    drop(window(&paths));
    let stored = peek(&paths);
    assert_eq!((stored.settings.show_undo, stored.settings.show_hint), (false, true));
    assert_eq!(theme(stored).as_deref(), Some("midnight"));
    fs::remove_file(paths.settings().main).unwrap();
    assert!(peek(&paths).settings.show_undo);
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
