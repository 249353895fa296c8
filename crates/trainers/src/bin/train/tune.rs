//! Tunes the heuristic by self-play, one weight at a time.

use coach::heuristic::Heuristic;
use coach::space::GeneralSpace;
use coach::{Budget, search};
use game_core::{Direction, Game, Rules, Shape};

/// Far from the small seeds on which figures are reported.
const FIRST_SEED: u64 = 1 << 40;
/// Each side of a square board, and the number of games on it. Larger boards last too long.
const TRIALS: [(usize, u64); 2] = [(3, 200), (4, 60)];
const BUDGET: Budget = Budget { nodes: 3_500.0, least_chance: 0.004 };

pub fn tune() {
    let mut best = Heuristic::TUNED;
    for (round, step) in [3.0, 3.0, 2.0, 1.5].into_iter().enumerate() {
        // New seeds, so that a lucky result does not stand for good.
        let seed = FIRST_SEED * (round as u64 + 1);
        let mut best_length = length(best, seed);
        for weight in 0..4 {
            for factor in [step, 1.0 / step] {
                let mut rival = best;
                let Heuristic { disorder, roughness, clutter, crowding } = &mut rival;
                *[disorder, roughness, clutter, crowding][weight] *= factor;
                let rival_length = length(rival, seed);
                if rival_length > best_length {
                    (best, best_length) = (rival, rival_length);
                    break;
                }
            }
        }
        println!("{best_length:.0} moves with {best:?}");
    }
}

/// The geometric mean, over the sides, of how long games last.
fn length(heuristic: Heuristic, seed: u64) -> f64 {
    let means = TRIALS.map(|(side, games)| {
        let shape = Shape::rectangle(side, side).expect("a valid side");
        let space = GeneralSpace { rules: Rules::CLASSIC, shape, heuristic };
        (0..games).map(|game| play(&space, seed + game)).sum::<usize>() as f64 / games as f64
    });
    (means[0] * means[1]).sqrt()
}

fn play(space: &GeneralSpace, seed: u64) -> usize {
    let mut game = Game::new(space.rules, space.shape, seed);
    loop {
        let (values, _) = search::deepen(space, game.board(), game.board(), BUDGET, &|| true);
        let moves = values.into_iter().zip(Direction::ALL);
        let legal = moves.filter_map(|(value, direction)| Some((value?, direction)));
        match legal.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((_, direction)) => game.append(direction),
            None => return game.moves(),
        };
    }
}
