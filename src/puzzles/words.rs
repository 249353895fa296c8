//! Puzzles in words, and their stars.

use i18n::{Phrase, tr};
use iced::widget::row;
use puzzle::campaign::{CHAPTER_LENGTH, Chapter};
use puzzle::{Goal, MOST_STARS, Puzzle, PuzzleId};
use theme::Color;

use super::{Source, Stars};
use crate::ui::reader::Mark;
use crate::ui::{Element, TextSize, ViewContext, board, phrases};

const GOLD: Color = Color([0xf2, 0xb0, 0x0c, 0xff]);

/// A chapter's name, and its idea in a line.
pub fn chapter(chapter: Chapter) -> [Phrase; 2] {
    match chapter {
        Chapter::Joining => [tr!("chapter-joining"), tr!("idea-joining")],
        Chapter::Walls => [tr!("chapter-walls"), tr!("idea-walls")],
        Chapter::Apart => [tr!("chapter-apart"), tr!("idea-apart")],
        Chapter::Pins => [tr!("chapter-pins"), tr!("idea-pins")],
        Chapter::Marks => [tr!("chapter-marks"), tr!("idea-marks")],
        Chapter::Long => [tr!("chapter-long"), tr!("idea-long")],
        Chapter::Hexagon => [tr!("board-hex"), tr!("idea-hexagon")],
        Chapter::Cube => [tr!("board-cube"), tr!("idea-cube")],
        Chapter::Mixed => [tr!("chapter-mixed"), tr!("idea-mixed")],
        Chapter::Finale => [tr!("chapter-finale"), tr!("idea-finale")],
    }
}

pub fn name(source: Source) -> Phrase {
    match source {
        Source::Shipped(PuzzleId::Campaign(level)) => {
            let [name, _] = chapter(level.chapter());
            phrases::dotted([Some(name), Some(level.number().into())])
        }
        Source::Shipped(PuzzleId::Daily(day)) => {
            tr!("daily-number", number = day.number().to_string())
        }
        Source::Own => tr!("puzzle"),
    }
}

pub fn goal(Goal { tile, cell }: Goal) -> Phrase {
    match cell {
        Some(_) => tr!("bring-tile", tile = board::number(tile)),
        None => tr!("make-goal", tile = board::number(tile)),
    }
}

/// The tile and the par.
pub fn challenge(puzzle: &Puzzle) -> Phrase {
    tr!("make-in", tile = board::number(puzzle.goal.tile), count = puzzle.par)
}

pub fn chapter_stars(chapter: Chapter, stars: &Stars) -> Phrase {
    tr!(
        "stars-of",
        earned = stars.in_chapter(chapter),
        all = CHAPTER_LENGTH * usize::from(MOST_STARS)
    )
}

pub fn star_count(count: u8) -> Phrase {
    tr!("stars", count = count)
}

/// Three stars, of which `earned` are lit.
pub fn stars<'a, Message: 'a>(
    earned: u8,
    size: TextSize,
    ui: ViewContext<'a>,
) -> Element<'a, Message> {
    let unlit = ui.theme.colors.text.with_alpha(0x30);
    let lit = GOLD.readable_on(ui.theme.colors.panel.over(ui.theme.colors.background), 1.5);
    let star = |index| {
        ui.bold("★", size)
            .line_height(1.15)
            .class(Some(if index < earned { lit } else { unlit }))
            .into()
    };
    ui.marked(row((0..MOST_STARS).map(star)), || Mark::Reads(star_count(earned)))
}
