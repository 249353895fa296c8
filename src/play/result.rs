//! What a player can do once a game is won or over.

use game_core::Status;
use i18n::{Phrase, tr};
use library::record::{Origin, Record};

use crate::app::Place;
use crate::keys::Command;
use crate::share;

/// The result's buttons. The first is marked, and Enter presses it.
pub fn choices(record: &Record) -> Vec<(Phrase, Command)> {
    let named = |command: Command| (command.name(), command);
    let is_won = record.game.status() == Status::Won;
    let share = (
        tr!("share"),
        if share::has_result(record) { Command::Copy } else { Command::Open(Place::Share) },
    );
    let review = match is_won || record.is_past_autoplay() {
        _ if !coach::can_grade(record.game.rules()) => named(Command::Open(Place::Replay)),
        true => named(Command::Review),
        false => (tr!("what-decided"), Command::Review),
    };
    let new_game = (new_game_label(record), Command::NewGame);
    match record.origin {
        _ if !record.is_finished() => vec![(tr!("keep-going"), Command::Confirm), share, new_game],
        _ if record.game.moves() == 0 => vec![new_game],
        Origin::Typed => vec![named(Command::TryAgain), review, new_game],
        _ if record.game.timed().is_some() => {
            vec![new_game, (tr!("top-ten"), Command::Open(Place::Clock)), share]
        }
        _ if is_won || !coach::can_grade(record.game.rules()) => vec![new_game, share, review],
        _ => vec![new_game, review],
    }
}

/// After a friend's challenge, "again" would promise the same tiles.
pub fn new_game_label(record: &Record) -> Phrase {
    let is_again = record.game.timed().is_some() && record.score_to_beat.is_none();
    if is_again { tr!("start-again") } else { Command::NewGame.name() }
}
