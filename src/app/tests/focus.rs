use std::collections::BTreeSet;

use super::*;

fn keys(keys: impl IntoIterator<Item = Named>) -> impl Iterator<Item = Event> {
    keys.into_iter().map(|key| press_key(key, None))
}

/// What an interaction would ask for, with nothing changed.
fn asked(app: &App, act: impl FnOnce(&mut Simulator<'_, Message>)) -> BTreeSet<String> {
    let mut screen = app.screen();
    act(&mut screen);
    screen.into_messages().map(|message| format!("{message:?}")).collect()
}

#[test]
fn tab_and_enter_reach_whatever_a_click_does() {
    let mut app = App::with(played(1, 12));
    app.on_every_screen(|app, name| {
        app.notify(StorageEvent::OtherGame { id: GameId::fresh(), score: 4 });
        let mut clicked = asked(app, |screen| {
            for (_, bounds) in app.texts() {
                screen.point_at(bounds.center());
                screen.simulate(simulator::click());
            }
        });
        // The arrows choose among a list's rows or the days, and move sliders.
        let by_arrows = ["Clicked", "Pointer", "Seek", "Select(", "Sound("];
        clicked.retain(|label| !by_arrows.iter().any(|own| label.contains(own)));
        // Escape does what a click beside a menu does.
        let is_floating = app.model.navigation.top_layer() == Some(app::screen::Layer::Floating);
        clicked.retain(|label| !is_floating || !label.contains("Back"));
        let typed =
            asked(app, |screen| screen.simulate(keys([Named::Tab, Named::Enter].repeat(40))));
        assert!(clicked.len() >= 2, "{name:?}");
        assert_eq!(clicked.difference(&typed).collect::<Vec<_>>(), [""; 0], "{name:?}");
    });
}

#[test]
fn arrows_move_tiles_whatever_has_the_focus_and_put_it_away() {
    let mut app = App::with(Game::new("tally".parse().unwrap(), Shape::CLASSIC, 1));
    for tabs in 1..=9 {
        app.send(keys(
            [Named::Tab].repeat(tabs).into_iter().chain([Named::ArrowLeft, Named::Enter]),
        ));
        assert_eq!(app.game().moves(), tabs);
        assert!(app.model.navigation.is_playing());
    }
}

#[test]
fn shift_and_tab_go_backwards() {
    let mut app = App::with(played(1, 12));
    let mut back = press_key(Named::Tab, None);
    if let Event::Keyboard(keyboard::Event::KeyPressed { modifiers, .. }) = &mut back {
        *modifiers = keyboard::Modifiers::SHIFT;
    }
    app.send([back, press_key(Named::Space, None)]);
    assert_eq!(app.place(), Some(Place::Menu), "Menu is the last control");
}

#[test]
fn a_key_that_presses_a_control_does_nothing_else() {
    let app = App::with(played(1, 12));
    for key in [Named::Enter, Named::Space] {
        let typed = asked(&app, |screen| screen.simulate(keys([Named::Tab, Named::Tab, key])));
        assert_eq!(Vec::from_iter(typed), ["Command(Undo)"], "{key:?}");
    }
}
