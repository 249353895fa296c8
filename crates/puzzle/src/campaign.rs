//! The campaign: chapters of twelve puzzles, each chapter with one idea.

use std::sync::LazyLock;

use crate::{Puzzle, text};

pub const CHAPTER_LENGTH: usize = 12;

/// Each chapter's name and file. A file has a line for each puzzle, which ends with its par.
macro_rules! chapters {
    ($($variant:ident $name:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Chapter {
            $($variant,)*
        }

        impl Chapter {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The name in its puzzles' ids.
            pub fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }

            pub(crate) fn file(self) -> &'static str {
                [$(include_str!(concat!("../../../assets/puzzles/", $name, ".txt")),)*][self as usize]
            }
        }
    };
}

chapters! {
    Joining "joining",
    Walls "walls",
    Apart "apart",
    Pins "pins",
    Marks "marks",
    Long "long",
    Hexagon "hexagon",
    Cube "cube",
    Mixed "mixed",
    Finale "finale",
}

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let read = |line: &str| {
        let (board, goal) = text::read(line).ok()?;
        Some(Puzzle { board, goal, par: line.rsplit_once("par ")?.1.parse().ok()? })
    };
    let lines = Chapter::ALL.iter().flat_map(|chapter| chapter.file().lines());
    lines.map(|line| read(line).expect("a test reads every puzzle")).collect()
});

impl Chapter {
    pub fn levels(self) -> impl Iterator<Item = Level> {
        (self as usize * CHAPTER_LENGTH..).take(CHAPTER_LENGTH).map(Level)
    }
}

/// A puzzle's place in the campaign.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(usize);

impl Level {
    pub const COUNT: usize = Chapter::ALL.len() * CHAPTER_LENGTH;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (name, number) = text.split_once('-')?;
        let chapter = Chapter::ALL.iter().find(|known| known.name().eq_ignore_ascii_case(name))?;
        chapter.levels().nth(number.parse::<usize>().ok()?.checked_sub(1)?)
    }

    pub fn chapter(self) -> Chapter {
        Chapter::ALL[self.0 / CHAPTER_LENGTH]
    }

    /// Within its chapter, from 1.
    pub fn number(self) -> usize {
        self.0 % CHAPTER_LENGTH + 1
    }

    pub fn puzzle(self) -> Puzzle {
        PUZZLES[self.0]
    }
}
