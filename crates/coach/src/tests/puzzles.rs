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
fn a_generated_board_has_one_best_move_and_the_others_are_clearly_worse() {
    for board in generated_boards(7).take(6) {
        let hint = hint(&board.to_string());
        let costs = Vec::from_iter(
            Direction::ARROWS.into_iter().filter_map(|direction| hint.cost(direction)),
        );
        assert!(costs.len() >= 3, "{board}");
        assert_eq!(costs.iter().filter(|&&cost| cost < 0.03).count(), 1, "{board}");
    }
}

#[test]
fn a_lost_game_has_three_moments_each_a_fault_that_was_played() {
    let mut game = corner_play(Shape::CLASSIC, 2);
    let findings = Findings::of(&game, &|_, _| None, &mut |_| true).unwrap();
    assert_eq!((findings.moves, findings.moments.len()), (game.moves(), 3));
    for moment in findings.moments {
        game.seek(moment.number - 1);
        assert_eq!((game.board(), game.next_move()), (moment.board, Some(moment.played)));
        assert!(hint(&moment.board.to_string()).grade(moment.played).unwrap().is_fault());
    }
}

#[test]
fn looking_at_a_game_can_be_called_off() {
    let game = corner_play(Shape::CLASSIC, 2);
    assert_eq!(Findings::of(&game, &|_, _| None, &mut |share| share < 0.1), None);
}

#[test]
fn a_fault_that_no_new_tile_punishes_is_shown_without_one() {
    let puzzle = puzzle("4,2,0,0/4,32,8,0/32,2,0,0/512,128,4,2");
    assert_eq!(puzzle.outcome(Down).unwrap().steps.len(), 1);
}
