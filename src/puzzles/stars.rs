//! `stars.toml`: the solutions that count. They are only ever added to, so any two copies merge.

use std::collections::{BTreeMap, BTreeSet};

use i18n::{Phrase, tr};
use jiff::civil::{Date, DateTime};
use library::Bests;
use library::bests::days_back_from;
use puzzle::campaign::{Chapter, Level};
use puzzle::daily::Day;
use puzzle::{MOST_STARS, PuzzleId};
use serde::{Deserialize, Serialize};
use store::merge::{Change, Merge, Merged, Winner};
use store::stored::{Document, Storable};
use store::text::Limit;
use store::versioned::{self, Error, Versioned};

/// So many of a chapter's unsolved puzzles are open, so that a hard one blocks nobody.
const OPEN_AT_ONCE: usize = 3;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Stars(BTreeMap<PuzzleId, BTreeSet<Solution>>);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Solution {
    /// On the player's own clock.
    pub time: DateTime,
    pub moves: usize,
    pub stars: u8,
}

impl Stars {
    /// The best solution of a campaign's puzzle, and the first of a daily.
    pub fn counted(&self, id: PuzzleId) -> Option<Solution> {
        let mut solutions = self.0.get(&id)?.iter().copied();
        match id {
            PuzzleId::Campaign(_) => solutions.max_by_key(|solution| solution.stars),
            PuzzleId::Daily(_) => solutions.next(),
        }
    }

    /// 0 for a puzzle that is not solved.
    pub fn of(&self, id: PuzzleId) -> u8 {
        self.counted(id).map_or(0, |solution| solution.stars)
    }

    /// The change that records a solution, unless it would add nothing.
    pub fn adding(&self, id: PuzzleId, solution: Solution) -> Option<Change<Self>> {
        let is_news = match id {
            PuzzleId::Campaign(_) => solution.stars > self.of(id),
            PuzzleId::Daily(day) => {
                self.of(id) == 0
                    || solution.time.date() == day.date() && !self.was_solved_on_its_day(day)
            }
        };
        is_news.then(|| Change::adding(Self([(id, [solution].into())].into())))
    }

    /// Today's puzzle must be solved today, even if a friend's message has led to it early.
    pub fn is_done(&self, day: Day, today: Date) -> bool {
        match day.date() == today {
            true => self.was_solved_on_its_day(day),
            false => self.of(PuzzleId::Daily(day)) > 0,
        }
    }

    fn was_solved_on_its_day(&self, day: Day) -> bool {
        let mut solutions = self.0.get(&PuzzleId::Daily(day)).into_iter().flatten();
        solutions.any(|solution| solution.time.date() == day.date())
    }

    /// A streak lasts through the day after its last puzzle. The days of stored daily games, which
    /// `bests` knows, count too.
    pub fn streak(&self, today: Date, bests: &Bests) -> u32 {
        let counts = |date: &Date| {
            bests.has_played(*date)
                || Day::of(*date).is_some_and(|day| self.was_solved_on_its_day(day))
        };
        days_back_from(today).skip(usize::from(!counts(&today))).take_while(counts).count() as u32
    }

    pub fn is_solved(&self, level: Level) -> bool {
        self.of(PuzzleId::Campaign(level)) > 0
    }

    pub fn is_unlocked(&self, level: Level) -> bool {
        let unsolved_before =
            level.chapter().levels().filter(|&other| other < level && !self.is_solved(other));
        self.is_solved(level) || unsolved_before.count() < OPEN_AT_ONCE
    }

    pub fn in_chapter(&self, chapter: Chapter) -> usize {
        chapter.levels().map(|level| usize::from(self.of(PuzzleId::Campaign(level)))).sum()
    }

    /// The first open, unsolved puzzle after this one, going on from the start past the end.
    pub fn next_after(&self, last: Option<Level>) -> Option<Level> {
        let mut levels = Level::all().filter(|&level| Some(level) > last).chain(Level::all());
        levels.find(|&level| !self.is_solved(level) && self.is_unlocked(level))
    }
}

impl Merge for Stars {
    fn merge(&mut self, change: &Change<Self>, _: Winner) -> Merged {
        for (&id, solutions) in &change.after.0 {
            self.0.entry(id).or_default().extend(solutions);
        }
        Merged::Whole
    }
}

impl Storable for Stars {}

impl Document for Stars {
    const FILE_NAME: &str = "stars.toml";
}

#[derive(Serialize, Deserialize)]
struct StarsFile {
    /// A line for each solution: its puzzle, its stars, its moves and its time. Decades of dailies
    /// would be too many keys for a table.
    #[serde(skip_serializing)]
    solutions: String,
}

impl Versioned for Stars {
    const LIMIT: Limit = Limit::mib(4);

    fn parse(text: &str) -> Result<Self, Error> {
        let file: StarsFile = versioned::deserialize(text, Self::VERSION)?;
        let mut stars = Self::default();
        for line in file.solutions.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let wrong = || {
                tr!("cause-bad-solution", text = Phrase::quoted(game_core::Error::excerpt(line)))
            };
            let (id, solution) = read_line(line).ok_or_else(|| Error::Invalid(wrong()))?;
            stars.0.entry(id).or_default().insert(solution);
        }
        Ok(stars)
    }

    fn to_text(&self) -> String {
        let lines = self.0.iter().flat_map(|(id, solutions)| {
            solutions.iter().map(move |Solution { time, moves, stars }| {
                format!("{id} {stars} stars {moves} moves {time}\n")
            })
        });
        let file = StarsFile { solutions: lines.collect() };
        format!(
            "{}solutions = '''\n{}'''\n",
            versioned::serialize(Self::VERSION, &file),
            file.solutions
        )
    }
}

fn read_line(line: &str) -> Option<(PuzzleId, Solution)> {
    let [id, stars, "stars", moves, "moves", time] = Vec::from_iter(line.split_whitespace())[..]
    else {
        return None;
    };
    let stars = stars.parse().ok().filter(|stars| (1..=MOST_STARS).contains(stars))?;
    Some((
        PuzzleId::parse(id)?,
        Solution { time: time.parse().ok()?, moves: moves.parse().ok()?, stars },
    ))
}
