use super::*;
use crate::home::has_top_in_corner;

fn findings(game: &Game) -> Findings {
    Findings::of(game, &|_, _| None, &|| true).unwrap()
}

/// Plays `moves` from a board, on the first seed for which all are legal and `suits` holds.
fn scripted(text: &str, moves: &[Direction], suits: impl Fn(&Game) -> bool) -> Game {
    let mut games = (0..5_000).filter_map(|seed| {
        let mut game = Game::from_board(Rules::CLASSIC, board(text), seed).unwrap();
        moves.iter().all(|&direction| game.append(direction)).then_some(game)
    });
    games.find(suits).unwrap()
}

/// Goes on to the end, and never puts the top tile back into a corner while another move will do.
fn without_a_corner(mut game: Game) -> Game {
    loop {
        let mut moves = [Left, Down, Right, Up];
        moves.sort_by_key(|&way| has_top_in_corner(&game.board().slide(way, game.rules()).0));
        if !moves.into_iter().any(|direction| game.append(direction)) {
            return game;
        }
    }
}

fn has_tile_in_bottom_left(game: &Game) -> bool {
    game.board().cells()[12].is_some()
}

#[test]
fn a_corner_given_up_for_good_is_the_weightiest_moment() {
    let game = scripted("0,0,0,0/4,0,0,0/8,4,4,0/512,16,4,0", &[Right], has_tile_in_bottom_left);
    let findings = findings(&without_a_corner(game));
    let moment = findings.moments_by_weight()[0];
    assert_eq!(
        (moment.number, moment.cause, moment.reason),
        (1, Cause::Mistake, Some(Reason::LeavesCorner))
    );
    assert!(matches!(moment.damage, Damage::Corner { moves_later: 0, is_for_good: true, .. }));
    assert!(findings.moments.len() <= 3 && findings.praise.is_some());
}

#[test]
fn a_forced_move_out_of_the_corner_shows_the_risk_that_allowed_it() {
    let game = scripted("0,0,0,2/2,8,4,0/8,32,8,0/512,256,128,32", &[Down, Down, Up], |game| {
        let moves_at = |moves| {
            let mut earlier = game.clone();
            earlier.seek(moves);
            Vec::from_iter(hint(&earlier.board().to_string()).moves())
        };
        has_tile_in_bottom_left(game) && moves_at(1).len() == 2 && moves_at(2) == [Up]
    });
    let moment = findings(&without_a_corner(game)).moments[0];
    assert_eq!((moment.number, moment.reason), (1, Some(Reason::BoxedIn)));
    assert!(
        matches!(moment.cause, Cause::Risk(chance) if (0.03..0.04).contains(&chance)),
        "{moment:?}"
    );
}

#[test]
fn a_bigger_tile_made_elsewhere_is_no_move_out_of_the_corner() {
    let game = scripted("64,8,64,64/2,4,0,0/0,0,0,0/0,0,0,0", &[Left], |_| true);
    let moments = findings(&without_a_corner(game)).moments;
    assert!(
        moments.iter().all(|moment| !matches!(moment.damage, Damage::Corner { .. })),
        "{moments:?}"
    );
}

#[test]
fn a_slip_that_was_repaired_is_no_moment() {
    let is_back = |game: &Game| has_top_in_corner(&game.board());
    let game = scripted("0,0,0,0/4,0,0,0/8,4,4,0/512,16,4,0", &[Right, Left], is_back);
    let findings = findings(&engine_play(game, 40));
    assert_eq!(findings.faults.get(&Some(Reason::LeavesCorner)), Some(&1));
    assert_eq!(findings.moments, []);
}

#[test]
fn a_game_that_good_moves_could_not_save_was_lost_to_luck() {
    let text = "2,0,4,2/8,16,32,64/128,256,512,1024/16384,8192,4096,2048";
    let causes = (0..20).flat_map(|seed| {
        let mut game = Game::from_board(Rules::CLASSIC, board(text), seed).unwrap();
        let best = |game: &Game| Hint::in_game(game, &|_, _| None, &|| true).best();
        while let Some(direction) = best(&game).filter(|_| game.moves() < 12) {
            game.append(direction);
        }
        findings(&game).moments.into_iter().map(|moment| moment.cause)
    });
    let causes = Vec::from_iter(causes);
    assert!(!causes.is_empty() && causes.iter().all(|&cause| cause == Cause::Luck), "{causes:?}");
}
