//! A record as TOML.

use std::fmt::Write;

use game_core::{Board, Direction, Game, Mode, Setup, Spawn, Tile};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::{GameClock, GameId, GameMetadata, MOST_MOVES, Next, Record};
use crate::format::text::Limit;
use crate::format::versioned::{self, Error, LARGEST_NUMBER, Versioned};
use crate::language::{Phrase, tr};

const MOVES_PER_LINE: usize = 80;

/// An unknown key is refused because it is most likely a garbled optional one.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RecordFile {
    #[serde(rename = "version", skip_serializing)]
    _version: IgnoredAny,
    rules: String,
    /// Format 1 has `size`, for a square, and format 2 `shape`.
    size: Option<usize>,
    shape: Option<String>,
    /// A string, because TOML's integers stop at 2^63.
    seed: String,
    pub start: Option<StartEntry>,
    pub board: String,
    pub score: u64,
    pub undone: usize,
    pub undos: u32,
    kept_going: bool,
    pub target_move: Option<usize>,
    #[serde(rename = "facts")]
    metadata: Option<GameMetadata>,
    previous: Option<GameId>,
    next: Option<Next>,
    /// In format 2. Two hexadecimal digits for each: twice its cell, plus one for a 4.
    #[serde(skip_serializing)]
    pub tiles: Option<String>,
    #[serde(skip_serializing)]
    pub moves: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StartEntry {
    pub board: String,
    pub score: u64,
}

impl Versioned for Record {
    const LIMIT: Limit = Limit::mib(16);
    const VERSION: u64 = 2;

    fn parse(text: &str) -> Result<Self, Error> {
        let file: RecordFile = versioned::deserialize(text, Self::VERSION)?;
        let mut game = file.game_after(usize::MAX)?;
        let Some(played) = game.moves().checked_sub(file.undone) else {
            return Err(Error::Invalid(tr!("cause-too-many-undone")));
        };
        game.resume(played, file.kept_going, file.undos);
        let board = Board::parse_reached(&file.board)?;
        if board.shape() != file.mode()?.shape {
            return Err(Error::Invalid(tr!(
                "cause-shape-differs",
                shape = board.shape().to_string()
            )));
        }
        if (game.board(), game.score()) != (board, file.score) {
            return Err(Error::Invalid(tr!("cause-moves-differ")));
        }
        let clock = GameClock::from_comments(text, played + file.undone);
        Ok(Self {
            game,
            clock,
            metadata: file.metadata(),
            previous: file.previous,
            next: file.next,
        })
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
        let mut tiles = String::new();
        for (index, Spawn { cell, tile }) in game.listed_tiles().enumerate() {
            let gap = if index % (MOVES_PER_LINE / 2) == 0 { "\n" } else { "" };
            let _ = write!(tiles, "{gap}{:02x}", 2 * cell + u8::from(tile == Tile::FOUR));
        }
        // Squares stay in format 1, which earlier releases read.
        let side = game.shape().side();
        let version = if side.is_some() && tiles.is_empty() { 1 } else { 2 };
        let file = RecordFile {
            _version: IgnoredAny,
            rules: game.rules().to_string(),
            size: side,
            shape: side.is_none().then(|| game.shape().to_string()),
            seed: game.seed().to_string(),
            start: game
                .setup()
                .map(|it| StartEntry { board: it.board().to_string(), score: it.score() }),
            board: game.board().to_string(),
            score: game.score(),
            undone: length - game.moves(),
            undos: game.undos(),
            kept_going: game.kept_going(),
            target_move: game.target_move(),
            metadata: Some(GameMetadata {
                played_ms: self.metadata.played_ms.min(LARGEST_NUMBER),
                target_ms: self.metadata.target_ms.map(|ms| ms.min(LARGEST_NUMBER)),
                autoplay_from: self.metadata.autoplay_from.map(|from| from.min(MOST_MOVES)),
                ..self.metadata
            }),
            previous: self.previous,
            next: self.next.map(|next| Next { after: next.after.min(MOST_MOVES), ..next }),
            tiles: (!tiles.is_empty()).then(|| format!("tiles = '''{tiles}\n'''\n")),
            moves,
        };
        // The moves are last and required, so that a file cut anywhere is noticed. They can run to
        // megabytes and need no escaping, so they bypass the serialiser.
        let (keys, tiles) = (versioned::serialize(version, &file), file.tiles.unwrap_or_default());
        let clock = if length <= MOST_MOVES / 2 { self.clock.to_comments() } else { String::new() };
        format!("{keys}{clock}{tiles}moves = '''{}\n'''\n", file.moves)
    }
}

impl RecordFile {
    pub fn metadata(&self) -> GameMetadata {
        self.metadata.unwrap_or(GameMetadata {
            partly_timed: !self.moves.trim().is_empty(),
            ..GameMetadata::default()
        })
    }

    pub fn game_after(&self, moves: usize) -> Result<Game, Error> {
        let (mut game, mut listed) = (self.unplayed_game()?, self.listed_tiles()?.into_iter());
        for letter in self.moves.chars().filter(|letter| !letter.is_whitespace()).take(moves) {
            let direction = Direction::ALL
                .into_iter()
                .find(|&direction| letter_of(direction) == letter.to_ascii_uppercase());
            let play = |direction| match listed.next() {
                Some(spawn) => game.append_with(direction, spawn),
                None => game.append(direction),
            };
            if !direction.is_some_and(play) {
                let number = game.moves() + 1;
                return Err(Error::Invalid(tr!(
                    "cause-impossible-move",
                    number = number.to_string(),
                    letter = format!("{letter:?}")
                )));
            }
        }
        Ok(game)
    }

    fn listed_tiles(&self) -> Result<Vec<Spawn>, Error> {
        let digits = Vec::from_iter(
            self.tiles.iter().flat_map(|it| it.chars()).filter(|it| !it.is_whitespace()),
        );
        let spawns = digits.chunks(2).map(|pair| {
            let number = 16 * pair[0].to_digit(16)? + pair.get(1)?.to_digit(16)?;
            Some(Spawn {
                cell: number as u8 / 2,
                tile: if number % 2 == 0 { Tile::TWO } else { Tile::FOUR },
            })
        });
        spawns.collect::<Option<_>>().ok_or_else(|| Error::Invalid(tr!("cause-garbled-tiles")))
    }

    pub fn seed(&self) -> Result<u64, Error> {
        self.seed.trim().parse().map_err(|_| {
            Error::Invalid(tr!(
                "cause-not-a-seed",
                text = Phrase::quoted(game_core::Error::excerpt(&self.seed))
            ))
        })
    }

    pub fn mode(&self) -> Result<Mode, Error> {
        match (self.size, &self.shape) {
            (Some(side), None) => {
                Ok(Mode { rules: self.rules.parse()?, shape: side.to_string().parse()? })
            }
            (None, Some(shape)) => {
                let mode =
                    self.rules.parse().and_then(|rules| Ok(Mode { rules, shape: shape.parse()? }));
                mode.map_err(Error::UnknownMode)
            }
            _ => Err(Error::Invalid(tr!("cause-size-or-shape"))),
        }
    }

    fn unplayed_game(&self) -> Result<Game, Error> {
        let Mode { rules, shape } = self.mode()?;
        let seed = self.seed()?;
        Ok(match &self.start {
            Some(start) => {
                Game::from_setup(rules, Setup::new(start.board.parse()?, start.score)?, seed)
            }
            None => Game::new(rules, shape, seed),
        })
    }
}

fn letter_of(direction: Direction) -> char {
    match direction {
        Direction::Left => 'L',
        Direction::Right => 'R',
        Direction::Up => 'U',
        Direction::Down => 'D',
        // These four lie in those directions from S on a US keyboard. They are not the keys that move.
        Direction::UpLeft => 'Q',
        Direction::UpRight => 'E',
        Direction::DownLeft => 'Z',
        Direction::DownRight => 'C',
        Direction::Front => 'F',
        Direction::Back => 'B',
    }
}

#[cfg(test)]
mod tests {
    use game_core::Rules;

    use super::*;
    use crate::testing::played;

    fn sample() -> Record {
        let mut game = played(u64::MAX, 90);
        game.undo();
        let metadata = GameMetadata {
            played_ms: 9000,
            daily: Some(jiff::civil::date(2026, 12, 25)),
            hints: 2,
            ..GameMetadata::default()
        };
        Record {
            game,
            metadata,
            clock: GameClock::default(),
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
    fn any_number_of_comments_and_blank_lines_is_read() {
        let record = sample();
        let text = "# padding\n\n".repeat(40_000) + &record.to_text();
        assert_eq!(Record::parse(&text).unwrap(), record);
    }

    #[test]
    fn the_largest_numbers_read_back() {
        let mut record = sample();
        (record.metadata.played_ms, record.metadata.autoplay_from) = (u64::MAX, Some(usize::MAX));
        let read = Record::parse(&record.to_text()).unwrap();
        assert_eq!(read.metadata.played_ms, LARGEST_NUMBER);
        assert_eq!(read.counted_moves(), record.counted_moves());
    }

    #[test]
    fn a_full_game_fits_its_file_and_goes_on_from_its_position() {
        let header = 4096;
        Record::LIMIT.check(header + MOST_MOVES + MOST_MOVES / MOVES_PER_LINE).unwrap();
        let record = sample();
        assert_eq!(record.continuation(), None);
        let rest = Record::parse(&record.rest().unwrap().to_text()).unwrap().game;
        assert_eq!((rest.board(), rest.score()), (record.game.board(), record.game.score()));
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
            ("version = 1", "version = 3\n!", "newer version"),
        ] {
            let error = Record::parse(&text.replacen(from, to, 1)).unwrap_err().to_string();
            assert!(error.contains(expected), "{to}: {error}");
        }
    }
}
