//! The player whose chances a network learns. It looks no further than the board after its slide.

use coach::packed::{Packed, RowTable};
use coach::stage::is_in_order;
use game_core::Rules;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

pub struct Player {
    rows: &'static RowTable,
    pub generator: Xoshiro256PlusPlus,
}

impl Player {
    pub fn new(seed: u64) -> Self {
        Self {
            rows: RowTable::of(Rules::CLASSIC),
            generator: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// Deals a tile and answers with the best move. With a chance of `slip_chance` the move is
    /// random, but keeps the large tiles in order: people who slip still keep their corner.
    pub fn step(
        &mut self,
        slid: Packed,
        slip_chance: f32,
        mut value: impl FnMut(Packed) -> f32,
    ) -> Option<Packed> {
        let board = self.deal(slid);
        let options =
            self.rows.slides(board).map(|next| (next != board).then(|| (value(next), next)));
        let best = options.into_iter().flatten().max_by(|a, b| a.0.total_cmp(&b.0))?;
        let choice = match self.generator.random::<f32>() < slip_chance {
            true => {
                let must_keep_order = is_in_order(best.1);
                let options = options.into_iter().flatten();
                options
                    .filter(|&(_, next)| !must_keep_order || is_in_order(next))
                    .choose(&mut self.generator)?
            }
            false => best,
        };
        Some(choice.1)
    }

    /// Plays up to `moves` moves, at random or blindly towards a corner. They lead to the boards
    /// that people get into and the engine does not.
    pub fn wander(&mut self, mut slid: Packed, moves: usize) -> Packed {
        let keeps_to_corner = self.generator.random();
        for _ in 0..moves {
            let board = self.deal(slid);
            let [left, right, up, down] = self.rows.slides(board);
            let mut options = [left, down, right, up].into_iter().filter(|&next| next != board);
            let choice =
                if keeps_to_corner { options.next() } else { options.choose(&mut self.generator) };
            let Some(choice) = choice else { break };
            slid = choice;
        }
        slid
    }

    fn deal(&mut self, board: Packed) -> Packed {
        let place = self.generator.random_range(0..board.empty_cells().count());
        let is_four = self.generator.random_ratio(Rules::CLASSIC.percent_fours.into(), 100);
        let cell = board.empty_cells().nth(place).expect("a slide leaves an empty cell");
        board.with(cell, 1 + u8::from(is_four))
    }
}
