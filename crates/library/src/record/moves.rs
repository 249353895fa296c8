//! A game's moves as text: a letter for each, so that a list can count them without reading them.
//!
//! `S(3,7)` swaps the tiles in two cells, and `X(5)` clears the tile in one. A `-` is an undo that
//! was spent under `power-ups`, at the place to which it went back.

use std::fmt::Write;
use std::iter::Peekable;

use game_core::{Action, Direction, Game, Spawn};
use i18n::tr;
use store::versioned::Error;

const SWAP: char = 'S';
const CLEAR: char = 'X';
const SPENT_UNDO: char = '-';
const MOVES_PER_LINE: usize = 80;

pub(super) fn write(game: &Game) -> String {
    let mut text = String::new();
    let spent_at = |moves| std::iter::repeat_n(SPENT_UNDO, game.undos_spent_at(moves).into());
    text.extend(spent_at(0));
    for (index, action) in game.actions().enumerate() {
        if index % MOVES_PER_LINE == 0 {
            text.push('\n');
        }
        match action {
            Action::Slide(direction) => text.push(letter_of(direction)),
            Action::Swap(one, other) => _ = write!(text, "{SWAP}({one},{other})"),
            Action::Clear(cell) => _ = write!(text, "{CLEAR}({cell})"),
        }
        text.extend(spent_at(index + 1));
    }
    text
}

/// Plays at most so many of the moves in `text`. The first ones get the `listed` new tiles.
pub(super) fn play(
    game: &mut Game,
    text: &str,
    most: usize,
    listed: Vec<Spawn>,
) -> Result<(), Error> {
    let mut letters = text.chars().filter(|letter| !letter.is_whitespace()).peekable();
    let mut listed = listed.into_iter();
    while let Some(letter) = letters.next_if(|&letter| game.moves() < most || letter == SPENT_UNDO)
    {
        let is_played = match (letter, read(letter, &mut letters)) {
            (SPENT_UNDO, _) => game.spend_undo(),
            (_, Some(Action::Slide(way))) if let Some(spawn) = listed.next() => {
                game.append_with(way, spawn)
            }
            (_, action) => action.is_some_and(|action| game.append(action)),
        };
        if !is_played {
            let (number, letter) = ((game.moves() + 1).to_string(), format!("{letter:?}"));
            return Err(Error::Invalid(tr!(
                "cause-impossible-move",
                number = number,
                letter = letter
            )));
        }
    }
    Ok(())
}

fn read(letter: char, rest: &mut Peekable<impl Iterator<Item = char>>) -> Option<Action> {
    let mut cells = || {
        rest.next_if_eq(&'(')?;
        Some(String::from_iter(rest.by_ref().take_while(|&character| character != ')')))
    };
    match letter.to_ascii_uppercase() {
        SWAP => {
            let cells = cells()?;
            let (one, other) = cells.split_once(',')?;
            Some(Action::Swap(one.parse().ok()?, other.parse().ok()?))
        }
        CLEAR => Some(Action::Clear(cells()?.parse().ok()?)),
        letter => {
            Direction::ALL.into_iter().find(|&way| letter_of(way) == letter).map(Action::Slide)
        }
    }
}

fn letter_of(direction: Direction) -> char {
    match direction {
        Direction::Left => 'L',
        Direction::Right => 'R',
        Direction::Up => 'U',
        Direction::Down => 'D',
        // Q, E, Z and C lie in these directions from S on a US keyboard. They are not key bindings.
        Direction::UpLeft => 'Q',
        Direction::UpRight => 'E',
        Direction::DownLeft => 'Z',
        Direction::DownRight => 'C',
        Direction::Front => 'F',
        Direction::Back => 'B',
    }
}
