//! A scripted beginner, and the rule of each lesson as its text words it.

use coach::chains::{SMALLEST_LINK, buried};
use coach::home::{Home, has_top_in_corner};
use game_core::{Board, Direction, Game, Rules, Shape, Tile};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    Corner,
    Row,
    Box,
    Return,
    Chain,
    Crowded,
}

impl Rule {
    pub const COURSE: [Self; 6] =
        [Self::Corner, Self::Row, Self::Box, Self::Return, Self::Chain, Self::Crowded];
    /// In order of priority: where two rules disagree, the earlier one decides.
    const BY_RANK: [Self; 6] =
        [Self::Crowded, Self::Corner, Self::Box, Self::Return, Self::Row, Self::Chain];

    /// The rule allows the moves for which this is highest.
    fn approval(self, board: &Board, slid: &Board) -> (i64, u64) {
        let home = Home::of(board);
        let keeps = |is_kept: bool| (is_kept.into(), 0);
        match self {
            Self::Corner => home.map_or((0, 0), |home| {
                let keeps_corner = slid.cells()[home.corner] == slid.top_tile();
                (keeps_corner.into(), (home.weight(slid) >= home.weight(board)).into())
            }),
            Self::Row => home.filter(|home| home.gaps(board).count() > 0).map_or((0, 0), |home| {
                let buries = buried(slid, 1).count() > buried(board, 1).count();
                (-(home.gaps(if buries { board } else { slid }).count() as i64), 0)
            }),
            Self::Box => keeps(home.is_none() || !may_be_boxed_in(slid)),
            Self::Return => keeps(home.is_none() && has_top_in_corner(slid)),
            Self::Chain => {
                (-(buried(slid, 1).count() as i64), home.map_or(0, |home| chain(home, slid)))
            }
            Self::Crowded => keeps(slid.empty_cells().count() > 1 || next_points(slid) > 0),
        }
    }
}

/// Plays until 2048 or the end. Of the moves that `rules` allow, it picks the one that scores most
/// over two moves, ignoring new tiles.
pub fn play(seed: u64, rules: &[Rule]) -> Game {
    let mut game = Game::new(Rules::CLASSIC, Shape::CLASSIC, seed);
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(!seed);
    while !game.board().has_target() {
        let board = game.board();
        let mut options = Vec::from_iter(moves(&board));
        for rule in Rule::BY_RANK.into_iter().filter(|rule| rules.contains(rule)) {
            keep_best(&mut options, |(_, slid, _)| rule.approval(&board, slid));
        }
        keep_best(&mut options, |(_, slid, points)| points + next_points(slid));
        let Some(&(direction, ..)) = options.choose(&mut generator) else { break };
        game.append(direction);
    }
    game
}

fn keep_best<T, Score: Ord + Copy>(options: &mut Vec<T>, score: impl Fn(&T) -> Score) {
    if options.len() > 1 {
        let scores = Vec::from_iter(options.iter().map(score));
        let (best, mut scores) = (scores.iter().max().copied(), scores.into_iter());
        options.retain(|_| scores.next() == best);
    }
}

fn moves(board: &Board) -> impl Iterator<Item = (Direction, Board, u64)> {
    Direction::ARROWS.into_iter().filter_map(|direction| {
        let (slid, points) = board.slide(direction, Rules::CLASSIC);
        (slid != *board).then_some((direction, slid, points))
    })
}

fn next_points(slid: &Board) -> u64 {
    moves(slid).map(|(.., points)| points).max().unwrap_or(0)
}

/// The sum of the big tiles that fall in order along the home row, and back along the next.
fn chain(home: Home, slid: &Board) -> u64 {
    let mut last = slid.top_tile();
    let tiles = home.row(0).chain(home.row(1).rev()).map(|cell| slid.cells()[cell]);
    let falling = tiles.take_while(|&tile| tile <= std::mem::replace(&mut last, tile)).flatten();
    falling.filter(|&tile| tile >= SMALLEST_LINK).map(Tile::value).sum()
}

fn may_be_boxed_in(slid: &Board) -> bool {
    slid.empty_cells().any(|cell| {
        let mut dealt = *slid;
        dealt.set(cell, Tile::TWO);
        !dealt.is_locked() && !moves(&dealt).any(|(_, next, _)| has_top_in_corner(&next))
    })
}
