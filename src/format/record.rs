//! A game as a file.

mod credit;
mod id;
mod lineage;
mod metadata;
mod summary;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

pub use credit::{Aids, Credit};
pub use id::GameId;
pub use metadata::GameMetadata;
pub use summary::Summary;

use game_core::{Board, Direction, Game, Mode, Setup, Side};

use super::text::Limit;
use super::versioned::{self, Error, VERSION, Versioned};

const MOVES_PER_LINE: usize = 80;
/// So many fit within the file's limit.
const MOST_MOVES: usize = 16_500_000;

/// A game and its place among the player's other games.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    pub metadata: GameMetadata,
    /// The game that this one replaced.
    pub previous: Option<GameId>,
    /// The game that was undone to come back to this one.
    pub next: Option<Next>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Next {
    pub game: GameId,
    /// The number of moves after which that game took over. Only earlier releases go by it.
    pub after: usize,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self { game, metadata: GameMetadata::default(), previous: None, next: None }
    }
}

impl Record {
    pub fn aids(&self) -> Aids {
        Aids::of(&self.metadata, self.game.undos(), self.game.setup().map(|setup| setup.score()))
    }

    /// The same game, for a player who may know its tiles or did not make its moves.
    pub fn into_practice(self) -> Self {
        // A typed board counts for even less, and must stay known as one.
        let is_practice = !self.aids().typed;
        Self { metadata: GameMetadata { is_practice, ..self.metadata }, ..self }
    }

    /// A game that goes on from another program's board and score.
    pub fn imported(game: Game) -> Self {
        Self {
            metadata: GameMetadata { is_practice: true, ..GameMetadata::default() },
            ..game.into()
        }
    }

    /// Notes that the coach has reviewed the game. Returns whether that changes anything, which it
    /// does not once the game is over.
    pub fn note_review(&mut self) -> bool {
        let is_advice = !self.is_finished() && self.game.moves() > 0 && self.metadata.hints == 0;
        self.metadata.hints += u32::from(is_advice);
        is_advice
    }

    /// Notes that the same tiles have been played in another game, which is as good as a hint.
    pub fn note_practice_elsewhere(&mut self) {
        if !self.is_finished() && self.aids().credit() == Credit::Unaided {
            self.metadata.hints = 1;
        }
    }

    /// A name that games share if they have the same start.
    pub fn deal(&self) -> String {
        deal_name(self.game.mode(), self.game.seed(), self.game.setup().map(|it| it.board()))
    }

    pub fn is_finished(&self) -> bool {
        self.game.board().ends_game(self.game.rules())
    }

    /// A new game from this one's position, if this one's file has no room for more moves.
    pub fn continuation(&self) -> Option<Self> {
        (self.game.moves() >= MOST_MOVES).then(|| self.rest()).flatten()
    }

    fn rest(&self) -> Option<Self> {
        let game = &self.game;
        let setup = Setup::new(game.board().to_string().parse().ok()?, game.score()).ok()?;
        let metadata = GameMetadata {
            partly_timed: true,
            // A start with a score would count as an import.
            autoplay_from: (self.is_past_autoplay() || self.aids().typed).then_some(0),
            ..GameMetadata::default()
        };
        Some(Self { metadata, ..Game::from_setup(game.rules(), setup, game.seed()).into() })
    }

    /// Whether the board holds moves that came with or after autoplay.
    pub fn is_past_autoplay(&self) -> bool {
        self.counted_moves() < self.game.moves()
    }

    /// The moves that count as the player's: those before the first autoplayed one.
    pub fn counted_moves(&self) -> usize {
        self.game.moves().min(self.metadata.autoplay_from.unwrap_or(usize::MAX))
    }

    pub fn counted_score(&self) -> u64 {
        match self.metadata.autoplay_from {
            Some(0) => 0,
            _ => self.game.score_after(self.counted_moves()),
        }
    }

    /// The game without its place among this player's games and days.
    pub fn detached(self) -> Self {
        Self { metadata: GameMetadata { daily: None, ..self.metadata }, ..self.game.into() }
    }
}

/// An unknown key is refused because it is most likely a garbled optional one.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RecordFile {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    rules: String,
    size: usize,
    seed: String,
    start: Option<StartEntry>,
    board: String,
    score: u64,
    undone: usize,
    undos: u32,
    kept_going: bool,
    target_move: Option<usize>,
    #[serde(rename = "facts")]
    metadata: Option<GameMetadata>,
    previous: Option<GameId>,
    next: Option<Next>,
    moves: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StartEntry {
    board: String,
    score: u64,
}

impl Versioned for Record {
    const LIMIT: Limit = Limit::mib(16);

    fn parse(text: &str) -> Result<Self, Error> {
        let file: RecordFile = versioned::deserialize(text)?;
        let mut game = file.game_after(usize::MAX)?;
        let Some(played) = game.moves().checked_sub(file.undone) else {
            return Err(Error::Invalid("it undoes more moves than it has".into()));
        };
        game.resume(played, file.kept_going, file.undos);
        if (game.board(), game.score(), game.side().get())
            != (Board::parse_reached(&file.board)?, file.score, file.size)
        {
            return Err(Error::Invalid("its moves do not lead to its board and score".into()));
        }
        Ok(Self { game, metadata: file.metadata(), previous: file.previous, next: file.next })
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
        let mut metadata = String::new();
        self.metadata
            .serialize(toml::ser::ValueSerializer::new(&mut metadata))
            .expect("plain values");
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
            Some(format!("facts = {metadata}")),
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

impl RecordFile {
    fn metadata(&self) -> GameMetadata {
        self.metadata.unwrap_or(GameMetadata {
            partly_timed: !self.moves.trim().is_empty(),
            ..GameMetadata::default()
        })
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

    fn seed(&self) -> Result<u64, Error> {
        self.seed.trim().parse().map_err(|_| {
            Error::Invalid(format!("{:?} is not a seed", game_core::Error::excerpt(&self.seed)))
        })
    }

    fn unplayed_game(&self) -> Result<Game, Error> {
        let rules = self.rules.parse()?;
        let seed = self.seed()?;
        Ok(match &self.start {
            Some(start) => {
                Game::from_setup(rules, Setup::new(start.board.parse()?, start.score)?, seed)
            }
            None => Game::new(rules, Side::new(self.size)?, seed),
        })
    }
}

/// It is also a file's name. Imports of one board get different seeds, so the board stands for them.
fn deal_name(mode: Mode, seed: u64, start: Option<Board>) -> String {
    let start = start.map_or(seed.to_string(), |board| board.to_string().replace('/', "_"));
    format!("{}-{}-{start}", mode.rules, mode.side)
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
        assert_eq!(Record::parse(&record.to_text()).unwrap(), record);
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
            ("version = 1", "version = 2\n!", "newer version"),
        ] {
            let error = Record::parse(&text.replacen(from, to, 1)).unwrap_err().to_string();
            assert!(error.contains(expected), "{to}: {error}");
        }
    }
}
