//! Breaks a tile's label into lines, and places them. Lengths are shares of the tile's side.

use iced::{Point, Rectangle, Size};
use theme::Theme;

/// From one line to the next, as a share of the text's size.
const PITCH: f32 = 1.18;
/// One more line has to make the text this much larger.
const WORTH_A_LINE: f32 = 1.2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum LabelPlace {
    Alone,
    BelowNumber,
    /// At the foot of a picture.
    Caption,
}

impl LabelPlace {
    pub fn of(has_picture: bool, theme: &Theme) -> Self {
        match (has_picture, theme.style.has_corner_numbers) {
            (true, _) => Self::Caption,
            (false, true) => Self::BelowNumber,
            (false, false) => Self::Alone,
        }
    }
}

#[derive(Debug)]
pub struct LabelLayout<'a> {
    lines: Vec<&'a str>,
    pub size: f32,
    /// Round all the lines.
    pub area: Rectangle,
}

impl<'a> LabelLayout<'a> {
    /// `width_of` measures a text at a size of 1.
    pub fn new(text: &'a str, place: LabelPlace, mut width_of: impl FnMut(&str) -> f32) -> Self {
        let (largest, room, most_lines) = match place {
            LabelPlace::Alone => (0.5, Size::new(0.86, 0.76), 3),
            LabelPlace::BelowNumber => (0.5, Size::new(0.86, 0.64), 3),
            LabelPlace::Caption => (0.14, Size::new(0.82, 0.29), 2),
        };
        // Each place where a line may end, with the width of the text up to it.
        let (mut start, mut total) = (0, 0.0);
        let ends = Vec::from_iter(unicode_linebreak::linebreaks(text).map(|(end, _)| {
            total += width_of(&text[std::mem::replace(&mut start, end)..end]);
            (end, total)
        }));
        let layouts = (1..=most_lines.min(ends.len())).map(|count| {
            let lines = even_lines(text, &ends, count);
            let width = lines.iter().map(|line| width_of(line)).fold(0.0, f32::max);
            let height = PITCH * lines.len() as f32;
            let size = (room.width / width).min(room.height / height).min(largest);
            let (width, height) = (width * size, height * size);
            let top = match place {
                LabelPlace::Alone => 0.5 - height / 2.0,
                LabelPlace::BelowNumber => (0.55 - height / 2.0).max(0.25),
                LabelPlace::Caption => 0.95 - height,
            };
            let area = Rectangle::new(Point::new(0.5 - width / 2.0, top), Size::new(width, height));
            Self { lines, size, area }
        });
        let best = layouts
            .reduce(|best, next| if next.size > best.size * WORTH_A_LINE { next } else { best });
        best.unwrap_or(Self { lines: Vec::new(), size: largest, area: Rectangle::default() })
    }

    /// Each line, with the height of its middle.
    pub fn lines(&self) -> impl Iterator<Item = (&'a str, f32)> {
        let middle = |index: u8| self.area.y + (f32::from(index) + 0.5) * PITCH * self.size;
        self.lines.iter().copied().zip((0..).map(middle))
    }
}

/// Up to `count` lines that are as near to one width as `ends` allow.
fn even_lines<'a>(text: &'a str, ends: &[(usize, f32)], count: usize) -> Vec<&'a str> {
    let (total, mut start) = (ends.last().map_or(0.0, |&(_, width)| width), 0);
    let lines = (1..=count).filter_map(|line| {
        let miss =
            |&&(_, width): &&(usize, f32)| (width - total * line as f32 / count as f32).abs();
        // Of equal misses the last wins, so the last line ends with the text.
        let later = ends.iter().rev().filter(|&&(end, _)| end > start);
        let &(end, _) = later.min_by(|a, b| miss(a).total_cmp(&miss(b)))?;
        Some(text[std::mem::replace(&mut start, end)..end].trim())
    });
    lines.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str, place: LabelPlace) -> Vec<&str> {
        let layout = LabelLayout::new(text, place, |text| 0.6 * text.chars().count() as f32);
        assert!(layout.area.is_within(&Rectangle::with_size(Size::UNIT)), "{layout:?}");
        layout.lines
    }

    #[test]
    fn a_label_wraps_between_words_where_that_makes_it_larger() {
        let cake = "Chocolate Peanut Butter";
        assert_eq!(lines(cake, LabelPlace::BelowNumber), ["Chocolate", "Peanut", "Butter"]);
        assert_eq!(lines(cake, LabelPlace::Caption), ["Chocolate", "Peanut Butter"]);
        assert_eq!(lines("Aunt Jo", LabelPlace::Caption), ["Aunt Jo"]);
        assert_eq!(lines("Donaudampfschiff", LabelPlace::Alone), ["Donaudampfschiff"]);
        assert_eq!(lines("春夏秋冬东西南北", LabelPlace::Alone).concat(), "春夏秋冬东西南北");
    }
}
