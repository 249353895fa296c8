use std::collections::HashMap;

use super::*;
use crate::exact::{Endgame, Size, Unsolvable};

const TWO_ROWS: &str = "0,0,2,0/16,8,4,2/128,256,512,1024/16384,8192,4096,2048";

fn tile(value: u64) -> Tile {
    Tile::from_rank(value.ilog2() as u8)
}

/// A move's chance by plain recursion over the rules themselves.
fn chance(
    drill: Drill,
    board: &Board,
    direction: Direction,
    known: &mut HashMap<Board, f32>,
) -> Option<f32> {
    let step = Some(board.step(direction, Rules::CLASSIC)).filter(|step| step.after != *board)?;
    if drill.is_broken_by(board, direction) || drill.is_won_by(&step) {
        return Some((!drill.is_broken_by(board, direction)).into());
    }
    if let Some(&chance) = known.get(&step.after) {
        return Some(chance);
    }
    let (empty, mut mean) = (Vec::from_iter(step.after.empty_cells()), 0.0);
    for (&cell, (tile, share)) in
        empty.iter().flat_map(|cell| [(cell, (Tile::TWO, 0.9)), (cell, (Tile::FOUR, 0.1))])
    {
        let mut dealt = step.after;
        dealt.set(cell, tile);
        let chances = Direction::ARROWS.map(|next| chance(drill, &dealt, next, known));
        mean += share * chances.into_iter().flatten().fold(0.0, f32::max) / empty.len() as f32;
    }
    known.insert(step.after, mean);
    Some(mean)
}

#[test]
fn the_solver_agrees_with_plain_recursion_at_the_start_and_later() {
    for (text, keep, goal) in [
        ("0,2,0,4/64,128,8,2/256,512,1024,2048", 64, 32),
        ("64,0,2/128,4,0/256,512,8", 64, 32),
        ("2,0,32,0/4,8,64,128", 64, 16),
    ] {
        let (start, known) = (board(text), &mut HashMap::new());
        let endgame = Endgame::new(start, tile(keep), tile(goal)).unwrap();
        let drill =
            Drill { board: start, rules: Rules::CLASSIC, tile: tile(goal), endgame: Some(endgame) };
        let solution = endgame.solve(&mut |_| true).unwrap();
        let mut game = Game::from_board(Rules::CLASSIC, start, 1).unwrap();
        while let Some((best, _)) = solution.best(&game.board()) {
            for direction in Direction::ARROWS {
                let found = solution.chances(&game.board())[direction as usize];
                let expected = chance(drill, &game.board(), direction, known);
                assert_eq!(found.is_some(), expected.is_some());
                assert!(
                    (found.unwrap_or(0.0) - expected.unwrap_or(0.0)).abs() < 1e-4,
                    "{} {direction:?}",
                    game.board()
                );
            }
            game.append(best);
            if drill.is_won_by(&game.last_step().unwrap()) {
                break;
            }
        }
        assert!(game.moves() > 0, "{text}");
    }
}

#[test]
fn equal_kept_tiles_never_join() {
    let [equal, distinct] = ["64,64,128/0,0,0/0,0,2", "256,64,128/0,0,0/0,0,2"].map(|text| {
        let endgame = Endgame::new(board(text), tile(32), tile(16)).unwrap();
        endgame.solve(&mut |_| true).unwrap().chances(&board(text))
    });
    assert!(equal == distinct && equal[Left as usize] > Some(0.9));
}

#[test]
fn an_endgame_that_makes_no_sense_is_refused_and_solving_can_be_cancelled() {
    let new = |text, keep, goal| Endgame::new(board(text), tile(keep), tile(goal));
    assert_eq!(new(TWO_ROWS, 128, 256), Err(Unsolvable::Tile));
    assert_eq!(new("8192,8192,8192,8192/0,0,0,2", 65536, 16), Err(Unsolvable::FreeTile));
    assert_eq!(new(TWO_ROWS, 128, 16), Err(Unsolvable::Made));
    assert_eq!(new("2,0,0,0,0/0,0,0,0,64", 64, 64), Err(Unsolvable::Shape));
    assert!(new(TWO_ROWS, 128, 128).unwrap().solve(&mut |_| false).is_none());
    assert!(
        new("0,0,0,0/0,0,0,0/2,0,0,0/4096,2048,1024,512", 512, 512).unwrap().size() > Size::LIMIT
    );
}

#[test]
fn a_drill_is_exact_only_where_the_large_tiles_can_stay_and_the_rest_is_small() {
    let goal = |text| {
        Drill::of(board(text), Rules::CLASSIC)
            .map(|drill| (drill.tile.value(), drill.endgame.is_some()))
    };
    assert_eq!(goal(TWO_ROWS), Some((128, true)));
    assert_eq!(goal("0,0,0,2/0,2,4,8/4,8,16,32/1024,512,256,128"), Some((2048, false)));
    assert_eq!(goal("0,0,0,0/0,512,64,0/0,128,256,0/2,0,0,0"), Some((1024, false)));
    assert_eq!(goal("0,0,0,0/0,0,0,0/0,0,32,32/512,256,128,64"), Some((1024, false)));
    assert_eq!(goal("2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2"), None);
}
