//! Grades that a person would agree with.

use super::*;
use crate::exact::Goal;

fn grade(text: &str, direction: Direction) -> Grade {
    hint(text).grade(direction).unwrap()
}

fn review(text: &str, direction: Direction) -> Review {
    let (mut game, mut review) =
        (Game::from_board(Rules::CLASSIC, board(text), 1).unwrap(), Review::default());
    game.play(direction);
    review.extend(graded_moves(game, &|_, _| None));
    review
}

#[test]
fn a_hint_and_a_review_give_one_grade() {
    let text = "0,0,2,0/2,0,0,0/4,2,2,0/64,32,16,2";
    assert_eq!(Some(review(text, Right).graded_moves()[0].cost), hint(text).cost(Right));
    assert_ne!(hint(text).best(), Some(Up));
}

#[test]
fn a_certain_loss_that_could_be_avoided_is_a_blunder() {
    assert_eq!(grade("2,4,16,2/16,64,32,4/8,32,512,16/512,128,4,0", Right), Grade::Blunder);
}

#[test]
fn a_forced_win_is_the_best_move() {
    let at_once = hint("0,0,0,2/2,0,0,0/4,8,2,0/1024,1024,16,4");
    assert_eq!([Left, Right].map(|direction| at_once.grade(direction)), [Some(Grade::Best); 2]);
    assert!(at_once.grade(Down) > Some(Grade::Best));
    assert_eq!(hint("0,0,0,2/2,0,0,0/4,8,2,0/1024,512,512,4").best(), Some(Left));
}

#[test]
fn advice_keeps_the_corner_and_its_row() {
    let early = hint("0,0,0,0/0,0,0,0/4,2,0,0/64,32,16,8");
    assert!(early.grade(Up) > early.grade(Right));
    assert_ne!(hint("0,0,0,0/0,0,2,0/4,2,0,0/8192,4096,2048,1024").best(), Some(Up));
    assert!(grade("0,0,0,0/4,0,0,0/8,4,4,0/512,16,4,0", Right).is_fault());
}

#[test]
fn harm_to_the_corner_is_graded_as_a_person_feels_it() {
    let risky = hint("0,0,0,2/2,8,4,0/8,32,8,0/512,256,128,32");
    assert_eq!(risky.explanation(Down).map(|why| why.reason), Some(Reason::BoxedIn));
    assert!(grade("0,0,0,0/0,0,0,2/2,4,0,0/8192,16,4,0", Right) >= Grade::Mistake);
}

#[test]
fn among_equal_moves_the_hint_keeps_the_corner() {
    assert_eq!(hint("2,0,0,0/0,0,0,0/8,0,0,0/8,4,0,0").best(), Some(Down));
}

#[test]
fn an_experts_move_on_a_late_board_is_no_fault() {
    assert!(!grade("0,2,2,8/0,8,16,16/512,64,32,16/8192,4096,2048,1024", Right).is_fault());
}

#[test]
fn a_cost_is_counted_toward_the_next_big_tile_or_the_score() {
    let tile = |exponent| Some(Goal::Tile(Tile::from_rank(exponent)));
    assert_eq!(hint("0,0,0,0/0,0,0,0/4,2,0,0/64,32,16,8").goal(), tile(11));
    assert_eq!(hint("0,0,0,0/0,0,0,0/4,2,0,0/4096,32,16,8").goal(), tile(13));
    assert_eq!(hint("0,0,0/2,0,0/16,8,2").goal(), Some(Goal::Score));
    assert_eq!(hint("0,0,0,0/2,0,0,0/16,8,2,0").goal(), None);
}

#[test]
fn on_3x3_a_search_avoids_moves_that_the_exact_values_show_to_be_far_worse() {
    // Each loses at least 59 points by any other move.
    for (text, best) in [
        ("4,4,0/2,4,64/4,128,256", Right),
        ("4,2,0/4,16,64/8,128,256", Down),
        ("2,0,8/2,4,64/4,128,256", Left),
    ] {
        assert_eq!(hint(text).best(), Some(best), "{text}");
    }
}

#[test]
fn a_move_that_loses_nine_times_in_ten_costs_about_that_and_dents_the_graph() {
    let review = review("2,4,8,2/2,256,32,4/16,64,4,16/2,8,64,2", Down);
    let graded = &review.graded_moves()[0];
    assert!((0.85..0.95).contains(&graded.cost), "{graded:?}");
    assert!(graded.safety < 0.15, "{graded:?}");
}
