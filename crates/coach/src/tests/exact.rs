use std::io::Cursor;
use std::sync::LazyLock;

use super::*;
use crate::exact::{Damaged, Exact, Goal, Solvable, Table, solve};

const SOLVED: Solvable = Solvable::TwoByFour;
static BYTES: LazyLock<Vec<u8>> = LazyLock::new(|| solve(SOLVED, &mut |_| ()));

fn exact(board: &Board) -> Option<Exact> {
    Table::open(SOLVED, Cursor::new(&*BYTES)).unwrap().exact(board).unwrap()
}

fn hint(text: &str) -> Hint {
    Hint::new(&board(text), Rules::CLASSIC, &|board, _| exact(board), &|| true)
}

/// The best score and the best chance, averaged over a new tile in each of `empty`'s free cells.
fn after_new_tile(empty: Board, value: &dyn Fn(Board) -> [f32; 2]) -> [f32; 2] {
    let free = Vec::from_iter((0..8).filter(|&cell| empty.cells()[cell].is_none()));
    let mut mean = [0.0; 2];
    for (cell, (tile, share)) in
        free.iter().flat_map(|&cell| [(cell, (Tile::TWO, 0.9)), (cell, (Tile::FOUR, 0.1))])
    {
        let mut dealt = empty;
        dealt.set(cell, tile);
        mean.iter_mut()
            .zip(value(dealt))
            .for_each(|(sum, part)| *sum += share * part / free.len() as f32);
    }
    mean
}

#[test]
fn a_new_game_has_the_values_that_another_solver_found() {
    let best = |board| {
        let moves = Direction::ARROWS
            .into_iter()
            .filter_map(|direction| exact(&board)?.prospects(direction));
        moves.fold([0.0f32; 2], |[score, chance], prospects| {
            [score.max(prospects.score), chance.max(prospects.target)]
        })
    };
    let [score, chance] =
        after_new_tile(Board::empty(SOLVED.shape()), &|first| after_new_tile(first, &best));
    assert!(
        (score - 2641.87).abs() < 0.02 && (chance - 0.869_756).abs() < 2e-5,
        "{score} {chance}"
    );
}

#[test]
fn a_board_on_its_side_has_the_same_values() {
    let [wide, tall] =
        ["8,4,2,2/2,32,8,4", "8,2/4,32/2,8/2,4"].map(|text| exact(&board(text)).unwrap());
    assert!(wide.prospects(Left).is_some_and(|prospects| (prospects.score - 2474.06).abs() < 0.02));
    assert_eq!(
        [Left, Right].map(|direction| wide.prospects(direction)),
        [Up, Down].map(|direction| tall.prospects(direction))
    );
}

#[test]
fn moves_are_graded_by_the_chance_of_the_target_and_then_by_points() {
    let before = hint("8,4,2,2/2,32,8,4");
    assert_eq!(before.exact().unwrap().goal, Goal::Tile(SOLVED.shape().target()));
    let after = hint("2,8,16,2/4,4,32,256");
    assert_eq!(after.exact().unwrap().goal, Goal::Score);
    assert_eq!((after.best(), after.grade(Left)), (Some(Right), Some(Grade::Blunder)));
}

#[test]
fn a_board_that_no_game_reaches_is_searched() {
    for text in ["1024,1024,0,0/0,0,0,2", "65536,0,0,0/0,0,0,2"] {
        let values = hint(text);
        assert!(values.exact().is_none() && values.best().is_some(), "{text}");
    }
}

#[test]
fn a_table_that_is_cut_short_garbled_or_from_another_version_is_noticed() {
    let check = |bytes: &[u8]| Table::open(SOLVED, Cursor::new(bytes))?.check_every_block();
    assert_eq!(check(&BYTES), Ok(()));
    assert_eq!(check(&BYTES[..BYTES.len() - 1]), Err(Damaged));
    let version = BYTES.iter().position(|&byte| byte == b'1').unwrap();
    for place in [version, 100, BYTES.len() / 2, BYTES.len() - 1] {
        let mut bytes = BYTES.clone();
        bytes[place] ^= 2;
        assert_eq!(check(&bytes), Err(Damaged), "{place}");
    }
}
