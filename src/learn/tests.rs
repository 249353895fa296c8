mod drills;
mod screens;

use coach::{Cause, Damage, Findings, Hint, Moment, Reason};
use game_core::{Board, Direction, Game, Rules};
use jiff::Timestamp;
use jiff::civil::{Date, date};
use library::record::GameId;
use proptest::prelude::*;
use store::text;
use store::versioned::Versioned;
use testing::{fuzzing, mutations, saved_variants};

use super::progress::Trend;
use super::rating::Rating;
use super::*;
use crate::learn::course::LessonBoard;
use crate::learn::learning::{GameFaults, Learning, PracticePosition};

const TODAY: Date = date(2026, 12, 29);
/// One and a half times what makes a move a fault.
const CLEARLY_WORSE: f32 = 0.03;

fn hint(board: &Board) -> Hint {
    Hint::new(board, Rules::CLASSIC, &|_, _| None, &|| true)
}

#[test]
fn on_every_lesson_board_the_good_moves_are_good_and_the_others_clearly_worse() {
    let mut problems = Vec::new();
    for LessonBoard { board, good, .. } in course().iter().flat_map(|lesson| &lesson.boards) {
        let hint = hint(board);
        let legal =
            Direction::ARROWS.into_iter().filter(|&direction| hint.cost(direction).is_some());
        let (right, wrong): (Vec<_>, Vec<_>) =
            legal.partition(|direction| good.contains(&direction.name().into()));
        let is_good =
            |&direction: &Direction| hint.grade(direction).is_some_and(|grade| !grade.is_fault());
        let is_worse = |&direction: &Direction| {
            hint.cost(direction) >= Some(CLEARLY_WORSE) && hint.explanation(direction).is_some()
        };
        if right.len() != good.len()
            || wrong.is_empty()
            || !right.iter().all(is_good)
            || !wrong.iter().all(is_worse)
        {
            problems.push((board, Direction::ARROWS.map(|direction| hint.cost(direction))));
        }
    }
    assert_eq!(problems, []);
}

#[test]
fn a_lessons_single_moves_each_show_a_fault_that_it_is_about() {
    for lesson in course().iter().filter(|lesson| !lesson.reasons.is_empty()) {
        for LessonBoard { board, .. } in lesson.boards.iter().filter(|board| board.goal().is_none())
        {
            let hint = hint(board);
            let mut reasons =
                Direction::ARROWS.into_iter().filter_map(|direction| hint.explanation(direction));
            assert!(
                reasons.any(|why| lesson.reasons.contains(&why.reason.name().into())),
                "{board}"
            );
        }
    }
}

#[test]
fn each_reason_belongs_to_one_lesson() {
    let mut taught =
        Vec::from_iter(course().iter().flat_map(|lesson| &lesson.reasons).map(String::as_str));
    let mut all = Reason::ALL.map(Reason::name);
    taught.sort_unstable();
    all.sort_unstable();
    assert_eq!(taught, all);
}

#[test]
fn the_lesson_is_that_of_the_weightiest_moment_unless_there_was_never_a_corner() {
    let moment = |(weight, reason)| Moment {
        number: 1,
        board: position().board,
        played: Direction::Up,
        cause: Cause::Mistake,
        damage: Damage::Safety,
        reason,
        is_fault: true,
        weight,
    };
    let lesson = |share, moments: &[(f32, Option<Reason>)]| {
        let faults = [(Some(Reason::DeadEnd), 9), (Some(Reason::Staircase), 2)].into();
        let moments = moments.iter().copied().map(moment).collect();
        let findings =
            Findings { faults, moments, share_in_corner: Some(share), ..Findings::default() };
        course()[lesson_after(&findings).unwrap()].name.as_str()
    };
    let moments = [(0.1, Some(Reason::OpenRow)), (2.0, Some(Reason::BoxedIn)), (3.0, None)];
    assert_eq!(
        [lesson(0.6, &moments), lesson(0.3, &moments), lesson(0.9, &[])],
        ["box", "corner", "chain"]
    );
}

#[test]
fn a_rating_rises_and_falls_most_with_a_surprise_and_the_later_copy_is_kept() {
    let start = Rating::default();
    let change =
        |difficulty, is_right| i32::from(start.answered(difficulty, is_right).points) - 1000;
    assert_eq!(
        [change(1000, true), change(1000, false), change(1400, true), change(0, true)],
        [40, -40, 73, 1]
    );
    let (mut learning, later) =
        (Learning::default(), start.answered(1000, true).answered(0, false));
    for rating in [later, start.answered(1000, true)] {
        learning.add(&Learning { rating: Some(rating), ..Learning::default() });
    }
    assert_eq!(learning.rating, Some(later));
}

#[test]
fn rated_positions_have_one_right_move_and_suit_the_player() {
    for rated in bank::all() {
        let hint = hint(&rated.board);
        let right = hint.moves().filter(|&direction| !hint.grade(direction).unwrap().is_fault());
        assert_eq!(right.count(), 1, "{}", rated.board);
    }
    for (biggest, tops) in [(0, 128..=512), (2048, 512..=2048), (65536, 2048..=8192)] {
        for seed in 0..50 {
            let [easy, hard] = [700, 1500].map(|aim| bank::pick(aim, biggest, &[], seed));
            assert!(easy.difficulty < hard.difficulty);
            assert!(tops.contains(&hard.board.top_tile().unwrap().value()));
            assert_ne!(bank::pick(700, biggest, &[easy.board], seed), easy);
        }
    }
}

#[test]
fn the_players_own_move_turns_with_the_board() {
    let board = "0,0,0,0/4,0,0,0/8,4,4,0/512,16,4,0".parse().unwrap();
    for answers in 0..7 {
        let position =
            PracticePosition { board, played: Some(Direction::Right), answers, ..position() };
        let cost = hint(&position.shown()).cost(position.played_as_shown().unwrap());
        assert!((cost.unwrap() - hint(&board).cost(Direction::Right).unwrap()).abs() < 1e-3);
    }
}

fn position() -> PracticePosition {
    PracticePosition::new(course()[0].boards[0].board, Rules::CLASSIC, TODAY)
}

#[test]
fn a_position_comes_back_at_growing_intervals_each_time_another_way_round() {
    let (mut position, mut days, mut boards) = (position(), Vec::new(), vec![position().board]);
    for is_right in [true, true, false, true, true, true, true] {
        assert!(!boards.contains(&position.shown()));
        boards.push(position.shown());
        position = position.answered(is_right, TODAY);
        days.push(position.due.map(|due| (due - TODAY).get_days()));
    }
    assert_eq!(days, [Some(1), Some(3), Some(1), Some(1), Some(3), Some(7), None]);
}

#[test]
fn of_two_answers_to_one_showing_the_miss_is_kept() {
    for order in [[true, false], [false, true]] {
        let mut learning = Learning::default();
        for is_right in order {
            let positions = vec![position().answered(is_right, TODAY)];
            learning.add(&Learning { positions, ..Learning::default() });
        }
        assert_eq!(learning.positions, [position().answered(false, TODAY)]);
    }
}

#[test]
fn a_position_is_due_on_its_day_or_if_the_clock_was_far_ahead() {
    let is_due = |answered_on, today| {
        let positions = vec![position().answered(true, answered_on)];
        !schedule::due(&Learning { positions, ..Learning::default() }, today).is_empty()
    };
    assert!(!is_due(TODAY, TODAY));
    assert!(is_due(TODAY, date(2026, 12, 30)));
    assert!(is_due(Date::MAX, TODAY));
}

/// Games of 500 moves, newest first, each with so many dead ends.
fn learner(dead_ends: &[u16]) -> Learner {
    let games = dead_ends.iter().zip(0..).map(|(&count, age)| {
        let id = GameId::at(Timestamp::from_second(1_000_000 - age).unwrap());
        (
            id,
            GameFaults {
                moves: 500,
                accuracy: Some(80),
                lesson: Some("lost-corner".into()),
                faults: [("dead-end".into(), count)].into(),
                ..Default::default()
            },
        )
    });
    let learning = Learning { games: games.collect(), ..Learning::default() };
    let recent_games = Some(learning.games.iter().map(|&(id, _)| id).collect());
    Learner { learning: Some(learning), recent_games, ..Learner::default() }
}

#[test]
fn a_trend_needs_four_games_and_more_change_than_chance_gives() {
    let trend = |accuracies: &[u8]| progress::trend(accuracies).map(|(trend, _)| trend);
    assert_eq!(trend(&[60, 70, 90]), None);
    assert_eq!(trend(&[70, 80, 74, 84]), Some(Trend::Steady));
    assert_eq!(trend(&[84, 82, 70, 72]), Some(Trend::Falling));
    assert_eq!(progress::trend(&[70, 72, 84, 82]), Some((Trend::Rising, [71, 83])));
}

fn sample() -> Learning {
    let learned = PracticePosition {
        due: None,
        board: position().shown(),
        played: Some(Direction::Up),
        ..position()
    };
    let (lessons, positions) = (["corner".into()].into(), vec![position(), learned]);
    Learning {
        lessons,
        positions,
        rating: Some(Rating::default()),
        best_run: 12,
        ..learner(&[1, 2]).learning.unwrap()
    }
}

#[test]
fn the_file_reads_back_however_it_is_saved_and_never_when_cut_short() {
    let expected = sample();
    let clean = expected.to_text();
    for bytes in saved_variants(&clean) {
        assert_eq!(Learning::parse(&text::decode(&bytes).unwrap()).unwrap(), expected);
    }
    for length in 0..clean.trim_end().len() {
        assert!(Learning::parse(&clean[..length]).is_err(), "{length}");
    }
}

#[test]
fn the_fullest_file_is_within_its_limits() {
    let mut learning = learner(&[1; 250]).learning.unwrap();
    let names = Reason::ALL.map(|reason| (reason.name().into(), u16::MAX));
    learning.games.iter_mut().for_each(|(_, game)| game.faults.extend(names.clone()));
    let boards = (0..400).map(|seed| Game::new(Rules::CLASSIC, "8".parse().unwrap(), seed).board());
    learning.positions = boards.map(|board| PracticePosition { board, ..position() }).collect();
    let mut kept =
        Learning { positions: vec![position().answered(false, TODAY)], ..Learning::default() };
    kept.add(&learning);
    assert_eq!((kept.games.len(), kept.positions.len(), kept.positions[0].answers), (200, 300, 1));
    assert_eq!(kept.games.last(), learning.games.last(), "the oldest game was studied last");
    assert_eq!(Learning::parse(&kept.to_text()).unwrap(), kept);
}

proptest! {
    #![proptest_config(fuzzing())]

    #[test]
    fn a_fuzzed_learning_file_is_refused_or_can_be_practised(bytes in mutations(vec![sample().to_text()])) {
        let parsed = text::decode(&bytes).ok().and_then(|text| Learning::parse(&text).ok());
        if let Some(learning) = parsed {
            prop_assert_eq!(&Learning::parse(&learning.to_text()).unwrap(), &learning);
            for position in learning.positions {
                prop_assert!(Game::from_board(position.rules, position.answered(true, TODAY).shown(), 1).is_ok());
            }
        }
    }
}
