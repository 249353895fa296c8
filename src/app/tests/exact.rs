//! The coach on boards that are solved.

use coach::exact::Solvable;

use super::*;
use crate::storage::Tables;

#[test]
fn on_the_smallest_board_hints_and_reviews_say_that_they_are_exact() {
    let mut app = App::with_board("8,4,2,2/2,32,8,4");
    app.press(Named::Space);
    assert!(app.shows("Exact: the chance of 256 with perfect play") && app.shows("86.5%"));
    app.press(Named::ArrowLeft);
    app.type_keys("vv");
    app.press(Named::Home);
    assert!(app.mentions("Exact: ") && app.mentions("makes 256 in 86.5% of games"));
}

#[test]
fn solving_3x3_is_offered_once_when_the_coach_is_asked_about_it() {
    let mut app = App::with_board("8,2,2/16,8,4/2,16,4").sized(WIDE);
    app.press(Named::ArrowLeft);
    assert!(app.model.services.notices.is_empty());
    app.press(Named::Space);
    assert!(app.mentions("315 MB") && app.shows("Solve 3×3") && app.current().hint().is_some());
    app.push("Dismiss");
    app.press(Named::Space);
    app.press(Named::Space);
    assert!(app.model.services.notices.is_empty() && !app.paths.cache.exists());
}

/// On 2×4, where the coach has to search because no table can be stored.
fn without_table() -> App {
    let mut app = App::with_board("8,4,2,2/2,32,8,4");
    std::fs::write(&app.paths.cache, "a file in the folder's place").unwrap();
    app.press(Named::ArrowLeft);
    app
}

/// As `solve` would, after which the player comes back to the window.
fn solve_in_another_program(app: &mut App) {
    assert!(!app.mentions("Exact"));
    std::fs::remove_file(&app.paths.cache).unwrap();
    Tables::new(&app.paths).solve(Solvable::TwoByFour, &mut |_| ()).unwrap();
    app.deliver(Message::Input(Input::Focused));
}

#[test]
fn a_review_is_graded_again_when_its_table_arrives() {
    let mut app = without_table();
    app.type_keys("vv");
    app.press(Named::Home);
    solve_in_another_program(&mut app);
    assert!(app.mentions("makes 256 in 86.5% of games"));
}

#[test]
fn a_hint_is_worked_out_again_when_its_table_arrives() {
    let mut app = without_table();
    app.press(Named::Space);
    solve_in_another_program(&mut app);
    assert!(app.mentions("Exact"));
}

#[test]
fn grades_that_were_on_their_way_when_the_table_arrived_are_dropped() {
    let mut app = without_table();
    app.open('v');
    let late = Vec::from_iter(outputs(app.update(app.for_top_screen(Command::Review))));
    std::fs::remove_file(&app.paths.cache).unwrap();
    Tables::new(&app.paths).solve(Solvable::TwoByFour, &mut |_| ()).unwrap();
    let regrading = app.update(event(app::Event::Announce(app::screen::News::BoardSolved)));
    late.into_iter().for_each(|grades| app.deliver(grades));
    app.finish(regrading);
    app.press(Named::Home);
    assert!(app.mentions("makes 256 in 86.5% of games"));
}
