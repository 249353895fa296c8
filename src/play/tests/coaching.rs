use coach::Hint;

use crate::app::tests::*;
use crate::ui::Icon;

/// Left keeps a way out. Up locks the board.
const PERIL: &str = "0,64,32/256,8,4/512,16,1024";

fn tick(app: &mut App, times: usize) {
    (0..times).for_each(|_| app.raise(crate::play::Message::AutoplayTick));
}

/// The answers that a message brings, held back.
fn answers_to(app: &mut App, message: Message) -> Vec<Message> {
    outputs(app.update(message)).collect()
}

#[test]
fn space_shows_an_arrow_and_compares_the_directions_until_the_next_move() {
    let mut app = App::with(played(1, 30));
    app.press(Named::Space);
    let best =
        Hint::new(&app.game().board(), Rules::CLASSIC, &|_, _| None, &|| true).best().unwrap();
    let arrows = |app: &App| {
        let arrow = Icon::arrow(best).0.to_string();
        app.texts().iter().filter(|(text, _)| *text == arrow).count()
    };
    assert_eq!((arrows(&app), app.current().record().help.hints), (2, 1));
    app.push(&Command::Move(best).name().to_string());
    assert_eq!((arrows(&app), app.game().line().last()), (0, Some(best)));
}

#[test]
fn a_click_on_the_hints_arrow_makes_that_move() {
    let mut app = App::with(played(1, 30));
    app.press(Named::Space);
    let best = app.current().hint().and_then(Hint::best).unwrap();
    app.push(&format!("Play {}", Command::Move(best).name()));
    assert_eq!((app.game().moves(), app.game().line().last()), (31, Some(best)));
}

#[test]
fn a_drag_that_begins_on_the_hints_arrow_moves_its_own_way() {
    for (by, direction) in [(80.0, Direction::Right), (-80.0, Direction::Left)] {
        let mut app = App::with_board("0,0,0,0/0,64,0,0/0,0,0,0/0,0,0,0");
        app.press(Named::Space);
        let (_, arrow) =
            app.controls().into_iter().find(|(name, _)| name.starts_with("Play ")).unwrap();
        app.send(crate::app::tests::input::drag(arrow.center(), iced::Vector::new(by, 0.0)));
        assert_eq!(Vec::from_iter(app.game().line()), [direction]);
    }
}

#[test]
fn a_hint_warns_of_a_loss_with_its_chance() {
    let mut app = App::with_board(PERIL);
    app.press(Named::Space);
    assert!(app.shows("100% risk"));
    assert!(app.shows("Blocked"));
}

#[test]
fn an_answer_for_an_earlier_position_is_dropped() {
    let mut app = App::with(played(1, 30));
    let hint = answers_to(&mut app, Message::Command(Command::Hint));
    app.type_keys("pp");
    let turn = answers_to(&mut app, event(crate::play::Message::AutoplayTick));
    assert_eq!((hint.len(), turn.len()), (1, 1));
    app.type_keys("u");
    hint.into_iter().for_each(|answer| app.deliver(answer));
    assert!(app.current().hint().is_none());
    app.type_keys("pp");
    turn.into_iter().for_each(|answer| app.deliver(answer));
    assert_eq!(app.game().moves(), 29);
    assert_eq!(app.current().record().help.hints, 0);
}

#[test]
fn a_move_cancels_the_search() {
    let mut app = App::with(played(1, 30));
    let search = app.update(Message::Command(Command::Hint));
    app.type_keys("u");
    assert_eq!(outputs(search).count(), 0);
}

#[test]
fn autoplay_speeds_up_and_a_move_key_takes_over() {
    let mut app = App::with(played(1, 0));
    app.type_keys("p");
    tick(&mut app, 3);
    assert_eq!(app.game().moves(), 3);
    assert!(app.shows("4/s"));
    app.type_keys("+++++");
    assert!(app.shows("Max"));
    app.press(Named::ArrowLeft);
    let moves = app.game().moves();
    tick(&mut app, 3);
    assert_eq!(app.game().moves(), moves);
    assert!(app.current().autoplay_pace().map(Pace::tick).is_none());
}

#[test]
fn a_game_stops_counting_at_its_first_autoplayed_move() {
    let mut app = App::with(played(1, 30));
    let own = app.game().score();
    app.type_keys("pp++");
    tick(&mut app, 20);
    app.type_keys("hjkl");
    assert!(app.game().score() > own);

    let mut app = app.restart();
    assert_eq!(app.current().bests().in_mode(app.game().mode()).overall, own);
    app.open('i');
    assert!(app.shows(&own.to_string()));

    app.press(Named::Escape);
    app.open('r');
    app.press(Named::End);
    app.type_keys(",");
    app.click("Play from here");
    app.type_keys("hjkl");
    assert_eq!(app.current().bests().in_mode(app.game().mode()).overall, own);
}

#[test]
fn autoplay_warns_before_it_takes_over_the_players_own_game() {
    let mut app = App::with(played(1, 30));
    app.type_keys("p");
    tick(&mut app, 3);
    assert!(app.mentions("counts toward your records"));
    assert_eq!(*app.game(), played(1, 30));
    app.type_keys("up");
    assert_eq!(
        app.current().autoplay_pace().map(Pace::tick),
        None,
        "it warns again after any other action"
    );
    app.press(Named::Enter);
    tick(&mut app, 3);
    assert_eq!(app.game().moves(), 32);
    assert!(!app.mentions("counts toward your records"));
}

#[test]
fn autoplay_ends_with_the_game() {
    let mut app = App::with_board(ALMOST_LOST);
    app.type_keys("p");
    tick(&mut app, 3);
    assert!(app.mentions("No moves left"));
    assert!(app.current().autoplay_pace().map(Pace::tick).is_none());
}
