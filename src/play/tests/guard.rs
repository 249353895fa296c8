use crate::app::tests::*;

fn guarded(mut app: App) -> App {
    app.change_setting(Setting::Guard(true));
    app
}

fn let_a_second_pass(app: &mut App) {
    app.set_now(|| long_ago() + Duration::from_secs(1));
}

fn press(direction: Direction) -> Message {
    Message::Command(Command::Move(direction))
}

#[test]
fn it_is_off_until_it_is_switched_on_under_learn() {
    let mut app = App::with_board(PERIL);
    app.press(Named::ArrowRight);
    assert_eq!(app.game().moves(), 1);
    app.size = WIDE;
    app.shortcut('l');
    app.push("Warn me of blunders");
    assert!(app.restart().services().settings.guard);
}

#[test]
fn a_blunder_is_held_back_once_with_its_reason() {
    let mut app = guarded(App::with_board(PERIL));
    app.press(Named::ArrowRight);
    assert_eq!(app.game().moves(), 0);
    assert!(app.shows("Risking a dead end"));
    app.size = WIDE;
    assert!(app.mentions("The risk is 90%"));
    let_a_second_pass(&mut app);
    app.press(Named::ArrowRight);
    assert_eq!(Vec::from_iter(app.game().line()), [Direction::Right]);
    assert!(!app.mentions("Held back"));
}

#[test]
fn keys_that_were_pressed_before_the_warning_could_be_seen_do_not_override_it() {
    let mut app = guarded(App::with_board(PERIL));
    let judging = app.update(press(Direction::Right));
    [Direction::Right, Direction::Up]
        .into_iter()
        .for_each(|direction| app.deliver(press(direction)));
    app.finish(judging);
    assert_eq!(app.game().moves(), 0);
    assert!(app.mentions("Your next keys were held too"));
}

#[test]
fn a_needless_move_out_of_the_corner_is_held_back() {
    let mut app = guarded(App::with_board("0,0,0,0/8,0,0,2/16,2,0,0/1024,32,8,2"));
    app.press(Named::ArrowUp);
    assert_eq!(app.game().moves(), 0);
}

#[test]
fn moves_that_come_while_it_thinks_are_all_played_in_order_and_the_game_is_aided() {
    let mut app = guarded(App::with(played(1, 0)));
    let line = Vec::from_iter(played(1, 8).line());
    let judging = app.update(press(line[0]));
    line[1..].iter().for_each(|&direction| app.deliver(press(direction)));
    assert_eq!(app.game().moves(), 0);
    app.finish(judging);
    let app = app.restart();
    assert_eq!(*app.game(), played(1, 8));
    assert!(app.current().record().conditions().had_advice);
}

#[test]
fn it_leaves_a_race_alone() {
    let mut app = guarded(App::with(played(1, 0)));
    app.shortcut('r');
    app.type_keys("hjl");
    assert!(app.current().record().is_run());
}
