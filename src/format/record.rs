//! A game as a file.

mod facts;
mod id;
mod summary;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

pub use facts::{Aids, Facts};
pub use id::GameId;
pub use summary::Summary;

use super::text::Limit;
use super::versioned::{self, Error, VERSION, Versioned};
use crate::game::{self, Direction, Game, Setup, Side};

const MOVES_PER_LINE: usize = 80;

/// A game and its place among the player's other games.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    pub facts: Facts,
    /// The game that this one replaced.
    pub previous: Option<GameId>,
    /// The game that was undone to come back to this one.
    pub next: Option<Next>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Next {
    pub game: GameId,
    /// The number of moves after which that game took over.
    pub after: usize,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self { game, facts: Facts::default(), previous: None, next: None }
    }
}

impl Record {
    pub fn aids(&self) -> Aids {
        self.facts.aids(self.game.undos(), self.game.setup().is_some())
    }

    /// Whether the board holds moves that came with or after autoplay.
    pub fn is_past_autoplay(&self) -> bool {
        self.counted_moves() < self.game.moves()
    }

    /// The moves that count as the player's: those before the first autoplayed one.
    pub fn counted_moves(&self) -> usize {
        self.game.moves().min(self.facts.autoplay_from.unwrap_or(usize::MAX))
    }

    pub fn counted_score(&self) -> u64 {
        self.game.score_after(self.counted_moves())
    }

    /// The game without its place among this player's games and days.
    pub fn detached(self) -> Self {
        Self { facts: Facts { daily: None, ..self.facts }, ..self.game.into() }
    }
}

/// An unknown key is refused because it is most likely a garbled optional one.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    rules: String,
    size: usize,
    seed: String,
    start: Option<StartKeys>,
    board: String,
    score: u64,
    undone: usize,
    undos: u32,
    kept_going: bool,
    target_move: Option<usize>,
    facts: Option<Facts>,
    previous: Option<GameId>,
    next: Option<Next>,
    moves: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StartKeys {
    board: String,
    score: u64,
}

impl Versioned for Record {
    const LIMIT: Limit = Limit::mib(16);

    fn parse(text: &str) -> Result<Self, Error> {
        let keys: Keys = versioned::deserialize(text)?;
        let mut game = keys.game_after(usize::MAX)?;
        let Some(played) = game.moves().checked_sub(keys.undone) else {
            return Err(Error::Invalid("it undoes more moves than it has".into()));
        };
        game.resume(played, keys.kept_going, keys.undos);
        if (game.board(), game.score(), game.side().get())
            != (keys.board.parse()?, keys.score, keys.size)
        {
            return Err(Error::Invalid("its moves do not lead to its board and score".into()));
        }
        Ok(Self { game, facts: keys.facts(), previous: keys.previous, next: keys.next })
    }

    fn to_text(&self) -> String {
        let game = &self.game;
        let mut moves = String::new();
        let mut length = 0;
        game.line().for_each(|direction| {
            if length % MOVES_PER_LINE == 0 {
                moves.push('\n');
            }
            moves.push(letter_of(direction));
            length += 1;
        });
        let lines = [
            Some(format!("version = {VERSION}")),
            Some(format!("rules = \"{}\"", game.rules())),
            Some(format!("size = {}", game.side())),
            // A string, because TOML's integers stop at 2^63.
            Some(format!("seed = \"{}\"", game.seed())),
            game.setup().map(|setup| {
                format!("start = {{ board = \"{}\", score = {} }}", setup.board(), setup.score())
            }),
            Some(format!("board = \"{}\"", game.board())),
            Some(format!("score = {}", game.score())),
            Some(format!("undone = {}", length - game.moves())),
            Some(format!("undos = {}", game.undos())),
            Some(format!("kept_going = {}", game.kept_going())),
            game.target_move().map(|moves| format!("target_move = {moves}")),
            self.facts
                .serialize(toml_edit::ser::ValueSerializer::new())
                .ok()
                .map(|facts| format!("facts = {facts}")),
            self.previous.map(|id| format!("previous = \"{id}\"")),
            self.next.map(|Next { game, after }| {
                format!("next = {{ game = \"{game}\", after = {after} }}")
            }),
            // Last and required, so that a file cut anywhere is noticed.
            Some(format!("moves = '''{moves}\n'''\n")),
        ];
        lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }
}

impl Keys {
    fn facts(&self) -> Facts {
        self.facts
            .unwrap_or(Facts { partly_timed: !self.moves.trim().is_empty(), ..Facts::default() })
    }

    fn game_after(&self, moves: usize) -> Result<Game, Error> {
        let mut game = self.unplayed_game()?;
        for letter in self.moves.chars().filter(|letter| !letter.is_whitespace()).take(moves) {
            let direction = Direction::ALL
                .into_iter()
                .find(|&direction| letter_of(direction) == letter.to_ascii_uppercase());
            if !direction.is_some_and(|direction| game.append(direction)) {
                let number = game.moves() + 1;
                return Err(Error::Invalid(format!("move {number} ({letter:?}) is not possible")));
            }
        }
        Ok(game)
    }

    fn unplayed_game(&self) -> Result<Game, Error> {
        let rules = self.rules.parse()?;
        let seed = self.seed.trim().parse().map_err(|_| {
            Error::Invalid(format!("{:?} is not a seed", game::Error::excerpt(&self.seed)))
        })?;
        Ok(match &self.start {
            Some(start) => {
                Game::from_setup(rules, Setup::new(start.board.parse()?, start.score)?, seed)
            }
            None => Game::new(rules, Side::new(self.size)?, seed),
        })
    }
}

fn letter_of(direction: Direction) -> char {
    match direction {
        Direction::Left => 'L',
        Direction::Right => 'R',
        Direction::Up => 'U',
        Direction::Down => 'D',
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rules;
    use crate::testing::played;

    fn sample() -> Record {
        let mut game = played(u64::MAX, 90);
        game.undo();
        let facts = Facts {
            played_ms: 9000,
            daily: Some(jiff::civil::date(2026, 12, 25)),
            hints: 2,
            ..Facts::default()
        };
        Record {
            game,
            facts,
            previous: Some(GameId::fresh()),
            next: Some(Next { game: GameId::fresh(), after: 89 }),
        }
    }

    #[test]
    fn records_read_back_whole() {
        let setup = Setup::new("256,256,0/0,0,0/0,0,0".parse().unwrap(), 900).unwrap();
        let mut won = Game::from_setup(Rules::CLASSIC, setup, 3);
        won.play(Direction::Left);
        let mut played_on = won.clone();
        played_on.keep_going();
        played_on.play(Direction::Down);
        for record in [sample(), played(1, 0).into(), won.into(), played_on.into()] {
            assert_eq!(Record::parse(&record.to_text()).unwrap(), record);
        }
    }

    #[test]
    fn a_record_cut_anywhere_is_refused() {
        let text = sample().to_text();
        for len in 0..text.trim_end().len() {
            assert!(Record::parse(&text[..len]).is_err(), "cut at {len}");
        }
    }

    #[test]
    fn impossible_games_say_why() {
        let text = sample().to_text();
        for (from, to, expected) in [
            ("score = ", "score = 9", "do not lead to its board and score"),
            ("'''\n", "'''\nLX", "move 2 ('x') is not possible"),
            ("undone = 1", "undone = 91", "undoes more moves"),
            ("size = 4", "size = 9", "use 3 to 8"),
            ("previous = \"", "previous = \"../", "line 11: not the name of a stored game"),
            ("version = 1", "version = 2\n!", "newer version"),
        ] {
            let error = Record::parse(&text.replacen(from, to, 1)).unwrap_err().to_string();
            assert!(error.contains(expected), "{to}: {error}");
        }
    }
}
