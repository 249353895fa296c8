//! 1 and 2 make 3, and equal tiles from 3 up double. A lane moves one cell, and new tiles come from
//! a deck whose next card is shown.

use super::Family;
use crate::position::Position;
use crate::slide::{Slide, stretches};
use crate::{Board, Direction, Rules, Shape, Tile};

/// The ranks of 3 and of 6. A 1 and a 2 have those of their numbers.
const THREE: u8 = 3;
const SIX: u8 = 4;
/// The deck has this many each of 1, 2 and 3.
const COPIES: u8 = 4;
const BONUS_ODDS: usize = 21;
/// A bonus card is at most an eighth of the biggest tile.
const BONUS_RANKS_BELOW: u8 = 3;
const MOST_SHOWN: u8 = 3;

pub struct Triples;

/// Drawing at random from the cards that are left is the same as shuffling them first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Deck {
    /// How many 1s, 2s and 3s are left.
    left: [u8; 3],
    next_rank: u8,
    /// The lowest rank that the player is shown, and how many in a row.
    shown: (u8, u8),
}

impl Deck {
    /// The ranks that the next card may have, each as likely as the others.
    pub fn shown(self) -> impl Iterator<Item = u8> {
        (self.shown.0..).take(self.shown.1.into())
    }
}

impl Family for Triples {
    fn number(&self, rank: u8) -> u64 {
        rank.checked_sub(THREE).map_or(rank.into(), |doublings| 3 << doublings)
    }

    fn join(&self, one: Tile, other: Tile) -> Option<Tile> {
        let are_partners = one.rank() + other.rank() == THREE;
        (are_partners || one == other && one.rank() >= THREE).then(|| one.max(other).next())
    }

    fn target(&self, _: Shape) -> Option<u8> {
        None
    }

    fn highest_input(&self) -> u8 {
        30
    }

    fn worth(&self, tile: Tile) -> u64 {
        tile.rank().checked_sub(THREE).map_or(0, |doublings| 3u64.pow(u32::from(doublings) + 1))
    }

    fn needs_partner(&self, tile: Tile) -> bool {
        tile.rank() < THREE
    }

    /// The first tile that can enter a gap or join the one before it moves, with all behind it.
    fn slide_stretch(&self, stretch: &[u8], slide: &mut Slide<'_>) {
        let tile_at = |distance: usize| slide.board.cells()[usize::from(stretch[distance])];
        let first_to_move = (1..stretch.len()).find(|&distance| {
            tile_at(distance).is_some_and(|tile| {
                tile_at(distance - 1).is_none_or(|ahead| slide.join(self, ahead, tile).is_some())
            })
        });
        for (distance, &from) in stretch.iter().enumerate() {
            let moves = first_to_move.is_some_and(|first| distance >= first);
            slide.carry(self, from.into(), stretch[distance - usize::from(moves)].into());
        }
    }

    /// The far end of each lane that moved.
    fn entries(&self, board: &Board, slid: &Board, direction: Direction) -> u64 {
        let has_changed = |&cell: &u8| board.cell(cell.into()) != slid.cell(cell.into());
        let lanes = board.shape().lanes(direction).iter().flat_map(|lane| stretches(board, lane));
        lanes
            .filter(|stretch| stretch.iter().any(has_changed))
            .fold(0, |entries, stretch| entries | 1 << stretch[stretch.len() - 1])
    }

    fn new_ranks(&self, _: Rules) -> Vec<(u8, f32)> {
        (1..=THREE).map(|rank| (rank, 1.0 / 3.0)).collect()
    }

    fn opening_tiles(&self) -> usize {
        9
    }

    fn prepare(&self, position: &mut Position) {
        turn_up_next_card(position);
    }

    fn deal(&self, position: &mut Position, cell: usize, rules: Rules) {
        position.place(cell, rules.tile(position.deck.next_rank), rules);
        turn_up_next_card(position);
    }
}

fn turn_up_next_card(position: &mut Position) {
    let biggest = position.board.top_tile().map_or(0, Tile::rank);
    let bonus_kinds = (biggest + 1).saturating_sub(SIX + BONUS_RANKS_BELOW);
    if bonus_kinds > 0 && position.draw_below(BONUS_ODDS) == 0 {
        let count = bonus_kinds.min(MOST_SHOWN);
        let lowest = SIX + position.draw_below((bonus_kinds - count + 1).into()) as u8;
        position.deck.next_rank = lowest + position.draw_below(count.into()) as u8;
        position.deck.shown = (lowest, count);
        return;
    }
    let mut left = position.deck.left;
    if left == [0; 3] {
        left = [COPIES; 3];
    }
    let card = position.draw_below(left.iter().sum::<u8>().into()) as u8;
    let rank = 1 + u8::from(card >= left[0]) + u8::from(card >= left[0] + left[1]);
    left[usize::from(rank - 1)] -= 1;
    position.deck = Deck { left, next_rank: rank, shown: (rank, 1) };
}
