//! What a player can do once a game is won or over.

use game_core::Status;
use i18n::{Phrase, tr};
use jiff::civil::Date;
use library::record::{Origin, Record};

use super::CurrentGame;
use crate::app::Place;
use crate::keys::Command;
use crate::share;

/// The result's buttons. The first is marked, and Enter presses it.
pub fn choices(current: &CurrentGame, today: Date) -> Vec<(Phrase, Command)> {
    let (record, named) = (current.record(), |command: Command| (command.name(), command));
    let is_won = record.game.status() == Status::Won;
    let share = (
        tr!("share"),
        if share::has_result(record) { Command::Copy } else { Command::Open(Place::Share) },
    );
    let review = match is_won || record.is_past_autoplay() {
        true => named(Command::Review),
        false => (tr!("what-decided"), Command::Review),
    };
    let new_game = (new_game_label(record), Command::NewGame);
    match record.daily {
        _ if !record.is_finished() => vec![(tr!("keep-going"), Command::Confirm), share, new_game],
        Some(_) => {
            let first = match current.is_first_try() {
                true if is_todays_waiting(current, today) => (tr!("play-todays"), Command::Daily),
                true => share,
                false => named(Command::TryAgain),
            };
            vec![first, review, named(Command::OwnGame)]
        }
        None if record.game.moves() == 0 => vec![new_game],
        None if record.origin == Origin::Typed => vec![named(Command::TryAgain), review, new_game],
        None if is_won => vec![new_game, share, review],
        None => vec![new_game, review],
    }
}

pub fn new_game_label(record: &Record) -> Phrase {
    if record.is_race { tr!("new-race") } else { Command::NewGame.name() }
}

/// Whether the board holds another day's puzzle, and today's has not been begun.
pub fn is_todays_waiting(current: &CurrentGame, today: Date) -> bool {
    current.record().daily.is_some_and(|day| day != today) && !current.bests().has_played(today)
}
