use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::shared_list::SharedList;
use crate::*;

fn shapes() -> impl Strategy<Value = Shape> {
    prop_oneof![select(Vec::from_iter(Shape::all())), select(Vec::from_iter(Shape::named()))]
}

/// A board of small tiles under any rules, on a shape that those are played on.
fn boards() -> impl Strategy<Value = (Board, Rules)> {
    (rule_sets(), shapes(), vec(0..5u8, 64))
        .prop_map(|(rules, shape, ranks)| (filled(rules, shape, &ranks), rules))
}

fn filled(rules: Rules, shape: Shape, ranks: &[u8]) -> Board {
    let mut board = Board::empty(if rules.check(shape).is_ok() { shape } else { Shape::CLASSIC });
    for index in (0..board.cells().len()).filter(|&index| ranks[index] > 0) {
        board.set(index, rules.tile(ranks[index]));
    }
    board
}

fn directions() -> impl Strategy<Value = Direction> {
    select(&Direction::ALL[..])
}

fn rule_sets() -> impl Strategy<Value = Rules> {
    select(&Rules::ALL[..])
}

/// The board with its cells in reverse order, which turns any shape half way round.
fn reversed(board: &Board) -> Board {
    let mut result = Board::empty(board.shape());
    board.tiles().for_each(|(index, tile)| result.set(board.cells().len() - 1 - index, tile));
    result
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 256,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_slide_keeps_the_tile_sum((board, rules) in boards(), direction in directions()) {
        let (after, _) = board.slide(direction, rules);
        prop_assert_eq!(after.values().sum::<u64>(), board.values().sum::<u64>());
    }

    #[test]
    fn opposite_slides_mirror_each_other((board, rules) in boards(), direction in directions()) {
        let Coordinates { x, y, z } = direction.step();
        let opposite = Direction::ALL.into_iter().find(|other| other.step() == Coordinates { x: -x, y: -y, z: -z });
        let (slid, points) = board.slide(direction, rules);
        prop_assert_eq!(reversed(&board).slide(opposite.unwrap(), rules), (reversed(&slid), points));
    }

    #[test]
    fn a_board_is_locked_when_no_slide_changes_it(rules in rule_sets(), shape in shapes(), ranks in vec(1..30u8, 64)) {
        let board = filled(rules, shape, &ranks);
        let is_stuck = Direction::ALL.into_iter().all(|way| board.slide(way, rules).0 == board);
        prop_assert_eq!(board.is_locked(), is_stuck);
    }

    #[test]
    fn movements_carry_every_tile_to_its_result((board, rules) in boards(), way: prop::sample::Index) {
        let direction = *way.get(board.shape().directions());
        let mut left = vec![0; board.cells().len()];
        let mut arrived = left.clone();
        let Step { movements, after, .. } = board.step(direction, rules);
        for movement in movements {
            left[movement.from] += movement.tile.value();
            arrived[movement.to] += movement.tile.value();
        }
        prop_assert!(board.values().eq(left));
        prop_assert!(after.values().eq(arrived));
    }

    #[test]
    fn a_board_reads_back_from_its_text((board, rules) in boards()) {
        prop_assert_eq!(Board::parse(&board.to_string(), rules), Ok(board));
    }

    #[test]
    fn replay_equals_play(rules in rule_sets(), shape in shapes(), seed: u64, keys in vec(proptest::option::weighted(0.8, directions()), 0..200)) {
        let mut game = Game::new(rules, shape, seed);
        let mut history = vec![(game.board(), game.score())];
        for key in keys {
            match key {
                Some(direction) if game.play(direction) => history.push((game.board(), game.score())),
                None if game.undo() => drop(history.pop()),
                _ => {}
            }
            prop_assert_eq!(Some(&(game.board(), game.score())), history.last());
        }
        let mut replay = Game::new(rules, shape, seed);
        for (direction, &expected) in game.line().zip(&history[1..]) {
            prop_assert!(replay.play(direction));
            prop_assert_eq!((replay.board(), replay.score()), expected);
        }
        prop_assert_eq!(replay.moves(), game.moves());
    }

    #[test]
    fn a_shared_list_behaves_as_a_vector(edits in vec((0..600usize, 0..1200usize), 1..6)) {
        let (mut shared_list, mut expected) = (SharedList::default(), Vec::new());
        for (pushes, len) in edits {
            let (snapshot, expected_snapshot) = (shared_list.clone(), expected.clone());
            (0..pushes).for_each(|item| shared_list.push(item));
            expected.extend(0..pushes);
            shared_list.truncate(len);
            expected.truncate(len);
            prop_assert!((0..=expected.len()).all(|index| shared_list.get(index) == expected.get(index)));
            prop_assert!(snapshot.iter().eq(&expected_snapshot));
        }
    }
}
