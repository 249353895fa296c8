use super::*;
use crate::keys::{Command, Key};
use crate::language::Language;
use crate::preferences::{Preference, Preferences, Speed};
use crate::testing::saved_variants;

fn write_settings(paths: &Paths, contents: impl AsRef<[u8]>) {
    write(&paths.settings().main, contents.as_ref()).unwrap();
}

fn choose(paths: &Paths, theme: &str) -> String {
    window(paths).0.change(Setting::Theme(theme.into()));
    fs::read_to_string(paths.settings().main).unwrap()
}

fn theme(stored: Stored) -> Option<String> {
    stored.settings.theme.map(|theme| theme.value)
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
        ("theme = \"midnight\"\nlist = [1,\n", 2, Some("midnight")),
        ("theme = \"midnight\"\ntheme = \"classic\"\n", 2, Some("midnight")),
        ("\n\ntheme = midnight\n", 3, None),
        ("volume = 1\ntheme = 7\n", 2, None),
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
fn a_linked_file_stays_a_link() {
    let (home, paths) = sandbox();
    let real = home.path().join("dotfile");
    fs::write(&real, "theme = \"midnight\"\n").unwrap();
    fs::create_dir(&paths.config).unwrap();
    std::os::unix::fs::symlink(&real, paths.settings().main).unwrap();
    choose(&paths, "classic");
    assert!(fs::read_to_string(real).unwrap().contains("classic"));
}

#[test]
fn preferences_read_alike_however_they_were_written() {
    let text = "Animation = ' FAST'\nLANGUAGE='zh_tw'\ninterface_scale = 1_10\nshow_hint = false\n\
        key_undo = 'N'\nkey_new_game = 'u'\nKey_Hint = 'f2'\nkey_left = 'Default'\n";
    let mut expected =
        Preferences { speed: Speed::Fast, scale: 110, shows_hint: false, ..Preferences::default() };
    expected.language = Language::for_locale("zh-Hant");
    expected.keys.bind(Command::Undo, Some(Key::Character('n')));
    expected.keys.bind(Command::NewGame, Some(Key::Character('u')));
    expected.keys.bind(Command::Hint, Some(Key::Named("F2")));
    for bytes in saved_variants(text) {
        let (_home, paths) = sandbox();
        write_settings(&paths, bytes);
        assert_eq!(peek(&paths).settings.preferences, expected);
    }
}

#[test]
fn a_bad_preference_is_named_with_what_is_allowed() {
    for (line, advice) in [
        ("animation = 'warp'", "\"slow\""),
        ("language = 'tlh'", "\"zh-Hans\""),
        ("interface_scale = 4000", "75 to 125"),
        ("show_undo = 'no'", "true or false"),
        ("key_undo = 'Ctrl+U'", "\"Space\""),
        ("key_undo = 'Enter'", "reserved"),
        ("key_undo = 'w'", "taken by key_up"),
    ] {
        let (_home, paths) = sandbox();
        write_settings(&paths, format!("show_hint = false\n{line}\n"));
        let (stored, notices) = Archive::peek(paths);
        assert_eq!(
            stored.settings.preferences,
            Preferences { shows_hint: false, ..Preferences::default() }
        );
        assert!(
            matches!(&notices[..], [Notice::BadSetting { line: 2, reason, .. }] if reason.contains(advice)),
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
        window(&paths).0.change(Setting::Preference(Preference::Key(Command::Undo, Some(key))));
        assert!(peek(&paths).settings.preferences.keys.changed().eq([(Command::Undo, key)]));
    }
}

#[test]
fn format_1_preferences_open_whole() {
    let (_home, paths) = sandbox();
    let fixture =
        include_str!("../../../tests/fixtures/format-1-coach/config/iced-2048/settings.toml");
    write_settings(&paths, fixture);
    let Preferences { speed, language, scale, shows_undo, shows_hint, keys } =
        peek(&paths).settings.preferences;
    assert_eq!((speed, language.map(Language::tag), scale), (Speed::Slow, Some("ja"), 125));
    assert!(shows_undo && !shows_hint && keys.changed().eq([(Command::Undo, Key::Character('z'))]));
}
