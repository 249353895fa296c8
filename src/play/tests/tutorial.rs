use crate::app::tests::*;
use crate::play::TutorialStep;

fn is_teaching(app: &App) -> bool {
    ["arrow key", "Equal tiles join", "reach 2048"].iter().any(|words| app.mentions(words))
}

#[test]
fn a_first_launch_teaches_in_three_moves_whichever_comes_first() {
    for first in Direction::ARROWS {
        let mut app = App::launch(sandbox(), None);
        assert!(app.mentions("Press an arrow key"));
        app.deliver(Message::Command(Command::Move(first)));
        assert!(app.mentions("Equal tiles join"));
        let Some(TutorialStep::Join(direction, _)) = app.current().tutorial_step() else {
            panic!()
        };
        app.deliver(Message::Command(Command::Move(direction)));
        assert!(app.mentions("That made a"));
        while app.game().moves() < 3 {
            app.type_keys("hj");
            app.type_keys("lk");
        }
        assert!(!is_teaching(&app));
        app.type_keys("uuuuuu");
        assert!(!is_teaching(&app));
        assert!(!is_teaching(&app.restart()));
    }
}

#[test]
fn the_advice_hides_no_tile_and_the_game_counts() {
    let mut app = App::launch(sandbox(), None);
    for key in ["h", "j", "l"] {
        let texts = app.texts();
        let advice = texts.iter().find(|(text, _)| text.len() > 30).unwrap().1;
        let mut tiles = texts.iter().filter(|(text, _)| ["2", "4", "8"].contains(&text.as_str()));
        assert!(!tiles.any(|(_, tile)| tile.intersects(&advice)));
        app.type_keys(key);
    }
    assert!(app.current().record().conditions().are_dealt_and_unaided());
}

#[test]
fn a_player_who_has_begun_is_not_taught_again() {
    let mut app = App::launch(sandbox(), None);
    app.type_keys("h");
    let mut app = app.restart();
    assert!(!is_teaching(&app));
    app.type_keys("n");
    assert!(!is_teaching(&app.restart()));
}
