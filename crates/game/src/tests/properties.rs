use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::shared_list::SharedList;
use crate::*;

fn sides() -> impl Strategy<Value = Side> {
    (Side::MIN..=Side::MAX).prop_map(|cells| Side::new(cells).unwrap())
}

fn boards() -> impl Strategy<Value = Board> {
    (sides(), vec(0..5u8, 64)).prop_map(|(side, exponents)| {
        let mut board = Board::empty(side);
        for index in (0..side.get().pow(2)).filter(|&index| exponents[index] > 0) {
            board.set(index, Tile::from_exponent(exponents[index]));
        }
        board
    })
}

fn directions() -> impl Strategy<Value = Direction> {
    select(&Direction::ALL[..])
}

fn rule_sets() -> impl Strategy<Value = Rules> {
    select(&Rules::ALL[..])
}

fn rearranged(board: &Board, place: impl Fn(usize, usize, usize) -> (usize, usize)) -> Board {
    let side = board.side().get();
    let mut result = Board::empty(board.side());
    for (index, tile) in board.tiles() {
        let (row, column) = place(index / side, index % side, side - 1);
        result.set(row * side + column, tile);
    }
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
    fn a_slide_keeps_the_tile_sum(board in boards(), direction in directions(), rules in rule_sets()) {
        let (after, _) = board.slide(direction, rules);
        prop_assert_eq!(after.values().sum::<u64>(), board.values().sum::<u64>());
    }

    #[test]
    fn every_direction_is_left_seen_another_way(board in boards(), rules in rule_sets()) {
        let mirror = |board: &Board| rearranged(board, |row, column, last| (row, last - column));
        let transpose = |board: &Board| rearranged(board, |row, column, _| (column, row));
        let (left, points) = board.slide(Direction::Left, rules);
        prop_assert_eq!(mirror(&board).slide(Direction::Right, rules), (mirror(&left), points));
        prop_assert_eq!(transpose(&board).slide(Direction::Up, rules), (transpose(&left), points));
        prop_assert_eq!(
            transpose(&mirror(&board)).slide(Direction::Down, rules),
            (transpose(&mirror(&left)), points)
        );
    }

    #[test]
    fn movements_carry_every_tile_to_its_result(board in boards(), direction in directions(), rules in rule_sets()) {
        let mut left = vec![0; board.cells().len()];
        let mut arrived = left.clone();
        let (after, _) = board.slide_recording(direction, rules, |movement| {
            left[movement.from] += movement.tile.value();
            arrived[movement.to] += movement.tile.value();
        });
        prop_assert!(board.values().eq(left));
        prop_assert!(after.values().eq(arrived));
    }

    #[test]
    fn a_board_reads_back_from_its_text(board in boards()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }

    #[test]
    fn replay_equals_play(rules in rule_sets(), side in sides(), seed: u64, keys in vec(proptest::option::weighted(0.8, directions()), 0..200)) {
        let mut game = Game::new(rules, side, seed);
        let mut history = vec![(game.board(), game.score())];
        for key in keys {
            match key {
                Some(direction) if game.play(direction) => history.push((game.board(), game.score())),
                None if game.undo() => drop(history.pop()),
                _ => {}
            }
            prop_assert_eq!(Some(&(game.board(), game.score())), history.last());
        }
        let mut replay = Game::new(rules, side, seed);
        for (direction, &expected) in game.line().zip(&history[1..]) {
            prop_assert!(replay.play(direction));
            prop_assert_eq!((replay.board(), replay.score()), expected);
        }
        prop_assert_eq!(replay.moves(), game.moves());
    }

    #[test]
    fn a_shared_list_behaves_as_a_vector(edits in vec((0..600usize, 0..1200usize), 1..6)) {
        let (mut shared_list, mut expected) = (SharedList::new(), Vec::new());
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
