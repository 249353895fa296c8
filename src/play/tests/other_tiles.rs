//! Fibonacci and Triples in the window.

use game_core::{Mode, Shape, Timed};
use iced::Vector;

use crate::app::tests::input::drag;
use crate::app::tests::*;

fn choose(app: &mut App, card: &str) {
    app.open('m');
    app.push(card);
}

#[test]
fn each_game_teaches_for_three_moves_and_only_a_player_who_is_new_to_it() {
    let rules = Rules::ALL.into_iter().filter(|&rules| crate::ui::rules::card(rules).is_some());
    let timed = [Timed::Race("512".parse().unwrap()), Timed::Minutes(3)];
    let timed = timed.map(|timed| Mode::against_clock(timed, Shape::CLASSIC));
    let mut app = App::with(played(1, 90));
    for mode in rules.map(|rules| Mode::new(rules, Shape::CLASSIC)).chain(timed) {
        let lessons =
            crate::ui::rules::lessons(mode, "N".into()).unwrap().map(|lesson| lesson.to_string());
        app.start(Game::in_mode(mode, 1).into());
        while app.game().moves() < 45 && !app.game().is_finished() {
            let (moves, board) = (app.game().moves(), app.game().board());
            let shown =
                (moves < 5).then(|| lessons.iter().position(|lesson| app.shows(lesson))).flatten();
            assert_eq!(shown, (moves < 3).then_some(moves), "{mode:?}");
            let best = coach::next_action(app.game(), coach::Level::Quick, &|_, _| None);
            app.deliver(Message::Command(Command::Move(best.unwrap().direction().unwrap())));
            assert_ne!(app.game().board(), board);
        }
        app.type_keys("n");
        assert_eq!(app.current().lesson(), None, "{mode:?}");
    }
}

#[test]
fn each_has_its_own_game_best_and_shelf() {
    let mut app = App::with(played(1, 9)).sized(WIDE);
    for (card, tile) in [("Fibonacci", "13"), ("Triples", "12")] {
        choose(&mut app, card);
        while app.game().board().values().all(|value| value < 20) {
            let best = coach::next_action(app.game(), coach::Level::Quick, &|_, _| None);
            app.deliver(Message::Command(Command::Move(best.unwrap().direction().unwrap())));
        }
        let game = app.game().clone();
        choose(&mut app, "Classic");
        app = app.restart().sized(WIDE);
        choose(&mut app, card);
        assert_eq!(
            (app.game(), app.current().bests().in_mode(game.mode()).overall),
            (&game, game.score())
        );
        app.open('b');
        assert!(app.shows(tile) && !app.shows("16"), "{card}");
        app.show_board();
    }
}

#[test]
fn a_hint_is_a_move_with_no_grade_and_autoplay_plays() {
    for name in ["fibonacci", "triples", "power-ups"] {
        let mut app = App::with(Game::new(name.parse().unwrap(), Shape::CLASSIC, 1));
        app.press(Named::Space);
        assert!(app.mentions("Best move: ") && !app.mentions("%"), "{name}");
        app.type_keys("p");
        app.raise(crate::play::Message::AutoplayTick);
        assert_eq!(app.game().moves(), 1, "{name}");
    }
}

#[test]
fn in_triples_a_drag_shows_its_move_and_makes_it_only_when_it_is_let_go() {
    for (ends_at, moves) in [(-200.0, 1), (-25.0, 0)] {
        let mut app = App::under_rules("triples", "0,0,0,0/48,48,0,0/0,0,0,0/0,0,0,0");
        let start = app.bounds_of("48").center() + Vector::new(240.0, 100.0);
        let mut events = drag(start, Vector::new(-200.0, 0.0));
        let release = events.pop().unwrap();
        app.send(events.clone());
        let (step, share) = app.board().animation.held.clone().unwrap();
        assert_eq!((step.after.values().max(), share, app.game().moves()), (Some(96), 1.0, 0));

        let back = iced::mouse::Event::CursorMoved { position: start + Vector::new(ends_at, 0.0) };
        app.send(events.into_iter().chain([Event::Mouse(back), release]));
        assert_eq!((app.game().moves(), app.board().animation.held.is_none()), (moves, true));
    }
}

#[test]
fn the_analysis_refuses_a_game_that_it_could_not_store() {
    for name in ["fibonacci", "triples", "power-ups"] {
        let mut app = App::with(Game::new(name.parse().unwrap(), Shape::CLASSIC, 1)).sized(WIDE);
        app.shortcut('e');
        app.push("From my game");
        assert!(app.mentions("can only be replayed"), "{name}");
        let mut app = app.restart();
        app.shortcut('e');
        assert!(!app.mentions("damaged"), "{name}");
    }
}
