use crate::app::tests::*;
use crate::ui::Icon;

fn in_settings() -> App {
    let mut app = App::with(Game::new("tally".parse().unwrap(), Shape::CLASSIC, 1));
    app.shortcut(',');
    app
}

fn rebinding(action: &str) -> App {
    let mut app = in_settings();
    app.click("Change keys");
    app.click(action);
    app
}

fn leave_keys(app: &mut App) {
    app.press(Named::Escape);
    app.press(Named::Escape);
}

#[test]
fn choices_apply_at_once_and_outlast_a_restart() {
    let mut app = in_settings();
    let height = app.bounds_of("Animation").height;
    ["Off", "125%", "Show the Undo button"].into_iter().for_each(|label| app.click(label));
    assert!(app.bounds_of("Animation").height > height);
    app.push("English");
    app.click("日本語");
    app.press(Named::Escape);
    assert!(app.shows("アニメーション"));

    let chosen = app.services().settings.clone();
    let app = app.restart();
    assert_eq!(app.services().settings, chosen);
    assert_eq!(chosen.animation, Some(Speed::Off));
    assert!(app.shows("新しいゲーム"));
    assert!(app.shows(&Icon::HINT.0.to_string()));
    assert!(!app.shows(&Icon::UNDO.0.to_string()));
}

#[test]
fn arrows_go_through_the_choices() {
    let mut app = in_settings();
    app.push("English");
    let keys = [[Named::ArrowDown; 9].as_slice(), &[Named::ArrowLeft, Named::Enter]].concat();
    app.send(keys.into_iter().map(|key| press_key(key, None)));
    assert_eq!(app.services().language().tag(), "zh-Hans");
}

#[test]
fn the_system_chooses_the_language_and_a_waiting_notice_follows_it() {
    let mut app = App::with(played(1, 0));
    app.shortcut('c');
    app.set_system_language(Language::for_locale("zh_TW").unwrap());
    assert!(app.shows("新遊戲"));
    assert!(app.mentions("已複製"));
    app.change_setting(Setting::Language(Language::for_locale("en")));
    assert!(app.mentions("Copied"));
}

#[test]
fn a_new_key_replaces_the_old_ones_but_not_the_arrow() {
    let mut app = rebinding("Left");
    app.type_keys("z");
    leave_keys(&mut app);
    let mut app = app.restart();
    app.type_keys("zh");
    app.press(Named::ArrowLeft);
    assert_eq!(app.game().line().collect::<Vec<_>>(), [Direction::Left; 2]);

    app.press(Named::F1);
    app.push("All keys");
    assert!(app.shows("Z"));
    assert!(!app.shows("H"));
    app.click("Change keys");
    app.click("Reset all keys");
    let mut app = app.restart();
    app.type_keys("zh");
    assert_eq!(app.game().moves(), 3);
}

#[test]
fn a_taken_or_reserved_key_is_refused() {
    let mut app = rebinding("Undo");
    app.type_keys("n");
    assert!(app.mentions("N is already the key for “New Game”"));
    app.send([crate::app::tests::input::key_at(
        keyboard::key::Code::KeyW,
        'w',
        keyboard::Modifiers::empty(),
    )]);
    assert!(app.mentions("W is already the key for “Up”"));
    for key in [Named::ArrowLeft, Named::Tab, Named::Enter, Named::F1] {
        app.press(key);
        assert!(app.mentions("is reserved"), "{key:?}");
    }
    app.press(Named::Escape);
    assert!(app.shows("Keys"));
    assert_eq!(app.services().settings, Settings::default());
}

#[test]
fn a_screens_own_key_comes_before_a_bound_one() {
    let mut app = rebinding("Undo");
    app.type_keys("o");
    leave_keys(&mut app);
    app.type_keys("hho");
    assert_eq!(app.game().moves(), 1);
    app.open('b');
    app.type_keys("o");
    assert!(app.shows("By score"));
    app.press(Named::Delete);
    app.shortcut('z');
    assert_eq!(app.game().moves(), 1);
}

#[test]
fn help_explains_the_present_rules_and_returns_to_where_it_was_asked() {
    let mut app =
        App::with(Game::new("tally".parse().unwrap(), Shape::rectangle(3, 3).unwrap(), 1));
    app.type_keys("h");
    app.open('b');
    app.type_keys("?");
    assert!(app.mentions("Make 512"));
    app.push("All rules");
    assert!(app.mentions("sum of the tiles"));
    assert!(app.mentions("50%"));
    app.press(Named::Escape);
    app.press(Named::Escape);
    assert!(app.shows("Your tiles"));

    app.press(Named::Escape);
    app.press(Named::F1);
    app.press(Named::ArrowLeft);
    assert_eq!(app.game().moves(), 1);
}

#[test]
fn the_help_and_the_keys_screen_name_the_keys_of_the_layout() {
    let mut layout = crate::keys::KeyboardLayout::default();
    layout.learn('w', 'z');
    layout.learn('s', 'u');
    let mut app = App::with(played(1, 0));
    app.deliver(Message::Window(crate::platform::window::Message::KeyboardLayout(
        Box::new(layout),
        None,
    )));
    app.press(Named::F1);
    app.push("All keys");
    assert!(app.shows("Z"));
    assert!(!app.shows("W"));
    assert!(!app.shows("S"));
    app.click("Change keys");
    assert!(app.shows("Z, K"));
    assert!(app.shows("J"));
}

#[test]
fn german_keys_have_their_german_names() {
    let mut app = App::with(played(1, 0));
    app.change_setting(Setting::Language(Language::for_locale("de")));
    app.press(Named::F1);
    app.click("Alle Tasten");
    let modifier = if cfg!(target_os = "macos") { "Cmd" } else { "Strg" };
    assert!(app.shows(&format!("{modifier}+Umschalt+S")) && !app.mentions("Ctrl"));
}
