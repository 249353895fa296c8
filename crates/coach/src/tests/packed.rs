use game_core::Tile;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::heuristic::Heuristic;
use crate::packed::Packed;
use crate::search::SearchSpace;
use crate::space::{GeneralSpace, PackedSpace};
use crate::stage::{Cycle, Stage};
use crate::three_by_three::ThreeByThree;

/// Small tiles merge often, and large ones reach the top of four bits.
fn boards() -> impl Strategy<Value = Board> {
    let exponents = vec(prop_oneof![6 => 0..4_u8, 1 => 0..=15_u8], 16);
    exponents.prop_map(|exponents| {
        let fill = |packed: Packed, (cell, exponent)| packed.with(cell, exponent);
        exponents.into_iter().enumerate().fold(Packed::default(), fill).unpack()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn packed_moves_are_those_of_the_game(board in boards(), rules in select(Vec::from_iter(Rules::ALL.into_iter().filter(|&rules| can_grade(rules))))) {
        let packed = Packed::new(&board);
        prop_assume!(packed.is_some() && board.top_tile().is_some());
        let moves = PackedSpace::new(rules, packed.unwrap()).moves(packed.unwrap()).map(|slid| slid.map(Packed::unpack)).collect::<Vec<_>>();
        let general = GeneralSpace { rules, shape: board.shape(), heuristic: Heuristic::TUNED };
        prop_assert_eq!(&moves, &general.moves(board).collect::<Vec<_>>());
        for (slid, direction) in moves.into_iter().zip(Direction::ARROWS) {
            let mut game = Game::from_board(rules, board, 1).unwrap();
            if !board.ends_game(rules) {
                prop_assert_eq!(slid.is_some(), game.append(direction));
            }
            prop_assert_eq!(slid.unwrap_or(board), board.slide(direction, rules).0);
        }
        prop_assert!(packed.unwrap().empty_cells().eq(GeneralSpace::empty_cells(board)));
    }

    #[test]
    fn packed_moves_and_points_on_3x3_are_those_of_the_game(exponents in vec(0..8_u8, 9)) {
        let mut board = Board::empty(Shape::rectangle(3, 3).unwrap());
        for (cell, exponent) in exponents.into_iter().enumerate().filter(|&(_, exponent)| exponent > 0) {
            board.set(cell, Tile::from_rank(exponent));
        }
        let (space, packed) = (ThreeByThree::default(), ThreeByThree::pack(&board).unwrap());
        for (slid, direction) in space.slides(packed).zip(Direction::ARROWS) {
            let (expected, points) = board.slide(direction, Rules::CLASSIC);
            prop_assert_eq!(Some(slid), ThreeByThree::pack(&expected));
            prop_assert_eq!(space.with_move(packed, slid, 0.0), points as f32);
        }
        prop_assert_eq!(ThreeByThree::empty_cells(packed).count(), GeneralSpace::empty_cells(board).count());
    }

    #[test]
    fn only_the_tiles_above_a_gap_are_halved(cells: u64, gap in 0..=15_u8) {
        let (board, halved) = (Packed(cells), Packed(cells).halved_above(gap));
        for (before, after) in (0..16).map(|cell| (board.exponent(cell), halved.exponent(cell))) {
            prop_assert_eq!(after, before - u8::from(before > gap));
        }
    }

    #[test]
    fn a_board_is_worth_the_same_however_it_is_turned(board in boards()) {
        let views = Packed::new(&board).unwrap_or_default().symmetries();
        let values = views.map(|view| PackedSpace::new(Rules::CLASSIC, view).evaluate(view));
        prop_assert_eq!(values, [values[0]; 8]);
    }
}

#[test]
fn the_crowded_stage_is_the_cycles_with_five_large_tiles_and_the_one_before() {
    let crowded = (0..64).filter(|&number| Cycle(number).stage() == Stage::Crowded);
    assert_eq!(Vec::from_iter(crowded), [30, 31, 46, 47, 54, 55, 58, 59, 60, 61, 62, 63]);
}

#[test]
fn a_board_past_32768_is_judged_like_the_one_with_its_top_tile_halved() {
    let value = |text| {
        let packed = Packed::new(&board(text)).unwrap();
        PackedSpace::new(Rules::CLASSIC, packed).evaluate(packed)
    };
    assert_eq!(
        value("32768,8192,4096,2048/64,128,512,1024/8,4,2,0/0,0,0,0"),
        value("16384,8192,4096,2048/64,128,512,1024/8,4,2,0/0,0,0,0")
    );
}

#[test]
fn a_board_that_could_make_65536_is_not_packed() {
    let start = board("32768,32768,0,0/0,0,0,0/0,0,0,0/0,0,0,2");
    assert_eq!(Packed::new(&start), None);
    let game = engine_play(Game::from_board(Rules::CLASSIC, start, 1).unwrap(), 10);
    assert_eq!(game.board().top_tile().map(Tile::value), Some(65_536));
}
