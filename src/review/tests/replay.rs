use crate::app::tests::*;

fn tick(app: &mut App, times: usize) {
    (0..times).for_each(|_| app.deliver(Message::Tick));
}

fn watching(game: Game) -> App {
    let mut app = App::with(game);
    app.open('r');
    app
}

#[test]
fn it_plays_pauses_steps_and_speeds_up() {
    let mut app = watching(played(1, 60));
    tick(&mut app, 3);
    app.press(Named::Space);
    tick(&mut app, 3);
    app.type_keys("..,");
    assert!(app.mentions("Move 5 of 60"));
    app.type_keys("+++");
    app.press(Named::Space);
    tick(&mut app, 2);
    assert!(app.shows("256/s"));
    assert!(app.mentions("Move 21 of 60"));
    tick(&mut app, 9);
    assert!(!app.mentions("of 60"));
    assert!(app.mentions(&format!("{} points", played(1, 60).score())));
    assert!(app.top_screen().tick_interval().is_none());
}

#[test]
fn the_timeline_marks_each_new_top_tile_and_can_be_scrubbed() {
    let mut app = watching(played(1, 60));
    let top = |moves| played(1, moves).board().top_tile();
    for moves in (1..=60).filter(|&moves| top(moves) > top(moves - 1)) {
        app.press(Named::PageDown);
        assert!(app.mentions(&format!("Move {} of 60", moves + 1)));
    }
    app.interact(|screen| {
        let drag =
            crate::app::tests::input::drag([230.0, 650.0].into(), iced::Vector::new(110.0, 0.0));
        for event in drag {
            if let Event::Mouse(iced::mouse::Event::CursorMoved { position }) = event {
                screen.point_at(position);
            }
            screen.simulate([event]);
        }
    });
    assert!((28..34).any(|place| app.mentions(&format!("Move {place} of 60"))));
}

#[test]
fn playing_from_here_leaves_the_original_alone() {
    let mut app = watching(played(1, 60));
    tick(&mut app, 20);
    app.press(Named::Space);
    app.click("Play from here");
    assert_eq!(*app.game(), played(1, 20));
    app.type_keys("kh");
    app.open('b');
    assert!(app.mentions("60 moves"));
    assert!(app.mentions("playing now"));
}

#[test]
fn a_game_with_no_moves_says_what_to_do() {
    assert!(watching(played(1, 0)).shows("Nothing to review yet"));
}

/// Left keeps a way out. Up locks the board.
const LAST_CHANCE: &str = "0,64,32/256,8,4/512,16,1024";

#[test]
fn it_opens_on_the_move_that_mattered_and_shows_the_better_one_only_when_asked() {
    let mut app = App::with_board(LAST_CHANCE);
    let start = app.game().board();
    app.press(Named::ArrowUp);
    app.click("What decided it?");
    assert!(
        app.shows("You made 1024. The game turned at move 1")
            && app.shows("Move 1: Risking a dead end")
    );
    assert!(!app.mentions("Left"));
    app.click("Show me");
    assert!(app.mentions("Left was better") && app.shows("After Left"));
    app.push("Play from here");
    assert_eq!(app.game().board(), start);
}

#[test]
fn a_lost_game_offers_three_moments_to_try_and_then_a_habit_with_its_lesson() {
    let mut app = eventful_game();
    let record = app.current().record().clone();
    app.click("What decided it?");
    app.type_keys("1");
    for _ in 0..3 {
        app.press(Named::Enter);
        assert!(app.mentions("Find a better move than") && !app.mentions("The coach would play"));
        app.follow_the_coach();
        assert!(app.mentions("The coach’s move: ") && !app.mentions("Yes, "));
        app.tick(4);
        assert_eq!(
            app.texts()
                .iter()
                .filter(|(text, _)| text.starts_with("After ") && text.len() < 12)
                .count(),
            2
        );
        app.press(Named::Enter);
    }
    assert!(app.mentions("Work on: "));
    app.click("Take the lesson");
    assert!(app.shows("Your move"));
    assert_eq!(*app.current().record(), record);
}

#[test]
fn all_moves_can_be_filtered_to_the_mistakes_and_the_graph_zooms() {
    let mut app = lost_game().sized(WIDE);
    app.type_keys("vf");
    app.press(Named::Home);
    app.push("Mistakes");
    for _ in 0..3 {
        app.press(Named::ArrowDown);
        assert!(["· Inaccuracy", "· Mistake", "· Blunder"].iter().any(|grade| app.mentions(grade)));
    }
    app.press(Named::End);
    let ticks = |app: &App| {
        let line = app.bounds_of("Moves").y;
        let ticks = app.texts().into_iter().filter(|(_, bounds)| {
            (line - 30.0..line - 1.0).contains(&bounds.y)
                && bounds.width < 60.0
                && bounds.x < 1000.0
        });
        ticks.filter_map(|(text, _)| text.parse::<usize>().ok()).min().unwrap()
    };
    assert_eq!(ticks(&app), 0);
    app.push("Zoom in on the graph");
    assert!(ticks(&app) >= app.game().moves() / 2);
}

#[test]
fn grades_for_a_closed_review_do_not_reach_the_next() {
    let mut app = lost_game();
    let late = Vec::from_iter(outputs(app.update(Message::Command(Command::Review))));
    assert!(late.len() > 1);
    app.press(Named::Escape);
    drop(app.update(Message::Command(Command::Review)));
    late.into_iter().for_each(|answer| app.deliver(answer));
    assert!(app.shows("Looking at your game…"));
}

#[test]
fn a_much_safer_move_than_the_one_played_is_called_better_though_not_the_best() {
    let start = "2,8,0,4/64,16,8,4/4,512,64,16/8,256,128,32".parse().unwrap();
    let after_left = |seed| {
        let mut game = Game::from_board(Rules::CLASSIC, start, seed).unwrap();
        while Direction::ARROWS.into_iter().any(|direction| game.append(direction)) {}
        Some(game).filter(|game| game.moves() == 1)
    };
    let mut app = App::with((0..).find_map(after_left).unwrap());
    app.click("What decided it?");
    app.press(Named::Enter);
    app.press(Named::ArrowRight);
    assert!(app.shows("Right is better, but not the best"));
}

#[test]
fn a_digit_opens_its_moment() {
    let mut app = eventful_game();
    app.open('v');
    app.type_keys("1");
    let title = |app: &App| app.texts().into_iter().find(|(text, _)| text.starts_with("Move "));
    let first = title(&app);
    app.type_keys("2");
    assert_ne!(title(&app), first);
    app.type_keys("901");
    assert_eq!(title(&app), first);
}
