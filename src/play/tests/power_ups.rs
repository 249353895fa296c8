use game_core::Aid;
use iced::{Vector, mouse};

use crate::app::tests::*;

const OPEN: &str = "256,256,0,0/2,4,0,0/8,2,0,0/0,0,0,0";
const LOCKED: &str = "16,4,2/4,2,4/2,4,8";

fn held(app: &App) -> [u8; 3] {
    Aid::ALL.map(|aid| app.game().power_ups().unwrap().count(aid))
}

fn board(app: &App) -> String {
    app.game().board().to_string()
}

#[test]
fn keys_choose_two_tiles_and_the_swap_is_shown_before_it_is_made() {
    let mut app = App::under_rules("power-ups", LOCKED);
    let place_of_two = app.bounds_of("16").center() + Vector::new(200.0, 0.0);
    app.type_keys("2");
    [Named::Enter, Named::ArrowLeft, Named::ArrowLeft, Named::ArrowLeft]
        .into_iter()
        .for_each(|key| app.press(key));
    assert!(app.mentions("swap 2 and 16") && app.bounds_of("16").x > place_of_two.x - 100.0);
    assert_eq!(board(&app), LOCKED);
    app.press(Named::Space);
    let app = app.restart();
    assert_eq!((board(&app), held(&app)), ("2,4,16/4,2,4/2,4,8".into(), [2, 0, 0]));
}

#[test]
fn two_clicks_or_one_drag_swap_two_tiles() {
    for is_drag in [false, true] {
        let mut app = App::under_rules("power-ups", LOCKED);
        app.push("Swap, 1 left");
        let [from, to] = ["16", "8"].map(|tile| app.bounds_of(tile).center());
        let [press, release] = [mouse::Event::ButtonPressed, mouse::Event::ButtonReleased]
            .map(|half| half(mouse::Button::Left));
        let steps = [(from, press), (from, release), (to, press), (to, release)];
        for (index, (point, event)) in steps.into_iter().enumerate() {
            if !is_drag || matches!(index, 0 | 3) {
                app.interact(|window| {
                    window.point_at(point);
                    window.simulate([Event::Mouse(event)]);
                });
            }
        }
        assert_eq!(board(&app), "8,4,2/4,2,4/2,4,16", "{is_drag}");
    }
}

#[test]
fn choosing_can_be_cancelled_in_every_way_and_costs_nothing() {
    let ways: [fn(&mut App); 4] = [
        |app| app.press(Named::Escape),
        |app| app.push("Cancel"),
        |app| app.type_keys("2"),
        |app| app.type_keys("u"),
    ];
    for cancel in ways {
        let mut app = App::under_rules("power-ups", OPEN);
        app.type_keys("2");
        app.press(Named::Enter);
        cancel(&mut app);
        assert_eq!(
            (app.current().choosing(), board(&app), held(&app)),
            (None, OPEN.into(), [2, 1, 0])
        );
    }
}

#[test]
fn a_clear_is_earned_announced_and_used() {
    let mut app = App::under_rules("power-ups", OPEN);
    app.type_keys("3");
    assert!(app.mentions("Make a 512 to earn Clear"));
    app.press(Named::ArrowLeft);
    assert!(app.mentions("earned you a power-up: Clear"));
    app.type_keys("3");
    assert!(app.mentions("clear every 2"));
    app.press(Named::Enter);
    assert!(app.game().board().values().all(|value| value != 2) && held(&app) == [2, 1, 0]);
}

#[test]
fn undo_is_a_power_up_that_is_no_help_and_never_leaves_the_game() {
    let mut app = App::with(played(1, 5));
    app.start(Game::new("power-ups".parse().unwrap(), Default::default(), 1).into());
    app.type_keys("hju1u");
    assert_eq!((app.game().moves(), held(&app)), (0, [0, 1, 0]));
    assert!(app.mentions("Make a 128 to earn Undo"));
    assert!(app.current().record().conditions().are_dealt_and_unaided());
    assert_eq!(held(&app.restart()), [0, 1, 0]);
}

#[test]
fn an_undo_keeps_the_run_and_its_times() {
    let mut app = App::with(Game::new("power-ups".parse().unwrap(), Default::default(), 1));
    app.type_keys("hjlu");
    let mut app = app.restart();
    app.type_keys("l");
    assert!(app.game().moves() == 3 && app.current().record().is_run());
}

#[test]
fn a_cleared_tile_is_still_the_biggest_that_the_game_made() {
    let mut app = App::under_rules("power-ups", "256,256,0/0,0,0/0,0,2");
    app.type_keys("h");
    app.press(Named::Enter);
    app.type_keys("3");
    app.deliver(Message::Command(Command::OnCell(crate::keys::CellInput::Press, 0)));
    let text = store::versioned::Versioned::to_text(app.current().record());
    let listed = library::record::Summary::parse(&text).unwrap();
    assert!(listed.board.top_tile() < listed.biggest_tile);
    app.type_keys("v");
    assert!(app.mentions("You made 512"));
}

#[test]
fn a_locked_board_offers_its_aids_and_a_hint_until_the_player_gives_up() {
    let mut app = App::under_rules("power-ups", LOCKED);
    assert!(app.mentions("a power-up may save you"));
    app.press(Named::Space);
    app.press(Named::Enter);
    assert!(!app.game().board().is_locked());
    app.type_keys("u");
    let mut app = app.restart();
    app.push("Give up");
    app.type_keys("2");
    assert!(app.restart().shows("No moves left"));
}

#[test]
fn a_replay_shows_the_aids_and_offers_no_grades() {
    let mut app = App::under_rules("power-ups", LOCKED).sized(WIDE);
    app.press(Named::Space);
    app.press(Named::Enter);
    app.type_keys("vv");
    app.push("All moves");
    assert!(app.shows("Swap") && !app.mentions("Grade") && !app.mentions("Accuracy"));
}
