use super::*;
use crate::home::has_top_in_corner;

fn puzzle(text: &str) -> Puzzle {
    Puzzle::new(&Game::from_board(Rules::CLASSIC, board(text), 1).unwrap(), 3, &|_, _| None)
}

#[test]
fn a_move_that_risks_the_box_is_played_out_until_the_corner_is_lost() {
    let puzzle = puzzle("0,0,0,0/2,0,8,4/4,32,64,8/512,256,128,16");
    let steps = &puzzle.outcome(Left).unwrap().steps;
    assert_eq!(steps[1].after, board("0,0,0,0/2,8,4,2/4,32,64,8/512,256,128,16"));
    assert!(!has_top_in_corner(&steps[2].after));
    assert_eq!(puzzle.outcome(Down), None);
}

#[test]
fn a_dead_end_is_played_out_to_the_loss_and_a_right_move_goes_on() {
    let puzzle = puzzle("4,8,4,2/4,8,16,0/8,32,16,2/512,128,32,16");
    assert!(puzzle.outcome(Right).unwrap().steps.last().unwrap().after.is_locked());
    assert_eq!(Vec::from_iter(puzzle.moves(true)), [Down]);
    assert_eq!(puzzle.outcome(Down).unwrap().steps.len(), 4);
}

#[test]
fn looking_at_a_game_can_be_called_off() {
    let game = corner_play(Shape::CLASSIC, 2);
    assert_eq!(Findings::of(&game, &|_, _| None, &|| false), None);
}

#[test]
fn a_fault_that_no_new_tile_punishes_is_shown_without_one() {
    let puzzle = puzzle("4,2,0,0/4,32,8,0/32,2,0,0/512,128,4,2");
    assert_eq!(puzzle.outcome(Down).unwrap().steps.len(), 1);
}
