//! The lessons, from `assets/lessons`.

use std::fmt::Display;
use std::str::FromStr;
use std::sync::LazyLock;

use coach::{Findings, Reason};
use game_core::{Board, Tile};
use i18n::Phrase;
use serde::{Deserialize, Deserializer, de};

const FILES: [&str; 12] = [
    include_str!("../../assets/lessons/1-corner.toml"),
    include_str!("../../assets/lessons/2-row.toml"),
    include_str!("../../assets/lessons/3-box.toml"),
    include_str!("../../assets/lessons/4-return.toml"),
    include_str!("../../assets/lessons/5-chain.toml"),
    include_str!("../../assets/lessons/6-crowded.toml"),
    include_str!("../../assets/lessons/7-finish.toml"),
    include_str!("../../assets/lessons/8-second-row.toml"),
    include_str!("../../assets/lessons/9-digging.toml"),
    include_str!("../../assets/lessons/10-lost-corner.toml"),
    include_str!("../../assets/lessons/11-four-tiles.toml"),
    include_str!("../../assets/lessons/12-five-tiles.toml"),
];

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
    /// The biggest tile of the players whom it is for.
    #[serde(default)]
    pub from: u64,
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
fn lesson_for(reason: Reason) -> usize {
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

/// The index of the lesson that a game calls for: that of its weightiest moment with a reason, or
/// else that of its commonest kind of fault.
pub fn lesson_after(findings: &Findings) -> Option<usize> {
    if findings.had_no_corner() {
        return Some(lesson_for(Reason::LeavesCorner));
    }
    let of_moment = findings.moments_by_weight().into_iter().find_map(|moment| {
        if moment.slid_along_row() { Some(Reason::OpenRow) } else { moment.reason }
    });
    // Every game ends in a dead end, so that kind says little about the player.
    let kinds = findings.faults.iter().filter_map(|(&reason, &count)| Some((reason?, count)));
    let commonest = kinds.max_by_key(|&(reason, count)| (reason != Reason::DeadEnd, count));
    of_moment.or(commonest.map(|(reason, _)| reason)).map(lesson_for)
}

/// The index of the first lesson for a player whose biggest tile has this value.
pub fn first_lesson_for(biggest: u64) -> usize {
    let level = course().iter().map(|lesson| lesson.from).filter(|&from| from <= biggest).max();
    course().iter().position(|lesson| Some(lesson.from) == level).unwrap_or(0)
}
