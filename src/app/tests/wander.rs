use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

#[test]
fn random_keys_on_any_screen_never_panic_or_lose_the_game() {
    use Command::*;
    let others = [
        NewGame,
        Undo,
        Redo,
        Confirm,
        Confirm,
        Back,
        Back,
        Menu,
        Modes,
        Library,
        Replay,
        Statistics,
        Hint,
        Delete,
        First,
        Last,
        PageUp,
        PageDown,
        Letter('o'),
        Faster,
        Slower,
    ];
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut app = App::with(played(1, 30));
    for _ in 0..4 {
        for _ in 0..250 {
            let command = match chance.random_bool(0.5) {
                true => Move(*Direction::ALL.choose(&mut chance).unwrap()),
                false => *others.choose(&mut chance).unwrap(),
            };
            // From the menu, Enter may open a real file dialog.
            if !(command == Confirm && matches!(app.model.screen, Screen::Menu(_))) {
                app.deliver(Message::Input(Input::Key(command)));
            }
            app.size =
                Size::new(chance.random_range(40.0..1200.0), chance.random_range(40.0..900.0));
            app.send([Event::Window(iced::window::Event::RedrawRequested(Instant::now()))]);
        }
        let shown = app.model.play.saved().clone();
        app = app.restart();
        assert_eq!(*app.model.play.saved(), shown);
    }
}
