use super::*;

fn review_of(graded_moves: impl IntoIterator<Item = GradedMove>) -> Review {
    let mut review = Review::default();
    review.extend(graded_moves);
    review
}

/// A classic game whose player tries the four directions in turn.
fn circling(moves: usize) -> Game {
    let mut game = Game::new(Rules::CLASSIC, Shape::CLASSIC, 1);
    for turn in 0..moves {
        let mut directions = [Left, Down, Right, Up].into_iter().cycle().skip(turn).take(4);
        assert!(directions.any(|direction| game.play(direction)));
    }
    game
}

fn costing(cost: f32) -> GradedMove {
    GradedMove {
        played: Left,
        best: Right,
        is_forced: false,
        cost,
        goal: None,
        explanation: None,
        safety: 1.0,
        best_safety: 1.0,
        exact: None,
    }
}

#[test]
fn going_round_in_circles_is_less_accurate_than_the_engine() {
    let engine = engine_play(Game::new(Rules::CLASSIC, Shape::CLASSIC, 1), 100);
    let [circling, engine] =
        [circling(100), engine].map(|game| review_of(graded_moves(game, &|_, _| None)));
    assert_eq!((circling.graded_moves().len(), engine.graded_moves().len()), (100, 100));
    assert!(circling.accuracy() < engine.accuracy());
    assert_eq!([Grade::Mistake, Grade::Blunder].map(|grade| engine.count(grade)), [0, 0]);
}

#[test]
fn undone_moves_are_not_graded() {
    let mut game = circling(5);
    game.undo();
    assert_eq!(graded_moves(game, &|_, _| None).count(), 4);
}

#[test]
fn forced_moves_and_near_ties_are_no_faults() {
    let column = board("2,4,8,16/4,8,16,32/8,16,32,64/0,0,0,0");
    let mut game = Game::from_board(Rules::CLASSIC, column, 1).unwrap();
    game.play(Down);
    let forced = review_of(graded_moves(game, &|_, _| None));
    assert!(forced.graded_moves()[0].is_forced);
    assert_eq!(forced.accuracy(), None);

    let tie = review_of([costing(Grade::NEAR_TIE * 0.9)]);
    assert_eq!((tie.accuracy(), tie.count(Grade::Best)), (Some(100.0), 1));
}

#[test]
fn one_blunder_does_not_outweigh_a_game_of_best_moves() {
    let costs = [0.0; 30].into_iter().chain([1.0]);
    assert!(review_of(costs.map(costing)).accuracy() > Some(75.0));
}

#[test]
fn a_roomy_board_is_safe_and_one_that_is_about_to_lock_is_not() {
    for shape in Shape::all() {
        let mut game = Game::new(Rules::CLASSIC, shape, 1);
        let turns = shape.directions().iter().cycle();
        turns.take(12 * shape.cells().len()).for_each(|&direction| _ = game.append(direction));
        let room = |game: &Game| game.board().empty_cells().count();
        while game.moves() > 1 && 3 * room(&game) < shape.cells().len() + 6 {
            game.undo();
        }
        let last = crate::review::graded_moves_after(game.moves() - 1, game, &|_, _| None).last();
        let safety = last.unwrap().safety;
        assert!(safety > 0.8, "{shape}: {safety}");
    }
    let full = hint("4,8,4,2,64/8,16,32,64,0/16,32,64,128,256/32,64,128,256,512/8,16,8,16,8");
    assert!(full.safety(Right) < 0.2);
}
