//! How the coach serves careful players: the reasons that they get, and the story of their games.

use coach::heuristic::Heuristic;
use coach::home::has_top_in_corner;
use coach::{Findings, Grade, GradedMove, Level, MoveValues};
use game_core::{Board, Direction, Game, Rules, Shape, Tile};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::beginner::{self, Rule};
use super::share;

/// The reasons and the story were worked out on seeds below these.
const SEEDS: std::ops::Range<u64> = 101..141;
const SAMPLE: usize = 50;
const ROLLOUTS: u64 = 400;
const HORIZON: usize = 100;
/// The engine's games are cut off here, after 4096.
const LONGEST_GAME: usize = 3_000;

/// Plays the game of a seed.
type Player = fn(u64) -> Game;

pub fn report() {
    let players: [(&str, Player); 3] = [
        ("beginner with every rule", |seed| beginner::play(seed, &Rule::COURSE)),
        ("tidy player", |seed| tidy(new_game(seed), usize::MAX)),
        ("engine that slips", slipping),
    ];
    let mut sample = Vec::new();
    for (name, play) in players {
        let games: Vec<_> = SEEDS.into_par_iter().map(|seed| mistakes(play(seed))).collect();
        let all = Vec::from_iter(games.iter().flatten());
        let explained = all.iter().filter(|(_, graded)| graded.reason().is_some()).count();
        println!("{name}: {} of {} explained", share(explained, all.len()), all.len());
        // One from each game, so that they are independent. A dead end is exact, and needs no check.
        let has_rule =
            |(_, graded): &(_, GradedMove)| graded.reason() > Some(coach::Reason::DeadEnd);
        let firsts = games.into_iter().filter_map(|game| game.into_iter().find(has_rule));
        sample.extend(firsts.take(SAMPLE.div_ceil(players.len())));
    }
    sample.truncate(SAMPLE);
    let held = sample
        .par_iter()
        .filter(|(board, graded)| survival(board, graded.best) > survival(board, graded.played));
    println!("the better move outlasts the mistake in {} of {}", held.count(), sample.len());

    let found: Vec<_> =
        (SEEDS.start..SEEDS.start + 1_000).into_par_iter().filter_map(finds_lost_corner).collect();
    let hits = found.iter().filter(|&&is_found| is_found).count();
    println!(
        "a moment shows the lost corner in {} of {} games",
        share(hits, found.len()),
        found.len()
    );
}

fn new_game(seed: u64) -> Game {
    Game::new(Rules::CLASSIC, Shape::CLASSIC, seed)
}

/// Makes the tidiest board that keeps the corner, and looks no further.
fn tidy(mut game: Game, most_moves: usize) -> Game {
    while game.moves() < most_moves {
        let board = game.board();
        let slides = Direction::ARROWS
            .map(|direction| (direction, board.slide(direction, Rules::CLASSIC).0));
        let merit = |slid: &Board| (has_top_in_corner(slid), Heuristic::TUNED.evaluate(slid));
        let legal = slides.into_iter().filter(|(_, slid)| *slid != board);
        let Some((direction, _)) =
            legal.reduce(|a, b| if merit(&b.1) > merit(&a.1) { b } else { a })
        else {
            break;
        };
        game.append(direction);
    }
    game
}

/// The engine, with one move in twenty chosen at random among those that keep the corner.
fn slipping(seed: u64) -> Game {
    let (mut game, mut generator) = (new_game(seed), Xoshiro256PlusPlus::seed_from_u64(!seed));
    while game.moves() < LONGEST_GAME
        && let Some(best) = MoveValues::evaluate(&game.board(), Rules::CLASSIC, Level::Quick).best()
    {
        let slip = Direction::ARROWS.choose(&mut generator).filter(|&&direction| {
            has_top_in_corner(&game.board().slide(direction, Rules::CLASSIC).0)
                && generator.random_bool(0.05)
        });
        slip.copied().into_iter().chain([best]).any(|direction| game.append(direction));
    }
    game
}

fn mistakes(mut game: Game) -> Vec<(Board, GradedMove)> {
    let graded = coach::graded_moves(game.clone(), &|_, _| None).enumerate();
    let mistakes = graded.filter(|(_, graded)| graded.grade() >= Grade::Mistake);
    Vec::from_iter(mistakes.map(|(index, graded)| {
        game.seek(index);
        (game.board(), graded)
    }))
}

/// The moves that the tidy player survives after this one, over all rollouts.
fn survival(board: &Board, first: Direction) -> usize {
    let lengths = (0..ROLLOUTS).map(|seed| {
        let mut game = Game::from_board(Rules::CLASSIC, *board, seed).expect("a playable board");
        game.append(first);
        tidy(game, HORIZON).moves()
    });
    lengths.sum()
}

/// `None` unless a top tile of 256 or more left the corners for good, twenty moves or more before
/// the end. The player is the careless one or a beginner who knows the first rule.
fn finds_lost_corner(seed: u64) -> Option<bool> {
    let game = if seed.is_multiple_of(3) {
        super::careless(seed)
    } else {
        beginner::play(seed, &Rule::COURSE[..(seed % 3) as usize])
    };
    let mut replay = game.clone();
    while !has_top_in_corner(&replay.board()) {
        replay.undo().then_some(())?;
    }
    let lost_at = replay.moves() + 1;
    if replay.board().top_tile() < Some(Tile::from_rank(8)) || lost_at + 20 > game.moves() {
        return None;
    }
    let moments = Findings::of(&game, &|_, _| None, &|| true)?.moments;
    Some(moments.iter().any(|moment| (lost_at - 4..=lost_at + 1).contains(&moment.number)))
}
