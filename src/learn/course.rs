//! The lessons, from `assets/lessons`.

use std::fmt::Display;
use std::str::FromStr;
use std::sync::LazyLock;

use coach::{Findings, Grade, Reason};
use game_core::{Board, Tile};
use i18n::Phrase;
use serde::{Deserialize, Deserializer, de};

const FILES: [&str; 7] = [
    include_str!("../../assets/lessons/1-corner.toml"),
    include_str!("../../assets/lessons/2-row.toml"),
    include_str!("../../assets/lessons/3-box.toml"),
    include_str!("../../assets/lessons/4-return.toml"),
    include_str!("../../assets/lessons/5-chain.toml"),
    include_str!("../../assets/lessons/6-crowded.toml"),
    include_str!("../../assets/lessons/7-finish.toml"),
];

/// A player whose top tile is in a corner less often than this has yet to learn the first lesson.
const USUAL_SHARE_IN_CORNER: f32 = 0.7;
/// Unless one mistake stands out, the habit is the earliest lesson that covers this share of a
/// game's explained faults.
const FREQUENT_SHARE: f32 = 0.25;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// The key under which progress is saved.
    pub name: String,
    /// The message ids of the title and the rule.
    pub title: String,
    pub rule: String,
    /// The names of the reasons that the lesson teaches to avoid.
    pub reasons: Vec<String>,
    pub boards: Vec<LessonBoard>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonBoard {
    #[serde(deserialize_with = "parsed")]
    pub board: Board,
    /// The right first moves. The app asks the engine instead, and a test checks that the two
    /// agree.
    #[cfg_attr(not(test), expect(dead_code))]
    pub good: Vec<String>,
    goal: Option<u64>,
    /// The id of a message that takes the place of the rule.
    pub note: Option<String>,
}

fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(text: D) -> Result<T, D::Error> {
    String::deserialize(text)?.parse().map_err(de::Error::custom)
}

pub fn course() -> &'static [Lesson] {
    static COURSE: LazyLock<[Lesson; FILES.len()]> =
        LazyLock::new(|| FILES.map(|file| toml::from_str(file).expect("a valid lesson")));
    &*COURSE
}

/// The index of the lesson that covers a reason.
pub fn lesson_for(reason: Reason) -> usize {
    let teaches = |lesson: &Lesson| lesson.reasons.iter().any(|name| name == reason.name());
    course().iter().position(teaches).expect("every reason has a lesson")
}

impl Lesson {
    pub fn title(&'static self) -> Phrase {
        Phrase::Message(&self.title, Vec::new())
    }

    pub fn rule(&'static self) -> Phrase {
        Phrase::Message(&self.rule, Vec::new())
    }
}

impl LessonBoard {
    pub fn note(&'static self) -> Option<Phrase> {
        Some(Phrase::Message(self.note.as_ref()?, Vec::new()))
    }

    /// Play goes on until this tile is made. With `None`, a single move solves the board.
    pub fn goal(&self) -> Option<Tile> {
        self.goal.map(|value| Tile::from_rank(value.ilog2() as u8))
    }
}

/// The one thing to work on after a game.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Habit {
    /// The share of moves with the top tile in a corner.
    NoCorner(f32),
    /// A lesson's index, and how many faults that lesson covers.
    Faults(usize, u32),
}

impl Habit {
    pub fn of(findings: &Findings) -> Option<Self> {
        if let Some(share) = findings.share_in_corner.filter(|&share| share < USUAL_SHARE_IN_CORNER)
        {
            return Some(Self::NoCorner(share));
        }
        let mut counts = vec![0; course().len()];
        for (reason, count) in &findings.faults {
            reason.iter().for_each(|&reason| counts[lesson_for(reason)] += count);
        }
        let (all, most) = (counts.iter().sum::<u32>(), *counts.iter().max()?);
        let enough = ((FREQUENT_SHARE * all as f32).ceil() as u32).clamp(1, most.max(1));
        // Every game ends in a dead end, so a dead end says little about the player.
        let decisive = findings.decisive.filter(|moment| Grade::of(moment.cost) >= Grade::Mistake);
        let decisive =
            decisive.and_then(|moment| moment.reason).filter(|&reason| reason != Reason::DeadEnd);
        let lesson =
            decisive.map(lesson_for).or(counts.iter().position(|&count| count >= enough))?;
        Some(Self::Faults(lesson, counts[lesson]))
    }

    pub fn lesson(self) -> usize {
        match self {
            Self::NoCorner(_) => lesson_for(Reason::LeavesCorner),
            Self::Faults(lesson, _) => lesson,
        }
    }
}
