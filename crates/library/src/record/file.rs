//! A record as TOML, in format 3.

use std::fmt::Write;

use game_core::{Board, Game, Mode, Setup, Spawn, Tile, Timed};
use i18n::{Phrase, tr};
use jiff::civil::Date;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use store::text::Limit;
use store::versioned::{self, Error, LARGEST_NUMBER, Versioned};

use super::{GameClock, GameId, Help, MAX_MOVES, Origin, Record, Split, Times, moves};
use crate::migrate;

/// Written in place of a move's milliseconds when they are unknown.
pub const UNKNOWN_TIME: &str = "-";

/// An unknown key is refused because it is most likely a garbled optional one.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameFile {
    #[serde(rename = "version", skip_serializing)]
    pub _version: IgnoredAny,
    pub rules: String,
    pub shape: String,
    /// A string, because TOML's integers stop at 2^63.
    pub seed: String,
    pub origin: Origin,
    pub daily: Option<Date>,
    pub race_to: Option<u64>,
    pub minutes: Option<u8>,
    pub score_to_beat: Option<u64>,
    pub start: Option<StartEntry>,
    pub board: String,
    pub score: u64,
    /// Only where the board does not show it: the player gave up or ran out of time, or a power-up
    /// can still save a locked board.
    pub finished: Option<bool>,
    /// Only if a power-up has cleared it from the board.
    pub biggest_tile: Option<u64>,
    pub undone: usize,
    pub undos: u32,
    pub kept_going: bool,
    pub target_move: Option<usize>,
    #[serde(default)]
    pub help: Help,
    #[serde(default)]
    pub time: Times,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub splits: Vec<SplitEntry>,
    pub previous: Option<GameId>,
    pub next: Option<GameId>,
    /// The milliseconds that each timed move took.
    #[serde(default, skip_serializing)]
    pub move_times: String,
    /// Two hexadecimal digits for each new tile: twice its cell, plus one for a 4.
    #[serde(default, skip_serializing)]
    pub tiles: String,
    #[serde(skip_serializing)]
    pub moves: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StartEntry {
    pub board: String,
    pub score: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SplitEntry {
    pub tile: u64,
    pub ms: u64,
}

impl Versioned for Record {
    const LIMIT: Limit = Limit::mib(32);
    const VERSION: u64 = 3;

    fn parse(text: &str) -> Result<Self, Error> {
        let file = GameFile::parse(text)?;
        let mut game = file.game_after(usize::MAX)?;
        let length = game.moves();
        let Some(played) = length.checked_sub(file.undone) else {
            return Err(Error::Invalid(tr!("cause-too-many-undone")));
        };
        game.resume(played, file.kept_going, file.undos);
        if file.finished == Some(true) {
            game.stop();
        }
        let board = Board::parse_reached(&file.board, game.rules())?;
        if board.shape() != file.mode()?.shape {
            let shape = board.shape().to_string();
            return Err(Error::Invalid(tr!("cause-shape-differs", shape = shape)));
        }
        if (game.board(), game.score()) != (board, file.score) {
            return Err(Error::Invalid(tr!("cause-moves-differ")));
        }
        let GameFile { origin, daily, score_to_beat, help, previous, next, .. } = file;
        let clock = file.clock(length);
        Ok(Self { game, origin, daily, score_to_beat, help, clock, previous, next })
    }

    fn to_text(&self) -> String {
        let Self { ref game, origin, daily, help, ref clock, previous, next, .. } = *self;
        let start = game.setup().map(|start| (start.board().to_string(), start.score()));
        let split =
            |&(tile, ms): &Split| SplitEntry { tile: tile.value(), ms: ms.min(LARGEST_NUMBER) };
        let file = GameFile {
            _version: IgnoredAny,
            rules: game.rules().to_string(),
            shape: game.shape().to_string(),
            seed: game.seed().to_string(),
            origin,
            daily,
            race_to: if let Some(Timed::Race(tile)) = game.timed() {
                Some(tile.value())
            } else {
                None
            },
            minutes: if let Some(Timed::Minutes(minutes)) = game.timed() {
                Some(minutes)
            } else {
                None
            },
            score_to_beat: self.score_to_beat.map(|score| score.min(LARGEST_NUMBER)),
            start: start.map(|(board, score)| StartEntry { board, score }),
            board: game.board().to_string(),
            score: game.score(),
            finished: Some(game.is_finished()).filter(|&is_finished| {
                game.has_stopped() || is_finished != game.mode().ends_on(&game.board())
            }),
            biggest_tile: game
                .biggest_tile()
                .filter(|&tile| Some(tile) > game.board().top_tile())
                .map(Tile::value),
            undone: game.actions().count() - game.moves(),
            undos: game.undos(),
            kept_going: game.kept_going(),
            target_move: game.target_move(),
            help: Help {
                autoplay_from: help.autoplay_from.map(|from| from.min(MAX_MOVES)),
                ..help
            },
            time: clock.times.clamped(),
            splits: clock.splits.iter().map(split).collect(),
            previous,
            next,
            move_times: in_lines(clock.durations(), 16, |text, duration| match duration {
                Some(milliseconds) => _ = write!(text, " {milliseconds}"),
                None => _ = write!(text, " {UNKNOWN_TIME}"),
            }),
            tiles: in_lines(game.listed_tiles(), 40, |text, Spawn { cell, tile }| {
                let _ = write!(text, "{:02x}", 2 * cell + u8::from(tile == Tile::FOUR));
            }),
            moves: moves::write(game),
        };
        // The lists can run to megabytes and need no escaping, so they bypass the serialiser. The
        // moves are last and required, so that a file truncated anywhere fails to parse.
        let mut text = versioned::serialize(Self::VERSION, &file).to_string();
        let lists = [("move_times", &file.move_times), ("tiles", &file.tiles)];
        let lists = lists.into_iter().filter(|(_, list)| !list.is_empty());
        for (key, list) in lists.chain([("moves", &file.moves)]) {
            let _ = writeln!(text, "{key} = '''{list}\n'''");
        }
        text
    }
}

fn in_lines<T>(
    items: impl Iterator<Item = T>,
    per_line: usize,
    write: impl Fn(&mut String, T),
) -> String {
    let mut text = String::new();
    for (index, item) in items.enumerate() {
        if index % per_line == 0 {
            text.push('\n');
        }
        write(&mut text, item);
    }
    text
}

impl GameFile {
    pub(super) fn parse(text: &str) -> Result<Self, Error> {
        migrate::game(text).unwrap_or_else(|| versioned::deserialize(text, Record::VERSION))
    }

    pub(super) fn splits(&self) -> Vec<Split> {
        let rules = self.mode().unwrap_or_default().rules;
        let split = |entry: &SplitEntry| Some((rules.tile_numbered(entry.tile)?, entry.ms));
        self.splits.iter().filter_map(split).collect()
    }

    /// Damaged move times are dropped, and the rest is kept. `length` counts undone moves too.
    fn clock(&self, length: usize) -> GameClock {
        let duration = |word: &str| match word {
            UNKNOWN_TIME => Some(None),
            _ => word.parse().ok().map(Some),
        };
        let durations: Option<Vec<_>> = self.move_times.split_whitespace().map(duration).collect();
        let fits = |list: &Vec<_>| self.time.untimed_moves.saturating_add(list.len()) <= length;
        let mut clock = GameClock::of_durations(durations.filter(fits).unwrap_or_default());
        (clock.times, clock.splits) = (self.time, self.splits());
        if !clock.has_times() {
            clock.truncate(0);
        }
        clock
    }

    pub(super) fn game_after(&self, moves: usize) -> Result<Game, Error> {
        let mut game = self.unplayed_game()?;
        moves::play(&mut game, &self.moves, moves, self.listed_tiles()?)?;
        Ok(game)
    }

    fn listed_tiles(&self) -> Result<Vec<Spawn>, Error> {
        let digits = Vec::from_iter(self.tiles.chars().filter(|digit| !digit.is_whitespace()));
        let spawns = digits.chunks(2).map(|pair| {
            let number = 16 * pair[0].to_digit(16)? + pair.get(1)?.to_digit(16)?;
            Some(Spawn {
                cell: number as u8 / 2,
                tile: if number % 2 == 0 { Tile::TWO } else { Tile::FOUR },
            })
        });
        spawns.collect::<Option<_>>().ok_or_else(|| Error::Invalid(tr!("cause-garbled-tiles")))
    }

    pub(super) fn seed(&self) -> Result<u64, Error> {
        self.seed.trim().parse().map_err(|_| {
            Error::Invalid(tr!(
                "cause-not-a-seed",
                text = Phrase::quoted(game_core::Error::excerpt(&self.seed))
            ))
        })
    }

    /// An unknown rule set or shape may come from a later release, so it is not treated as damage.
    pub(super) fn mode(&self) -> Result<Mode, Error> {
        let mode = self.rules.parse().and_then(|rules| Ok(Mode::new(rules, self.shape.parse()?)));
        let mode = mode.map_err(Error::UnknownMode)?;
        mode.rules.check(mode.shape).map_err(Error::UnknownMode)?;
        let timed = match (self.race_to, self.minutes) {
            (None, None) => return Ok(mode),
            (Some(number), None) => mode.rules.tile_numbered(number).map(Timed::Race),
            (None, Some(minutes)) => Some(Timed::Minutes(minutes)),
            _ => None,
        };
        let mode =
            Some(Mode { timed, ..mode }).filter(|mode| timed.is_some() && mode.is_playable());
        mode.ok_or_else(|| Error::Invalid(tr!("cause-impossible-clock")))
    }

    fn unplayed_game(&self) -> Result<Game, Error> {
        let mode = self.mode()?;
        let seed = self.seed()?;
        Ok(match &self.start {
            Some(start) => {
                let setup = Setup::new(Board::parse(&start.board, mode.rules)?, start.score)?;
                Game::from_setup(mode.rules, setup, seed).against_clock(mode.timed)
            }
            None => Game::in_mode(mode, seed),
        })
    }
}

#[cfg(test)]
mod tests {
    use game_core::{Action, Aid, Direction, Rules, Shape};
    use testing::played;

    use super::*;
    use crate::record::Summary;

    fn sample() -> Record {
        let mut game = played(u64::MAX, 90);
        game.undo();
        let mut clock = GameClock::of_durations([Some(120), None, Some(9_000_000)]);
        clock.splits.push((Tile::FOUR, 120));
        Record {
            origin: Origin::Seeded,
            daily: Some(jiff::civil::date(2026, 12, 25)),
            score_to_beat: Some(20_264),
            help: Help { hints: 2, ..Help::default() },
            clock,
            previous: Some(GameId::fresh()),
            next: Some(GameId::fresh()),
            game,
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
    fn every_way_to_play_reads_back_whole_at_every_move() {
        let clocks = [Timed::Race("32".parse().unwrap()), Timed::Minutes(3)];
        let timed = clocks.map(|timed| Mode::against_clock(timed, Shape::CLASSIC));
        for mode in
            Rules::ALL.map(|rules| Mode::new(rules, Shape::CLASSIC)).into_iter().chain(timed)
        {
            let mut game = Game::in_mode(mode, 5);
            while !game.is_finished() {
                let board = game.board();
                let aid = [Aid::Swap, Aid::Clear].into_iter().flat_map(|aid| board.uses_of(aid));
                let mut actions = Direction::ARROWS
                    .map(Action::Slide)
                    .into_iter()
                    .chain(aid.map(|step| step.action));
                if game.moves() == 150 || !actions.any(|action| game.append(action)) {
                    game.stop();
                } else if mode.rules.has_power_ups && game.moves() % 40 == 1 {
                    game.undo();
                }
                let text = Record::from(game.clone()).to_text();
                assert_eq!(Record::parse(&text).unwrap().game, game, "{text}");
                let listed = Summary::parse(&text).unwrap();
                assert_eq!(
                    (listed.mode, listed.moves, listed.is_finished),
                    (mode, game.moves(), game.is_finished())
                );
            }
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
        (record.clock.times.played_ms, record.help.autoplay_from) = (u64::MAX, Some(usize::MAX));
        let read = Record::parse(&record.to_text()).unwrap();
        assert_eq!(read.clock.times.played_ms, LARGEST_NUMBER);
        assert_eq!(read.counted_moves(), record.counted_moves());
    }

    #[test]
    fn a_full_game_fits_its_file_and_goes_on_from_its_position() {
        let (header, hour_and_tile) = (4096, " 3600000ff".len() + 1);
        let timed = crate::record::MAX_TIMED_MOVES * hour_and_tile;
        Record::LIMIT.check(header + timed + MAX_MOVES + MAX_MOVES / 80).unwrap();
        let record = sample();
        assert_eq!(record.continuation(), None);
        let rest = Record::parse(&record.restart_from_position().unwrap().to_text()).unwrap().game;
        assert_eq!((rest.board(), rest.score()), (record.game.board(), record.game.score()));
    }

    #[test]
    fn damage_to_the_times_costs_no_move() {
        let record = sample();
        let read = Record::parse(&record.to_text().replace(" 120 -", " 1?0 -")).unwrap();
        assert_eq!((read.game, read.clock.has_times()), (record.game, false));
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
            ("moves = '''\n", "moves = '''\nLX", "move 2 ('x') is not possible"),
            ("undone = 1", "undone = 91", "undoes more moves"),
            ("undone =", "minutes = 0\nundone =", "its clock"),
            ("moves = '''\n", "moves = '''\n-", "move 1 ('-') is not possible"),
            ("4x4", "9x9", "use 3 to 8"),
            ("previous = \"", "previous = \"../", "line 16: not the name of a stored game"),
            ("version = 3", "version = 4\n!", "newer version"),
        ] {
            let error = Record::parse(&text.replacen(from, to, 1)).unwrap_err().to_string();
            assert!(error.contains(expected), "{to}: {error}");
        }
    }
}
