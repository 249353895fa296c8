//! Lines that the player tries, and the saved analysis.

use library::record::Credit;
use store::versioned::Versioned;

use crate::app::tests::*;
use crate::review::positions::Analysis;
use crate::review::{self, line};

const POSITION: &str = "2,2,0/0,8,0/0,0,16";

impl App {
    fn analysing(game: Game) -> Self {
        let mut app = Self::with(game);
        app.size = WIDE;
        app.shortcut('e');
        app
    }

    fn analysis(&self) -> Analysis {
        let stored = self.services().storage.load::<Analysis>();
        outputs(stored).next().flatten().expect("an analysis is stored")
    }

    fn position(&self) -> String {
        self.analysis().current().board.to_string()
    }

    fn paste_position(&mut self, text: &str) {
        self.tell_screen(AnyMessage::Review(Box::new(review::Message::Line(
            line::Message::Pasted(text.into()),
        ))));
    }
}

#[test]
fn it_opens_empty_and_cells_are_set_by_typing() {
    let mut app = App::analysing(played(1, 20));
    assert!(app.mentions("Click a cell"));
    app.type_keys("128");
    app.press(Named::ArrowRight);
    app.type_keys("4");
    assert_eq!(app.position(), "128,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
    app.press(Named::Delete);
    assert_eq!(app.position(), "128,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
    assert_eq!(app.game(), &played(1, 20));
    assert!(app.current().record().conditions().are_dealt_and_unaided());
}

#[test]
fn the_coach_follows_the_position() {
    let mut app = App::analysing(played(1, 0));
    app.paste_position("2,4,8/4,8,16/8,16,0");
    let without_move = |app: &App| app.texts().iter().filter(|(text, _)| text == "Blocked").count();
    assert_eq!(without_move(&app), 2);
    app.paste_position(POSITION);
    assert_eq!(without_move(&app), 0);
    app.press(Named::Space);
    assert!(app.analysis().current().direction.is_some());
}

#[test]
fn branches_stay_are_walked_by_keys_and_are_there_after_a_restart() {
    let mut app = App::analysing(played(1, 0));
    app.paste_position(POSITION);
    app.press(Named::ArrowLeft);
    let left = app.position();
    app.type_keys(",");
    assert_eq!(app.position(), POSITION);
    app.press(Named::ArrowDown);
    let down = app.position();
    assert!(app.shows("Branch 2 of 2") && left != down);

    let mut app = app.restart();
    app.size = WIDE;
    app.shortcut('e');
    assert_eq!(app.position(), down);
    app.type_keys("[");
    assert_eq!(app.position(), left);
    app.type_keys(",.");
    assert_eq!(app.position(), left);
}

#[test]
fn setting_up_a_position_leaves_one_that_it_passes_through() {
    let mut app = App::analysing(played(1, 0));
    app.type_keys("8n8");
    app.press(Named::ArrowRight);
    app.type_keys("4[");
    assert_eq!(app.position(), "8,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
}

#[test]
fn two_windows_keep_each_others_positions() {
    let mut first = App::analysing(played(1, 0));
    first.wait_until_written();
    let mut second = App::launch((sandbox().0, first.paths.clone()), None);
    second.shortcut('e');
    first.paste_position(POSITION);
    first.press(Named::ArrowLeft);
    let line = first.position();
    first.wait_until_written();
    for digit in ["8", "4"] {
        second.type_keys(digit);
        second.wait_until_written();
    }
    drop(second);
    let stored = first.restart().analysis().to_text();
    assert!(stored.contains(&line) && stored.contains("set 4,0,0,0/"), "{stored}");
    assert!(!stored.contains("set 8,0,0,0/"), "{stored}");
}

#[test]
fn a_faulty_paste_is_explained_until_a_good_one_comes() {
    let mut app = App::analysing(played(1, 0));
    app.paste_position("hello");
    assert!(app.mentions("That is not a board"));
    app.paste_position("2 0 0\n0 65 0\n0 0 0");
    assert!(app.mentions("65"));
    app.paste_position(POSITION);
    assert!(!app.mentions("65"));
}

#[test]
fn the_new_tile_can_be_placed_by_hand() {
    let mut app = App::analysing(played(1, 0));
    app.paste_position(POSITION);
    ["Set up", "Place new tiles myself", "Done"].into_iter().for_each(|label| app.push(label));
    app.press(Named::ArrowLeft);
    assert!(app.shows("Place the new tile."));
    app.press(Named::ArrowRight);
    app.type_keys("4");
    assert_eq!(app.position(), "4,0,4/8,0,0/16,0,0");
    assert!(!app.shows("Place the new tile."));
}

#[test]
fn playing_on_counts_toward_nothing() {
    let mut app = App::analysing(played(1, 20));
    app.paste_position(POSITION);
    app.push("Play from here");
    assert_eq!(app.game().board().to_string(), POSITION);
    assert_eq!(app.current().record().conditions().credit(), Credit::Nothing);
}

#[test]
fn analysing_the_game_in_progress_is_advice() {
    let mut app = App::analysing(played(1, 40));
    assert!(!app.current().record().conditions().had_advice);
    app.push("From my game");
    assert_eq!(app.game(), &played(1, 40));
    assert!(app.restart().current().record().conditions().had_advice);
}

#[test]
fn it_opens_from_any_position_of_a_replay() {
    let mut app = App::with(played(1, 20));
    app.open('r');
    app.press(Named::Home);
    app.shortcut('e');
    assert_eq!(app.position(), played(1, 0).board().to_string());
}

#[test]
fn a_move_in_a_review_starts_a_line_and_the_games_own_stays() {
    let mut app = lost_game().sized(WIDE);
    let game = app.game().clone();
    app.type_keys("v");
    app.press(Named::Home);
    let own = game.line().next().unwrap();
    app.tell_screen(Command::Move(own));
    assert!(app.mentions("Move 2 of "), "the game's own move steps on");
    app.type_keys(",");
    let other =
        Direction::ARROWS.into_iter().find(|&way| way != own && played(2, 0).append(way)).unwrap();
    let ways_back: [fn(&mut App); 3] = [
        |app| app.push("Back to the game"),
        |app| app.press(Named::Escape),
        |app| app.type_keys(",,"),
    ];
    for way_back in ways_back {
        app.tell_screen(Command::Move(other));
        assert!(app.shows("Your own line, from move 1") && app.shows("Best line"));
        way_back(&mut app);
        assert!(app.mentions(&format!("Move 1 of {}", game.moves())));
    }
    assert_eq!(*app.game(), game);
    assert_eq!(
        app.analysis().after(other).map(|id| app.analysis().node(id).direction),
        Some(Some(other))
    );
}

#[test]
fn a_line_beside_an_unfinished_game_has_no_coach_until_it_is_asked_for() {
    let mut app = App::with(played(1, 20));
    app.open('v');
    app.type_keys("hjkl");
    assert!(app.mentions("Your own line") && !app.shows("Best line"));
    assert!(!app.current().record().conditions().had_advice);
    app.push("Ask the coach");
    assert!(app.shows("Best line") && app.current().record().conditions().had_advice);
}

#[test]
fn a_line_that_begins_before_the_saved_analysis_is_read_keeps_both() {
    let mut app = App::analysing(played(1, 20));
    app.paste_position(POSITION);
    app.show_board();
    let reading = app.update(Message::Command(Command::Review));
    app.shortcut('e');
    app.finish(reading);
    assert_eq!(app.position(), played(1, 20).board().to_string());
    assert!(app.analysis().to_text().contains(POSITION));
}

proptest::proptest! {
    #![proptest_config(testing::fuzzing())]

    #[test]
    fn a_fuzzed_file_is_refused_or_can_be_walked(bytes in testing::mutations(vec![FILE.into()])) {
        if let Ok(analysis) = Analysis::parse(&String::from_utf8_lossy(&bytes)) {
            proptest::prop_assert!(analysis.line().contains(&analysis.current_id()));
            proptest::prop_assert_eq!(Analysis::parse(&analysis.to_text()).unwrap(), analysis);
        }
    }
}

const FILE: &str = "version = 2\ncurrent = 1\npositions = '''\n0 - classic set 2,2,0/0,8,0/0,0,16\n\
    1 0 classic left 4,0,2/8,0,0/16,0,0\n2 0 classic down? 0,0,0/0,2,0/2,8,16\n'''\n";

#[test]
fn the_file_has_a_line_for_each_position() {
    assert_eq!(Analysis::parse(FILE).unwrap().to_text(), FILE);
}

#[test]
fn the_saved_analysis_does_not_advise_on_the_game_in_progress_unasked() {
    let mut app = App::with(played(1, 20));
    app.open('v');
    app.shortcut('e');
    app.show_board();
    app.shortcut('e');
    assert_eq!(app.analysis().current().board, app.game().board());
    assert!(!app.shows("Best line") && !app.current().record().conditions().had_advice);
    app.push("Ask the coach");
    assert!(app.shows("Best line") && app.current().record().conditions().had_advice);
}

#[test]
fn asking_the_coach_before_the_first_move_is_advice() {
    let mut app = App::with(played(1, 0));
    app.open('v');
    app.shortcut('e');
    app.press(Named::Enter);
    app.push("Ask the coach");
    assert!(app.current().record().conditions().had_advice);
}

#[test]
fn at_its_latest_position_the_game_itself_goes_on() {
    let mut app = App::with(played(1, 20));
    let credit = app.current().record().conditions().credit();
    app.open('v');
    app.press(Named::Enter);
    assert_eq!((app.place(), app.current().record().conditions().credit()), (None, credit));
    assert_eq!(app.current().record().previous, None);
}
